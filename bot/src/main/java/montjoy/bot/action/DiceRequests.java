package montjoy.bot.action;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.announce.LiveCard;
import montjoy.bot.announce.StepAnnouncer;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.ruleset.OrderResult;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.PendingThrow;
import montjoy.bot.session.StepCommitter;
import montjoy.engine.dice.CommittedDice;
import montjoy.engine.dice.Dice;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.Event;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Transition;
import org.jspecify.annotations.Nullable;

/** G10: in a game with the players' own dice, asks each throw of its owner, and plays the order once they are all in. */
public record DiceRequests(GameService games, Caller caller, Press.@Nullable Source source) {
    /** Starts asking, unless the order needs no die of a player's. */
    public Optional<Reply> ask(Game game, PendingThrow.Order order) {
        if (!game.playersThrow()) {
            return Optional.empty();
        }
        CommittedDice own = game.dice().open();
        PendingThrow first = nextLot(game, PendingThrow.of(order), own);
        if (first.asked().isEmpty()) {
            return Optional.empty();
        }
        Game asking = new StepCommitter(games).commitAside(caller, timed(game, first), List.of(asked(first)), own);
        return Optional.of(card(game, asking, true));
    }

    /** The caller's own dice, as typed or as a button has them. {@code for Bob} before them gives Bob's. */
    public Reply answer(Game game, String text) {
        PendingThrow pending = requireNonNull(game.throwing());
        ThrowAnswer answer = new ThrowAnswer(game, caller, text);
        if (answer.withdraws()) {
            Function<Throw, List<Player>> owners = pending.owners(game);
            Game next = games.commit(
                    caller,
                    game.awaiting(pending.withdrawing(it -> it.real() && answer.concerns(owners.apply(it.what())))),
                    List.of());
            return card(game, next, false);
        }
        List<PendingThrow.Ask> theirs = pending.asks(game).stream()
                .filter(it -> answer.concerns(it.owners()))
                .toList();
        if (theirs.isEmpty()) {
            GameMessages messages = new GameMessages(games, game);
            return messages.reply(
                            messages.standing(
                                    caller.player(),
                                    "Nothing was done, as I am waiting for "
                                            + messages.prompt().awaited(false)
                                            + " to throw. To correct a die of yours, tap **Change mine** if it is there, or `undo`."))
                    .refused();
        }
        CommittedDice own = game.dice().open();
        return playOn(game, pending.answering(answer.dice(theirs, own)), own, it -> false, "");
    }

    /** Rolls for those who do not answer, for as long as the order needs their dice. */
    public Reply rollFor(Game game, Predicate<PendingThrow.Ask> absent, String preface) {
        return playOn(game, requireNonNull(game.throwing()), game.dice().open(), absent, preface);
    }

    private Reply playOn(
            Game before, PendingThrow answered, CommittedDice own, Predicate<PendingThrow.Ask> absent, String preface) {
        PendingThrow pending = answered;
        boolean fresh = false;
        while (true) {
            pending = pending.answering(ThrowAnswer.rolled(
                    pending.asks(before).stream().filter(absent).toList(), own));
            if (!pending.asked().isEmpty()) {
                break;
            }
            pending = nextLot(before, pending, own);
            fresh = true;
            if (pending.asked().isEmpty()) {
                return finish(before.with(before.past().withDiceThrown()), pending, own, preface);
            }
        }
        Game changed = (fresh ? timed(before, pending) : before.awaiting(pending))
                .with(before.past().withDiceThrown());
        return card(before, games.commit(caller, changed, fresh ? List.of(asked(pending)) : List.of(), own), fresh);
    }

    /** What happens the same way whether the next dice are sixes or ones has happened already. */
    private PendingThrow nextLot(Game game, PendingThrow pending, CommittedDice own) {
        PlayersDice sixes = new PlayersDice(pending, own, 6);
        List<Event> high = play(game, pending.order(), sixes).step().events();
        PendingThrow next = new PendingThrow(
                pending.order(),
                pending.dice(),
                pending.dice().size(),
                sixes.drawn(),
                sixes.asked(),
                game.revision(),
                List.of());
        List<Event> low = play(game, pending.order(), new PlayersDice(next, own, 1))
                .step()
                .events();
        List<Event> certain = IntStream.range(0, Math.min(high.size(), low.size()))
                .takeWhile(i -> high.get(i).equals(low.get(i)))
                .mapToObj(high::get)
                .toList();
        return new PendingThrow(
                next.order(), next.dice(), next.lotFrom(), next.drawn(), next.asked(), next.lot(), certain);
    }

    private OrderResult play(Game game, PendingThrow.Order order, Dice dice) {
        return TeammateOrders.play(games.adapt(game).orders(), game, order, dice);
    }

    private Reply finish(Game before, PendingThrow pending, CommittedDice own, String preface) {
        OrderResult result = play(before, pending.order(), new PlayersDice(pending, own, 6));
        List<Throw.Made> uses = List.of();
        for (PendingThrow.Die die : pending.dice()) {
            uses = die.real() ? Throw.Made.adding(uses, die.what(), die.face()) : uses;
        }
        List<Integer> faces = uses.stream()
                .flatMap(it -> it.faces().stream())
                .filter(Throw::isFace)
                .toList();
        Transition<GameState> step = new Transition<>(
                        before.state(),
                        uses.isEmpty()
                                ? List.of()
                                : List.<Event>of(new SessionEvent.Threw(faces, null, null, List.of(), uses, true)))
                .and(result.step());
        StepAnnouncer announcer = new StepAnnouncer(
                games, preface + (before.started() ? "" : GameOptions.houseRules(before, games.adapt(before))), source);
        Reply reply = announcer.announce(new StepCommitter(games).commit(caller, before, step, own, announcer));
        return result.rejections().isEmpty()
                ? reply
                : reply.and(Message.publicly(String.join("\n", result.refusalLines())));
    }

    /** Only someone who is newly asked is pinged, which takes a new card. */
    private Reply card(Game before, Game game, boolean fresh) {
        GameMessages messages = new GameMessages(games, game);
        boolean pings = fresh && game.awaited().stream().anyMatch(it -> !it.is(caller.player()));
        boolean inPlace =
                source == Press.Source.PUBLIC_MESSAGE && !pings && (before.started() || before.throwing() != null);
        Message card =
                new LiveCard(messages).asking(inPlace ? Message.Delivery.REPLACE : Message.Delivery.PUBLIC, pings);
        return inPlace || source == null || source == Press.Source.FORM
                ? messages.reply(card)
                : messages.reply(card, Message.controls(List.of()));
    }

    private static Event asked(PendingThrow pending) {
        return new SessionEvent.Asked(pending.asked().get(0).purpose());
    }

    /** Each lot has a whole deadline. */
    private static Game timed(Game game, PendingThrow pending) {
        return game.awaiting(pending)
                .with(game.timing().lasting(Duration.ofSeconds(game.timing().deadline())));
    }
}
