package montjoy.bot.announce;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Receipt;
import montjoy.bot.chat.Reply;
import montjoy.bot.narrate.Narration;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameId;
import montjoy.bot.session.GameService;
import montjoy.bot.session.GameStore;
import montjoy.bot.session.PendingResultStore;
import montjoy.bot.session.PendingResults;
import montjoy.engine.game.Event;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends with each reply whatever its channel is still owed, and learns from the receipt what got there. */
public record ResultRedelivery(GameService games, Executor receipts) {
    private static final Logger LOG = LoggerFactory.getLogger(ResultRedelivery.class);
    private static final String LATE = "-# In case you missed it:\n";
    private static final int LONGEST_NEWS = 1100;

    /** From the channel's queue. */
    public Reply round(ChannelId channel, Supplier<Reply> work) {
        PendingResults bag = games.pendingResults();
        Reply reply = attempt(channel, work);
        Set<PendingResultStore.Result> fresh = bag.takeFresh(channel);
        Set<PendingResultStore.Result> carried = new HashSet<>(fresh);
        Set<PendingResultStore.Result> owed = new HashSet<>(bag.takeOwed(channel));
        owed.removeAll(fresh);
        try {
            List<Message> late = tell(channel, owed, fresh.isEmpty());
            // An edit is surest to succeed as the first response.
            boolean edits = reply.messages().stream().anyMatch(it -> it.delivery() == Message.Delivery.REPLACE);
            reply = edits ? reply.and(late) : reply.after(late);
            carried.addAll(owed);
        } catch (RuntimeException failure) {
            LOG.warn("Could not tell channel {} what it has missed: {}", channel, failure.toString());
            bag.lost(channel, owed);
        }
        return carried.isEmpty() ? reply : reply.with(receipt(channel, carried));
    }

    private Reply attempt(ChannelId channel, Supplier<Reply> work) {
        try {
            return work.get();
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
            games.pendingResults().leaveOwed(channel);
            return FailureReplies.explain(failure, channel);
        }
    }

    private Receipt receipt(ChannelId channel, Set<PendingResultStore.Result> carried) {
        return whole -> CompletableFuture.runAsync(
                () -> {
                    if (whole) {
                        games.pendingResults().posted(channel, carried);
                    } else {
                        games.pendingResults().lost(channel, carried);
                    }
                },
                receipts);
    }

    /** The panel comes too, unless a newer result is bringing one. What was never saved is taken out of {@code owed}. */
    private List<Message> tell(ChannelId channel, Set<PendingResultStore.Result> owed, boolean withPanel) {
        Map<GameId, TreeSet<Long>> revisions = new HashMap<>();
        owed.forEach(it ->
                revisions.computeIfAbsent(it.game(), id -> new TreeSet<>()).add(it.revision()));
        List<Message> messages = new ArrayList<>();
        revisions.forEach((id, missed) -> games.store()
                // A damaged save fails here, and so its results stay owed.
                .peek(channel)
                .filter(game -> game.id().equals(id))
                .or(() -> games.store().find(channel, id))
                .ifPresent(game -> {
                    for (long revision : missed.tailSet(game.revision(), false)) {
                        PendingResultStore.Result unsaved = new PendingResultStore.Result(channel, id, revision);
                        games.pendingResults().neverSaved(unsaved);
                        owed.remove(unsaved);
                    }
                    GameStore.History history = games.store()
                            .history(channel, id, missed.first(), Math.min(missed.last(), game.revision()));
                    List<Event> events = history.entries().stream()
                            .filter(entry -> missed.contains(entry.revision()))
                            .flatMap(entry -> entry.events().stream())
                            .toList();
                    if (!events.isEmpty() || history.missing() > 0) {
                        messages.add(message(game, events, withPanel).fitted());
                    }
                }));
        return messages;
    }

    private Message message(Game game, List<Event> events, boolean withPanel) {
        GameMessages gameMessages = new GameMessages(games, game);
        Narration story = gameMessages.adapter().tell(events);
        String news = LATE
                + (story.summary().isEmpty()
                        ? String.join("\n", story.details())
                        : (story.summary(LONGEST_NEWS) + "\n" + story.passing()).strip());
        if (!withPanel) {
            return Message.publicly(news);
        }
        if (game.inLobby()) {
            return gameMessages.lobby(Message.Delivery.PUBLIC, news);
        }
        return new LiveCard(gameMessages).after(news);
    }
}
