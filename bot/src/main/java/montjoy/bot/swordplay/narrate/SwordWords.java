package montjoy.bot.swordplay.narrate;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.chat.DiceMarks;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Crossing;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.tables.Hit;
import montjoy.engine.swordplay.tables.Modifier;
import montjoy.engine.swordplay.tables.Score;
import montjoy.engine.text.Names;

/** Sword Play's figures, places and dice in words. */
public record SwordWords(Fight fight) {

    public String name(FigureId id) {
        return Markup.escape(fight.fighter(id).name());
    }

    public String names(List<FigureId> ids) {
        return ids.stream().map(this::name).collect(joining(", "));
    }

    /** "G2 Jussac", as plain text for a label. */
    public String tag(FigureId id) {
        return id + " " + Markup.oneLine(fight.fighter(id).name());
    }

    /** "skill 3, 1 wound, prone". */
    public String state(FigureId id) {
        Fighter fighter = fight.fighter(id);
        return Stream.concat(
                        fighter.inAction() ? Stream.of("skill " + fighter.skill()) : Stream.of(),
                        conditions(fighter).stream())
                .collect(joining(", "));
    }

    /** "2 wounds" and "prone", as plain text. Empty for a figure with nothing amiss. */
    public static List<String> conditions(Fighter fighter) {
        return fighter.conditions().stream()
                .map(condition -> switch (condition) {
                    case OUT -> "out";
                    case FLED -> "fled";
                    case WOUNDED -> Words.count(fighter.wounds(), "wound");
                    case PRONE -> "prone";
                    case RESERVE -> "yet to arrive";
                    case FLEEING -> "fleeing";
                    case WAVERING -> "wavering";
                })
                .toList();
    }

    /** "Athos 4 +3 skill = 7". A numbered name is kept apart from its die. */
    public String throwing(FigureId id, Score score) {
        boolean numbered = Markup.oneLine(fight.fighter(id).name()).matches(".*\\d");
        return name(id) + (numbered ? " rolls " : " ") + working(score);
    }

    /** "4 +3 skill -1 wound = 6". */
    public static String working(Score score) {
        if (score.modifiers().isEmpty()) {
            return String.valueOf(score.face());
        }
        return score.face()
                + score.modifiers().stream()
                        .map(it -> " " + Words.signed(it.value()) + " " + cause(it))
                        .collect(joining())
                + " = "
                + score.total();
    }

    /** "4+2=6", with the die marked. */
    static String throwOf(Score score, boolean won) {
        return DiceMarks.die(score.face(), won)
                + (score.total() == score.face()
                        ? ""
                        : Words.signed(score.total() - score.face()) + "=" + score.total())
                + score.modifiers().stream()
                        .filter(it -> it.reason() != null)
                        .map(it -> ", with " + Words.signed(it.value()) + " for " + cause(it))
                        .collect(joining());
    }

    /** "2 hits: 6 wound, 1 dodge." */
    public static String hits(List<Hit.Roll> rolls) {
        return Words.count(rolls.size(), "hit") + ": "
                + rolls.stream()
                        .map(roll -> roll.face() + " " + Names.word(roll.result()))
                        .collect(joining(", ")) + ".";
    }

    /** As plain text, and as it can be typed. */
    public String place(Destination destination) {
        return destination.accept(new Destination.Visitor<>() {
            @Override
            public String step(Destination.Step step) {
                return (step.distance() == null ? "" : step.distance() + " ")
                        + step.direction().letters();
            }

            @Override
            public String spot(Destination.Spot spot) {
                return spot.point().toString();
            }

            @Override
            public String towards(Destination.Towards towards) {
                return towards.point().toString();
            }

            @Override
            public String landmark(Destination.Landmark landmark) {
                return Words.the(landmark.name());
            }

            @Override
            public String figure(Destination.Figure figure) {
                return fight.fighter(figure.id()).name();
            }
        });
    }

    /** "cross the bar". */
    public static String crossing(Crossing.Kind kind, String what) {
        String verb = switch (kind) {
            case OVER -> "cross ";
            case CLIMB -> "climb ";
            case JUMP -> "jump from ";
            case SWING -> "swing from ";
        };
        return verb + Words.the(what);
    }

    private static String cause(Modifier modifier) {
        return switch (modifier.cause()) {
            case UMPIRE -> Markup.escape(requireNonNullElse(modifier.reason(), "umpire"));
            case WOUNDS -> Math.abs(modifier.value()) == 1 ? "wound" : "wounds";
            case SKILL, PRONE, OUTNUMBERED, ABOVE, IMPETUS, RESTRICTED -> Names.word(modifier.cause());
        };
    }
}
