package montjoy.bot.discord;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import montjoy.bot.chat.Card;
import montjoy.bot.chat.Form;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Reply;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.callbacks.IMessageEditCallback;
import net.dv8tion.jda.api.interactions.callbacks.IModalCallback;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.interactions.modals.ModalInteraction;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.restaction.interactions.InteractionCallbackAction.ResponseType;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Acknowledges one interaction. If the reply is ready in time, its first message is the acknowledgement. If it is late,
 * or that message fails, the interaction is deferred, privately, and the messages follow.
 */
final class InteractionAck {
    private static final Logger LOG = LoggerFactory.getLogger(InteractionAck.class);
    private static final int EPHEMERAL = net.dv8tion.jda.api.entities.Message.MessageFlag.EPHEMERAL.getValue();
    private static final Message DONE = Message.privately("The answer is in the channel.");
    private static final Message NO_FORM =
            Message.privately("I could not open the form. Try again, or give the text in the command itself.");

    private final IReplyCallback interaction;
    private final net.dv8tion.jda.api.entities.@Nullable Message control;
    private final ChannelCards cards;
    private final FollowUpSender followUps;

    InteractionAck(IReplyCallback interaction, ChannelCards cards) {
        this.interaction = interaction;
        this.cards = cards;
        control = source(interaction);
        followUps = new FollowUpSender(interaction, control, cards);
    }

    /** The message that an answer can edit: that of a button or a menu, or the one that opened a form of menus. */
    static net.dv8tion.jda.api.entities.@Nullable Message source(Interaction interaction) {
        return interaction instanceof ComponentInteraction component
                ? component.getMessage()
                : interaction instanceof ModalInteraction form
                                && form.getValues().get(0).getType()
                                        == net.dv8tion.jda.api.components.Component.Type.STRING_SELECT
                        ? form.getMessage()
                        : null;
    }

    /** For after {@link #deliver}. Its future never fails. */
    CompletableFuture<Void> tidy() {
        return followUps.tidy();
    }

    /** Completes when there is nothing more to send, with whether the channel got all that was public. */
    CompletableFuture<Boolean> deliver(CompletableFuture<Reply> reply, Duration patience) {
        return reply.thenApply(Optional::of)
                .completeOnTimeout(Optional.empty(), patience.toMillis(), TimeUnit.MILLISECONDS)
                .thenCompose(ready -> ready.map(this::promptly).orElseGet(() -> late(reply)))
                .thenApply(done -> followUps.whole());
    }

    private CompletableFuture<Void> promptly(Reply reply) {
        List<Message> messages = messages(reply);
        if (reply.form() == null
                && control != null
                && (followUps.retires(messages.get(0))
                        || followUps.standing(messages.get(0)).isPresent())) {
            return late(CompletableFuture.completedFuture(reply));
        }
        Supplier<CompletableFuture<Void>> rest = () -> followUps.follow(
                messages.subList(1, messages.size()), messages.get(0).edits());
        return attempt(
                () -> response(reply.form(), messages.get(0))
                        .map(answer -> followUps.responded(messages.get(0), answer)),
                rest,
                failure -> deferAgain(failure, CompletableFuture.completedFuture(reply), rest));
    }

    private CompletableFuture<Void> late(CompletableFuture<Reply> reply) {
        Supplier<CompletableFuture<Void>> all = () -> afterDeferral(reply);
        return attempt(this::deferral, all, failure -> deferAgain(failure, reply, all));
    }

    /** {@code ifItArrived} carries on when the acknowledgement that seemed to fail turns out to have been taken. */
    private CompletableFuture<Void> deferAgain(
            Throwable first, CompletableFuture<Reply> reply, Supplier<CompletableFuture<Void>> ifItArrived) {
        Function<Throwable, CompletableFuture<Void>> giveUp = failure -> {
            LOG.error(
                    "Could not acknowledge in channel {}: {}",
                    interaction.getChannelId(),
                    FailureKind.describe(failure));
            return reply.thenCompose(ready -> followUps.withoutToken(messages(ready)));
        };
        Function<Throwable, CompletableFuture<Void>> lastResort = failure ->
                FailureKind.of(failure) == FailureKind.ACKNOWLEDGED ? ifItArrived.get() : giveUp.apply(failure);
        if (FailureKind.of(first) == FailureKind.GONE || FailureKind.of(first) == FailureKind.ACKNOWLEDGED) {
            return lastResort.apply(first);
        }
        LOG.warn(
                "Deferring in channel {}, as the first response failed: {}",
                interaction.getChannelId(),
                FailureKind.describe(first));
        return attempt(this::deferral, () -> afterDeferral(reply), lastResort);
    }

    private CompletableFuture<Void> afterDeferral(CompletableFuture<Reply> reply) {
        return reply.thenApply(this::messages).thenCompose(messages -> {
            if (control != null) {
                return followUps.follow(messages, true);
            }
            // The placeholder must be finished first, or the public result would take its place and stay private.
            boolean own = messages.get(0).delivery() == Message.Delivery.PRIVATE;
            return followUps
                    .finish(own ? messages.get(0) : DONE)
                    .thenCompose(done -> done
                            ? followUps
                                    .follow(messages.subList(own ? 1 : 0, messages.size()), false)
                                    .thenRun(() -> followUps.dropOriginal(!own))
                            : followUps.withoutToken(messages));
        });
    }

    /** Never empty. For a form, they are what to say if it cannot be shown. */
    private List<Message> messages(Reply reply) {
        if (reply.messages().isEmpty()) {
            return List.of(reply.form() == null ? DONE : NO_FORM);
        }
        // A private message can be edited only as the response to its own control.
        boolean editFirst = control != null && control.isEphemeral();
        List<Message> messages = reply.messages().stream()
                .flatMap(it -> it.parts().stream())
                .map(it -> control != null
                                && followUps
                                        .standing(it)
                                        .filter(card -> card.id() == control.getIdLong())
                                        .isPresent()
                        ? it.delivered(Message.Delivery.REPLACE)
                        : it)
                .sorted(Comparator.comparing(message -> editFirst && !message.edits()))
                .toList();
        // Whoever is not looking at the lobby must be answered, even when all that they do is change it.
        Card first = messages.get(0).card();
        boolean elsewhere =
                control == null || (control.isEphemeral() && !messages.get(0).edits());
        return elsewhere
                        && first != null
                        && followUps
                                .standing(messages.get(0))
                                .filter(it -> it.card().kind() == Card.Kind.LOBBY)
                                .isPresent()
                ? Stream.concat(
                                Stream.of(Message.privately((first.news() + " The lobby shows it.").strip())),
                                messages.stream())
                        .toList()
                : messages;
    }

    private RestAction<?> response(@Nullable Form form, Message first) {
        if (form != null) {
            return ((IModalCallback) interaction).replyModal(Controls.modal(form));
        }
        if (first.edits() && control != null) {
            return ((IMessageEditCallback) interaction)
                    .editMessage(cards.payloads().edit(first, control.isUsingComponentsV2()));
        }
        MessageCreateData message = cards.payloads().create(first);
        boolean secret = first.delivery() == Message.Delivery.PRIVATE;
        if (first.card() != null || !first.files().isEmpty()) {
            return interaction.reply(message).setEphemeral(secret);
        }
        // JDA would have Discord send the whole message back, which only a card has any use for.
        return callback(
                ResponseType.CHANNEL_MESSAGE_WITH_SOURCE, message.toData().put("flags", secret ? EPHEMERAL : 0));
    }

    /**
     * Built by hand, as JDA allows one attempt at an acknowledgement even if that fails. A control's deferral shows
     * nothing, and leaves its message open to edits.
     */
    private RestAction<?> deferral() {
        return control != null
                ? callback(ResponseType.DEFERRED_MESSAGE_UPDATE, null)
                : callback(
                        ResponseType.DEFERRED_CHANNEL_MESSAGE_WITH_SOURCE,
                        DataObject.empty().put("flags", EPHEMERAL));
    }

    private RestAction<?> callback(ResponseType type, @Nullable DataObject data) {
        DataObject body = DataObject.empty().put("type", type.getRaw());
        return JdaInternals.callback(interaction, data == null ? body : body.put("data", data));
    }

    private static CompletableFuture<Void> attempt(
            Supplier<RestAction<?>> request,
            Supplier<CompletableFuture<Void>> then,
            Function<Throwable, CompletableFuture<Void>> otherwise) {
        return FollowUpSender.submit(request)
                .handle((sent, failure) -> Optional.ofNullable(failure))
                .thenCompose(failure -> failure.map(otherwise).orElseGet(then));
    }
}
