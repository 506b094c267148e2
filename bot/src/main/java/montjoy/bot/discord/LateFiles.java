package montjoy.bot.discord;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import montjoy.bot.chat.Attachment;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A card goes out without its slow files. This makes them, one card at a time, and edits them in. */
final class LateFiles {
    private static final Logger LOG = LoggerFactory.getLogger(LateFiles.class);

    /** Each holds its card's other files in memory. */
    private static final int MOST_WAITING = 100;

    private final Executor maker =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new ArrayBlockingQueue<>(MOST_WAITING));
    private final Payloads payloads;

    LateFiles(Payloads payloads) {
        this.payloads = payloads;
    }

    /** {@code files} are all of the card's. Its future never fails. */
    CompletableFuture<Void> add(PostedCard posted, List<Attachment> files) {
        if (files.stream().noneMatch(Attachment::isSlow)) {
            return CompletableFuture.allOf();
        }
        return CompletableFuture.completedFuture(files)
                .thenApplyAsync(Attachment::allMade, maker)
                .thenCompose(all -> FollowUpSender.submit(() -> posted.edit(payloads.edit(posted.card(), all))))
                .exceptionally(failure -> {
                    LOG.warn(
                            "Could not add a file to a card in channel {}: {}",
                            posted.channel(),
                            FailureKind.describe(failure));
                    return null;
                });
    }
}
