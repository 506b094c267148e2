package montjoy.engine.medieval.computer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.Step;

/** What each group does unless the look-ahead finds better, and what else is worth trying. */
final class Doctrine {
    private static final int MOST_MARKS = 3;

    /** In inches: how near the enemy the foot must be before faster troops go in ahead of them. */
    private static final double AT_GRIPS = 9;

    /** In inches: how near the enemy must be before bows think of leaving their post, and how far off light troops hover. */
    private static final double TOO_CLOSE = 5;

    /** In moves: how near the enemy troops must be before they weigh anything but coming on. */
    private static final double NEAR = 3;

    /** Fewer than this are a remnant, and not a body of troops. */
    private static final int BODY = 3;

    private final LookaheadModel table;
    private final Map<SideId, Map<String, Errands.Errand>> errands = new HashMap<>();

    Doctrine(LookaheadModel table) {
        this.table = table;
        for (Army army : table.working.armies()) {
            errands.put(
                    army.id(),
                    Errands.of(
                            table.battle(),
                            army.id(),
                            table.markers.stream()
                                    .filter(it -> it.side().equals(army.id()))
                                    .toList()));
        }
    }

    Tactic plain(int one) {
        GroupModel marker = table.markers.get(one);
        Errands.Errand errand = requireNonNull(errands.get(marker.side())).get(marker.name());
        if (errand != null && (errand.urgent() || table.toEnemy(one) > marker.move())) {
            return Tactic.post(errand.at(), !marker.bows() && !errand.urgent());
        }
        Optional<Integer> line = line(one).filter(foot -> foot != one);
        Optional<Integer> steadied = line.or(() -> nearest(one, other -> other != one && !table.enemies(one, other))
                .findFirst());
        if (steadied.isPresent()
                && marker.hasGeneral()
                && (marker.members().size() == 1 || enemy(marker).wants(BattleObjective.KillGeneral.class))) {
            // A general with no bodyguard, or with a price on his head, does more good behind the line than in front of
            // it.
            return Tactic.backUp(steadied.get(), false);
        }
        if (waits(marker) && (marker.bows() || table.toEnemy(one) > marker.move() + 1)) {
            return Tactic.hold(!marker.bows());
        }
        if (marker.bows()) {
            return Tactic.keep(marker.range() - 1);
        }
        // Against an enemy who is free to give ground and shoot, waiting for the foot only gives him more shots.
        boolean hurry = pressed(marker) && enemy(marker).goals().isEmpty();
        return line.filter(foot -> !hurry
                        && table.markers.get(foot).move() < marker.move()
                        && table.toEnemy(foot) > AT_GRIPS
                        && table.toEnemy(one) > marker.move())
                .map(Tactic::pace)
                .orElse(Tactic.close(Tactic.NEAREST));
    }

    /** The plain tactic comes first. A group with an errand or a general to keep safe has no other. */
    Stream<Tactic> choices(int one) {
        Tactic plain = plain(one);
        boolean bound = plain.way() == Tactic.Way.POST || plain.way() == Tactic.Way.BACK_UP;
        return Stream.concat(
                        Stream.of(plain),
                        bound ? Stream.empty() : table.markers.get(one).bows() ? forBows(one) : forMelee(one))
                .distinct();
    }

    /** Whether time is on its side, and the enemy must come to it to win. */
    boolean waits(GroupModel marker) {
        Army enemy = enemy(marker);
        return table.working.army(marker.side()).wants(BattleObjective.Survive.class)
                && !enemy.wants(BattleObjective.Loot.class)
                && !enemy.wants(BattleObjective.Exit.class);
    }

    /** Bows never charge. They choose their range, or shelter behind friends. */
    private Stream<Tactic> forBows(int one) {
        GroupModel marker = table.markers.get(one);
        if (table.step() != Step.MOVE || (waits(marker) && table.toEnemy(one) >= TOO_CLOSE)) {
            return Stream.empty();
        }
        return Stream.of(
                        Stream.of(Tactic.hold(false)),
                        table.tables.rangeBands().stream()
                                .filter(band -> band.value() <= marker.range())
                                .map(band -> Tactic.keep(band.value() - 1)),
                        nearest(
                                        one,
                                        other -> !table.enemies(one, other)
                                                && !table.markers.get(other).bows()
                                                && marker.centre()
                                                                .distanceTo(table.markers
                                                                        .get(other)
                                                                        .centre())
                                                        <= 2 * marker.move())
                                .limit(2)
                                .map(friend -> Tactic.backUp(friend, false)))
                .flatMap(it -> it);
    }

    /** Troops that are far from the fight see no gain in coming to it, so they may hang back only when they are near. */
    private Stream<Tactic> forMelee(int one) {
        GroupModel marker = table.markers.get(one);
        double moves = table.toEnemy(one) / marker.move();
        List<Tactic> tactics = new ArrayList<>();
        if (moves <= NEAR) {
            tactics.add(Tactic.close(Tactic.NEAREST));
            nearest(one, other -> table.enemies(one, other)).map(Tactic::close).forEach(tactics::add);
        }
        if (table.step() == Step.MOVE) {
            boolean pressed = pressed(marker);
            if (moves <= (pressed ? 1 : NEAR)) {
                tactics.add(Tactic.hold(true));
            }
            line(one)
                    .filter(foot -> foot != one && !pressed)
                    .ifPresent(foot -> tactics.addAll(List.of(Tactic.keep(TOO_CLOSE), Tactic.backUp(foot, true))));
            nearest(
                            one,
                            other -> waits(marker)
                                    && !table.enemies(one, other)
                                    && table.markers.get(other).bows()
                                    && table.toEnemy(other) < 2 * AT_GRIPS)
                    .limit(1)
                    .map(Tactic::guard)
                    .forEach(tactics::add);
            table.contested()
                    .forEach(place ->
                            tactics.add(Tactic.post(place.outline().centre().rounded(), true)));
        }
        return tactics.stream();
    }

    /** The strongest body of foot on that marker's side. */
    private Optional<Integer> line(int one) {
        return IntStream.range(0, table.size)
                .boxed()
                .filter(other -> !table.enemies(one, other)
                        && !table.markers.get(other).bows()
                        && !table.markers.get(other).sample().mounted()
                        && table.markers.get(other).members().size() >= BODY)
                .max(Comparator.comparingDouble(
                        other -> table.markers.get(other).stake()
                                * table.markers.get(other).members().size()));
    }

    /** Whether the enemy will win if he is left alone: by an objective, or because his bows shoot further. */
    private boolean pressed(GroupModel marker) {
        Army enemy = enemy(marker);
        return !waits(marker)
                && !table.working.army(marker.side()).wants(BattleObjective.Loot.class)
                && (!enemy.goals().isEmpty() || range(enemy.id()) > range(marker.side()));
    }

    private double range(SideId side) {
        return table.markers.stream()
                .filter(it -> it.side().equals(side) && it.bows())
                .mapToDouble(GroupModel::range)
                .max()
                .orElse(0);
    }

    private Army enemy(GroupModel marker) {
        return table.working.armies().stream()
                .filter(it -> !it.id().equals(marker.side()))
                .findFirst()
                .orElseThrow();
    }

    private Stream<Integer> nearest(int one, IntPredicate wanted) {
        Point centre = table.markers.get(one).centre();
        return IntStream.range(0, table.size)
                .filter(wanted)
                .boxed()
                .sorted(Comparator.comparingDouble(
                        other -> centre.distanceTo(table.markers.get(other).centre())))
                .limit(MOST_MARKS);
    }
}
