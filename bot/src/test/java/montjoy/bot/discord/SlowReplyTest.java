package montjoy.bot.discord;

import static montjoy.bot.discord.Person.ANNE;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Row;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SlowReplyTest {
    private static final List<Row> AGAIN = Row.of(Button.main(ControlId.of("go", ""), "Again"));

    @RegisterExtension
    final DiscordClub club = new DiscordClub();

    private final Scripted bot = new Scripted();
    private Client anne;

    @BeforeEach
    void logIn() {
        club.start(bot, Duration.ofMillis(20), null);
        anne = club.as(ANNE, Place.TEXT);
    }

    @Test
    void aCommandIsDeferredPrivatelyFinishedAndFollowedByThePublicResult() {
        CompletableFuture<Reply> latch = bot.held();
        Exchange slow = anne.hasty().slash("go");
        assertThat(slow.response()).isEqualTo(Exchange.DEFER);

        latch.complete(Reply.of(Message.publicly("Result")));
        club.settle();

        assertThat(slow.posts)
                .filteredOn(post -> !post.deleted)
                .extracting(post -> post.text)
                .containsExactly("Result");
        assertThat(slow.posts).extracting(post -> post.isPrivate).containsExactly(true, false);
        assertThat(club.discord.calls)
                .filteredOn(call -> call.route().contains("/webhooks/"))
                .extracting(call -> call.message().getString("content", "(the note is deleted)"))
                .containsExactly("The answer is in the channel.", "Result", "(the note is deleted)");
    }

    @Test
    void aButtonIsDeferredUnseenAndItsPanelFinishedAfterThePublicResult() {
        bot.says(Message.publicly("Panel").with(AGAIN));
        Post panel = anne.slash("go").post();
        CompletableFuture<Reply> latch = bot.held();
        Exchange slow = anne.hasty().press(panel, "Again");
        assertThat(slow.response()).isEqualTo(Exchange.DEFER_UPDATE);
        assertThat(slow.posts).isEmpty();

        latch.complete(Reply.of(Message.publicly("Result"), Message.controls(List.of()), Message.privately("Aside")));
        club.settle();

        assertThat(slow.posts).extracting(post -> post.text).containsExactly("Result", "Panel", "Aside");
        assertThat(slow.posts).extracting(post -> post.isPrivate).containsExactly(false, false, true);
        assertThat(panel.labels()).isEmpty();
    }

    @Test
    void shuttingDownWaitsForTheReplyInHand() {
        CompletableFuture<Reply> latch = bot.held();
        Exchange slow = anne.hasty().slash("go");
        bot.says(Message.privately("Still open"));
        CompletableFuture<Void> closed = CompletableFuture.runAsync(club::stop);
        String answer;
        do {
            answer = anne.hasty().slash("go").acknowledged().message().getString("content");
        } while (answer.equals("Still open"));
        assertThat(answer).contains("shutting down");

        latch.complete(Reply.of(Message.privately("Yours")));
        StandIn.await(closed);

        assertThat(slow.posts).extracting(post -> post.text).containsExactly("Yours");
    }
}
