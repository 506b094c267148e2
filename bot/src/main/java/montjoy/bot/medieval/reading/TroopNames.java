package montjoy.bot.medieval.reading;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import montjoy.bot.input.FuzzyLookup;
import montjoy.bot.reader.Vocabulary;
import montjoy.engine.medieval.tables.BattleTables;
import montjoy.engine.medieval.tables.Troop;
import montjoy.engine.text.Names;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** What players call the troop types. */
public final class TroopNames {
    private static final Vocabulary PERIOD = new Vocabulary(Map.of(), "troops");

    private TroopNames() {}

    public static Troop find(FuzzyLookup spelling, BattleTables tables, String typed) {
        return tables.findTroop(typed)
                .or(() -> tables.troops().stream()
                        .filter(it -> Names.fold(it.plural()).equals(Names.fold(typed)))
                        .findFirst())
                .orElseGet(() -> spelling.find("troop type", tables.troops(), TroopNames::of, typed));
    }

    /** The first is the one shown. */
    public static List<String> of(Troop troop) {
        Stream<String> period = PERIOD.aliases(troop.name()).stream()
                .flatMap(name -> Stream.of(name, name.replaceFirst("s$", "").replaceFirst("men$", "man")));
        return Stream.concat(plain(troop).stream(), period).distinct().toList();
    }

    /** Whether the text, which names that type, is not just a form of the type's own name. */
    public static boolean isPeriodName(Troop troop, String typed) {
        return plain(troop).stream().noneMatch(name -> bare(name).equals(bare(typed)));
    }

    /** A group of these has always been named for its type. */
    public static boolean isOldAlias(String typed) {
        return bare(typed).matches("(?:peasant|handgunner)s?");
    }

    /** Whether the word is a name of some type, or one slip from one. */
    public static boolean resembles(BattleTables tables, String word) {
        DamerauLevenshteinDistance oneSlip = new DamerauLevenshteinDistance(word.length() > 4 ? 1 : 0);
        return tables.troops().stream()
                .flatMap(it -> of(it).stream())
                .anyMatch(name -> Math.abs(name.length() - word.length()) < 4 && oneSlip.apply(bare(name), word) >= 0);
    }

    private static String bare(String name) {
        return Names.fold(name).replace(" ", "");
    }

    /** The forms of the type's own name. */
    private static List<String> plain(Troop troop) {
        String stem = troop.name().replaceFirst("man$", "");
        return List.of(
                troop.plural(),
                troop.name(),
                stem,
                stem + "s",
                stem + "man",
                stem + "men",
                stem + "ier",
                stem + "iers");
    }
}
