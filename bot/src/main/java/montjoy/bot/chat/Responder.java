package montjoy.bot.chat;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** The bot, as an edge sees it. It never blocks the caller, and its futures never fail. */
public interface Responder {

    List<CommandSpec> commands();

    CompletableFuture<Reply> answer(Request request);

    CompletableFuture<Reply> answer(Press press);

    /** Fires a few of the timers that have fallen due, and completes when what came of them is posted. Calls may overlap. */
    default CompletableFuture<Void> tick(Outbox outbox) {
        return CompletableFuture.allOf();
    }

    /** Fires the timer of the request's channel if it is due, for an edge that cannot post unprompted. Dice skip this. */
    default CompletableFuture<List<Message>> tickBefore(Request request) {
        return CompletableFuture.completedFuture(List.of());
    }

    /** Notes that of the {@code concerned} servers, the bot is now in just those that are {@code present}. */
    default CompletableFuture<Void> attend(Predicate<ServerId> concerned, Set<ServerId> present) {
        return CompletableFuture.allOf();
    }

    /** Suggestions for an option, whose value in the request is what has been typed so far. */
    CompletableFuture<List<Choice>> complete(Request request, String option);

    /** Says how to post and open threads, for commands that set something going in another channel. */
    default void connect(Outbox outbox) {}
}
