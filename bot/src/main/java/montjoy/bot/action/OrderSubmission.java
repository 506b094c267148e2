package montjoy.bot.action;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.announce.LiveCard;
import montjoy.bot.announce.StepAnnouncer;
import montjoy.bot.announce.WaitingMaps;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Row;
import montjoy.bot.input.OrderText;
import montjoy.bot.narrate.Words;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.TypedLine;
import montjoy.bot.ruleset.OrderResult;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.StepCommitter;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Transition;
import org.jspecify.annotations.Nullable;

/**
 * Gives one player's orders to the game, saves what came of them, and words it for them and for the channel.
 *
 * @param source where the control was that they used, if they used one
 * @param page the page of their own panel to show afterwards, if it is shown
 */
public record OrderSubmission(
        GameService games, Caller caller, Game before, Press.@Nullable Source source, String page) {
    private static final int MOST_ORDERS = 100;
    /** About as long as it takes to type a command and have it arrive. */
    private static final Duration TYPING_TIME = Duration.ofSeconds(10);

    private static final int LONGEST_IN_A_BUTTON = 60;

    /** A slip of the thumb must not spend the go of a teammate's own figure, unless the teammate is holding play up. */
    public Reply pressed(String code) {
        TeammateOrders.Done done = orders().pressed(code);
        Player mate = done.absent();
        if (mate == null
                || before.seats().all().stream()
                        .noneMatch(seat ->
                                seat.player().is(mate) && !seat.figures().isEmpty())
                || before.timing().overdue(games.now())
                || games.store().profiles().profileOrEmpty(mate.id()).back().isAfter(games.now())) {
            return finish(done);
        }
        return askFirst(
                "That is " + mate.shown() + "'s to play, so nothing is done yet. Play it for them?",
                List.of(Button.main(
                        before.control(ControlVerbs.FOR_TEAMMATE, code), "Play it for " + Markup.oneLine(mate.name()))),
                "Leave it to them");
    }

    /** The same, once the player has said that they mean to act for a teammate. */
    public Reply confirmed(String code) {
        return finish(orders().pressed(code));
    }

    public Reply typed(String text) {
        List<String> orders = OrderText.split(text);
        if (orders.isEmpty() || orders.size() > MOST_ORDERS) {
            throw new BadInput(
                    "Give 1 to " + MOST_ORDERS + " orders, split by `;`. `/help topic:orders` shows how they read.");
        }
        if (orders.size() == 1 && TypedLine.plain(orders.get(0)).isOnly(Common.UNDO)) {
            return new Rewind(games, 1).ask(caller, before);
        }
        if (before.throwing() != null) {
            return new DiceRequests(games, caller, source).answer(before, String.join(" ", orders));
        }
        if (!before.state().ownTable()
                && orders.stream().anyMatch(order -> TypedLine.plain(order).hasRealDice())) {
            throw new BadInput(
                    "On a map I roll every die, so that all can be proved. Real dice are for `/quick`, and for a game on your own table.");
        }
        TeammateOrders.Done done = orders().typed(orders);
        boolean phase = before.state().waitsAsOne();
        // Where figures take turns, only a go that passes with nothing done can have been meant for the one before.
        boolean endsBlind = phase
                || orders.stream()
                        .allMatch(order -> TypedLine.plain(order).isOnly(Common.NEXT, Common.DONE, Common.READY));
        String what = phase ? "phase" : "go";
        Optional<Player> beginner = source == null
                        && endsBlind
                        && done.result().step().state().decisionNumber()
                                != before.state().decisionNumber()
                ? justBegunBy()
                : Optional.empty();
        if (beginner.isEmpty()) {
            return finish(done);
        }
        boolean fits = text.length() <= LONGEST_IN_A_BUTTON;
        return askFirst(
                beginner.get().shown() + " has only just moved play on, so nothing is done yet. It is now **"
                        + games.adapt(before).progress() + "** "
                        + (fits
                                ? "End this " + what + " too?"
                                : "To end this " + what + " too, send that again in a moment: "
                                        + Markup.code(Markup.shorten(text, 900))),
                fits ? List.of(Button.main(before.control(ControlVerbs.ANYWAY, text), "End it too")) : List.of(),
                phase ? "Stay in this phase" : "Keep this go");
    }

    /** Orders that were offered on a button. Their reading is no news, as the button showed it. */
    public Reply meant(String text) {
        TeammateOrders.Done done = orders().typed(OrderText.split(text));
        return finish(new TeammateOrders.Done(
                done.result().reading(List.of(), List.of()), done.dice(), done.absent(), done.order()));
    }

    /** Another player who began the present wait so lately that the caller may have typed before seeing it. */
    private Optional<Player> justBegunBy() {
        boolean lately = caller.edge() == Caller.Edge.DISCORD
                && games.now()
                        .isBefore(Instant.ofEpochSecond(before.timing().since()).plus(TYPING_TIME));
        return before.seats().everyone().stream()
                .filter(it -> lately && it.id().equals(before.past().began()) && !it.is(caller.player()))
                .findFirst();
    }

    private Reply askFirst(String question, List<Button> yes, String no) {
        return new GameMessages(games, before)
                .reply(Message.privately(question)
                        .with(Row.of(Stream.concat(
                                        yes.stream(),
                                        Stream.of(Button.plain(ControlId.of(ControlVerbs.CANCEL, ""), no)))
                                .toList())))
                .refused();
    }

    private TeammateOrders orders() {
        return new TeammateOrders(games.adapt(before).orders(), before, caller.player());
    }

    private Reply finish(TeammateOrders.Done done) {
        if (before.throwing() != null) {
            throw new BadInput("Nothing was done, as dice are being thrown.");
        }
        Optional<Reply> asking = new DiceRequests(games, caller, source).ask(before, done.order());
        if (asking.isPresent()) {
            List<String> readings = done.result().readings();
            return readings.isEmpty() ? asking.get() : asking.get().and(Message.privately(String.join("\n", readings)));
        }
        OrderResult result = done.result();
        Player absent = done.absent();
        String acting = absent == null ? "" : "*" + caller.player().shown() + " acts for " + absent.shown() + ".*";
        Transition<GameState> step = result.step();
        Reply reply;
        if (step.state().decisionNumber() != before.state().decisionNumber()
                || !step.events().isEmpty()) {
            StepAnnouncer announcer = new StepAnnouncer(games, acting, source);
            Reply announced =
                    announcer.announce(new StepCommitter(games).commit(caller, before, step, done.dice(), announcer));
            List<String> told = Stream.concat(result.readings().stream(), result.refusalLines().stream())
                    .toList();
            reply = told.isEmpty() ? announced : announced.and(Message.privately(String.join("\n", told)));
            reply = offering(reply, result, step.state());
        } else {
            Game game = step.state().equals(before.state())
                    ? before
                    : games.commit(caller, before.with(step.state()), List.of());
            String aside = String.join(
                            "\n",
                            Stream.of(List.of(acting), result.readings(), result.notes(), result.refusalLines())
                                    .flatMap(List::stream)
                                    .toList())
                    .strip();
            // A line that is in doubt is answered with its buttons, and not with a whole sheet.
            boolean onlyDoubts = !result.offers().isEmpty()
                    && game.equals(before)
                    && !result.rejections().isEmpty();
            reply = game.state().sealsOrders() && !onlyDoubts
                    ? sealed(requireNonNullElse(absent, caller.player()), game, aside)
                    : new GameMessages(games, game).reply(Message.privately(aside.isEmpty() ? "Noted." : aside));
            reply = offering(reply, result, game.state());
        }
        return result.rejections().isEmpty() ? reply : reply.refused();
    }

    /** The buttons go under the last message, or if that has controls of its own, in one after it. */
    private Reply offering(Reply reply, OrderResult result, GameState now) {
        if (result.offers().isEmpty() || !now.inPlay()) {
            return reply;
        }
        Game game = before.with(now);
        List<Row> rows = result.offers().stream()
                .flatMap(offers -> Row.of(offers.stream()
                                .map(it -> new Button(
                                        game.control(ControlVerbs.MEANT, it.code()),
                                        Words.capital(it.label()),
                                        it.equals(offers.get(0)) ? Button.Style.MAIN : Button.Style.PLAIN))
                                .toList())
                        .stream())
                .toList();
        List<Message> messages = new ArrayList<>(reply.messages());
        Message last = messages.get(messages.size() - 1);
        String question = result.rejections().isEmpty() ? "Or did you mean:" : "Did you mean:";
        boolean room = last.delivery() == Message.Delivery.PRIVATE
                && last.rows().isEmpty()
                && last.files().isEmpty();
        if (room) {
            messages.remove(messages.size() - 1);
        }
        messages.add(Message.privately(room ? last.text() + "\n" + question : question)
                .with(rows));
        return new Reply(reply.ok(), messages, reply.result(), reply.form(), reply.receipt());
    }

    /** The channel hears only who is ready. */
    private Reply sealed(Player owner, Game game, String aside) {
        Player player = caller.player();
        WaitingMaps.carryOver(before, game);
        GameMessages gameMessages = new GameMessages(games, game);
        boolean onSheet = source == Press.Source.PRIVATE_MESSAGE;
        boolean readinessChanged =
                game.state().awaited().size() != before.state().awaited().size();
        List<Message> messages = new ArrayList<>();
        if (readinessChanged) {
            boolean ready =
                    game.state().awaited().size() < before.state().awaited().size();
            String news = owner.shown() + (ready ? " is ready" : " needs more time")
                    + (owner.is(player) ? "." : ", says " + player.shown() + ".") + " Waiting for "
                    + gameMessages.prompt().awaited(false) + ".";
            messages.add(new LiveCard(gameMessages)
                    .again(
                            source == Press.Source.PUBLIC_MESSAGE ? Message.Delivery.REPLACE : Message.Delivery.PUBLIC,
                            news,
                            ""));
        }
        boolean awaited = game.awaited().stream().anyMatch(player::is);
        if (caller.edge() == Caller.Edge.WEB) {
            // The page shows the sheet itself.
            messages.add(Message.privately(aside));
        } else if (!onSheet && !awaited && aside.isEmpty() && game.state().equals(before.state())) {
            // A second tap on Ready needs an answer, but not a sheet and a map.
            messages.add(gameMessages.standing(player, "Nothing has changed, and play is not waiting for you."));
        } else if (onSheet || !readinessChanged || !aside.isEmpty()) {
            messages.add(gameMessages.ownPanel(
                    player, page, aside, onSheet ? Message.Delivery.REPLACE : Message.Delivery.PRIVATE));
        }
        return gameMessages.reply(messages.toArray(Message[]::new));
    }
}
