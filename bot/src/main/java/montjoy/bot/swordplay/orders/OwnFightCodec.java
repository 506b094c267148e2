package montjoy.bot.swordplay.orders;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import montjoy.bot.chat.Markup;
import montjoy.bot.ruleset.NameCodes;
import montjoy.bot.ruleset.OrderCodec;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.model.StatedFact;
import montjoy.engine.swordplay.model.StatedModifier;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.owntable.OwnFightOrder;
import montjoy.engine.swordplay.owntable.OwnFightPlay;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.stated.StatedArena;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** The codes of a fight on the players' own table, such as "M1 attack G2 above foe restricted". */
record OwnFightCodec(SwordGame game) implements OrderCodec<OwnFightOrder> {
    private static final Pattern ATTACK = Pattern.compile("attack (\\w+)((?: (?:foe )?[a-z]+)*)");
    private static final Pattern MODIFIER = Pattern.compile(" (foe )?([a-z]+)");
    private static final Pattern CONTACT = Pattern.compile("(not )?touching (\\w+)");
    private static final String STAND_BY = "stand by";
    private static final String OBSTACLE = "obstacle";
    private static final String PUSHED_OVER = "over an obstacle";
    private static final String LEFT_TABLE = "left the table";
    private static final String STILL_TOUCHING = "still touching";
    private static final String DONE = "done";
    private static final String DONE_AT = "done at";
    private static final String IS_AT = "is at";
    private static final String LEAVES = "leaves";

    @Override
    public String write(OwnFightOrder order) {
        return write(order, FigureId::text, false);
    }

    /** The same with whole names, as it can be typed. A report's enemy keeps his id, which is on his label. */
    String typed(OwnFightOrder order) {
        return typed(order, false);
    }

    String typed(OwnFightOrder order, boolean byId) {
        return write(
                order,
                id -> byId ? id.text() : Markup.oneLine(game.fight().fighter(id).name()),
                true);
    }

    @Override
    public List<OwnFightOrder> read(String code, Set<FigureId> figures) {
        String[] parts = code.split(" ", 2);
        if (code.equals(STAND_BY) || code.equals(AUTO)) {
            return List.of(new OwnFightOrder.StandBy());
        }
        if (parts.length < 2) {
            throw OrderCodec.unknown();
        }
        return List.of(read(OrderCodec.figure(game, parts[0]), parts[1]));
    }

    private OwnFightOrder read(FigureId figure, String code) {
        Matcher attack = ATTACK.matcher(code);
        Matcher contact = CONTACT.matcher(code);
        if (attack.matches()) {
            return attack(figure, OrderCodec.figure(game, attack.group(1)), attack.group(2));
        }
        if (contact.matches()) {
            return new OwnFightOrder.Tell(new StatedFact(
                    contact.group(1) == null ? StatedFact.Kind.TOUCHES : StatedFact.Kind.PARTS,
                    figure,
                    OrderCodec.figure(game, contact.group(2)),
                    null));
        }
        if (code.startsWith(DONE_AT)) {
            return new OwnFightOrder.DoneAt(figure, places(figure).read(code.substring(DONE_AT.length())));
        }
        if (code.startsWith(IS_AT)) {
            return new OwnFightOrder.Tell(new StatedFact(
                    StatedFact.Kind.STANDS, figure, null, places(figure).read(code.substring(IS_AT.length()))));
        }
        if (code.startsWith(LEAVES)) {
            return OwnFightOrder.Tell.of(StatedFact.Kind.STANDS, figure);
        }
        return switch (code) {
            case OBSTACLE, PUSHED_OVER -> OwnFightOrder.obstacle(game, figure, code.equals(PUSHED_OVER));
            case LEFT_TABLE -> OwnFightOrder.Tell.of(StatedFact.Kind.LEAVES_TABLE, figure);
            case STILL_TOUCHING -> new OwnFightOrder.StillTouching(figure);
            case DONE -> OwnFightOrder.Act.of(new SwordAction.Hold(figure));
            default ->
                OwnFightOrder.Act.of(
                        new SwordActionCodec(game.fight()).read(figure, code, id -> OrderCodec.figure(game, id)));
        };
    }

    private static OwnFightOrder attack(FigureId figure, FigureId target, String codes) {
        Map<FigureId, List<StatedModifier>> modifiers = new HashMap<>();
        MODIFIER.matcher(codes)
                .results()
                .forEach(it -> modifiers
                        .computeIfAbsent(it.group(1) == null ? figure : target, id -> new ArrayList<>())
                        .add(OrderCodec.constant(StatedModifier.values(), Names::word, it.group(2))));
        return new OwnFightOrder.Act(new SwordAction.Attack(figure, target, false), modifiers);
    }

    private String write(OwnFightOrder order, Function<FigureId, String> name, boolean whole) {
        return order.accept(new OwnFightOrder.Visitor<>() {
            @Override
            public String act(OwnFightOrder.Act act) {
                String who = name.apply(act.action().figure()) + " ";
                if (act.action() instanceof SwordAction.Attack attack) {
                    return who + "attack " + name.apply(attack.target()) + modifiers(act, attack.figure(), " ")
                            + modifiers(act, attack.target(), " foe ");
                }
                return who
                        + (act.action() instanceof SwordAction.Hold
                                ? DONE
                                : new SwordActionCodec(game.fight()).write(act.action()));
            }

            @Override
            public String tell(OwnFightOrder.Tell tell) {
                StatedFact report = tell.report();
                FigureId figure = report.figure();
                return name.apply(figure) + " "
                        + switch (report.kind()) {
                            case CROSSES -> OBSTACLE;
                            case TUMBLES -> PUSHED_OVER;
                            case TOUCHES -> "touching " + report.other();
                            case PARTS -> "not touching " + report.other();
                            case LEAVES_TABLE -> LEFT_TABLE;
                            case STANDS -> stands(figure, report.place());
                        };
            }

            private String stands(FigureId figure, @Nullable String now) {
                if (now != null) {
                    return place(IS_AT, figure, now);
                }
                String before = ((StatedArena) game.fight().ground()).places().get(figure);
                return before == null ? LEAVES : place(LEAVES, figure, before);
            }

            @Override
            public String stillTouching(OwnFightOrder.StillTouching still) {
                return name.apply(still.figure()) + " " + STILL_TOUCHING;
            }

            @Override
            public String doneAt(OwnFightOrder.DoneAt done) {
                return name.apply(done.figure()) + " " + place(DONE_AT, done.figure(), done.place());
            }

            @Override
            public String standBy(OwnFightOrder.StandBy standBy) {
                return STAND_BY;
            }

            private String place(String start, FigureId figure, String place) {
                return whole
                        ? places(figure).whole(start, place)
                        : places(figure).write(start, place);
            }
        });
    }

    private static String modifiers(OwnFightOrder.Act act, FigureId whose, String before) {
        return act.modifiers().getOrDefault(whose, List.of()).stream()
                .map(it -> before + Names.word(it))
                .collect(joining());
    }

    private NameCodes places(FigureId figure) {
        return new NameCodes(OwnFightPlay.places(game.fight(), figure));
    }
}
