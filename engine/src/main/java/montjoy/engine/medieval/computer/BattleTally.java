package montjoy.engine.medieval.computer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Measure;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.FigureRef;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.tables.Fate;

/** Counts what a battle looked like: how its losses came about, who rallied, and how well its units held together. */
public final class BattleTally {
    public static final String LOSSES = "lossShares";
    public static final String RALLIED = "ralliedShare";
    public static final String FORMED = "formedShare";
    public static final String FIRST_MELEE = "firstMeleeTurn";
    public static final String TURN_ONE_MELEE = "turnOneMeleeShare";

    /** The fewest figures that count as a formed unit. */
    private static final int FORMED_UNIT = 3;

    public enum Cause {
        SHOT("shot"),
        MELEE("melee"),
        CUT_OFF("cutOff"),
        FLED("fled");

        private final String key;

        Cause(String key) {
            this.key = key;
        }

        public String key() {
            return key;
        }
    }

    private final Battle setUp;
    private final Map<FigureId, Cause> lost = new HashMap<>();
    private int turn;
    private int firstMelee;
    private long routed;
    private long rallied;
    private long formed;
    private long standing;

    BattleTally(Battle setUp) {
        this.setUp = setUp;
    }

    /** {@code after} is the battle at the wait that those events led to. Nobody moves between a turn's end and the next wait. */
    void count(List<Event> events, Battle after) {
        events.forEach(this::count);
        if (firstMelee > 0 && events.stream().anyMatch(BattleEvent.TurnEnded.class::isInstance)) {
            for (List<FigureId> unit : new WorkingBattle(after).situation().units()) {
                standing += unit.size();

                formed += unit.size() >= FORMED_UNIT ? unit.size() : 0;
            }
        }
    }

    List<Measure> measures() {
        ToLongFunction<Predicate<Cause>> points = test -> setUp.soldiers().stream()
                .filter(it -> lost.containsKey(it.id()) && test.test(lost.get(it.id())))
                .mapToLong(setUp.terms()::points)
                .sum();
        return Stream.concat(
                        Stream.of(Cause.values())
                                .map(cause -> new Measure(
                                        LOSSES,
                                        cause.key,
                                        points.applyAsLong(cause::equals),
                                        points.applyAsLong(any -> true))),
                        Stream.of(
                                Measure.of(RALLIED, rallied, routed),
                                Measure.of(FORMED, formed, standing),
                                Measure.of(FIRST_MELEE, firstMelee, firstMelee > 0 ? 1 : 0),
                                Measure.whether(TURN_ONE_MELEE, null, firstMelee == 1)))
                .toList();
    }

    private void count(Event event) {
        if (event instanceof BattleEvent.TurnBegan began) {
            turn = began.number();
        } else if (event instanceof BattleEvent.Volleyed volley) {
            lose(fallen(volley.hurt()), Cause.SHOT);
        } else if (event instanceof BattleEvent.Burst burst) {
            lose(burst.saves().stream().filter(it -> !it.passed()).map(BattleEvent.Tested::who), Cause.SHOT);
        } else if (event instanceof BattleEvent.Fought fought) {
            firstMelee = firstMelee == 0 ? turn : firstMelee;
            lose(fallen(fought.hurt()), Cause.MELEE);
        } else if (event instanceof BattleEvent.BackedOff beaten) {
            lose(beaten.cutOff().stream(), Cause.CUT_OFF);
        } else if (event instanceof BattleEvent.Fled fled) {
            lose(fled.figures().stream(), Cause.FLED);
        } else if (event instanceof BattleEvent.Tried tried) {
            long passed =
                    tried.tests().stream().filter(BattleEvent.Tested::passed).count();
            routed += tried.trial() == BattleEvent.Trial.ROUT ? tried.tests().size() - passed : 0;
            rallied += tried.trial() == BattleEvent.Trial.RALLY ? passed : 0;
        }
    }

    private static Stream<FigureRef> fallen(List<BattleEvent.Hurt> hurt) {
        return hurt.stream()
                .filter(it -> it.injury().fate().deadly() || it.injury().fate() == Fate.UNCONSCIOUS)
                .map(BattleEvent.Hurt::who);
    }

    /** One who is killed while unconscious was lost already. */
    private void lose(Stream<FigureRef> figures, Cause cause) {
        figures.forEach(who -> lost.putIfAbsent(who.id(), cause));
    }
}
