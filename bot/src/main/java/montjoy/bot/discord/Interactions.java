package montjoy.bot.discord;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Responder;
import montjoy.bot.chat.ServerId;
import montjoy.bot.chat.Upload;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.User;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.events.interaction.ModalInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.CommandAutoCompleteInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.GenericComponentInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.component.StringSelectInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.commands.Command;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns Discord's events into requests. These methods run on the gateway's thread, so they only hand work on. */
@SuppressWarnings("FutureReturnValueIgnored") // Each chain ends by logging its own failure.
final class Interactions extends ListenerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(Interactions.class);

    /** Suggestions cannot be deferred, so late ones are dropped. */
    private static final long SUGGESTION_MILLIS = 2000;

    private static final Duration DOWNLOAD_TIME = Duration.ofSeconds(15);

    private static final Reply CLOSING =
            Reply.refusal("I am shutting down, so nothing was done. Try again when I am back.");
    private static final Reply BROKEN = Reply.refusal("Something went wrong on my side, and it is in my log.");

    private static final Set<String> NEW_GAMES = Set.of("game new", "game learn", "game import");

    private final Responder responder;
    private final Duration patience;
    private final Duration pressPatience;
    private final Map<String, CompletableFuture<Void>> inHand = new ConcurrentHashMap<>();
    private final ChannelCards cards = new ChannelCards(new Payloads(new DiceEmojis()));
    private volatile boolean closing;

    /** A reply that takes longer than {@code patience} is deferred, or for a button or menu, than {@code pressPatience}. */
    Interactions(Responder responder, Duration patience, Duration pressPatience) {
        this.pressPatience = pressPatience;
        this.responder = responder;
        this.patience = patience;
    }

    ChannelCards cards() {
        return cards;
    }

    /** Turns new requests away from now on. */
    void close() {
        closing = true;
    }

    /** Completes when every request taken so far has had its whole reply. */
    CompletableFuture<Void> settled() {
        return CompletableFuture.allOf(inHand.values().toArray(CompletableFuture<?>[]::new));
    }

    @Override
    public void onSlashCommandInteraction(SlashCommandInteractionEvent event) {
        Guild server = event.getGuild();
        boolean withoutBot = server != null && server.isDetached() && NEW_GAMES.contains(event.getFullCommandName());
        answer(
                event,
                () -> !withoutBot
                        ? responder.answer(request(event))
                        : responder
                                .answer(request(event))
                                .thenApply(reply -> !reply.ok()
                                        ? reply
                                        : reply.and(Message.privately(
                                                "This server has my commands but not me. You can play, but I cannot post reminders or deadlines here. "
                                                        + Invite.advice(event.getJDA())))));
    }

    @Override
    public void onGenericComponentInteractionCreate(GenericComponentInteractionCreateEvent event) {
        String value = event instanceof StringSelectInteractionEvent menu
                ? menu.getValues().get(0)
                : null;
        Press.Source source =
                event.getMessage().isEphemeral() ? Press.Source.PRIVATE_MESSAGE : Press.Source.PUBLIC_MESSAGE;
        String text = event.getMessage().getContentRaw();
        answer(
                event,
                () -> responder.answer(new Press(
                        caller(event),
                        event.getComponentId(),
                        value,
                        source,
                        text,
                        event.getMessage().isUsingComponentsV2())));
    }

    @Override
    public void onModalInteraction(ModalInteractionEvent event) {
        boolean menus = InteractionAck.source(event) != null;
        String text = event.getValues().stream()
                .flatMap(it -> menus ? it.getAsStringList().stream() : Stream.of(it.getAsString()))
                .collect(Collectors.joining("\n"));
        answer(
                event,
                () -> responder.answer(new Press(
                        caller(event),
                        event.getModalId(),
                        text,
                        menus ? Press.Source.PRIVATE_MESSAGE : Press.Source.FORM)));
    }

    @Override
    public void onCommandAutoCompleteInteraction(CommandAutoCompleteInteractionEvent event) {
        responder
                .complete(request(event), event.getFocusedOption().getName())
                .completeOnTimeout(List.of(), SUGGESTION_MILLIS, TimeUnit.MILLISECONDS)
                .thenCompose(choices -> event.replyChoices(choices.stream()
                                .map(it -> new Command.Choice(it.label(), it.value()))
                                .toList())
                        .submit())
                .whenComplete((sent, failure) -> {
                    if (failure != null) {
                        LOG.warn("Could not send suggestions: {}", FailureKind.describe(failure));
                    }
                });
    }

    private void answer(IReplyCallback event, Supplier<CompletableFuture<Reply>> work) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        inHand.put(event.getId(), done);
        CompletableFuture<Reply> reply = CompletableFuture.completedFuture(closing)
                .thenCompose(closed -> closed ? CompletableFuture.completedFuture(CLOSING) : work.get())
                .exceptionally(failure -> {
                    LOG.error("A request in channel {} failed", event.getChannelId(), failure);
                    return BROKEN;
                });
        InteractionAck ack = new InteractionAck(event, cards);
        ack.deliver(reply, patience(event))
                .exceptionally(failure -> {
                    LOG.error("A reply in channel {} was lost", event.getChannelId(), failure);
                    return false;
                })
                .thenCompose(whole -> reply.thenCompose(sent -> sent.receipt().confirm(whole)))
                .thenCompose(signed -> ack.tidy())
                .whenComplete((signed, failure) -> {
                    inHand.remove(event.getId(), done);
                    done.complete(null);
                });
    }

    /** A form can only be the first response, so a press that opens one is not deferred while there is any time left. */
    private Duration patience(IReplyCallback event) {
        return !(event instanceof ComponentInteraction press)
                ? patience
                : press.getComponentId().startsWith(ControlVerbs.PLAN + ":") ? patience.multipliedBy(2) : pressPatience;
    }

    private static Request request(CommandInteractionPayload command) {
        Map<String, String> options = new HashMap<>();
        Map<String, Upload> files = new HashMap<>();
        // Autocomplete names a file or a person without giving them.
        boolean whole = command instanceof IReplyCallback;
        for (OptionMapping option : command.getOptions()) {
            if (whole && option.getType() == OptionType.ATTACHMENT) {
                var file = option.getAsAttachment();
                files.put(
                        option.getName(),
                        new Upload(
                                file.getFileName(),
                                new Download(
                                        command.getJDA().getHttpClient(),
                                        file.getUrl(),
                                        file.getSize(),
                                        DOWNLOAD_TIME)));
            } else if (whole && option.getType() == OptionType.USER) {
                Player player = player(option.getAsUser(), option.getAsMember());
                options.put(
                        option.getName(),
                        option.getAsUser().isBot() ? Request.botValue(player.name()) : Request.value(player));
            } else {
                options.put(option.getName(), option.getAsString());
            }
        }
        return new Request(caller(command), command.getFullCommandName(), options, files);
    }

    private static Caller caller(Interaction interaction) {
        Member member = interaction.getMember();

        Guild server = interaction.getGuild();
        return new Caller(
                Caller.Edge.DISCORD,
                server == null || server.isDetached() ? null : new ServerId(server.getId()),
                new ChannelId(requireNonNull(interaction.getChannelId())),
                player(interaction.getUser(), member),
                member != null && managesServer(member, interaction),
                interaction.getChannel() instanceof ThreadChannel thread && !thread.isDetached()
                        ? new ChannelId(thread.getParentChannel().getId())
                        : null);
    }

    private static Player player(User user, @Nullable Member member) {
        return new Player(
                new PlayerId(user.getId()), member == null ? user.getEffectiveName() : member.getEffectiveName());
    }

    /** In a server that has the commands but not the bot, JDA knows a member's permissions only for the channel. */
    private static boolean managesServer(Member member, Interaction interaction) {
        return member.isDetached()
                ? member.hasPermission(interaction.getGuildChannel(), Permission.MANAGE_SERVER)
                : member.hasPermission(Permission.MANAGE_SERVER);
    }
}
