package montjoy.bot.simulate;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.engine.game.Level;
import montjoy.engine.game.Scenario;

/**
 * How a scenario has gone so far, veteran against veteran. It is played a little at a time, and whoever asks keeps the
 * count, so that no request is long and nothing is left running.
 *
 * @param wins of each side
 */
public record FairnessTrial(List<Integer> wins, int draws, int turns) {
    public static final int GAMES = 100;
    public static final FairnessTrial NONE = new FairnessTrial(List.of(0, 0), 0, 0);

    private static final int MOST_FIGURES = 300;
    private static final int MOST_PIECES = 100;
    private static final int MOST_TURNS = 40;

    public FairnessTrial {
        if (wins.size() != 2 || Stream.of(wins.get(0), wins.get(1), draws).anyMatch(it -> it < 0 || it > GAMES)) {
            throw new IllegalArgumentException("a trial counts up to " + GAMES + " games of two sides");
        }
    }

    public int played() {
        return wins.get(0) + wins.get(1) + draws;
    }

    /** Plays at least one more game, and then others while {@code time} allows. The same scenario always goes the same way. */
    public FairnessTrial further(Catalog catalog, Scenario scenario, BooleanSupplier time) {
        int limit = Math.min(MOST_TURNS, requireNonNullElse(scenario.turns(), MOST_TURNS));
        GameAdapter start =
                catalog.ruleSets().adapt(Simulation.layOut(catalog, scenario.with(limit, scenario.houseRules())));
        if (!(start instanceof GameAdapter.OnMap map)
                || start.game().figures().size() > MOST_FIGURES
                || map.table().features().size() > MOST_PIECES) {
            throw new BadInput("This trial takes up to " + MOST_FIGURES + " figures and " + MOST_PIECES
                    + " pieces of terrain. For more, download the scenario and run `montjoy simulate`.");
        }
        Series series = new Series(start.orders(), List.of(Level.VETERAN, Level.VETERAN), GAMES, 0, false);
        FairnessTrial trial = this;
        while (trial.played() < GAMES && (trial.equals(this) || time.getAsBoolean())) {
            trial = trial.and(series.play(0, new SplittableRandom(trial.played())));
        }
        return trial;
    }

    /** What the games so far allow one to say. */
    public String verdict(List<String> sides) {
        int decided = wins.get(0) + wins.get(1);
        List<Double> first = new Proportion(wins.get(0), decided).interval();
        String lean = first.get(0) > 0.5 || first.get(1) < 0.5
                ? "It favours the " + sides.get(first.get(0) > 0.5 ? 0 : 1) + "."
                : draws > decided ? "Most games are drawn." : "It looks fair: the difference is within chance.";
        return lean + " A game lasts about " + Words.count(Math.round((double) turns / Math.max(1, played())), "turn")
                + ".";
    }

    private FairnessTrial and(Series.Result result) {
        return new FairnessTrial(
                IntStream.range(0, 2)
                        .mapToObj(side -> wins.get(side) + (result.side() == side ? 1 : 0))
                        .toList(),
                draws + (result.side() == Series.Result.DRAW ? 1 : 0),
                turns + result.turns());
    }
}
