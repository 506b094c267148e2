package montjoy.engine.swordplay.phases;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import montjoy.engine.dice.Dice;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Transition;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.model.SwordHouseRules;
import montjoy.engine.swordplay.model.SwordSituation;
import montjoy.engine.swordplay.tables.SwordTables;

/** A fight in the middle of being moved on: its state so far, its dice, and what has happened. */
final class WorkingFight {
    private Dice dice;
    private final List<Event> events = new ArrayList<>();
    private Fight fight;

    WorkingFight(Fight fight, Dice dice) {
        this.fight = fight;
        this.dice = dice;
    }

    Fight fight() {
        return fight;
    }

    Dice dice() {
        return dice;
    }

    Dice dice(FigureId by, Throw.Purpose purpose, int needs) {
        return dice.labelled(by.throwing(purpose, needs));
    }

    /** Faces that a player threw for one order are not spent on what comes after it. */
    void orderDone() {
        dice = dice.unaided();
    }

    SwordSituation situation() {
        return fight.situation();
    }

    SwordTables tables() {
        return fight.tables();
    }

    SwordHouseRules houseRules() {
        return fight.terms().houseRules();
    }

    Fighter fighter(FigureId id) {
        return fight.fighter(id);
    }

    void become(Fight next) {
        fight = next;
    }

    void change(FigureId id, UnaryOperator<Fighter> change) {
        fight = fight.with(change.apply(fight.fighter(id)));
    }

    void tell(Event event) {
        events.add(event);
    }

    /** Play stops here until the decision is answered. */
    void ask(SwordDecision decision) {
        fight = fight.with(fight.turn().asking(decision));
    }

    Transition<Fight> progress() {
        return new Transition<>(fight, events);
    }
}
