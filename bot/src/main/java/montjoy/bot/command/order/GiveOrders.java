package montjoy.bot.command.order;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import montjoy.bot.action.DiceRequests;
import montjoy.bot.action.OrderSubmission;
import montjoy.bot.action.Permissions;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.announce.LiveCard;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Form;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.draw.Focus;
import montjoy.bot.input.OrderText;
import montjoy.bot.ruleset.OrderCodec;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.engine.game.FigureId;

/** {@code /order}, and the controls of the panels. */
public record GiveOrders(GameService games) implements Command {

    public static Reply form(ControlId id) {
        return Reply.asking(new Form(
                id.with(ControlVerbs.ORDER, ""),
                "Your orders",
                "One order to a line",
                "athos attack G2\nlongbows hold, shoot knights"));
    }

    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "order",
                "Give orders, or with none, open your panel",
                OptionSpec.suggested(
                        "orders", "Such as: athos attack G2; porthos go to stairs. Or: auto", OrderText.LONGEST));
    }

    @Override
    public Reply run(Request request) {
        Caller caller = request.caller();
        Game game = commanded(games.unfinished(caller.channel()), caller);
        if (request.text("orders").isEmpty()) {
            GameMessages gameMessages = new GameMessages(games, game);
            return gameMessages.reply(
                    game.state().sealsOrders()
                            ? gameMessages.ownPanel(caller.player(), "", "", Message.Delivery.PRIVATE)
                            : gameMessages
                                    .standing(caller.player(), "")
                                    .attaching(gameMessages.pictures().map(Focus.ACTION)));
        }
        return new OrderSubmission(games, caller, game, null, "")
                .typed(request.text("orders").orElseThrow());
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(
                ControlVerbs.ORDER,
                this::order,
                ControlVerbs.FOR_TEAMMATE,
                (press, id) ->
                        answering(press, id, game -> submission(press, game).confirmed(id.argument())),
                ControlVerbs.ANYWAY,
                (press, id) ->
                        answering(press, id, game -> submission(press, game).typed(id.argument())),
                ControlVerbs.THROW,
                this::thrown,
                ControlVerbs.MEANT,
                this::meant,
                ControlVerbs.VIEW,
                this::view,
                ControlVerbs.PLAN,
                this::plan,
                ControlVerbs.STANDING,
                this::standing,
                ControlVerbs.SET,
                this::set);
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        Player player = request.caller().player();
        return games.store()
                .peek(request.caller().channel())
                .filter(game -> game.started()
                        && !game.over()
                        && !game.activeSeats().sidesOf(player).isEmpty())
                .map(game -> games.ruleSets()
                        .viewFor(game.state(), game.figuresOf(player))
                        .orders()
                        .suggest(request.options().getOrDefault(option, ""), game.figuresOf(player)))
                .orElse(List.of());
    }

    private Reply order(Press press, ControlId id) {
        String text = requireNonNullElse(press.value(), id.argument());
        return answering(press, id, game -> {
            OrderSubmission orders = submission(press, game);
            return press.source() == Press.Source.FORM ? orders.typed(text) : orders.pressed(text);
        });
    }

    private Reply thrown(Press press, ControlId id) {
        Game game = games.unfinished(press.caller().channel(), id);
        if (game.throwing() == null || game.throwing().lot() != id.number()) {
            GameMessages messages = new GameMessages(games, game);
            return messages.reply(messages.standing(
                            press.caller().player(), "Those dice are in already, so nothing was done."))
                    .refused();
        }
        return new DiceRequests(games, press.caller(), press.source())
                .answer(game, requireNonNullElse(press.value(), id.argument()));
    }

    /** Whose dice are wanted is not a matter of seats alone, so that is left to be checked with the answer. */
    private static Game commanded(Game game, Caller caller) {
        return game.throwing() != null
                ? game
                : Permissions.commanding(Permissions.steppingIn(game, caller), caller.player());
    }

    /** It counts as typed, so a player need not be the one whom play waits for. */
    private Reply meant(Press press, ControlId id) {
        Press typed = new Press(press.caller(), press.controlId(), id.argument(), Press.Source.FORM);
        return answering(typed, id, game -> submission(typed, game).meant(id.argument()));
    }

    private OrderSubmission submission(Press press, Game game) {
        return new OrderSubmission(games, press.caller(), game, press.source(), "");
    }

    private Reply view(Press press, ControlId id) {
        String page = requireNonNullElse(press.value(), id.argument());
        return answering(press, id, game -> {
            GameMessages gameMessages = new GameMessages(games, game);
            return Reply.of(
                    press.onCard() && press.source() == Press.Source.PUBLIC_MESSAGE
                            ? new LiveCard(gameMessages).again(Message.Delivery.REPLACE, "", page)
                            : Message.controls(
                                    gameMessages.prompt().at(page, false).rows()));
        });
    }

    private Reply plan(Press press, ControlId id) {
        return answering(press, id, game -> {
            Set<FigureId> theirs = game.figuresOf(press.caller().player());
            return Reply.asking(games.ruleSets()
                    .viewFor(game.state(), theirs)
                    .form(theirs, id.argument(), id)
                    .orElseThrow(OrderCodec::unknown));
        });
    }

    /** Does the work only if the control answers the present decision, and that decision is the caller's. */
    private Reply answering(Press press, ControlId id, Function<Game, Reply> work) {
        Player player = press.caller().player();
        Game game = games.current(press.caller().channel());
        GameMessages gameMessages = new GameMessages(games, game);
        boolean typed = press.source() == Press.Source.FORM;
        if (game.over() || !game.control(id.verb(), id.argument()).equals(id)) {
            String lost = typed
                    ? " You had typed "
                            + Markup.code(Markup.shorten(
                                    String.join("; ", OrderText.split(requireNonNullElse(press.value(), ""))), 900))
                    : "";
            return gameMessages
                    .reply(gameMessages.standing(player, "Play has moved on since then, so nothing was done." + lost))
                    .refused();
        }
        if (game.throwing() != null && !typed) {
            return gameMessages
                    .reply(gameMessages.standing(player, "Dice are being thrown, so nothing was done."))
                    .refused();
        }
        Game theirs = commanded(game, press.caller());
        // On the players' own table anyone may report, and a teammate may always step in.
        boolean anyone = typed
                || game.state().sealsOrders()
                || (game.state().ownTable() && id.verb().equals(ControlVerbs.ORDER));
        if (!anyone
                && Collections.disjoint(
                        game.awaitedSides(), theirs.activeSeats().sidesOf(player))) {
            return gameMessages
                    .reply(gameMessages.standing(player, "It is not your go."))
                    .refused();
        }
        return work.apply(theirs);
    }

    private Reply standing(Press press, ControlId id) {
        Player player = press.caller().player();
        Game game = commanded(games.unfinished(press.caller().channel(), id), press.caller());
        String page = requireNonNullElse(press.value(), id.argument());
        boolean turningPage = !page.isEmpty() && press.source() == Press.Source.PRIVATE_MESSAGE;
        return Reply.of(new GameMessages(games, game)
                .ownPanel(player, page, "", turningPage ? Message.Delivery.REPLACE : Message.Delivery.PRIVATE));
    }

    private Reply set(Press press, ControlId id) {
        Caller caller = press.caller();
        Game game = commanded(games.unfinished(caller.channel(), id), caller);
        String code = requireNonNullElse(press.value(), "");
        String page = id.argument().substring(id.argument().indexOf(':') + 1);
        if (game.state().sealsOrders()) {
            // A sheet belongs to one wait, where standing orders can be set at any time.
            return answering(
                    press, id, now -> new OrderSubmission(games, caller, now, press.source(), page).pressed(code));
        }
        Reply reply = new OrderSubmission(games, caller, game, null, page).pressed(code);
        if (!reply.ok()) {
            return reply;
        }
        Message panel = new GameMessages(games, games.current(caller.channel()))
                .ownPanel(caller.player(), page, "", Message.Delivery.REPLACE);
        Stream<Message> played =
                reply.messages().stream().filter(message -> message.delivery() == Message.Delivery.PUBLIC);
        return Reply.of(Stream.concat(played, Stream.of(panel)).toList()).with(reply.result());
    }
}
