package montjoy.engine.medieval.computer;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.Goal;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.tables.Arc;

/** A few turns played on the {@link LookaheadModel} with average luck. Strengths are fractions of men, and no die is thrown. */
final class Lookahead {
    // These figures are estimates, chosen by playing many battles with each set higher and lower.
    private static final int TURNS = 3;
    /** What each turn further off leaves of a loss's weight. */
    private static final double DOUBT = 0.8;
    /** How much more its own losses weigh than the enemy's. */
    private static final double CAUTION = 1.1;
    /** How many men see any one friend fall. */
    private static final double WITNESSES = 5;
    /** The share of a router's worth that is lost even if he rallies. */
    private static final double DISORDER = 0.1;
    /** How many can get at each enemy. */
    private static final double PRESS = 2.5;
    /** The share of a group that gets to strike when it has not charged. */
    private static final double ENGAGED = 0.7;
    /** The chance that a man is cut off when his unit is well beaten. */
    private static final double CUT_OFF = 0.2;
    /** How much more a target must be worth than the easiest before it is named. */
    private static final double WORTH_NAMING = 1.25;

    /** In inches: how far from a friend's middle a group stands, to back him up or guard him. */
    private static final double STATION = 2;

    /** As a share of an army: what meeting an objective is worth. */
    private static final double VICTORY = 0.3;

    private static final int FREE = -1;

    private final LookaheadModel table;
    private final List<Tactic> tactics;
    private final Point[] at;
    private final double[] men;
    private final double[] dead;
    private final int[] opponent;
    /** How many of each marker's men have charged this turn. */
    private final double[] chargers;

    private final int[] firstTarget;

    /** Whether each marker of riders has lost its turn at the stakes already. */
    private final boolean[] halted;

    private double balance;

    /** The first marker is always one of the side that is planning. */
    Lookahead(LookaheadModel table, List<Tactic> tactics) {
        this.table = table;
        this.tactics = tactics;
        at = table.markers.stream().map(GroupModel::centre).toArray(Point[]::new);
        men = table.markers.stream().mapToDouble(it -> it.members().size()).toArray();
        dead = new double[table.size];
        opponent = new int[table.size];
        chargers = new double[table.size];
        firstTarget = new int[table.size];
        halted = new boolean[table.size];
        Arrays.fill(opponent, FREE);
        Arrays.fill(firstTarget, FREE);
        for (int one = 0; one < table.size; one++) {
            for (int other = 0; other < table.size; other++) {
                if (3 * table.contact[one][other] >= men[one]) {
                    opponent[one] = other;
                }
            }
        }
        int turns = Math.min(TURNS, table.turnsLeft());
        for (int turn = 0; turn < turns; turn++) {
            Step from = turn == 0 ? table.step() : Step.MOVE;
            if (from == Step.MOVE) {
                march();
            }
            if (from.compareTo(Step.SHOOT) <= 0) {
                shoot(turn == 0);
            }
            if (from.compareTo(Step.CHARGE) <= 0) {
                charge(from == Step.CHARGE);
            }
            fight();
            count(Math.pow(DOUBT, turn), table.turnsLeft() - turn - 1);
            occupy(Math.pow(DOUBT, turn));
        }
    }

    /** The share of its points that the enemy loses, less that which the planning side does. */
    double balance() {
        return balance;
    }

    /** Whom the marker should shoot at now, if that is not just whoever is easiest to kill. */
    Optional<GroupModel> target(int marker) {
        return firstTarget[marker] == FREE ? Optional.empty() : Optional.of(table.markers.get(firstTarget[marker]));
    }

    /** M4: the slow go first, and those of one speed go together. */
    private void march() {
        for (double band : table.markers.stream()
                .mapToDouble(GroupModel::move)
                .distinct()
                .sorted()
                .toArray()) {
            Point[] next = at.clone();
            for (int one = 0; one < table.size; one++) {
                if (marker(one).move() == band && opponent[one] == FREE && present(one)) {
                    next[one] = table.onTable(goal(one));
                }
            }
            System.arraycopy(next, 0, at, 0, at.length);
        }
    }

    private Point goal(int one) {
        Tactic tactic = tactics.get(one);
        int mark = mark(one);
        if (mark == FREE || tactic.way() == Tactic.Way.HOLD) {
            return at[one];
        }
        double move = marker(one).move();
        Bearing forward = table.working.army(marker(one).side()).forward();
        Point post = switch (tactic.way()) {
            case POST -> requireNonNull(tactic.post());
            case BACK_UP -> at[tactic.mark()].step(forward, -STATION);
            case GUARD -> at[tactic.mark()].towards(at[mark], STATION);
            case PACE -> at[one].step(forward, Math.max(0, at[one].along(forward, at[tactic.mark()])));
            case HOLD, CLOSE, KEEP -> {
                boolean meeting = marker(mark).move() == move
                        && tactics.get(mark).way() == Tactic.Way.CLOSE
                        && tactic.way() == Tactic.Way.CLOSE;
                yield at[one].towards(at[mark], (gap(one, mark) - tactic.gap()) / (meeting ? 2 : 1));
            }
        };
        return at[one].towards(post, Math.min(at[one].distanceTo(post), table.going(at[one], post, move)));
    }

    /** MA75: each turn that a place is held is a share of the victory that is still to be won there. */
    private void occupy(double weight) {
        for (Army army : table.contested().isEmpty() ? List.<Army>of() : table.working.armies()) {
            for (Goal goal : army.goals()) {
                if (goal.objective() instanceof BattleObjective.Hold hold) {
                    Outline place = table.contested().stream()
                            .filter(it -> hold.landmark().equals(it.piece().name()))
                            .findFirst()
                            .orElseThrow()
                            .outline();
                    double lead = IntStream.range(0, table.size)
                            .filter(one -> place.nearerThan(1, at[one]))
                            .mapToDouble(one -> marker(one).side().equals(army.id()) ? men[one] : -men[one])
                            .sum();
                    balance += lead > 0.5
                            ? weight
                                    * VICTORY
                                    / (hold.turns() - goal.progress())
                                    * (army.id().equals(marker(0).side()) ? 1 : -1)
                            : 0;
                }
            }
        }
    }

    private void shoot(boolean first) {
        for (int one = 0; one < table.size; one++) {
            int easiest = FREE;
            int dearest = FREE;
            double[] kills = new double[table.size];
            double[] worth = new double[table.size];
            for (int other = 0; other < table.size; other++) {
                kills[other] = volley(one, other);
                if (kills[other] > 0) {
                    worth[other] = cost(other, dead[other] + kills[other], TURNS) - cost(other, dead[other], TURNS);
                    easiest = easiest == FREE || kills[other] > kills[easiest] ? other : easiest;
                    dearest = dearest == FREE || worth[other] > worth[dearest] ? other : dearest;
                }
            }
            if (easiest != FREE) {
                int target = worth[dearest] > WORTH_NAMING * worth[easiest] ? dearest : easiest;
                dead[target] += kills[target];
                if (first && target != easiest) {
                    firstTarget[one] = target;
                }
            }
        }
    }

    private double volley(int one, int other) {
        if (opponent[one] != FREE
                || !present(one)
                || !table.enemies(one, other)
                || !present(other)
                || gap(one, other) >= marker(one).range()) {
            return 0;
        }
        boolean stayed = at[other].distanceTo(marker(other).centre()) < 2;
        return men[one]
                * table.tables.shootingDice(marker(one).troop(), new Inches(gap(one, other) + 0.5))
                * (stayed ? table.exposure[one][other] : 1)
                * marker(other).mortality();
    }

    /** If nobody has moved since the table was {@code measured}, it is known just who can reach. */
    private void charge(boolean measured) {
        int[] targets = IntStream.range(0, table.size).map(this::mark).toArray();
        for (int one = 0; one < table.size; one++) {
            if (opponent[one] == FREE && present(one) && tactics.get(one).charges() && targets[one] != FREE) {
                boolean reaches = gap(one, targets[one])
                        <= table.going(at[one], at[targets[one]], marker(one).move()) - 0.5;
                if (reaches
                        && table.barred[one][targets[one]]
                        && !halted[one]
                        && at[targets[one]].distanceTo(marker(targets[one]).centre()) < 1) {
                    halted[one] = true;
                    continue;
                }
                chargers[one] = measured ? table.inReach[one][targets[one]] : reaches ? men[one] : 0;
            }
        }
        for (int one = 0; one < table.size; one++) {
            if (chargers[one] > 0) {
                opponent[one] = targets[one];
                at[one] = at[one].towards(at[targets[one]], gap(one, targets[one]));
            }
        }
        for (int one = 0; one < table.size; one++) {
            if (opponent[one] != FREE && opponent[opponent[one]] == FREE) {
                opponent[opponent[one]] = one;
            }
        }
    }

    private void fight() {
        double[] given = new double[table.size];
        double[] taken = new double[table.size];
        double[] facing = new double[table.size];
        for (int one = 0; one < table.size; one++) {
            if (opponent[one] != FREE) {
                facing[opponent[one]] += standing(one);
            }
        }
        for (int one = 0; one < table.size; one++) {
            int other = opponent[one];
            if (other != FREE) {
                boolean charged = chargers[one] > 0;
                double room = Math.min(1, PRESS * standing(other) / Math.max(0.01, facing[other]));
                given[one] = standing(one)
                        * room
                        * (charged ? chargers[one] / men[one] : ENGAGED)
                        * table.tables.meleeDice(
                                marker(one).troop(),
                                marker(other).sample().mounted(),
                                charged && marker(one).sample().mounted(),
                                charged || opponent[other] != one ? Arc.FLANK : Arc.FRONT);
                taken[other] += given[one];
            }
        }
        for (int one = 0; one < table.size; one++) {
            double beaten = taken[one] / Math.max(0.01, taken[one] + given[one]);
            dead[one] += taken[one] * marker(one).mortality()
                    + CUT_OFF * beaten * beaten * Math.min(standing(one), facing[one]);
        }
        Arrays.fill(chargers, 0);
    }

    private void count(double weight, int turnsLeft) {
        for (int one = 0; one < table.size; one++) {
            if (dead[one] > 0) {
                balance += weight * cost(one, dead[one], turnsLeft) * (table.enemies(0, one) ? 1 : -CAUTION);
                men[one] = standing(one) - routers(one, dead[one]) * (1 - DISORDER);
                dead[one] = 0;
            }
        }
        for (int one = 0; one < table.size; one++) {
            if (opponent[one] != FREE && (!present(one) || !present(opponent[one]))) {
                opponent[one] = FREE;
            }
        }
    }

    /** The dead, and those who run for it. A router has one try at rallying after each turn's flight (MA49). */
    private double cost(int one, double deaths, int turnsLeft) {
        double tries = Math.max(
                0, Math.ceil(table.toEdge(one, at[one]) / (2 * marker(one).move())) - 1);
        double fleeing = tries < turnsLeft ? Math.pow(table.panic[one][0], tries) : 0;
        return marker(one).stake()
                * (Math.min(men[one], deaths) + routers(one, deaths) * (DISORDER + (1 - DISORDER) * fleeing));
    }

    private double routers(int one, double deaths) {
        double left = Math.max(0, men[one] - deaths);
        return left
                * (1 - Math.exp(-deaths * Math.min(1, WITNESSES / men[one])))
                * table.panic[one][steadied(one) ? 1 : 0];
    }

    private boolean steadied(int one) {
        for (int other = 0; other < table.size; other++) {
            if (marker(other).hasGeneral()
                    && !table.enemies(one, other)
                    && at[one].distanceTo(at[other])
                            <= table.tables.distances().general().value()) {
                return true;
            }
        }
        return false;
    }

    /** The enemy whom the marker goes by. */
    private int mark(int one) {
        int named = tactics.get(one).mark();
        if (named != Tactic.NEAREST && table.enemies(one, named) && present(named)) {
            return named;
        }
        int nearest = FREE;
        for (int other = 0; other < table.size; other++) {
            if (table.enemies(one, other)
                    && present(other)
                    && (nearest == FREE || gap(one, other) < gap(one, nearest))) {
                nearest = other;
            }
        }
        return nearest;
    }

    private double gap(int one, int other) {
        return Math.max(0, at[one].distanceTo(at[other]) - table.spread[one][other]);
    }

    private double standing(int one) {
        return Math.max(0, men[one] - dead[one]);
    }

    private boolean present(int one) {
        return men[one] > 0.4;
    }

    private GroupModel marker(int one) {
        return table.markers.get(one);
    }
}
