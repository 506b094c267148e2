package montjoy.bot.input;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Words;
import montjoy.engine.text.Names;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds a thing by one of its names. The first of its names is the one shown. */
public enum FuzzyLookup {
    /** Part of a name will do, or a near miss at one. */
    FORGIVING,
    /** Only a whole name will do. For lists, where a wrong guess might go unnoticed. */
    STRICT;

    public <T> T find(String kind, List<T> things, Function<T, List<String>> names, String typed) {
        Lookup<T> lookup = new Lookup<>(
                kind,
                things.stream()
                        .map(it -> new Lookup.Entry<>(it, names.apply(it).get(0), names.apply(it)))
                        .toList());
        String wanted = bare(typed);
        // A near miss has the same digits, so that no number is ever dropped.
        ToIntFunction<T> distance = it -> names.apply(it).stream()
                .mapToInt(name -> new DamerauLevenshteinDistance().apply(bare(name), wanted)
                        + (bare(name).replaceAll("\\D", "").equals(wanted.replaceAll("\\D", "")) ? 0 : 100))
                .min()
                .orElseThrow();
        if (this == FORGIVING) {
            int slack = wanted.length() < 4 ? 0 : wanted.length() < 8 ? 1 : 2;
            List<T> near = things.stream()
                    .filter(it -> distance.applyAsInt(it) <= slack)
                    .toList();
            return !lookup.knows(typed) && near.size() == 1 ? near.get(0) : lookup.find(typed);
        }
        T nearest = Collections.min(things, Comparator.comparingInt(distance));
        if (distance.applyAsInt(nearest) == 0) {
            return nearest;
        }
        List<T> likely = distance.applyAsInt(nearest) <= wanted.length() / 3
                ? List.of(nearest)
                : lookup.knows(typed) ? lookup.candidates(typed).toList() : things;
        throw new BadInput("No " + kind + " is called " + Markup.quote(typed) + ". "
                + (likely.size() < things.size() ? "Did you mean " : "Try ")
                + Words.or(likely.stream()
                        .map(it -> Markup.escape(names.apply(it).get(0)))
                        .toList()) + (likely.size() < things.size() ? "?" : "."));
    }

    private static String bare(String name) {
        return Markup.cut(Names.fold(name).replace(" ", ""), 100);
    }
}
