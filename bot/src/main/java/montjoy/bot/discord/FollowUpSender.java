package montjoy.bot.discord;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Card;
import montjoy.bot.chat.Message;
import net.dv8tion.jda.api.entities.channel.middleman.MessageChannel;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.requests.RestAction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Carries the messages that come after the acknowledgement: by the interaction's token, and failing that through the
 * channel. One that cannot be delivered is logged, and does not hold up the next.
 */
final class FollowUpSender {
    private static final Logger LOG = LoggerFactory.getLogger(FollowUpSender.class);

    private static final String ORIGINAL = "@original";
    /** A little under what Discord allows. */
    private static final Duration TOKEN_LIFE = Duration.ofMinutes(14);

    private final Interaction interaction;
    private final net.dv8tion.jda.api.entities.@Nullable Message control;
    private final ChannelCards cards;
    private final List<Supplier<CompletableFuture<Void>>> tidying = new CopyOnWriteArrayList<>();
    private final InteractionHook hook;
    private volatile boolean whole = true;

    FollowUpSender(
            Interaction interaction, net.dv8tion.jda.api.entities.@Nullable Message control, ChannelCards cards) {
        this.cards = cards;
        this.interaction = interaction;
        this.control = control;
        // The interaction's own hook refuses everything once a first acknowledgement has failed.
        hook = InteractionHook.from(interaction.getJDA(), interaction.getToken());
    }

    /** Whether every public message so far has got there. An old panel's buttons do not count. */
    boolean whole() {
        return whole;
    }

    /** Fills in the placeholder that a deferred command shows, and says whether it could. */
    CompletableFuture<Boolean> finish(Message message) {
        CompletableFuture<Void> edit = persist(message, this::editOriginal, true);
        return logged(message, edit).thenApply(done -> !edit.isCompletedExceptionally());
    }

    /** {@code originalIsSource} says whether the interaction's own message is the one that held the control. */
    CompletableFuture<Void> follow(List<Message> messages, boolean originalIsSource) {
        return inOrder(messages, message -> {
            boolean edits = message.edits() && control != null;
            if (retires(message)) {
                return retire(message, originalIsSource);
            }
            if (edits && !originalIsSource) {
                return throughChannel(message);
            }
            Optional<PostedCard> standing = standing(message);
            if (standing.isPresent()) {
                PostedCard old = standing.get();
                return submit(() -> old.edit(cards.payloads().edit(message, true)))
                        .thenRun(() -> tidying.add(
                                () -> cards.shown(old.showing(requireNonNull(message.card())), message.files())))
                        .exceptionallyCompose(failure -> anew(message));
            }
            if (edits && onCard()) {
                // A card cannot be edited into a plain message, so one that is refused is sent anew.
                return submit(() -> editOriginal(message))
                        .exceptionallyCompose(failure -> anew(message.delivered(
                                isPublic(message) ? Message.Delivery.PUBLIC : Message.Delivery.PRIVATE)));
            }
            return edits ? orThroughChannel(message, this::editOriginal) : anew(message);
        });
    }

    /** Whether the message only says that the card that was pressed is spent. */
    boolean retires(Message message) {
        return message.delivery() == Message.Delivery.CONTROLS && onCard();
    }

    /** The card that the message is to be an edit of. A command's live card is posted anew, below what was typed. */
    Optional<PostedCard> standing(Message message) {
        return message.card() == null
                ? Optional.empty()
                : cards.standingFor(interaction.getChannelIdLong(), message)
                        .filter(it -> control != null || it.card().kind() == Card.Kind.LOBBY);
    }

    /** Notes the first response, whose {@code answer} is JDA's. */
    Object responded(Message message, Object answer) {
        if (message.card() != null && message.edits() && control != null) {
            noted(message, control.getIdLong(), ORIGINAL);
        } else if (message.card() != null && answer instanceof InteractionHook first && first.hasCallbackResponse()) {
            Optional.ofNullable(first.getCallbackResponse().getMessage())
                    .ifPresent(sent -> noted(message, sent.getIdLong(), ORIGINAL));
        }
        return message;
    }

    /** If {@code spent}, the interaction's own message goes once all else has been sent. */
    void dropOriginal(boolean spent) {
        if (spent) {
            tidying.add(() ->
                    whole ? submit(hook::deleteOriginal).exceptionally(failure -> null) : CompletableFuture.allOf());
        }
    }

    CompletableFuture<Void> tidy() {
        return CompletableFuture.allOf(tidying.stream().map(Supplier::get).toArray(CompletableFuture<?>[]::new));
    }

    private boolean onCard() {
        return control != null && control.isUsingComponentsV2();
    }

    /** A private card goes. A public one is left for the card that follows it to tidy away. */
    private CompletableFuture<Void> retire(Message message, boolean originalIsSource) {
        net.dv8tion.jda.api.entities.Message spent = requireNonNull(control);
        if (spent.isEphemeral()) {
            tidying.add(0, () -> cards.gone(interaction.getChannelIdLong(), spent.getIdLong()));
            dropOriginal(originalIsSource);
        } else {
            Button details = message.rows().stream()
                    .flatMap(row -> row.either(it -> it.buttons().stream(), menu -> Stream.<Button>empty()))
                    .findFirst()
                    .orElse(null);
            tidying.add(
                    0,
                    () -> cards.found(posted(
                            spent.getIdLong(),
                            originalIsSource ? ORIGINAL : null,
                            Card.record(Card.Place.NOWHERE, Payloads.story(spent), details))));
        }
        return CompletableFuture.allOf();
    }

    private CompletableFuture<Void> anew(Message message) {
        return orThroughChannel(message, this::followUp);
    }

    private CompletableFuture<Void> orThroughChannel(Message message, Function<Message, RestAction<?>> way) {
        return persist(message, way, true)
                .exceptionallyCompose(failure ->
                        isPublic(message) ? throughChannel(message) : CompletableFuture.failedFuture(failure));
    }

    /** {@code known} is what the token knows the message as, if it can reach it. */
    private Message noted(Message message, long id, @Nullable String known) {
        Card card = message.card();
        if (card != null) {
            tidying.add(() -> cards.shown(posted(id, known, card), message.files()));
        }
        return message;
    }

    private PostedCard posted(long id, @Nullable String known, Card card) {
        return new PostedCard(
                interaction.getJDA(),
                interaction.getChannelIdLong(),
                id,
                known == null
                        ? null
                        : new PostedCard.Token(
                                hook,
                                known,
                                interaction.getTimeCreated().toInstant().plus(TOKEN_LIFE)),
                card);
    }

    /** For when the token is void: the channel still learns what happened, though private words are lost. */
    CompletableFuture<Void> withoutToken(List<Message> messages) {
        return inOrder(
                messages.stream().filter(this::isPublic).toList(),
                it -> retires(it) ? retire(it, false) : throughChannel(it));
    }

    private boolean isPublic(Message message) {
        return (message.edits() && control != null)
                ? !control.isEphemeral()
                : message.delivery() != Message.Delivery.PRIVATE;
    }

    private RestAction<?> editOriginal(Message message) {
        return hook.editOriginal(cards.payloads().edit(message, onCard()))
                .map(sent -> noted(message, sent.getIdLong(), ORIGINAL));
    }

    private RestAction<?> followUp(Message message) {
        return hook.sendMessage(cards.payloads().create(message))
                .setEphemeral(message.delivery() == Message.Delivery.PRIVATE)
                .map(sent -> noted(message, sent.getIdLong(), sent.getId()));
    }

    private RestAction<?> inChannel(Message message) {
        // JDA takes a DM whose recipient is the user for one between other people, and would refuse to write there.
        MessageChannel channel = interaction.getContext() == InteractionContextType.BOT_DM
                ? JdaInternals.channel(interaction.getJDA(), interaction.getChannelIdLong(), interaction.getUser())
                : interaction.getMessageChannel();
        RestAction<net.dv8tion.jda.api.entities.Message> action = (message.edits() && control != null)
                ? channel.editMessageById(control.getId(), cards.payloads().edit(message, onCard()))
                : channel.sendMessage(cards.payloads().create(message));
        return action.map(sent -> noted(message, sent.getIdLong(), null));
    }

    private CompletableFuture<Void> throughChannel(Message message) {
        if (message.delivery() != Message.Delivery.CONTROLS) {
            return persist(message, this::inChannel, true);
        }
        // The bot may have no access to the channel, and an old panel's buttons are harmless if left.
        return submit(() -> inChannel(message)).exceptionally(failure -> {
            LOG.debug(
                    "Left an old panel's buttons in channel {}: {}",
                    interaction.getChannelId(),
                    FailureKind.describe(failure));
            return null;
        });
    }

    /** A retry can post a message twice, which is better than never. */
    private CompletableFuture<Void> persist(Message message, Function<Message, RestAction<?>> way, boolean mayRetry) {
        return submit(() -> way.apply(message)).exceptionallyCompose(failure -> {
            FailureKind trouble = FailureKind.of(failure);
            if (trouble == FailureKind.PASSING && mayRetry) {
                return persist(message, way, false);
            }
            Optional<Message> plainer =
                    trouble == FailureKind.REFUSED ? MessageFallback.than(message) : Optional.empty();
            if (plainer.isEmpty()) {
                return CompletableFuture.failedFuture(failure);
            }
            LOG.warn(
                    "Sending a plainer message in channel {}: {}",
                    interaction.getChannelId(),
                    FailureKind.describe(failure));
            return persist(plainer.get(), way, mayRetry);
        });
    }

    private CompletableFuture<Void> inOrder(List<Message> messages, Function<Message, CompletableFuture<Void>> send) {
        CompletableFuture<Void> chain = CompletableFuture.completedFuture(null);
        for (Message message : messages) {
            chain = chain.thenCompose(before -> logged(message, send.apply(message)));
        }
        return chain;
    }

    private CompletableFuture<Void> logged(Message message, CompletableFuture<Void> sending) {
        return sending.exceptionally(failure -> {
            if (isPublic(message) && message.delivery() != Message.Delivery.CONTROLS) {
                whole = false;
            }
            LOG.error(
                    "Could not deliver a message in channel {}: {}",
                    interaction.getChannelId(),
                    FailureKind.describe(failure));
            return null;
        });
    }

    /** JDA throws some refusals at the call and reports others later. This makes them one kind. */
    static <T> CompletableFuture<T> fetch(Supplier<RestAction<T>> request) {
        try {
            return request.get().submit();
        } catch (RuntimeException refused) {
            return CompletableFuture.failedFuture(refused);
        }
    }

    static CompletableFuture<Void> submit(Supplier<RestAction<?>> request) {
        return fetch(() -> request.get().map(answer -> true)).thenRun(() -> {});
    }
}
