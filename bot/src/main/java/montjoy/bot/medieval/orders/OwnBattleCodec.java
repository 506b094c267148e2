package montjoy.bot.medieval.orders;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.ruleset.NameCodes;
import montjoy.bot.ruleset.OrderCodec;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.owntable.OwnBattle;
import montjoy.engine.medieval.owntable.OwnBattleOrder;
import montjoy.engine.medieval.stated.Declaration;
import montjoy.engine.medieval.stated.FigureSelection;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * The codes of a battle on the players' own table, such as "3/8 group e1 shoot 2 group f1 at 10 cover": 3 of the 8 who
 * could, of the group that has figure E1.
 */
public record OwnBattleCodec(OwnBattle game) implements OrderCodec<OwnBattleOrder> {
    private static final String GROUP = "group ";
    private static final String NEXT = "next";
    private static final String END_TURN = "end turn";
    private static final String FAILED = " failed";
    private static final String FOR = " for";
    private static final String PARTY = "((?:" + GROUP + ")?[a-z]\\d+)";
    private static final Pattern DECLARATION = Pattern.compile(
            "(?:(\\d{1,4})(?:/(\\d{1,4}))? )?" + PARTY + " ("
                    + Stream.of(DeclarationKind.values())
                            .map(OwnBattleCodec::verb)
                            .collect(joining("|")) + ")(?: (?:(\\d{1,4}) )?"
                    + PARTY + ")?(?: at (\\d{1,4}(?:\\.\\d+)?))?(.*)",
            Pattern.DOTALL);

    @Override
    public String write(OwnBattleOrder order) {
        return order.accept(new OwnBattleOrder.Visitor<>() {
            @Override
            public String declare(OwnBattleOrder.Declare declare) {
                Declaration said = declare.declaration();
                String count = said.who().count() == null
                        ? ""
                        : said.who().count() + (declare.able() == null ? "" : "/" + declare.able()) + " ";
                return count + code(said.who()) + " "
                        + predicate(said, said.other() == null ? "" : code(said.other()), loot()::write);
            }

            @Override
            public String moveOn(OwnBattleOrder.MoveOn moveOn) {
                return moveOn == OwnBattleOrder.MoveOn.NEXT_PHASE ? NEXT : END_TURN;
            }
        });
    }

    /** What follows the subject, as it can be typed, with the target called {@code other}. */
    String typed(Declaration said, String other) {
        String counts = said.number() == null
                ? ""
                : ", " + said.number() + (said.call() == DeclarationKind.ROUT ? " deaths" : " hits")
                        + (said.saved() == null ? "" : ", " + said.saved() + " saved");
        return predicate(
                        said,
                        other,
                        (start, name) ->
                                said.call() == DeclarationKind.SPLIT ? " as " + name : loot().whole(start, name))
                + counts;
    }

    @Override
    public List<OwnBattleOrder> read(String code, Set<FigureId> figures) {
        if (code.equals(NEXT) || code.equals(END_TURN)) {
            return List.of(code.equals(NEXT) ? OwnBattleOrder.MoveOn.NEXT_PHASE : OwnBattleOrder.MoveOn.END_TURN);
        }
        Matcher parts = DECLARATION.matcher(code);
        if (!parts.matches()) {
            throw OrderCodec.unknown();
        }
        String ending = parts.group(8);
        DeclarationKind call = ending.equals(FAILED)
                ? DeclarationKind.FALL_SHORT
                : OrderCodec.constant(DeclarationKind.values(), OwnBattleCodec::verb, parts.group(4));
        String name = ending.startsWith(FOR) ? loot().read(ending.substring(FOR.length())) : null;
        Set<Declaration.Fact> facts = name != null || ending.isEmpty() || ending.equals(FAILED)
                ? Set.of()
                : Set.of(OrderCodec.constant(Declaration.Fact.values(), OwnBattleCodec::code, ending));
        Declaration said = new Declaration(
                call,
                party(parts.group(3), parts.group(1)),
                parts.group(6) == null ? null : party(parts.group(6), parts.group(5)),
                facts,
                parts.group(7) == null ? null : OrderCodec.inches(parts.group(7)),
                null,
                name);
        return List.of(new OwnBattleOrder.Declare(said, number(parts.group(2))));
    }

    private static String predicate(Declaration said, String other, BinaryOperator<String> loot) {
        FigureSelection target = said.other();
        boolean failed = said.call() == DeclarationKind.FALL_SHORT && target != null;
        String start = verb(failed ? DeclarationKind.CHARGE : said.call())
                + (target == null ? "" : " " + (target.count() == null ? "" : target.count() + " ") + other)
                + (said.range() == null ? "" : " at " + said.range())
                + said.facts().stream().sorted().map(OwnBattleCodec::code).collect(joining())
                + (failed ? FAILED : "");
        return said.name() == null ? start : start + loot.apply(FOR, said.name());
    }

    private static String verb(DeclarationKind call) {
        return switch (call) {
            case SHOOT -> "shoot";
            case CAUGHT -> "are caught in the burst";
            case CHARGE -> "charge";
            case FALL_SHORT -> "fall short";
            case COUNTER -> "countercharge";
            case FIGHT -> "fight";
            case PARRY -> "parry";
            case BLOCKED -> "are blocked";
            case ROUT -> "test for rout";
            case RALLY -> "test to rally";
            case GREED -> "test for greed";
            case LOOT -> "reach the loot";
            case GIVE_UP -> "give up the loot";
            case FLEE -> "are off the table";
            case DELIVER -> "are home with the loot";
            case EXIT -> "march off";
            case OCCUPY -> "are at the objective";
            case KILLED -> "are dead";
            case PART -> "are clear of the enemy";
            case SPLIT -> "split off";
            case JOIN -> "join";
        };
    }

    private static String code(Declaration.Fact fact) {
        return " " + Names.word(fact);
    }

    private String code(FigureSelection party) {
        FigureId first = party.among().get(0);
        return (group(first).equals(party.among()) ? GROUP : "") + first.text().toLowerCase(Locale.ROOT);
    }

    private FigureSelection party(String code, @Nullable String count) {
        FigureId figure = OrderCodec.figure(game, code.replace(GROUP, ""));
        return new FigureSelection(code.startsWith(GROUP) ? group(figure) : List.of(figure), number(count));
    }

    private List<FigureId> group(FigureId member) {
        WorkingRoster roster = new WorkingRoster(game.battle().soldiers());
        Soldier sample = roster.get(member);
        return roster.where(it -> it.side().equals(sample.side()) && it.group().equals(sample.group())).stream()
                .map(Soldier::id)
                .toList();
    }

    private NameCodes loot() {
        return new NameCodes(
                game.battle().temptations().stream().map(Temptation::name).toList());
    }

    private static @Nullable Integer number(@Nullable String digits) {
        return digits == null ? null : Integer.valueOf(digits);
    }
}
