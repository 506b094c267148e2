package montjoy.bot.narrate;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import montjoy.bot.chat.Markup;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.FigureId;

/** What dice are for, in words. */
public final class ThrowWords {
    private static final int MOST_FACES_IN_AN_EXAMPLE = 3;

    private ThrowWords() {}

    /** "2 saves, 4+", for dice that have one purpose and need the same face. */
    public static String ask(List<Throw> dice) {
        Throw one = dice.get(0);
        int count = dice.size();
        String what = switch (one.purpose()) {
            case SAVE -> Words.count(count, "save");
            case PARRY -> Words.count(count, "second save") + " for parrying";
            case WOUND -> count + (count == 1 ? " hit die" : " hit dice");
            default -> Words.dice(count) + " " + purpose(one.purpose());
        };
        return what + (one.needs() == 0 ? "" : ", " + one.needs() + "+");
    }

    /** It follows some dice, as in "5 for morale". */
    public static String purpose(Throw.Purpose purpose) {
        return switch (purpose) {
            case INITIATIVE -> "for initiative";
            case MORALE -> "for morale";
            case OBSTACLE -> "for the obstacle";
            case STAND -> "to stand up";
            case EXCHANGE -> "for the exchange";
            case WOUND -> "for the hits";
            case SHOOT -> "to shoot";
            case STRIKE -> "to strike";
            case SAVE -> "to save";
            case PARRY -> "to parry";
            case CHARGED -> "to face the charge";
            case ROUT -> "against rout";
            case RALLY -> "to rally";
            case GREED -> "against greed";
            case BURST -> "against the burst";
            case CASUALTY -> "on the casualty table";
            case DAZE -> "for the turns dazed";
        };
    }

    /** "2 hits", "1 saved" or "0 passed". */
    public static String count(Throw.Purpose purpose, long passed) {
        return purpose.toHit()
                ? Words.count(passed, "hit")
                : passed + (purpose == Throw.Purpose.SAVE || purpose == Throw.Purpose.PARRY ? " saved" : " passed");
    }

    /** The faces, or if any was given only as a count, how many succeeded. */
    public static String thrown(List<Throw.Made> dice, int mostFaces) {
        List<Integer> faces = dice.stream().flatMap(it -> it.faces().stream()).toList();
        if (faces.stream().allMatch(Throw::isFace)) {
            return faces.stream().limit(mostFaces).map(String::valueOf).collect(joining(" "))
                    + (faces.size() > mostFaces ? " …" : "");
        }
        long passed = dice.stream()
                .flatMap(it ->
                        it.faces().stream().filter(face -> face >= it.what().needs()))
                .count();
        return count(dice.get(0).what().purpose(), passed) + " of " + faces.size();
    }

    /** How an answer could be typed. */
    public static String examples(List<Throw> dice) {
        String faces = Stream.of(4, 1, 6)
                .limit(Math.min(MOST_FACES_IN_AN_EXAMPLE, dice.size()))
                .map(String::valueOf)
                .collect(joining(" ", "rolled ", dice.size() > MOST_FACES_IN_AN_EXAMPLE ? " …" : ""));
        Throw.Purpose purpose = dice.get(0).purpose();
        return Markup.code(faces) + (purpose.counted() ? " or " + Markup.code(count(purpose, 1)) : "");
    }

    /** "5 for morale (Athos), 2 for the exchange (Athos)". A battle's dice go by the lot, and a swordsman's by the man. */
    public static String uses(List<Throw.Made> uses, Function<List<FigureId>, String> names, int mostFaces) {
        List<List<Throw.Made>> lots = new ArrayList<>();
        for (Throw.Made use : uses) {
            Throw.Purpose purpose = use.what().purpose();
            if (lots.isEmpty()
                    || !purpose.counted()
                    || lots.get(lots.size() - 1).get(0).what().purpose() != purpose) {
                lots.add(new ArrayList<>());
            }
            lots.get(lots.size() - 1).add(use);
        }
        return lots.stream()
                .limit(mostFaces)
                .map(lot ->
                        thrown(lot, mostFaces) + " " + purpose(lot.get(0).what().purpose()) + " ("
                                + names.apply(lot.stream()
                                        .map(it -> new FigureId(it.what().by()))
                                        .distinct()
                                        .toList()) + ")")
                .collect(joining(", "));
    }
}
