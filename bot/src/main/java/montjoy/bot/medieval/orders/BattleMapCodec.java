package montjoy.bot.medieval.orders;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.ruleset.OrderCodec;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.computer.BattleComputer;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.play.Group;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.OrderTarget;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** The codes of a battle on a map, such as "group E1 charge group F5 in the flank". A group goes by one of its figures. */
public record BattleMapCodec(BattleGame game) implements OrderCodec<BattleOrder> {
    /** What the veteran would tell the groups that have no new orders, without saying Ready. */
    public static final String LIKELY = "likely";

    private static final String GROUP = "group ";
    private static final String NEAREST = "nearest";
    private static final String NUMBER = "(\\d{1,4}(?:\\.\\d+)?)";
    private static final String FOE = "(" + NEAREST + "|(?:" + GROUP + ")?[A-Z]\\d+)";
    private static final Pattern GIVE = Pattern.compile(GROUP + "(\\w+) (.+)");

    private static final String FRIEND = GROUP + "([A-Z]\\d+)";
    private static final String POINT = NUMBER + "," + NUMBER;
    private static final Pattern VIA = Pattern.compile("(.+) via " + POINT);

    private record Form(Pattern pattern, Function<MatchResult, GroupOrder> order) {
        Form(String pattern, Function<MatchResult, GroupOrder> order) {
            this(Pattern.compile(pattern), order);
        }
    }

    /** The orders that have no number or name in them. */
    private static final List<GroupOrder> PLAIN = Stream.<Stream<? extends GroupOrder>>of(
                    Stream.of(
                            GroupOrder.Move.HOLD,
                            GroupOrder.Move.by(GroupOrder.Move.Kind.ADVANCE, null),
                            GroupOrder.Move.by(GroupOrder.Move.Kind.FALL_BACK, null),
                            GroupOrder.Move.sidestep(GroupOrder.Hand.LEFT, null),
                            GroupOrder.Move.sidestep(GroupOrder.Hand.RIGHT, null),
                            new GroupOrder.Reform(),
                            GroupOrder.Form.LINE,
                            GroupOrder.Form.COLUMN,
                            GroupOrder.Fire.BEST_ODDS,
                            GroupOrder.Fire.HOLD,
                            GroupOrder.Charge.STAND),
                    Stream.of(Compass.values())
                            .map(GroupOrder.Face::to)
                            .flatMap(face -> Stream.of(face, face.wheeling())),
                    Stream.of(GroupOrder.Habit.values()))
            .<GroupOrder>flatMap(it -> it)
            .toList();

    @Override
    public String write(BattleOrder order) {
        if (order instanceof BattleOrder.Ready ready) {
            return ready.ready() ? READY : NOT_READY;
        }
        if (!(order instanceof BattleOrder.Give give)) {
            throw new IllegalArgumentException("no control splits or joins groups");
        }
        return code(give.group(), give.side()) + " " + give.order().accept(syntax(give.side()));
    }

    @Override
    public List<BattleOrder> read(String code, Set<FigureId> figures) {
        return switch (code) {
            case READY, NOT_READY -> List.of(new BattleOrder.Ready(figures, code.equals(READY)));
            case LIKELY -> List.copyOf(BattleComputer.restOfSheetFor(game, figures));
            case AUTO ->
                Stream.<BattleOrder>concat(
                                BattleComputer.sheetFor(game, figures).stream(),
                                Stream.of(new BattleOrder.Ready(figures, true)))
                        .toList();
            default -> List.of(give(code));
        };
    }

    /** Whether a control can carry the order. */
    public boolean carries(BattleOrder.Give order) {
        try {
            return give(write(order)).equals(order);
        } catch (BadInput unknown) {
            return false;
        }
    }

    private BattleOrder give(String code) {
        Matcher give = GIVE.matcher(code);
        if (!give.matches()) {
            throw OrderCodec.unknown();
        }
        SideId side = soldier(give.group(1)).side();
        return new BattleOrder.Give(side, group(give.group(1), side).name(), order(give.group(2), side));
    }

    private GroupOrder order(String code, SideId side) {
        Matcher via = VIA.matcher(code);
        if (via.matches() && order(via.group(1), side) instanceof GroupOrder.Move move) {
            return move.by(point(via, 2));
        }
        for (Form form : forms(side)) {
            Matcher match = form.pattern().matcher(code);
            if (match.matches()) {
                return form.order().apply(match);
            }
        }
        return OrderCodec.constant(PLAIN.toArray(GroupOrder[]::new), it -> it.accept(syntax(side)), code);
    }

    private List<Form> forms(SideId side) {
        Stream<Form> escorts = GroupOrder.Move.Kind.ABOUT_FRIENDS.stream()
                .map(kind -> new Form(
                        GroupOrder.Move.with(kind, FRIEND)
                                .accept(new GroupOrderSyntax(foe -> "", name -> name, point -> "")),
                        it -> GroupOrder.Move.with(
                                kind, group(it.group(1), side).name())));
        return Stream.concat(
                        escorts,
                        Stream.of(
                                new Form(
                                        "advance " + NUMBER,
                                        it -> GroupOrder.Move.by(
                                                GroupOrder.Move.Kind.ADVANCE, OrderCodec.inches(it.group(1)))),
                                new Form("go to " + POINT, it -> GroupOrder.Move.to(point(it, 1))),
                                new Form("line " + POINT, it -> GroupOrder.Move.line(point(it, 1))),
                                new Form(
                                        "close on " + FOE,
                                        it -> GroupOrder.Move.on(GroupOrder.Move.Kind.CLOSE, foe(it.group(1)))),
                                new Form(
                                        "go to the flank of " + FOE,
                                        it -> GroupOrder.Move.on(GroupOrder.Move.Kind.FLANK, foe(it.group(1)))),
                                new Form(
                                        "go to the rear of " + FOE,
                                        it -> GroupOrder.Move.on(GroupOrder.Move.Kind.REAR, foe(it.group(1)))),
                                new Form(
                                        "go (left|right) of " + FRIEND,
                                        it -> GroupOrder.Move.beside(
                                                group(it.group(2), side).name(),
                                                OrderCodec.constant(
                                                        GroupOrder.Hand.values(), Names::word, it.group(1)))),
                                new Form(
                                        "keep " + NUMBER + " from " + FOE,
                                        it -> GroupOrder.Move.keep(OrderCodec.inches(it.group(1)), foe(it.group(2)))),
                                new Form("face " + FOE, it -> GroupOrder.Face.at(foe(it.group(1)))),
                                new Form(
                                        "form (\\d{1,3}) ranks",
                                        it -> new GroupOrder.Form(Integer.parseInt(it.group(1)))),
                                new Form(
                                        "frontage ([1-9]\\d{0,3})",
                                        it -> new GroupOrder.Frontage(Integer.parseInt(it.group(1)))),
                                new Form(
                                        "(shoot|concentrate on) " + FOE + "(?: else " + FOE + ")?(?: within " + NUMBER
                                                + ")?",
                                        it -> new GroupOrder.Fire(
                                                GroupOrder.Fire.Aim.AT,
                                                foe(it.group(2)),
                                                !it.group(1).equals("shoot"),
                                                it.group(3) == null ? null : foe(it.group(3)),
                                                inches(it.group(4)))),
                                new Form(
                                        "charge " + FOE
                                                + "(| in the flank| in the rear| all round)( anyway)?(?: if within "
                                                + NUMBER + ")?( only if all reach)?",
                                        it -> new GroupOrder.Charge(
                                                foe(it.group(1)),
                                                OrderCodec.constant(
                                                        ChargeSide.values(), GroupOrderSyntax::side, it.group(2)),
                                                it.group(3) != null,
                                                inches(it.group(4)),
                                                it.group(5) != null))))
                .toList();
    }

    private static Point point(MatchResult match, int first) {
        return new Point(Double.parseDouble(match.group(first)), Double.parseDouble(match.group(first + 1)));
    }

    private static @Nullable Inches inches(@Nullable String code) {
        return code == null ? null : OrderCodec.inches(code);
    }

    private Group group(String member, SideId side) {
        FigureId id = soldier(member).id();
        return game.sheet(side).groups().stream()
                .filter(it -> it.figures().contains(id))
                .findFirst()
                .orElseThrow(OrderCodec::unknown);
    }

    private String code(String group, SideId side) {
        return GROUP + game.sheet(side).group(group).orElseThrow().figures().get(0);
    }

    private GroupOrderSyntax syntax(SideId side) {
        return new GroupOrderSyntax(
                foe -> code(foe, side), friend -> code(friend, side), point -> point.x() + "," + point.y());
    }

    private String code(OrderTarget foe, SideId side) {
        if (foe.group() == null) {
            return foe.figure() == null ? NEAREST : foe.figure().text();
        }
        return GROUP
                + game.battle().soldiers().stream()
                        .filter(it -> !it.side().equals(side) && foe.includes(it))
                        .findFirst()
                        .orElseThrow()
                        .id();
    }

    private OrderTarget foe(String code) {
        if (code.startsWith(GROUP)) {
            return OrderTarget.group(soldier(code.substring(GROUP.length())).group());
        }
        return code.equals(NEAREST)
                ? OrderTarget.NEAREST
                : OrderTarget.figure(soldier(code).id());
    }

    private Soldier soldier(String id) {
        return new WorkingRoster(game.battle().soldiers()).get(OrderCodec.figure(game, id));
    }
}
