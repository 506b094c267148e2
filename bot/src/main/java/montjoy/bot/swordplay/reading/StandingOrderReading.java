package montjoy.bot.swordplay.reading;

import java.util.List;
import java.util.Optional;
import montjoy.bot.chat.BadInput;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.play.FollowStyle;
import montjoy.engine.swordplay.play.PushStyle;
import montjoy.engine.swordplay.play.RepeatingOrder;
import montjoy.engine.swordplay.play.StandingOrder;
import montjoy.engine.swordplay.play.SwapStyle;

/** Reads a standing order for one figure. */
record StandingOrderReading(ActionReading he) {
    static PushStyle takePushStyle(Phrase<Object> phrase) {
        phrase.take(SwordCue.AWAY, SwordCue.STRAIGHT);
        return phrase.take(SwordCue.CORNER)
                ? PushStyle.CORNER
                : phrase.take(SwordCue.FRIENDS)
                        ? PushStyle.FRIENDS
                        : phrase.take(SwordCue.OBSTACLE)
                                ? PushStyle.OBSTACLE
                                : phrase.take(SwordCue.ASK) ? PushStyle.ASK : PushStyle.BACK;
    }

    StandingOrder order() {
        Phrase<Object> phrase = he.phrase();
        if (phrase.take(SwordCue.PUSH)) {
            return new StandingOrder.Pushing(takePushStyle(phrase));
        }
        if (phrase.take(SwordCue.SWAP)) {
            return new StandingOrder.Swapping(
                    phrase.take(Common.NOT)
                            ? SwapStyle.NEVER
                            : phrase.take(SwordCue.ASK)
                                    ? SwapStyle.ASK
                                    : phrase.take(SwordCue.HELPS)
                                            ? SwapStyle.HELPS
                                            : phrase.take(SwordCue.AWAY, SwordCue.CORNER)
                                                    ? SwapStyle.ESCAPE
                                                    : phrase.pick(
                                                            List.of(SwapStyle.HELPS, SwapStyle.ESCAPE, SwapStyle.NEVER),
                                                            "Swap when?"));
        }
        if (phrase.take(SwordCue.FOLLOW)
                || (phrase.names().isEmpty()
                        && phrase.numbers().isEmpty()
                        && !phrase.has(SwordCue.HERE, Common.NEAREST)
                        && phrase.take(SwordCue.GO))) {
            return new StandingOrder.Following(
                    phrase.take(Common.NOT)
                            ? FollowStyle.NEVER
                            : phrase.take(SwordCue.ASK) ? FollowStyle.ASK : FollowStyle.ALWAYS);
        }
        return new StandingOrder.EachTurn(phrase.take(SwordCue.ASK) ? null : duty());
    }

    private RepeatingOrder duty() {
        Phrase<Object> phrase = he.phrase();
        boolean staysOn = phrase.names().stream()
                        .anyMatch(it -> phrase.follows(it, Common.AT)
                                && !it.all(FigureId.class, he::opposes).isEmpty())
                && !phrase.has(SwordCue.GO, SwordCue.MOVE, SwordCue.GUARD);
        if (staysOn) {
            phrase.take(SwordCue.HOLD);
        }
        if (phrase.take(SwordCue.ATTACK) || staysOn) {
            boolean nearest = phrase.take(Common.NEAREST);
            Optional<FigureId> named = he.takeFigure(he::opposes);
            return named.filter(it -> !nearest)
                    .<RepeatingOrder>map(RepeatingOrder.Hunt::new)
                    .orElseGet(RepeatingOrder.Nearest::new);
        }
        boolean holds = phrase.take(SwordCue.HOLD);
        boolean guards = phrase.take(SwordCue.GUARD);
        Optional<Destination> post = holds || guards
                ? he.takeFigure(it -> true)
                        .<Destination>map(Destination.Figure::new)
                        .or(() -> he.takePlace()
                                .map(it -> new Destination.Landmark(it.piece().label())))
                        .or(() -> phrase.takePoint().map(Destination.Towards::new))
                : new DestinationReading(he).destination();
        if (post.filter(it -> it instanceof Destination.Step
                        || (it instanceof Destination.Towards point
                                && !he.map().table().holds(point.point(), 0)))
                .isPresent()) {
            throw new BadInput("A standing order needs a landmark, a figure or a point on the table.");
        }
        if (guards || (holds && post.isPresent())) {
            phrase.take(Common.NEAR);
            return new RepeatingOrder.Guard(post.orElse(new Destination.Towards(he.at())));
        }
        return holds
                ? new RepeatingOrder.Stay()
                : new RepeatingOrder.Travel(
                        post.orElseThrow(
                                () -> new BadInput(
                                        "After `always` comes `attack`, `guard`, `go to`, `hold`, `ask`, `push`, `swap` or `follow`; see `/help topic:standing orders`.")));
    }
}
