package montjoy.bot.discord;

import static montjoy.bot.discord.Failures.answered;
import static montjoy.bot.discord.Failures.failing;
import static montjoy.bot.discord.Failures.unanswered;
import static net.dv8tion.jda.api.requests.ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED;
import static net.dv8tion.jda.api.requests.ErrorResponse.INVALID_FORM_BODY;
import static net.dv8tion.jda.api.requests.ErrorResponse.MISSING_ACCESS;
import static net.dv8tion.jda.api.requests.ErrorResponse.UNKNOWN_INTERACTION;
import static net.dv8tion.jda.api.requests.ErrorResponse.UNKNOWN_WEBHOOK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.atLeast;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.mockStatic;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Row;
import net.dv8tion.jda.api.entities.channel.middleman.MessageChannel;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.restaction.MessageCreateAction;
import net.dv8tion.jda.api.requests.restaction.WebhookMessageCreateAction;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.junit.jupiter.api.Test;
import org.mockito.ArgumentCaptor;

/** What is tried next when an acknowledgement or a follow-up fails, and whether the result counts as posted. */
class InteractionAckTest {
    private static final Message RESULT = Message.publicly("Athos wins.");
    private static final Message PANEL = Message.publicly("Your go.");
    private static final Message SECRET = Message.privately("Your orders.");

    private final IReplyCallback command = mock();
    private final InteractionHook hook = mock();
    private final MessageChannel channel = mock();
    private RestAction<?> acknowledgement;

    InteractionAckTest() {
        doReturn(channel).when(command).getMessageChannel();
        acknowledgementFails();
        followUpFails();
        channelFails();
    }

    @Test
    void anAcknowledgementThatHadArrivedIsNotRepeated() {
        acknowledgementFails(answered(400, INTERACTION_ALREADY_ACKNOWLEDGED));

        assertThat(deliver(RESULT, PANEL)).isTrue();
        assertThat(followUps()).extracting(MessageCreateData::getContent).containsExactly(PANEL.text());
        verifyNoInteractions(channel);
    }

    @Test
    void anExpiredInteractionPostsInTheChannelAllButWhatIsPrivate() {
        acknowledgementFails(answered(404, UNKNOWN_INTERACTION));

        assertThat(deliver(RESULT, SECRET, PANEL)).isTrue();
        assertThat(posted()).containsExactly(RESULT.text(), PANEL.text());
        verifyNoInteractions(hook);
    }

    @Test
    void aResultThatNothingWouldTakeIsNotCountedAsPostedAndDoesNotHoldUpTheNext() {
        acknowledgementFails(answered(404, UNKNOWN_INTERACTION));
        channelFails(answered(403, MISSING_ACCESS));

        assertThat(deliver(RESULT, PANEL)).isFalse();
        assertThat(posted()).containsExactly(RESULT.text(), PANEL.text());
    }

    @Test
    void aFollowUpWithNoAnswerIsTriedTwiceAndThenGoesThroughTheChannel() {
        followUpFails(unanswered(), unanswered());

        assertThat(deliver(RESULT, PANEL)).isTrue();
        assertThat(followUps()).hasSize(2);
        assertThat(posted()).containsExactly(PANEL.text());
    }

    @Test
    void aPrivateFollowUpThatFailsNeverGoesToTheChannel() {
        followUpFails(answered(404, UNKNOWN_WEBHOOK));

        assertThat(deliver(RESULT, SECRET)).isTrue();
        assertThat(followUps()).hasSize(1);
        verifyNoInteractions(channel);
    }

    @Test
    void aRefusedFollowUpLosesItsFilesAndThenItsControlsButNeverItsText() {
        followUpFails(answered(400, INVALID_FORM_BODY), answered(400, INVALID_FORM_BODY));
        Message full = PANEL.with(Row.of(Button.main(ControlId.of("hold", ""), "Hold")))
                .attaching(List.of(Attachment.text("map.txt", "map", "The map")));

        assertThat(deliver(RESULT, full)).isTrue();
        assertThat(followUps())
                .allSatisfy(sent -> assertThat(sent.getContent()).startsWith(PANEL.text()))
                .extracting(
                        sent -> sent.getFiles().size(),
                        sent -> sent.getComponents().size())
                .containsExactly(tuple(1, 1), tuple(0, 1), tuple(0, 0));
        verifyNoInteractions(channel);
    }

    private boolean deliver(Message... messages) {
        try (var hooks = mockStatic(InteractionHook.class);
                var internals = mockStatic(JdaInternals.class)) {
            hooks.when(() -> InteractionHook.from(any(), any())).thenReturn(hook);
            internals.when(() -> JdaInternals.callback(any(), any())).thenReturn(acknowledgement);
            return new InteractionAck(command, new ChannelCards(new Payloads(new DiceEmojis())))
                    .deliver(CompletableFuture.completedFuture(Reply.of(messages)), Duration.ofMinutes(1))
                    .join();
        }
    }

    private void acknowledgementFails(Throwable... failures) {
        acknowledgement = failing(RestAction.class, failures);
    }

    private void followUpFails(Throwable... failures) {
        doReturn(failing(WebhookMessageCreateAction.class, failures))
                .when(hook)
                .sendMessage(any(MessageCreateData.class));
    }

    private void channelFails(Throwable... failures) {
        doReturn(failing(MessageCreateAction.class, failures)).when(channel).sendMessage(any(MessageCreateData.class));
    }

    private List<MessageCreateData> followUps() {
        ArgumentCaptor<MessageCreateData> sent = ArgumentCaptor.captor();
        verify(hook, atLeast(1)).sendMessage(sent.capture());
        return sent.getAllValues();
    }

    private List<String> posted() {
        ArgumentCaptor<MessageCreateData> sent = ArgumentCaptor.captor();
        verify(channel, atLeast(1)).sendMessage(sent.capture());
        return sent.getAllValues().stream().map(MessageCreateData::getContent).toList();
    }
}
