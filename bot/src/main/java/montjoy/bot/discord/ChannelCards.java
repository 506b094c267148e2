package montjoy.bot.discord;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.Card;
import montjoy.bot.chat.DiceMarks;
import montjoy.bot.chat.Message;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps one lobby or live card in each channel. When a newer one is posted, the old one's story joins the record, and the
 * rest of it goes. This is best effort, and is kept only in memory: a card is deleted only once its story is safe.
 */
final class ChannelCards {
    private static final Logger LOG = LoggerFactory.getLogger(ChannelCards.class);

    /** A record stops growing at about two of a phone's screens. */
    private static final int LONGEST_RECORD = 1800;

    private final Payloads payloads;
    private final LateFiles late;
    private final LoadingCache<Long, Channel> channels =
            Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build(id -> new Channel());

    ChannelCards(Payloads payloads) {
        this.payloads = payloads;
        late = new LateFiles(payloads);
    }

    Payloads payloads() {
        return payloads;
    }

    /** The card that the message could be edited into, as it tells the same story and pings nobody. */
    Optional<PostedCard> standingFor(long channel, Message message) {
        Card card = message.card();
        return card == null
                        || message.delivery() != Message.Delivery.PUBLIC
                        || !message.pings().isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(channels.get(channel).current)
                        .filter(it -> it.card().kind() == card.kind()
                                && it.card().place().sameChapter(card.place()));
    }

    /** A private card that its own control has deleted. */
    CompletableFuture<Void> gone(long channel, long id) {
        Channel it = channels.get(channel);
        return it.then(() -> {
            it.sheets.remove(id);
            return CompletableFuture.allOf();
        });
    }

    /** Takes a card as the channel's own if I know of none there, as after a restart. */
    CompletableFuture<Void> found(PostedCard old) {
        Channel channel = channels.get(old.channel());
        return channel.then(() -> {
            if (channel.current == null && channel.record == null) {
                channel.current = old;
            }
            return CompletableFuture.allOf();
        });
    }

    /** Tidies after a card has been posted or edited, and adds any of its {@code files} that are slow. Its future never fails. */
    CompletableFuture<Void> shown(PostedCard card, List<Attachment> files) {
        Channel channel = channels.get(card.channel());
        return CompletableFuture.allOf(channel.then(() -> channel.shown(card)), late.add(card, files));
    }

    private final class Channel {
        private CompletableFuture<Void> work = CompletableFuture.allOf();
        private volatile @Nullable PostedCard current;
        private volatile @Nullable PostedCard record;
        /** Players' private sheets, by id, which go when their wait is over. */
        private final Map<Long, PostedCard> sheets = new HashMap<>();

        synchronized CompletableFuture<Void> then(Supplier<CompletableFuture<Void>> next) {
            work = work.thenCompose(done -> next.get()).exceptionally(failure -> {
                LOG.debug("Left an old card as it was: {}", FailureKind.describe(failure));
                return null;
            });
            return work;
        }

        CompletableFuture<Void> shown(PostedCard next) {
            PostedCard old = current;
            Card.Kind kind = next.card().kind();
            sheets.values().removeIf(it -> !it.reachable());
            if (kind == Card.Kind.PRIVATE) {
                sheets.put(next.id(), next);
                return CompletableFuture.allOf();
            }
            return CompletableFuture.allOf(dropSheetsBefore(next.card().place()), replace(old, next));
        }

        private CompletableFuture<Void> dropSheetsBefore(Card.Place now) {
            List<PostedCard> spent = sheets.values().stream()
                    .filter(it ->
                            it.card().place().before(now) && !it.card().place().sameChapter(now))
                    .toList();
            spent.forEach(it -> sheets.remove(it.id()));
            return CompletableFuture.allOf(
                    spent.stream().map(it -> FollowUpSender.submit(it::delete)).toArray(CompletableFuture<?>[]::new));
        }

        private CompletableFuture<Void> replace(@Nullable PostedCard old, PostedCard next) {
            Card.Kind kind = next.card().kind();
            if (old != null
                    && old.id() != next.id()
                    && next.card().place().before(old.card().place())) {
                // It was overtaken on the way.
                return kind == Card.Kind.RECORD ? CompletableFuture.allOf() : retire(next, old.card());
            }
            current = kind == Card.Kind.LOBBY || kind == Card.Kind.LIVE ? next : null;
            return (old == null || old.id() == next.id() ? CompletableFuture.allOf() : retire(old, next.card()))
                    .whenComplete((done, failure) -> {
                        if (kind == Card.Kind.RECORD || kind == Card.Kind.RESULT) {
                            record = kind == Card.Kind.RECORD ? next : null;
                        }
                    });
        }

        private CompletableFuture<Void> retire(PostedCard old, Card successor) {
            Card card = old.card();
            PostedCard open = record;
            if (open != null && open.id() == old.id()) {
                return rewrite(open, open.card());
            }
            if (card.story().isEmpty() || card.place().sameChapter(successor.place())) {
                return FollowUpSender.submit(old::delete);
            }
            Card alone = Card.record(card.place(), card.story(), card.details());
            Card joined = open == null ? alone : open.card().followedBy(alone);
            if (open == null
                    || card.kind() == Card.Kind.LOBBY
                    || open.card().details() == null
                    || DiceMarks.plain(joined.story()).length() > LONGEST_RECORD
                    || !payloads.fits(joined.story())) {
                return rewrite(old, alone);
            }
            return rewrite(open, joined)
                    .handle((done, failure) -> failure == null)
                    .thenCompose(folded -> folded ? FollowUpSender.submit(old::delete) : rewrite(old, alone));
        }

        private CompletableFuture<Void> rewrite(PostedCard post, Card card) {
            return FollowUpSender.submit(() -> post.edit(payloads.edit(card, List.of())))
                    .thenRun(() -> record = post.showing(card));
        }
    }
}
