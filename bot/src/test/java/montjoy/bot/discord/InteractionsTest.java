package montjoy.bot.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static montjoy.bot.discord.Failures.failing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.mockStatic;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.chat.Receipt;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Responder;
import montjoy.bot.chat.ServerId;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.Message.MessageFlag;
import net.dv8tion.jda.api.entities.User;
import net.dv8tion.jda.api.entities.channel.unions.GuildMessageChannelUnion;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.junit.jupiter.api.Test;
import org.mockito.ArgumentCaptor;

/** How one of JDA's events becomes a request. */
@SuppressWarnings("FutureReturnValueIgnored") // A call that is being verified returns null.
class InteractionsTest {
    private static final ChannelId CHANNEL = new ChannelId("20");
    private static final PlayerId ANN = new PlayerId("7");

    private final SlashCommandInteractionEvent event = mock();
    private final ArgumentCaptor<DataObject> acknowledgement = ArgumentCaptor.captor();
    private final Guild server = mock();
    private final Member member = mock();
    private final Responder responder = mock();
    private final Receipt receipt = mock();
    private final Interactions interactions = new Interactions(responder, Duration.ofMinutes(1), Duration.ofMinutes(1));

    InteractionsTest() {
        when(event.getId()).thenReturn("1");
        when(event.getChannelId()).thenReturn(CHANNEL.text());
        when(event.getFullCommandName()).thenReturn("game new");
        doReturn(user(ANN, "ann")).when(event).getUser();
        when(receipt.confirm(true)).thenReturn(completedFuture(null));
        when(responder.answer(any(Request.class)))
                .thenReturn(
                        completedFuture(Reply.of(Message.publicly("Set up.")).with(receipt)));
    }

    @Test
    void inADmThereIsNoServerAndNoModerator() {
        assertThat(request())
                .isEqualTo(new Request(new Caller(null, CHANNEL, new Player(ANN, "ann"), false), "game new", Map.of()));
    }

    @Test
    void inAServerTheCallerGoesByNicknameAndMayModerate() {
        inServer();
        when(member.hasPermission(Permission.MANAGE_SERVER)).thenReturn(true);

        assertThat(request().caller())
                .isEqualTo(new Caller(new ServerId("10"), CHANNEL, new Player(ANN, "Milady"), true));
    }

    @Test
    void aServerThatLacksTheBotIsNotRecordedAndPermissionsComeFromTheChannel() {
        inServer();
        GuildMessageChannelUnion channel = mock();
        doReturn(channel).when(event).getGuildChannel();
        when(server.isDetached()).thenReturn(true);
        when(member.isDetached()).thenReturn(true);
        when(member.hasPermission(channel, Permission.MANAGE_SERVER)).thenReturn(true);

        assertThat(request().caller()).isEqualTo(new Caller(null, CHANNEL, new Player(ANN, "Milady"), true));
    }

    @Test
    void optionsKeepTheirValuesAndAPersonKeepsIdAndName() {
        OptionMapping turns = option("turns", OptionType.INTEGER);
        when(turns.getAsString()).thenReturn("6");
        OptionMapping against = option("against", OptionType.USER);
        doReturn(user(new PlayerId("8"), "Bob the Bold")).when(against).getAsUser();
        when(event.getOptions()).thenReturn(List.of(turns, against));

        Request request = request();

        assertThat(request.number("turns")).contains(6);
        assertThat(request.player("against")).contains(new Player(new PlayerId("8"), "Bob the Bold"));
    }

    @Test
    void aReplyThatArrivesIsRecordedAsPosted() {
        send();
        verify(receipt).confirm(true);
    }

    @Test
    void whileShuttingDownACommandIsRefusedPrivatelyAndNotRun() {
        interactions.close();
        send();

        assertThat(acknowledgement.getValue().getObject("data").getInt("flags"))
                .isEqualTo(MessageFlag.EPHEMERAL.getValue());
        verifyNoInteractions(responder);
    }

    private void inServer() {
        when(event.getGuild()).thenReturn(server);
        when(event.getMember()).thenReturn(member);
        when(server.getId()).thenReturn("10");
        when(member.getEffectiveName()).thenReturn("Milady");
    }

    private void send() {
        RestAction<?> taken = failing(RestAction.class);
        try (var unused = mockStatic(InteractionHook.class);
                var internals = mockStatic(JdaInternals.class)) {
            internals
                    .when(() -> JdaInternals.callback(any(), acknowledgement.capture()))
                    .thenReturn(taken);
            interactions.onSlashCommandInteraction(event);
        }
        interactions.settled().join();
    }

    private Request request() {
        send();
        ArgumentCaptor<Request> request = ArgumentCaptor.captor();
        verify(responder).answer(request.capture());
        return request.getValue();
    }

    private static User user(PlayerId id, String name) {
        User user = mock();
        when(user.getId()).thenReturn(id.text());
        when(user.getEffectiveName()).thenReturn(name);
        return user;
    }

    private static OptionMapping option(String name, OptionType type) {
        OptionMapping option = mock();
        when(option.getName()).thenReturn(name);
        when(option.getType()).thenReturn(type);
        return option;
    }
}
