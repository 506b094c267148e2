package montjoy.bot.command.me;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import montjoy.bot.action.LeagueRunner;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Row;
import montjoy.bot.command.Command;
import montjoy.bot.competition.ClubId;
import montjoy.bot.session.ChannelQueue;
import montjoy.bot.session.DamagedSave;
import montjoy.bot.session.GameService;
import montjoy.bot.session.GameStore;
import montjoy.bot.session.PersonEraser;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** {@code /me forget}, which asks first. */
public record ForgetMe(GameService games, ChannelQueue queue, LeagueRunner leagues) implements Command {
    private static final Logger LOG = LoggerFactory.getLogger(ForgetMe.class);

    @Override
    public CommandSpec spec() {
        return CommandSpec.of("me forget", "Delete all that I keep about you");
    }

    @Override
    public boolean usesGame() {
        return false;
    }

    @Override
    public Reply run(Request request) {
        return Reply.of(Message.privately("This deletes your saved armies, settings and results, and takes your name"
                        + " and id out of every game and club that I keep, in every server. Your seats in running games fall"
                        + " free, and the games go on. Messages that are already in Discord stay."
                        + " It cannot be taken back.")
                .with(Row.of(
                        Button.danger(ControlId.of(ControlVerbs.FORGET, ""), "Forget me"),
                        Button.plain(ControlId.of(ControlVerbs.CANCEL, ""), "Keep my data"))));
    }

    /** Each channel is seen to on its own queue. The list of them goes last, so that a failure can be tried again. */
    public CompletableFuture<Reply> carryOut(Caller caller) {
        PlayerId person = caller.player().id();
        GameStore store = games.store();
        return queue.submit(caller, () -> store.channelsOf(person))
                .thenCompose(channels -> channels.stream()
                        .map(channel -> queue.submit(channel, person, () -> forget(channel, person)))
                        .reduce(
                                CompletableFuture.completedFuture(true),
                                (one, other) -> one.thenCombine(other, Boolean::logicalAnd)))
                .thenApply(ofGames -> {
                    boolean whole = forgetInClubs(person) && ofGames;
                    store.profiles().delete(person);
                    if (whole) {
                        store.unlist(person);
                    }
                    return Reply.of(
                            Message.of(
                                    Message.Delivery.REPLACE,
                                    whole
                                            ? "Done. I keep nothing about you now."
                                            : "Done, except for a damaged save that may name you. My log tells whoever runs me to repair or delete it. Ask me again after that."));
                });
    }

    /** It is false if a save was passed over. */
    private boolean forget(ChannelId channel, PlayerId person) {
        List<DamagedSave> damaged = new ArrayList<>();
        try {
            games.store()
                    .peek(channel)
                    .filter(game -> new PersonEraser(game).all().contains(person))
                    .ifPresent(game -> games.anonymise(channel, game, person));
        } catch (DamagedSave damage) {
            damaged.add(damage);
        } finally {
            // The others learn of the free seat by the next post.
            games.pendingResults().leaveOwed(channel);
        }
        damaged.addAll(games.store().amendPast(channel, game -> new PersonEraser(game).without(person)));
        damaged.forEach(damage -> LOG.error(
                "Repair or delete this save, which may name someone who asked to be forgotten: {}",
                damage.getMessage()));
        return damaged.isEmpty();
    }

    /** It is false if a club was passed over. */
    private boolean forgetInClubs(PlayerId person) {
        boolean whole = true;
        for (ClubId club : games.store().clubs().naming(person)) {
            try {
                leagues.wake(club, games.store().clubs().change(club, it -> it.forgetting(person)));
            } catch (BadInput unreadable) {
                whole = false;
            }
        }
        return whole;
    }
}
