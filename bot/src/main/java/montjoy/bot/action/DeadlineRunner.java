package montjoy.bot.action;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.announce.LiveCard;
import montjoy.bot.announce.StepAnnouncer;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Outbox;
import montjoy.bot.chat.Player;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.narrate.Words;
import montjoy.bot.session.DeadlineClock;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Profile;
import montjoy.bot.session.StepCommitter;
import montjoy.engine.dice.CommittedDice;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Transition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does whatever a game's clock has brought due: a reminder, a deadline or a pause. Each is saved before it is told, so it happens once. */
public record DeadlineRunner(GameService games) {
    private static final Logger LOG = LoggerFactory.getLogger(DeadlineRunner.class);
    private static final Duration AFTER_A_FAULT = Duration.ofMinutes(10);

    public boolean isDue(Game game) {
        return game.due().filter(due -> !due.isAfter(games.now())).isPresent();
    }

    /** From the channel's queue. */
    public List<Message> fire(ChannelId channel) {
        Instant now = games.now();
        try {
            List<Message> messages = games.store()
                    .load(channel)
                    .filter(this::isDue)
                    .map(game -> fire(Caller.nobody(channel), game, now))
                    .orElse(List.of());
            games.store().timers().reset(channel, games.store().peek(channel).flatMap(Game::due));
            return messages.stream().map(Message::fitted).toList();
        } catch (RuntimeException failure) {
            games.pendingResults().leaveOwed(channel);
            LOG.error("The timer of channel {} failed, and will be tried again: {}", channel, failure.toString());
            games.store().timers().reset(channel, Optional.of(now.plus(AFTER_A_FAULT)));
            return List.of();
        }
    }

    /** From the channel's queue. Deadlines must not pass where nobody can see them. */
    public void undelivered(ChannelId channel, Outbox.Undelivered fault) {
        if (!fault.channelIsGone()) {
            games.store()
                    .timers()
                    .leaveNotice(
                            channel,
                            fault.why() + " `/game status` shows what you missed."
                                    + (fault.lasting() ? " The game's clock is stopped until someone acts." : ""));
        }
        if (fault.lasting()) {
            if (!fault.channelIsGone()) {
                games.pendingResults().suspend(channel);
            }
            games.store()
                    .load(channel)
                    .filter(game -> !game.over() && !game.timing().paused())
                    .ifPresent(game -> games.commit(
                            Caller.nobody(channel), game.with(game.timing().pausing()), List.of()));
        }
    }

    private List<Message> fire(Caller nobody, Game game, Instant now) {
        DeadlineClock timing = game.timing();
        if (timing.expiry().filter(expiry -> !expiry.isAfter(now)).isEmpty()) {
            return remind(games.commit(nobody, game.with(timing.reminded(now)), List.of()), now);
        }
        Optional<Player> away = game.awaited().stream()
                .filter(player ->
                        profile(player).back().plusSeconds(timing.deadline()).isAfter(now))
                .max(Comparator.comparing(player -> profile(player).back()));
        if (away.isPresent()) {
            Instant back = profile(away.get()).back();
            games.commit(nobody, game.with(timing.holdingFrom(back.isBefore(now) ? back : now)), List.of());
            return timing.held()
                    ? List.of()
                    : List.of(Message.publicly(
                            "The deadline waits for " + away.get().shown() + ", who is away until "
                                    + Markup.time(back, 'f') + ". The host can `/umpire skip`."));
        }
        if (timing.missed() + 1 >= DeadlineClock.MOST_MISSED) {
            Game paused =
                    games.commit(nobody, game.with(timing.missing().pausing()), List.of(new SessionEvent.Paused()));
            return List.of(prompt(
                    paused,
                    "**Nobody has acted for " + DeadlineClock.MOST_MISSED
                            + " deadlines, so the game is paused.** Any order takes it up again.",
                    List.of()));
        }
        if (game.throwing() != null) {
            return new DiceRequests(games, nobody, null)
                    .rollFor(
                            game.with(timing.missing()),
                            ask -> true,
                            "**The deadline has passed, so I rolled the missing dice.**\n")
                    .messages();
        }
        CommittedDice dice = game.dice().open();
        Transition<GameState> step =
                new Absence(games).skip(game, Set.copyOf(game.state().awaited()), true, dice);
        return new StepAnnouncer(games, "**The deadline has passed.**")
                .announce(new StepCommitter(games).commit(nobody, game.with(timing.missing()), step, dice))
                .messages();
    }

    private List<Message> remind(Game game, Instant now) {
        List<Player> wanted = game.awaited().stream()
                .filter(player ->
                        !profile(player).quiet() && !profile(player).back().isAfter(now))
                .toList();
        return wanted.isEmpty()
                ? List.of()
                : List.of(prompt(
                        game,
                        "⏰ " + Words.and(wanted.stream().map(Player::mention).toList())
                                + ", this game has been waiting since "
                                + Markup.time(
                                        Instant.ofEpochSecond(game.timing().since()), 'R') + ".",
                        wanted));
    }

    private Message prompt(Game game, String news, List<Player> pings) {
        return new LiveCard(new GameMessages(games, game))
                .again(Message.Delivery.PUBLIC, news, "")
                .pinging(pings);
    }

    /** One whose profile cannot be read must not hold the game up. */
    private Profile profile(Player player) {
        return games.store().profiles().profileOrEmpty(player.id());
    }
}
