package montjoy.bot.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Outbox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChannelPosterTest {
    private static final Message NEWS =
            Message.publicly("Time.").attaching(List.of(Attachment.text("map.txt", "x", "A map")));

    @RegisterExtension
    final DiscordClub club = new DiscordClub();

    @TempDir
    Path data;

    @Test
    void aThreadThatJdaHasForgottenIsStillPostedIn() {
        club.start(data);
        assertThat(post()).isEmpty();
        assertThat(club.discord.posts).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "404, 10003, '', true",
        "403, 50001, View Channel, true",
        "403, 50013, Send Messages in Threads, true",
        "403, 160005, Manage Threads, true",
        "400, 200000, would not take, false"
    })
    void aRefusalNamesWhatIsMissing(int status, int code, String why, boolean lasting) {
        club.start(data);
        club.discord.fail(call -> true, status, code);
        assertThat(post()).hasValueSatisfying(fault -> {
            assertThat(fault.why()).contains(why);
            assertThat(fault.lasting()).isEqualTo(lasting);
        });
    }

    @Test
    void withNoLeaveToAttachFilesTheWordsStillGo() {
        club.start(data);
        club.discord.failOnce(call -> call.route().startsWith("POST /channels"), 403, 50013, false);
        assertThat(post()).hasValueSatisfying(fault -> assertThat(fault.why()).contains("Attach Files"));
        assertThat(club.discord.posts).hasSize(1);
    }

    private Optional<Outbox.Undelivered> post() {
        return StandIn.await(club.bot.outbox().post(new ChannelId(Place.THREAD.id()), List.of(NEWS)));
    }
}
