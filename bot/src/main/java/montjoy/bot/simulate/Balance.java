package montjoy.bot.simulate;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import montjoy.bot.chat.Markup;
import montjoy.engine.game.Measure;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Verdict;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** What a series of games came to, for a reader or a program. */
record Balance(Series series, List<Series.Result> results) {
    Map<String, @Nullable Object> facts() {
        Map<String, @Nullable Object> facts = new LinkedHashMap<>();
        facts.put("games", results.size());
        facts.put("seed", series.seed());
        facts.put("players", players());
        facts.put(
                "wins",
                wins(Series.Result::player).stream().map(Proportion::count).toList());
        facts.put(
                "winIntervals",
                wins(Series.Result::player).stream().map(Proportion::interval).toList());
        facts.put("sides", sides());
        facts.put(
                "sideWins",
                wins(Series.Result::side).stream().map(Proportion::count).toList());
        facts.put(
                "sideIntervals",
                wins(Series.Result::side).stream().map(Proportion::interval).toList());
        facts.put("draws", draws());
        facts.put("meanTurns", Math.round(100 * turns().getAverage()) / 100.0);
        facts.put("fewestTurns", turns().getMin());
        facts.put("mostTurns", turns().getMax());
        Map<String, Integer> endings = new LinkedHashMap<>();
        endings().forEach((reason, count) -> endings.put(Names.word(reason), count));
        facts.put("endings", endings);
        Map<String, Map<String, @Nullable Double>> brokenDown = new HashMap<>();
        for (Measure total : measures()) {
            Double value = total.whole() == 0 ? null : Math.round(10_000.0 * total.part() / total.whole()) / 10_000.0;
            if (total.of() == null) {
                facts.put(total.key(), value);
            } else {
                brokenDown
                        .computeIfAbsent(total.key(), key -> new LinkedHashMap<>())
                        .put(total.of(), value);
                facts.put(total.key(), brokenDown.get(total.key()));
            }
        }
        return facts;
    }

    String text() {
        List<String> lines = new ArrayList<>();
        lines.add("%s: %s %s, %s against %s, seed %s"
                .formatted(
                        Markup.oneLine(series.setUp().title()),
                        results.size(),
                        results.size() == 1 ? "game" : "games",
                        players().get(0),
                        players().get(1),
                        series.seed()));
        lines.add("\nWins, as a share of decided games (95% interval)");
        lines.addAll(rows(sides(), wins(Series.Result::side)));
        if (!players().get(0).equals(players().get(1))) {
            lines.addAll(rows(players(), wins(Series.Result::player)));
        }
        lines.add("\nEndings, as a share of all games");
        endings().forEach((reason, count) -> lines.add(row(words(reason), new Proportion(count, results.size()))));
        lines.add(row("Drawn, of any kind", new Proportion(draws(), results.size())));
        lines.add(String.format(
                Locale.ROOT,
                "\nTurns: %.1f on average, from %d to %d",
                turns().getAverage(),
                turns().getMin(),
                turns().getMax()));
        measures().stream()
                .filter(total -> total.whole() > 0)
                .map(series.start()::describe)
                .map(Markup::oneLine)
                .forEach(lines::add);
        return String.join("\n", lines);
    }

    private static List<String> rows(List<String> names, List<Proportion> shares) {
        return List.of(row(names.get(0), shares.get(0)), row(names.get(1), shares.get(1)));
    }

    private static String row(String name, Proportion share) {
        return "  %-22s%s".formatted(Markup.oneLine(name), share.text());
    }

    private static String words(Verdict.Reason reason) {
        return switch (reason) {
            case LAST_STANDING -> "Last side standing";
            case BROKEN -> "An army broke";
            case OBJECTIVE -> "An objective was met";
            case TURN_LIMIT -> "Time ran out";
            case SCORED, CONCEDED, ABANDONED -> "Stopped early";
        };
    }

    /** Each summed over all the games. */
    private Collection<Measure> measures() {
        Map<List<String>, Measure> totals = new LinkedHashMap<>();
        results.stream()
                .flatMap(it -> it.measures().stream())
                .forEach(one -> totals.merge(
                        List.of(one.key(), requireNonNullElse(one.of(), "")),
                        one,
                        (sum, more) -> new Measure(
                                sum.key(), sum.of(), sum.part() + more.part(), sum.whole() + more.whole())));
        return totals.values();
    }

    private List<String> players() {
        return series.players().stream().map(Names::word).toList();
    }

    private List<String> sides() {
        return series.setUp().sides().stream().map(SideId::name).toList();
    }

    private List<Proportion> wins(ToIntFunction<Series.Result> winner) {
        return Stream.of(0, 1)
                .map(place -> new Proportion(count(winner, place), results.size() - draws()))
                .toList();
    }

    private int draws() {
        return count(Series.Result::side, Series.Result.DRAW);
    }

    private int count(ToIntFunction<Series.Result> winner, int place) {
        return (int)
                results.stream().filter(it -> winner.applyAsInt(it) == place).count();
    }

    private IntSummaryStatistics turns() {
        return results.stream().mapToInt(Series.Result::turns).summaryStatistics();
    }

    private Map<Verdict.Reason, Integer> endings() {
        Map<Verdict.Reason, Integer> endings = new EnumMap<>(Verdict.Reason.class);
        results.forEach(it -> endings.merge(it.reason(), 1, Integer::sum));
        return endings;
    }
}
