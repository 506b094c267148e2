package montjoy.bot.discord;

import static montjoy.bot.discord.Person.ANNE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Row;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever goes wrong on the way, a result that has been saved is told. */
class FailedDeliveryTest {
    private static final Button AGAIN = Button.main(ControlId.of("go", ""), "Again");
    private static final Message RESULT = Message.publicly("Result")
            .with(Row.of(AGAIN))
            .attaching(List.of(Attachment.text("map.txt", "A map", "The map")));

    @RegisterExtension
    final DiscordClub club = new DiscordClub();

    private final Scripted bot = new Scripted();
    private Client anne;

    @BeforeEach
    void logIn() {
        club.start(bot, DiscordClub.PATIENT, null);
        anne = club.as(ANNE, Place.TEXT);
        bot.says(RESULT);
    }

    @Test
    void aPayloadThatJdaWillNotBuildLosesOnlyWhatIsWrongWithIt() {
        Button blank = Button.plain(ControlId.of("go", "blank"), "");
        Button sound = Button.plain(ControlId.of("go", "sound"), "Sound");
        bot.says(RESULT.with(List.of(new Row.Menu(ControlId.of("go", "menu"), "Empty", List.of())))
                .with(Row.of(blank, AGAIN, sound)));

        assertThat(anne.slash("go").response()).isEqualTo(Exchange.DEFER);

        assertThat(onlyPublicPost().text).isEqualTo("Result");
        assertThat(onlyPublicPost().labels()).containsExactly("Again", "Sound");
        assertThat(onlyPublicPost().files).containsExactly("map.txt");
    }

    @Test
    void aRefusedUploadStillLeavesTheTextAndButtons() {
        club.discord.fail(call -> !call.files().isEmpty(), 403, 50013);

        assertThat(anne.slash("go").response()).isEqualTo(Exchange.DEFER);
        Post panel = onlyPublicPost();
        assertThat(panel.text).startsWith("Result").contains("could not attach");
        assertThat(panel.labels()).containsExactly("Again");

        bot.says(new Message(Message.Delivery.REPLACE, "Grown", RESULT.rows(), RESULT.files(), List.of(), null));
        assertThat(anne.press(panel, "Again").response()).isEqualTo(Exchange.DEFER_UPDATE);
        assertThat(onlyPublicPost().text).startsWith("Grown");
        assertThat(onlyPublicPost().labels()).containsExactly("Again");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void afterA500TheResultIsPostedOnceWhetherOrNotItHadArrived(boolean arrived) {
        club.discord.failOnce(Call::isCallback, 500, 0, arrived);
        bot.says(RESULT, Message.privately("Aside"));

        Exchange exchange = anne.slash("go");

        assertThat(onlyPublicPost().files).containsExactly("map.txt");
        assertThat(exchange.posts).anyMatch(post -> post.isPrivate && post.text.equals("Aside"));
    }

    @Test
    void whenTheTokenIsVoidThePublicPartGoesThroughTheChannel() {
        club.discord.fail(Call::isCallback, 404, 10062);
        bot.says(RESULT, Message.privately("Secret"));

        anne.slash("go");

        assertThat(club.discord.posts).extracting(post -> post.text).containsExactly("Result");
        assertThat(club.discord.calls).noneMatch(call -> call.route().contains("/webhooks/"));
    }

    @Test
    void aResultNeverTakesThePlaceOfAPrivatePlaceholderThatCouldNotBeFinished() {
        club.discord.failOnce(Call::isCallback, 500, 0, false);
        club.discord.fail(call -> call.route().startsWith("PATCH"), 500, 0);

        anne.slash("go");

        assertThat(onlyPublicPost().text).isEqualTo("Result");
        assertThat(club.discord.calls).noneMatch(call -> call.route().startsWith("POST /webhooks/"));
    }

    @Test
    void aFailureBehindTheEdgeIsStillAnswered() {
        bot.next = CompletableFuture.failedFuture(new IllegalStateException("Broken"));

        Post answer = anne.slash("go").post();

        assertThat(answer.isPrivate).isTrue();
        assertThat(answer.text).startsWith("Something went wrong");
    }

    private Post onlyPublicPost() {
        List<Post> shown =
                club.discord.posts.stream().filter(post -> !post.isPrivate).toList();
        assertThat(shown).hasSize(1);
        return shown.get(0);
    }
}
