package montjoy.bot.army;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import montjoy.bot.chat.Markup;
import montjoy.engine.text.Names;

/** What a table's column holds, by the headings that people give it. */
public enum Column {
    GROUP("group|group name|unit|unit name|company|regiment|formation|squad|contingent"),
    NAME("name|names|figure|character|swordsman|swordsmen|fighter|figure name|character name"),
    TYPE("type|troop|troops|troop type|troops type|unit type|class|kind"),
    /** How many groups there are, each of the count. */
    UNITS("(?:(?:number|no) of )?(?:units|groups|companies)"),
    COUNT(
            "(?:figures|figs|models|men) (?:per|in each|a) \\w+|unit size|count|qty|quantity|number|num|no|n|#|figures|figs|models|men|size|amount|strength|how many|(?:number|no) of \\w+"),
    SKILL("skill|level|skill level|rating"),
    MOUNTED("mounted|mount|horse|horses|on horse|cavalry"),
    GENERAL("general|leader|commander"),
    PERSONALITIES("personality|personalities|heroes|hero"),
    /** Worked out afresh, and so not read. */
    POINTS("(?:total )?(?:points|pts|cost|price)(?: each| total| per \\w+)?|total|subtotal");

    @SuppressWarnings("ImmutableEnumChecker") // A Pattern is immutable.
    private final Pattern headings;

    Column(String headings) {
        this.headings = Pattern.compile(headings);
    }

    static Optional<Column> headed(String cell) {
        String heading = Names.fold(Markup.cut(cell, 100)
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu}\\p{Ll})", " ")
                .replaceAll("\\(.*\\)|[.:?*]", " "));
        return Arrays.stream(values())
                .filter(column -> column.headings.matcher(heading).matches())
                .findFirst();
    }

    /** Whether those cells are a table's header: at least two known headings, one of which says who or what. */
    static boolean header(List<String> cells) {
        List<Column> known =
                cells.stream().flatMap(cell -> headed(cell).stream()).distinct().toList();
        return known.size() > 1 && !Collections.disjoint(known, List.of(GROUP, NAME, TYPE));
    }
}
