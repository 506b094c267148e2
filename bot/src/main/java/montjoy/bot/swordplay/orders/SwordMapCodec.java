package montjoy.bot.swordplay.orders;

import java.util.List;
import java.util.Map;
import java.util.Set;
import montjoy.bot.ruleset.OrderCodec;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Level;
import montjoy.engine.swordplay.play.StandingOrder;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.SwordOrder;

/** The codes of a fight on a map, such as "M1 attack G2" and "all always push corner". */
public record SwordMapCodec(SwordGame game) implements OrderCodec<SwordOrder> {
    private static final String STAND_BY = "stand by";
    private static final String FIGHT_ON = "fight on";
    private static final String STOP = "stop";
    private static final String ALL = "all";
    private static final String ALWAYS = "always ";
    private static final String ASKING = ", ask push";

    @Override
    public String write(SwordOrder order) {
        return order.accept(new SwordOrder.Visitor<>() {
            @Override
            public String act(SwordOrder.Act act) {
                if (act.choices().size() > 1) {
                    throw new IllegalArgumentException("no control has fallbacks");
                }
                return act.choices().get(0).figure() + " "
                        + new SwordActionCodec(game.fight()).write(act.choices().get(0))
                        + (act.askingOfPush() ? ASKING : "");
            }

            @Override
            public String auto(SwordOrder.Auto auto) {
                return AUTO;
            }

            @Override
            public String standBy(SwordOrder.StandBy standBy) {
                return STAND_BY;
            }

            @Override
            public String fightOn(SwordOrder.FightOn fightOn) {
                return fightOn.on() ? FIGHT_ON : STOP;
            }

            @Override
            public String always(SwordOrder.Always always) {
                Map.Entry<FigureId, StandingOrder> first =
                        always.changes().entrySet().iterator().next();
                String whom = always.changes().size() == 1 ? first.getKey().text() : ALL;
                return new StandingOrderCodec(game).write(whom + " " + ALWAYS, first.getKey(), first.getValue());
            }

            @Override
            public String ready(SwordOrder.Ready ready) {
                return ready.ready() ? READY : NOT_READY;
            }
        });
    }

    @Override
    public List<SwordOrder> read(String code, Set<FigureId> figures) {
        return switch (code) {
            case AUTO -> SwordOrder.auto(game, figures, Level.VETERAN);
            case READY, NOT_READY -> List.of(new SwordOrder.Ready(figures, code.equals(READY)));
            case FIGHT_ON, STOP -> List.of(new SwordOrder.FightOn(figures, code.equals(FIGHT_ON)));
            case STAND_BY -> List.of(new SwordOrder.StandBy(figures));
            default -> List.of(addressed(code, figures));
        };
    }

    /** The word of an action's code that says what kind it is. */
    static String verb(String code) {
        return code.split(" ", 3)[1];
    }

    private SwordOrder addressed(String code, Set<FigureId> figures) {
        String[] parts = code.split(" ", 2);
        if (parts.length < 2) {
            throw OrderCodec.unknown();
        }
        if (parts[1].startsWith(ALWAYS)) {
            return SwordOrder.Always.of(
                    game.fight(),
                    parts[0].equals(ALL) ? figures : Set.of(figure(parts[0])),
                    figure -> new StandingOrderCodec(game).read(figure, parts[1].substring(ALWAYS.length())));
        }
        boolean asking = parts[1].endsWith(ASKING) && !parts[1].startsWith(SwordActionCodec.GO_TO);
        return new SwordOrder.Act(
                List.of(new SwordActionCodec(game.fight())
                        .read(
                                figure(parts[0]),
                                parts[1].substring(0, parts[1].length() - (asking ? ASKING.length() : 0)),
                                this::figure)),
                asking);
    }

    private FigureId figure(String id) {
        return OrderCodec.figure(game, id);
    }
}
