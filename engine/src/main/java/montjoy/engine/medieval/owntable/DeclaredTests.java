package montjoy.engine.medieval.owntable;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.phases.Greed;
import montjoy.engine.medieval.phases.Rout;
import montjoy.engine.medieval.phases.Shooting;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.stated.Declaration;
import montjoy.engine.text.Names;

/** Declared tests: against a burst, rout and greed, and to rally. */
record DeclaredTests(Eligibility eligibility, Declaration said, Dice dice) {
    private static final String UNNAMED_LOOT = "loot";

    void burst() {
        DeclarationRefusal.unless(!eligibility.gunners().isEmpty(), DeclarationRefusal.Fault.NO_BURST, said);
        Shooting.burst(
                eligibility.working,
                eligibility.gunners().get(eligibility.gunners().size() - 1),
                noted(subjects()),
                dice);
    }

    void nerve(boolean bereaved) {
        WorkingBattle working = eligibility.working;
        DeclarationRefusal.unless(
                bereaved || said.call() == DeclarationKind.RALLY, DeclarationRefusal.Fault.NO_DEATH, said);
        List<Soldier> testing = subjects();
        DeclarationRefusal.unless(
                !said.has(Declaration.Fact.GENERAL)
                        || eligibility.led(testing.get(0).side()),
                DeclarationRefusal.Fault.NO_GENERAL,
                said);
        for (int death = 0;
                said.call() == DeclarationKind.ROUT && death < requireNonNullElse(said.number(), 1);
                death++) {
            testing.forEach(it -> working.roster().change(it.id(), Soldier::seeingDeath));
        }
        eligibility.table.hear(said, testing);
        Rout.test(
                working,
                noted(testing).stream().map(it -> working.soldier(it.id())).toList(),
                dice);
    }

    void greed() {
        List<Soldier> testing = subjects();
        int item = temptation(testing);
        Map<FigureId, Integer> tempted = new LinkedHashMap<>();
        for (Soldier soldier : testing) {
            if (Greed.wants(
                    eligibility.working,
                    soldier,
                    eligibility.working.temptations().get(item))) {
                tempted.put(soldier.id(), item);
            }
        }
        DeclarationRefusal.unless(!tempted.isEmpty(), DeclarationRefusal.Fault.NOT_TEMPTED, said);
        noted(tempted.keySet().stream().map(eligibility.working::soldier).toList());
        Greed.test(eligibility.working, tempted, dice);
    }

    /** The latest that has that name, or with no name, that would tempt them. Failing that, it is one that only the players can see. */
    private int temptation(List<Soldier> testing) {
        List<Temptation> all = eligibility.working.temptations();
        String name = said.name();
        Predicate<Temptation> meant = name == null
                ? loot -> testing.stream().anyMatch(it -> Greed.wants(eligibility.working, it, loot))
                : loot -> called(loot, name);
        Optional<Integer> known = eligibility.loot().stream()
                .filter(item -> meant.test(all.get(item)))
                .max(Integer::compare);
        if (known.isPresent()) {
            return known.get();
        }
        DeclarationRefusal.unless(name == null || all.stream().noneMatch(meant), DeclarationRefusal.Fault.LOOTED, said);
        all.add(new Temptation(requireNonNullElse(name, UNNAMED_LOOT), null, Temptation.IRRESISTIBLE, null));
        return all.size() - 1;
    }

    static boolean called(Temptation loot, String name) {
        return (" " + Names.fold(loot.name()) + " ").contains(" " + Names.fold(name) + " ");
    }

    private List<Soldier> subjects() {
        return new FigurePicker(eligibility, said).subjects();
    }

    private List<Soldier> noted(List<Soldier> testing) {
        return new DeclaredFacts(eligibility, said).note(testing);
    }
}
