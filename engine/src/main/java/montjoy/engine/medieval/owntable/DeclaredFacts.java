package montjoy.engine.medieval.owntable;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleSituation;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.DeclaredAction;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.phases.Casualties;
import montjoy.engine.medieval.phases.Greed;
import montjoy.engine.medieval.phases.ObjectiveProgress;
import montjoy.engine.medieval.phases.Plunder;
import montjoy.engine.medieval.phases.Rout;
import montjoy.engine.medieval.play.SheetEditor;
import montjoy.engine.medieval.stated.Declaration;
import montjoy.engine.text.Names;

/** Declarations that throw no dice. */
record DeclaredFacts(Eligibility eligibility, Declaration said) {
    /** For those that take effect when the phase ends, or when a blow falls. */
    void note() {
        note(new FigurePicker(eligibility, said)
                .subjects(it -> said.call() != DeclarationKind.BLOCKED && eligibility.engaged(it)));
    }

    List<Soldier> note(List<Soldier> figures) {
        figures.forEach(it -> eligibility.table.note(new DeclaredAction(it.id(), said.call(), null)));
        tell(figures, List.of());
        return figures;
    }

    /** The first to arrive claims the loot (MA64). Those who give up are freed as if their way were barred. */
    void walked(Dice dice) {
        List<Soldier> named = new FigurePicker(eligibility, said).subjects(it -> !it.obedient());
        List<Soldier> walkers = named.stream().filter(it -> !it.obedient()).toList();
        if (walkers.isEmpty()) {
            seized(Collections.min(named, Comparator.comparingInt(eligibility.working.terms()::rank)));
            return;
        }
        List<Soldier> done = note(said.call() == DeclarationKind.LOOT ? firstAtEach(walkers) : walkers);
        Greed.arrive(
                eligibility.working,
                done.stream().map(it -> eligibility.table.unmeasured(it.id())).toList(),
                dice);
    }

    /** MA76: he takes the item that is named, or else the first that is left. */
    private void seized(Soldier looter) {
        String name = said.name();
        Optional<Integer> item = eligibility.prizes(looter.side()).stream()
                .filter(it -> name == null
                        || DeclaredTests.called(
                                eligibility.working.temptations().get(it), name))
                .findFirst();
        DeclarationRefusal.unless(item.isPresent(), DeclarationRefusal.Fault.NO_SUCH_LOOT, said);
        Greed.loot(eligibility.working, looter.who(), item.orElseThrow());
    }

    void delivered() {
        Plunder.deliver(eligibility.working, noted());
    }

    void exited() {
        ObjectiveProgress.exit(eligibility.working, noted());
    }

    /** Notes the subjects, for a rule that then tells what came of it. */
    private List<FigureId> noted() {
        List<FigureId> figures = new FigurePicker(eligibility, said)
                .subjects().stream().map(Soldier::id).toList();
        figures.forEach(id -> eligibility.table.note(new DeclaredAction(id, said.call(), null)));
        return figures;
    }

    void fled() {
        List<FigureId> gone = new FigurePicker(eligibility, said)
                .subjects().stream().map(Soldier::id).toList();
        Rout.ran(eligibility.working, new BattleSituation.Marched(List.of(), gone, List.of()));
    }

    void killed() {
        List<Soldier> dead = new FigurePicker(eligibility, said).subjects(eligibility::engaged);
        tell(dead, List.of());
        Casualties.report(eligibility.working, dead.stream().map(Soldier::id).toList());
    }

    void parted() {
        List<Soldier> figures = new FigurePicker(eligibility, said).subjects();
        figures.forEach(it -> eligibility.table.part(it.id(), enemy -> true));
        tell(figures, List.of());
    }

    /** Some of a group become a group, and so a unit, of their own. A whole group leaves the unit that it had joined. */
    void split() {
        List<Soldier> figures = new FigurePicker(eligibility, said).subjects();
        Soldier first = figures.get(0);
        List<Soldier> side = eligibility.working.roster().where(it -> it.side().equals(first.side()));
        if (side.stream()
                        .filter(it -> it.standing() && it.group().equals(first.group()))
                        .count()
                == figures.size()) {
            DeclarationRefusal.unless(eligibility.unitOf(first).size() > 1, DeclarationRefusal.Fault.WHOLE_GROUP, said);
            eligibility.table.unite(first.side(), List.of(first.group()));
            tell(figures, List.of());
            return;
        }
        Set<String> taken = side.stream().map(it -> Names.fold(it.group())).collect(Collectors.toSet());
        String group = requireNonNullElse(said.name(), Names.another(first.group(), taken));
        DeclarationRefusal.unless(!taken.contains(Names.fold(group)), DeclarationRefusal.Fault.NAME_TAKEN, said);
        DeclarationRefusal.unless(
                side.stream()
                                .filter(Soldier::standing)
                                .map(Soldier::group)
                                .distinct()
                                .count()
                        < SheetEditor.MOST_GROUPS,
                DeclarationRefusal.Fault.TOO_MANY_GROUPS,
                said);
        figures.forEach(it -> eligibility.working.roster().change(it.id(), soldier -> soldier.in(group)));
        tell(figures, List.of(eligibility.working.soldier(first.id())));
    }

    /** Two groups become one unit, and keep their names. */
    void join() {
        FigurePicker picking = new FigurePicker(eligibility, said);
        Soldier one = picking.subjects().get(0);
        Soldier other = eligibility.working.soldier(picking.target().among().get(0));
        DeclarationRefusal.unless(
                one.side().equals(other.side()) && !eligibility.unitOf(one).contains(other.group()),
                DeclarationRefusal.Fault.NOT_A_FRIEND,
                said);
        eligibility.table.unite(
                one.side(),
                Stream.concat(eligibility.unitOf(other).stream(), eligibility.unitOf(one).stream())
                        .toList());
        tell(List.of(one), List.of(other));
    }

    private static List<Soldier> firstAtEach(List<Soldier> walkers) {
        Set<Integer> claimed = new HashSet<>();
        return walkers.stream()
                .filter(it -> claimed.add(requireNonNull(it.state().coveting())))
                .toList();
    }

    private void tell(List<Soldier> who, List<Soldier> at) {
        eligibility.working.tell(new BattleEvent.Declared(
                said.call(),
                who.stream().map(Soldier::who).toList(),
                at.stream().map(Soldier::who).toList()));
    }
}
