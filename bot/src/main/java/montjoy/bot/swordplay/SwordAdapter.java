package montjoy.bot.swordplay;

import java.util.List;
import montjoy.bot.army.ArmyRules;
import montjoy.bot.narrate.Narration;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Corrections;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.Luck;
import montjoy.bot.swordplay.army.SwordArmyRules;
import montjoy.bot.swordplay.narrate.SwordNarrator;
import montjoy.bot.swordplay.narrate.SwordStatusText;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.bot.swordplay.orders.SwordCorrections;
import montjoy.bot.swordplay.report.SwordLuck;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.HouseRule;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Side;
import montjoy.engine.swordplay.phases.SwordVictory;
import montjoy.engine.swordplay.play.SwordGame;

/** What is the same for a Sword Play fight on either kind of table. */
interface SwordAdapter extends GameAdapter {
    @Override
    SwordGame game();

    @Override
    default String terms() {
        return "Sword Play, " + Words.manner(game()) + ", "
                + Words.terms(game().fight().terms().turnLimit(), switches());
    }

    @Override
    default List<HouseRule> switches() {
        return game().fight().terms().houseRules().switches();
    }

    @Override
    default String howToWin() {
        return new SwordStatusText(game().fight()).howToWin();
    }

    @Override
    default String progress() {
        Fight fight = game().fight();
        return game().verdict()
                .map(verdict -> SwordStatusText.result(fight, verdict, SwordVictory.losses(fight)))
                .orElseGet(() -> new SwordStatusText(fight).turn() + ".");
    }

    @Override
    default String force(SideId side) {
        return new SwordStatusText(game().fight()).force(side);
    }

    @Override
    default String aim(SideId id) {
        Side side = game().fight().side(id);
        return side.objective() == null ? "" : new SwordStatusText(game().fight()).aim(side);
    }

    @Override
    default Narration tell(List<Event> events) {
        return SwordNarrator.tell(game().fight().withWithdrawn(), events);
    }

    @Override
    default String names(List<FigureId> figures) {
        return new SwordWords(game().fight()).names(figures);
    }

    @Override
    default ArmyRules forces() {
        return new SwordArmyRules(game().fight());
    }

    @Override
    default Corrections corrections() {
        return new SwordCorrections(game());
    }

    @Override
    default List<Loss> losses() {
        return SwordVictory.losses(game().fight()).stream()
                .map(it -> new Loss(it.wounds(), it.of()))
                .toList();
    }

    @Override
    default Inches base(FigureId figure) {
        return game().fight().tables().base();
    }

    @Override
    default String lossHeading() {
        return "Wounds taken";
    }

    @Override
    default void countDice(Event event, Luck luck) {
        new SwordLuck(game().fight().tables(), luck).count(event);
    }
}
