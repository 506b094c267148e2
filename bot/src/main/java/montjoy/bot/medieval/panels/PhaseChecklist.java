package montjoy.bot.medieval.panels;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import montjoy.bot.chat.Markup;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.Pace;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.Beaten;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.owntable.Eligibility;
import montjoy.engine.medieval.owntable.OwnBattle;
import montjoy.engine.medieval.tables.BattleTables;

/** What the players must do on their own table in this phase, and which tests are due. */
public final class PhaseChecklist {
    private final OwnBattle game;
    private final Battle battle;
    private final Eligibility eligibility;
    private final BattleWords words;
    private final BattleTables.Distances distances;
    private final List<String> lines = new ArrayList<>();

    public PhaseChecklist(OwnBattle game) {
        this.game = game;
        battle = game.battle();
        eligibility = new Eligibility(game);
        words = new BattleWords(battle);
        distances = battle.terms().tables().distances();
    }

    /** The first says what the phase is for. */
    public List<String> lines() {
        switch (game.step()) {
            case DEPLOY, MOVE -> move();
            case SHOOT -> shoot();
            case CHARGE -> charge();
            case REACT -> {
                lines.add("Those who reacted in time may countercharge, or lap round a charger. The fight comes next.");
                list("Free to", eligibility.who(DeclarationKind.COUNTER));
            }
            case FIGHT -> {
                lines.add("Declare parries before blows. The slain still strike.");
                list(
                        "In melee, and yet to strike",
                        eligibility.who(DeclarationKind.FIGHT).stream()
                                .filter(eligibility::engaged)
                                .toList());
            }
            case BACK_OFF -> backOff();
            case ROUT, RALLY -> rout();
            case GREED -> greed();
        }
        list(
                "Tested already",
                where(it -> !Collections.disjoint(
                        eligibility.calls(it),
                        List.of(
                                DeclarationKind.ROUT,
                                DeclarationKind.RALLY,
                                DeclarationKind.GREED,
                                DeclarationKind.CAUGHT))));
        return List.copyOf(lines);
    }

    private void move() {
        boolean oneBand = game.pace() == Pace.STRICT;
        Predicate<Soldier> inBand =
                it -> !oneBand || battle.terms().move(it).equals(battle.moment().band());
        lines.add(oneBand ? "One speed band at a time." : "Slowest first.");
        Map<Inches, List<Soldier>> bands = new TreeMap<>();
        for (Soldier soldier : where(inBand.and(it -> it.mobile() && !eligibility.locked(it)))) {
            bands.computeIfAbsent(battle.terms().move(soldier), band -> new ArrayList<>())
                    .add(soldier);
        }
        bands.forEach((band, soldiers) -> list("**" + band + "″**", soldiers));
        paced(
                "Must run for their own edge",
                eligibility.who(DeclarationKind.FLEE).stream().filter(inBand).toList());
        paced(
                "Must walk to the loot",
                eligibility.who(DeclarationKind.GIVE_UP).stream().filter(inBand).toList());
        paced(
                "Must carry loot home",
                eligibility.who(DeclarationKind.DELIVER).stream().filter(inBand).toList());
        list("Held in melee", where(inBand.and(it -> it.able() && eligibility.locked(it))));
        list("Cannot move or charge, after a failed charge", where(inBand.and(it -> it.has(Soldier.Mark.BLOWN))));
        where(inBand.and(Soldier::dazed)).stream()
                .collect(Collectors.groupingBy(it -> it.state().daze(), TreeMap::new, Collectors.toList()))
                .forEach((turns, dazed) -> list("Dazed for " + Words.count(turns, "more turn"), dazed));
    }

    private void shoot() {
        lines.add("Casualties fall when the phase ends.");
        list("Yet to shoot", eligibility.who(DeclarationKind.SHOOT));
        if (!eligibility.gunners().isEmpty()) {
            lines.add("- **Due:** everyone within " + distances.burst()
                    + "″ of a burst gun must save. Say who is caught.");
        }
    }

    private void charge() {
        lines.add(
                "A charge is a second move. Say who charges, and who falls short; those charged test when the phase ends.");
        paced("Must run again", eligibility.who(DeclarationKind.FLEE));
    }

    private void backOff() {
        lines.add("These go back " + distances.retire()
                + "″, shoving friends. Say if an enemy blocks any: they are lost.");
        for (Beaten beaten : eligibility.beaten()) {
            List<Soldier> unit = beaten.unit().stream()
                    .map(words::soldier)
                    .filter(Soldier::standing)
                    .toList();
            list("Beaten " + beaten.suffered() + " to " + beaten.scored() + " on hits", unit);
        }
    }

    private void rout() {
        int bonus = battle.terms().tables().bonuses().general();
        lines.add("An able general within " + distances.general() + "″ adds " + bonus + ".");
        list(
                "**Due:** a test for every friend who was within " + distances.witness() + "″ of these dead",
                where(it -> it.life() == Soldier.Life.DEAD && !game.deadAtDawn().contains(it.id())));
        list(
                "**Due:** a rally, which I roll with no general when the phase ends",
                eligibility.who(DeclarationKind.RALLY));
    }

    private void greed() {
        lines.add("Anyone free within " + distances.temptation() + "″ of loot, or of a dead better, must test.");
        battle.armies().stream()
                .flatMap(army -> army.objectives(BattleObjective.Hold.class).stream())
                .map(BattleObjective.Hold::landmark)
                .distinct()
                .forEach(place -> lines.add("- **Due:** say who of each side is at the objective, "
                        + Markup.escape(Words.the(place)) + "."));
        List<String> loot = eligibility.loot().stream()
                .map(battle.temptations()::get)
                .map(it -> words.loot(it.name(), it.corpse() != null))
                .distinct()
                .toList();
        if (!loot.isEmpty()) {
            lines.add("- **Due:** a test for anyone near " + Words.or(loot) + ".");
        }
    }

    private List<Soldier> where(Predicate<Soldier> test) {
        return battle.soldiers().stream().filter(test).toList();
    }

    private void list(String what, List<Soldier> soldiers) {
        if (!soldiers.isEmpty()) {
            lines.add("- " + what + ": "
                    + Words.and(words.byGroup(soldiers, Soldier::who).stream()
                            .map(words::some)
                            .toList()) + ".");
        }
    }

    private void paced(String what, List<Soldier> soldiers) {
        if (!soldiers.isEmpty()) {
            lines.add("- " + what + ": "
                    + Words.and(words.byGroup(soldiers, Soldier::who).stream()
                            .map(group ->
                                    words.some(group) + " (" + battle.terms().move(group.get(0)) + "″)")
                            .toList())
                    + ".");
        }
    }
}
