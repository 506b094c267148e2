package montjoy.bot.narrate;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.chat.Markup;
import montjoy.engine.game.GameState;
import montjoy.engine.game.HouseRule;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Verdict;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** Small pieces of English. */
public final class Words {
    public static final String NO_ARMY = "no figures yet. `/army add` brings some.";

    private Words() {}

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public static String dice(int count) {
        return count == 1 ? "1 die" : count + " dice";
    }

    public static String inches(Inches distance) {
        return distance + (distance.toTenth().value() == 1 ? " inch" : " inches");
    }

    /** "A, B and C". */
    public static String and(List<String> items) {
        return list(items, " and ");
    }

    /** "A, B or C". */
    public static String or(List<String> items) {
        return list(items, " or ");
    }

    public static String signed(int number) {
        return number < 0 ? String.valueOf(number) : "+" + number;
    }

    public static String percent(long part, long whole) {
        return Math.round(100.0 * part / whole) + "%";
    }

    /** "the stairs", but "Notre Dame". */
    public static String the(String place) {
        return Character.isUpperCase(place.codePointAt(0)) || place.startsWith("the ") ? place : "the " + place;
    }

    public static String direction(List<Point> path) {
        return Names.word(Compass.nearest(path.get(0).bearingTo(path.get(path.size() - 1))));
    }

    public static String side(SideId side) {
        return "the " + Markup.escape(side.name());
    }

    /** "own table, standard pace". */
    public static String manner(GameState game) {
        return (game.ownTable() ? "own table, " : "") + Names.word(game.pace()) + " pace";
    }

    /** "Turn 3 of 12". */
    public static String turn(int number, @Nullable Integer limit) {
        return "Turn " + number + (limit == null ? "" : " of " + limit);
    }

    /** "15 turns, follow-up: on". Switches are named only where they differ from the usual. */
    public static String terms(@Nullable Integer turnLimit, List<HouseRule> switches) {
        return Stream.concat(
                        Stream.of(turnLimit == null ? "no turn limit" : count(turnLimit, "turn")), changed(switches))
                .collect(joining(", "));
    }

    public static Stream<String> changed(List<HouseRule> switches) {
        return switches.stream()
                .filter(it -> !it.setting().equals(it.settings().get(0)))
                .map(it -> it.name() + ": " + it.setting());
    }

    /** The start of the sentence that gives a game's result. */
    public static String verdict(Verdict verdict) {
        SideId winner = verdict.winner();
        if (winner != null) {
            return "**" + capital(side(winner)) + " win**";
        }
        return verdict.reason() == Verdict.Reason.ABANDONED ? "**The game is abandoned**" : "**It is a draw**";
    }

    public static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    private static String list(List<String> items, String beforeLast) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + beforeLast + items.get(last);
    }
}
