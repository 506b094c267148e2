package montjoy.bot.simulate;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import montjoy.bot.ruleset.OrderAdapter;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Level;
import montjoy.engine.game.Measure;
import montjoy.engine.game.Opponent;
import montjoy.engine.game.Playout;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Verdict;

/** Many games from one set-up. With {@code swap}, the two players change sides after each. */
record Series(OrderAdapter<?, ?> start, List<Level> players, int games, long seed, boolean swap) {
    /** How one game went. {@code player} and {@code side} are the winner's places in their lists, or {@link #DRAW}. */
    record Result(int player, int side, int turns, Verdict.Reason reason, List<Measure> measures) {
        static final int DRAW = -1;
    }

    GameState setUp() {
        return start.game();
    }

    /** Each game has a seed of its own, drawn beforehand, so the number of threads changes nothing. */
    Balance play(int threads, Runnable afterEach) {
        long[] seeds = new SplittableRandom(seed).longs(games).toArray();
        Result[] results = new Result[games];
        AtomicInteger next = new AtomicInteger();
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            pool.submit(() -> IntStream.range(0, threads).parallel().forEach(thread -> {
                        // Each takes the next game as it comes free, so none is left with a long run at the end.
                        for (int game = next.getAndIncrement(); game < games; game = next.getAndIncrement()) {
                            results[game] = play(swap ? game % 2 : 0, new SplittableRandom(seeds[game]));
                            afterEach.run();
                        }
                    }))
                    .join();
            return new Balance(this, List.of(results));
        } finally {
            next.set(games);
            pool.shutdownNow();
        }
    }

    Result play(int swapped, SplittableRandom random) {
        List<SideId> sides = setUp().sides();
        Dice dice = Dice.from(random.split());
        Opponent both = new Opponent(
                Map.of(sides.get(0), players.get(swapped), sides.get(1), players.get(1 - swapped)),
                Dice.from(random.split()));
        Playout<? extends GameState> played = playOut(start, both, dice);
        GameState end = played.end();
        Verdict verdict = end.verdict().orElseThrow();
        SideId winner = verdict.winner();
        return winner == null
                ? new Result(Result.DRAW, Result.DRAW, end.turn(), verdict.reason(), played.measures())
                : new Result(
                        sides.indexOf(winner) ^ swapped,
                        sides.indexOf(winner),
                        end.turn(),
                        verdict.reason(),
                        played.measures());
    }

    private static <S extends GameState> Playout<S> playOut(OrderAdapter<S, ?> start, Opponent both, Dice dice) {
        return start.computer().orElseThrow().playOut(start.game(), both, dice);
    }
}
