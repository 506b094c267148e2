package montjoy.bot.medieval.orders;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.input.GeometryParser;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.OrderTarget;

/** The forms of a group's typed orders, in the order in which they are tried. The text has been folded. */
enum BattleClause {
    HOLD_FIRE("(?:hold (?:your )?fire|dont shoot|no shooting|cease fire)"),
    HOLD("(?:holds?|halt|stay|wait)"),
    REFORM("re ?form|close (?:up|ranks)|dress ranks"),
    FRONTAGE("(?:(?:form )?(?:a )?frontage (?:of )?(\\d{1,4})|(?:form )?(\\d{1,4}) (?:wide|abreast))"),
    SIDESTEP("(?:go|moves?|shift|step)(?: (\\S+))??(?: to the)? (left|right)(?: (\\d.*))?"),
    FOLLOW("follows? (.+)"),
    GUARD("(?:guards?|protects?) (.+)"),
    BEHIND("(?:(?:go|move|stay|stand|keep) )?behind (.+)"),
    BESIDE("(?:(?:go|move|stay|stand|keep) )?(?:beside|next to|(?:(?:to|on) )?(?:the )?(left|right) of) (.+)"),
    PACE("keeps? (?:pace|level|up) with (.+)"),
    WITH("(?:stays?|go) with (.+)"),
    LOOT("loots? (.+)"),
    WHEEL("wheels?(?: to)?(?: face)? (.+)"),
    NO_CHARGE("(?:stand|no charge|dont charge)"),
    ADVANCE("(?:advances?|forward)(?: (.+))?"),
    FALL_BACK("(?:falls? back|retreat|retire|withdraw)(?: (.+))?"),
    FLANK("(?:(?:go|move) to (?:the )?flank of (.+)|(?:go|move) to (.+) flank|(?:out)?flank (.+))"),
    REAR("(?:(?:go|move) to (?:the )?rear of (.+)|(?:go|move) to (.+) rear|get behind (.+))"),
    CLOSE("(?:close(?: on| with)?|approach)(?: (.+))?"),
    KEEP("(?:keep|stay) (.+?) (?:away )?from (.+)"),
    GO("(?:go(?:es)?|moves?|march|deploy)(?: (?:to|at|on|in|towards))? (.+)"),
    FACE("(?:faces?|turns?)(?: on the spot)?(?: to)?(?: face)? (.+?)(?: on the spot)?"),
    FORM("(?:form |in )?(?:a )?(line|column|(?:(?:\\d{1,3}|two|three|four) )?ranks?)"),
    LINE("lines? (.+)"),
    BEST_ODDS("(?:(?:shoot|fire) (?:at )?(?:the )?)?best(?: odds)?"),
    CONCENTRATE("(?:concentrate(?: fire)?(?: on (.+))?|(?:shoot|fire) (?:at )?(.+) concentrated?)"),
    SHOOT("(?:shoots?|fire|loose)(?: (?:at |on )?(.+))?"),
    SURROUND("surround(?: (.+?))??( anyway)?"),
    CHARGE("charges?(?: (.+?))??(?: (?:in |from )?(?:the )?(front|flank|rear|surround|all round))?( anyway)?"),
    STRIKE("(?:strike|attacks?|fight) (.+)");

    private final String form;

    BattleClause(String form) {
        this.form = form;
    }

    /** Whether the text has the form of an order, whoever or whatever it names. */
    static boolean reads(String text) {
        return habit(text).isPresent()
                || OrderCondition.reads(text)
                || Arrays.stream(values()).anyMatch(clause -> text.matches(clause.form));
    }

    static GroupOrder read(String text, BattleNames names) {
        Optional<GroupOrder> habit = habit(text);
        if (habit.isPresent()) {
            return habit.get();
        }
        for (BattleClause clause : values()) {
            Matcher match = Pattern.compile(clause.form).matcher(text);
            if (match.matches()) {
                return clause.order(match, names);
            }
        }
        throw unknown(text);
    }

    static BadInput unknown(String text) {
        return new BadInput(
                Markup.quote(text)
                        + " is not an order that I know. Orders read like `longbows hold, shoot knights` or `knights advance 6`; `/help topic:battle orders` has them all.");
    }

    private static Optional<GroupOrder> habit(String text) {
        String bare = text.replaceFirst("^(always|when charged:?) ", "")
                .replace("after rally", "after rallying")
                .replace("inging", "ing")
                .replace("rejoin after", "resume after")
                .replace("around", "round");
        return Arrays.stream(GroupOrder.Habit.values())
                .filter(it -> GroupOrderSyntax.phrase(it).equals(bare))
                .<GroupOrder>map(it -> it)
                .findFirst();
    }

    private GroupOrder order(Matcher match, BattleNames names) {
        // Where a form has alternatives, the one that matched holds the name.
        String first = IntStream.rangeClosed(1, this == CHARGE || this == SURROUND ? 1 : match.groupCount())
                .mapToObj(match::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
        return switch (this) {
            case HOLD_FIRE -> GroupOrder.Fire.HOLD;
            case HOLD -> GroupOrder.Move.HOLD;
            case NO_CHARGE -> GroupOrder.Charge.STAND;
            case ADVANCE ->
                first.matches("(on|to|towards) .+")
                        ? go(first.replaceFirst("^\\w+ ", ""), names)
                        : GroupOrder.Move.by(GroupOrder.Move.Kind.ADVANCE, first.isEmpty() ? null : length(first));
            case FALL_BACK ->
                GroupOrder.Move.by(GroupOrder.Move.Kind.FALL_BACK, first.isEmpty() ? null : length(first));
            case FLANK -> GroupOrder.Move.on(GroupOrder.Move.Kind.FLANK, names.foe(first));
            case REAR -> GroupOrder.Move.on(GroupOrder.Move.Kind.REAR, names.foe(first));
            case CLOSE -> GroupOrder.Move.on(GroupOrder.Move.Kind.CLOSE, names.foe(first));
            case KEEP -> GroupOrder.Move.keep(length(first), names.foe(match.group(2)));
            case GO -> go(first, names);
            case FACE -> face(first, 90, names);
            case WHEEL -> wheel(first, names);
            case REFORM -> new GroupOrder.Reform();
            case FRONTAGE -> frontage(Integer.parseInt(first));
            case SIDESTEP -> sidestep(match, names);
            case LINE -> GroupOrder.Move.line(names.lining(first));
            case LOOT -> GroupOrder.Move.to(names.loot(first));
            case FOLLOW -> GroupOrder.Move.with(GroupOrder.Move.Kind.FOLLOW, names.friend(first));
            case GUARD -> GroupOrder.Move.with(GroupOrder.Move.Kind.GUARD, names.friend(first));
            case PACE -> GroupOrder.Move.with(GroupOrder.Move.Kind.PACE, names.friend(first));
            case WITH -> GroupOrder.Move.with(GroupOrder.Move.Kind.WITH, names.friend(first));
            case BEHIND ->
                names.isFriend(first)
                        ? GroupOrder.Move.with(GroupOrder.Move.Kind.BEHIND, names.friend(first))
                        : GroupOrder.Move.on(GroupOrder.Move.Kind.REAR, names.foe(first));
            case BESIDE ->
                GroupOrder.Move.beside(
                        names.friend(match.group(2)), match.group(1) == null ? null : hand(match.group(1)));
            case FORM -> form(first);
            case BEST_ODDS -> GroupOrder.Fire.BEST_ODDS;
            case CONCENTRATE, SHOOT -> GroupOrder.Fire.at(names.foe(first), this == CONCENTRATE);
            case SURROUND -> new GroupOrder.Charge(names.foe(first), ChargeSide.SURROUND, match.group(2) != null);
            case CHARGE ->
                new GroupOrder.Charge(
                        names.foe(first), aspect(requireNonNullElse(match.group(2), "front")), match.group(3) != null);
            case STRIKE -> new GroupOrder.Strike(names.foe(first));
        };
    }

    private static GroupOrder go(String text, BattleNames names) {
        if (GeometryParser.distance(text).isPresent()
                && GeometryParser.point(text).isEmpty()) {
            return GroupOrder.Move.by(GroupOrder.Move.Kind.ADVANCE, length(text));
        }
        return GeometryParser.heading(text)
                .map(it -> GroupOrder.Move.step(it.direction(), it.distance()))
                .or(() -> names.place(text).map(GroupOrder.Move::to))
                .or(() -> Optional.of(text)
                        .filter(names::isFriend)
                        .map(it -> GroupOrder.Move.with(GroupOrder.Move.Kind.FOLLOW, names.friend(it))))
                .orElseGet(() -> {
                    try {
                        return GroupOrder.Move.on(GroupOrder.Move.Kind.CLOSE, names.foe(text));
                    } catch (BadInput noFoe) {
                        throw new BadInput("That is not a point, such as `12,8`, or a landmark. " + noFoe.why());
                    }
                });
    }

    /** Before the first turn, left and right are parts of the deployment zone. */
    private static GroupOrder sidestep(Matcher match, BattleNames names) {
        String far = match.group(1) != null ? match.group(1) : match.group(3);
        return names.place((match.group(1) == null ? "" : match.group(1) + " ") + match.group(2))
                .filter(it -> names.deploying())
                .map(GroupOrder.Move::to)
                .orElseGet(() -> GroupOrder.Move.sidestep(hand(match.group(2)), far == null ? null : length(far)));
    }

    private static GroupOrder.Hand hand(String word) {
        return GroupOrder.Hand.valueOf(word.toUpperCase(Locale.ROOT));
    }

    /** Left and right mean {@code usual} degrees, unless they say how many. */
    private static GroupOrder.Face face(String text, int usual, BattleNames names) {
        Matcher turn = Pattern.compile("(?:the )?(left|right)(?: (\\d{1,3})(?: degrees)?)?")
                .matcher(text);
        if (turn.matches()) {
            if (turn.group(2) != null && Integer.parseInt(turn.group(2)) % 45 != 0) {
                throw new BadInput("Groups turn in steps of 45 degrees, as in `wheel left 90`.");
            }
            return names.turned((turn.group(2) == null ? usual : Integer.parseInt(turn.group(2)))
                    * (hand(turn.group(1)) == GroupOrder.Hand.LEFT ? -1 : 1));
        }
        if (text.matches("(the )?enemy")) {
            return GroupOrder.Face.AS_NEEDED;
        }
        return text.matches("about|a?round")
                ? names.turned(180)
                : GeometryParser.direction(text).map(GroupOrder.Face::to).orElseGet(() -> {
                    try {
                        return GroupOrder.Face.at(names.foe(text));
                    } catch (BadInput noFoe) {
                        throw new BadInput(
                                "A group can face a compass direction or an enemy group, or turn `left`, `right` or `about`. "
                                        + noFoe.why());
                    }
                });
    }

    private static GroupOrder wheel(String text, BattleNames names) {
        GroupOrder.Face face = face(text, 45, names);
        return (face.equals(GroupOrder.Face.AS_NEEDED) ? GroupOrder.Face.at(OrderTarget.NEAREST) : face).wheeling();
    }

    private static GroupOrder frontage(int files) {
        if (files == 0) {
            throw new BadInput("A frontage is at least one figure.");
        }
        return new GroupOrder.Frontage(files);
    }

    private static GroupOrder form(String text) {
        int spelt = List.of("column", "line", "two", "three", "four").indexOf(text.split(" ", 2)[0]);
        int ranks = spelt >= 0 ? spelt : text.startsWith("rank") ? 2 : Integer.parseInt(text.split(" ", 2)[0]);
        if (ranks == 0 && spelt < 0) {
            throw new BadInput("A formation has at least one rank.");
        }
        return new GroupOrder.Form(ranks);
    }

    private static ChargeSide aspect(String word) {
        return word.equals("all round") ? ChargeSide.SURROUND : ChargeSide.valueOf(word.toUpperCase(Locale.ROOT));
    }

    static Inches length(String text) {
        return GeometryParser.distance(text)
                .orElseThrow(() -> new BadInput(
                        Markup.quote(text) + " is not a distance. Give it in inches, such as `4` or `2.5`."));
    }
}
