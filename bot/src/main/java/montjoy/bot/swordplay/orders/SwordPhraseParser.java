package montjoy.bot.swordplay.orders;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.input.GeometryParser;
import montjoy.bot.input.Lookup;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Point;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.phases.LegalActions;
import montjoy.engine.swordplay.play.FollowStyle;
import montjoy.engine.swordplay.play.PushStyle;
import montjoy.engine.swordplay.play.RepeatingOrder;
import montjoy.engine.swordplay.play.StandingOrder;
import montjoy.engine.swordplay.play.SwapStyle;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.text.Names;

/** Turns the phrases of an order into one figure's actions and standing orders. */
public final class SwordPhraseParser {

    private final Fight fight;
    private final FigureId figure;
    private final SwordNames names;

    SwordPhraseParser(SwordGame game, FigureId figure, SwordNames names) {

        this.figure = figure;
        fight = game.fight();
        this.names = names;
    }

    SwordAction action(SwordVerb.Phrase phrase) {
        String rest = phrase.rest();
        return switch (phrase.verb()) {
            case ATTACK -> new SwordAction.Attack(figure, nearest(rest) ? nearestEnemy() : enemy(rest), false);
            case LEAP -> new SwordAction.Attack(figure, enemy(rest), true);
            case GO -> new SwordAction.Move(figure, destination(rest, Destination.Towards::new));
            case MOVE -> new SwordAction.Move(figure, destination(rest, Destination.Spot::new));
            case HOLD -> new SwordAction.Hold(figure);
            case NEXT -> new SwordAction.GoNext(figure);
            case PUSH -> new SwordAction.Push(figure, bearing(rest));
            case SWAP, NO_SWAP -> new SwordAction.Swap(figure, phrase.verb() == SwordVerb.SWAP);
            case FOLLOW, NO_FOLLOW -> new SwordAction.FollowUp(figure, phrase.verb() == SwordVerb.FOLLOW);
            case AUTO, STAND_BY, FIGHT_ON, STOP, ALWAYS, GUARD ->
                throw new BadInput("Only an attack, a move or `hold` can come after `else`.");
        };
    }

    /** Reads what follows "always". */
    StandingOrder standing(String text) {
        String[] words = text.split(" ", 2);
        String rest = words.length > 1 ? words[1] : "";
        return switch (words[0]) {
            case "push" -> new StandingOrder.Pushing(pushStyle(rest));
            case "swap" ->
                new StandingOrder.Swapping(Lookup.of("way to swap", List.of(SwapStyle.values()), Names::word)
                        .find(rest));
            case "follow" -> {
                String setting = rest.replaceFirst("^up ?", "");
                yield new StandingOrder.Following(
                        setting.isEmpty()
                                ? FollowStyle.ALWAYS
                                : Lookup.of("way to follow up", List.of(FollowStyle.values()), Names::word)
                                        .find(setting));
            }
            case "ask" -> new StandingOrder.EachTurn(null);
            default ->
                new StandingOrder.EachTurn(
                        SwordVerb.read(text)
                                .flatMap(this::duty)
                                .orElseThrow(
                                        () -> new BadInput(
                                                "After `always` comes `attack`, `guard`, `go to`, `hold`, `ask`, `push`, `swap` or `follow`; see `/help topic:standing orders`.")));
        };
    }

    private Optional<RepeatingOrder> duty(SwordVerb.Phrase phrase) {
        String rest = phrase.rest();
        return Optional.ofNullable(
                switch (phrase.verb()) {
                    case ATTACK -> nearest(rest) ? new RepeatingOrder.Nearest() : new RepeatingOrder.Hunt(enemy(rest));
                    case GUARD -> new RepeatingOrder.Guard(post(rest.isEmpty() ? "here" : rest));
                    case GO -> new RepeatingOrder.Travel(post(rest));
                    case HOLD -> new RepeatingOrder.Stay();
                    default -> null;
                });
    }

    private Destination post(String text) {
        MeasuredArena board = (MeasuredArena) fight.ground();
        Destination post = text.equals("here")
                ? new Destination.Towards(board.at(figure))
                : destination(text, Destination.Towards::new);
        if (post instanceof Destination.Step
                || (post instanceof Destination.Towards it && !board.table().holds(it.point(), 0))) {
            throw new BadInput("A standing order needs a landmark, a figure or a point on the table.");
        }
        return post;
    }

    private Destination destination(String text, Function<Point, Destination> atPoint) {
        if (text.isEmpty() || text.matches("[\\d.]+")) {
            throw new BadInput(
                    "Say where: a distance and direction such as `4 ne`, a point such as `12,8`, a landmark or a figure.");
        }
        if (text.equals("nearest")) {
            return new Destination.Figure(nearestEnemy());
        }
        return GeometryParser.point(text)
                .map(atPoint)
                .or(() -> GeometryParser.heading(text).map(it -> new Destination.Step(it.direction(), it.distance())))
                .orElseGet(() -> names.places().find(text));
    }

    /** Landmarks and figures. */
    public static Lookup<Destination> places(SwordGame game) {
        return SwordNames.of(game).places();
    }

    private Bearing bearing(String text) {
        if (!(fight.turn().pending() instanceof SwordDecision.Push push)
                || !push.figure().equals(figure)) {
            throw new BadInput(
                    new SwordWords(fight).name(figure) + " has nobody to push now. To choose for later pushes, say "
                            + Markup.code(figure + " always push corner") + " or "
                            + Markup.code(figure + " always push ask") + ".");
        }
        if (text.matches("\\d{1,3}")) {
            return new Bearing(Integer.parseInt(text));
        }
        if (text.matches("straight(?: back)?")) {
            return fight.situation().away(push.loser(), push.figure());
        }
        return GeometryParser.direction(text)
                .map(Compass::bearing)
                .orElseGet(() -> (text.isEmpty() ? PushStyle.BACK : pushStyle(text)).aim(fight, push));
    }

    private static PushStyle pushStyle(String text) {
        // "straight back", "corner him" and "towards my friends" each hold the one word that matters.
        return Arrays.stream(PushStyle.values())
                .filter(style -> text.contains(Names.word(style)))
                .findFirst()
                .orElseGet(() -> Lookup.of("way to push", List.of(PushStyle.values()), Names::word)
                        .find(text));
    }

    private static boolean nearest(String text) {
        return text.isEmpty() || text.matches("(the )?(nearest|closest)( enemy)?");
    }

    private FigureId nearestEnemy() {
        return new LegalActions(fight)
                .attacks(figure)
                .map(option -> requireNonNull(option.plan().target()))
                .findFirst()
                .orElseGet(() -> fight.situation()
                        .enemiesByDistance(figure)
                        .findFirst()
                        .orElseThrow()
                        .id());
    }

    private FigureId enemy(String name) {
        return names.figures().find(name, id -> fight.fighter(figure).opposes(fight.fighter(id)));
    }
}
