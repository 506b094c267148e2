package montjoy.bot.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Responder;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;

class AdmissionControlTest extends ClubNight {
    private final MeterRegistry meters = new SimpleMeterRegistry();

    @Test
    void theThirtyFirstCommandInTenSecondsIsRefusedForThatPersonAlone() {
        AdmissionControl admission = new AdmissionControl(club.bot(), new RateLimit(30, club::now), meters);
        assertThat(IntStream.range(0, 30).mapToObj(i -> roll(admission))).allMatch(Reply::ok);
        club.after(Duration.ofSeconds(7));

        assertThat(new Answer(roll(admission)).text())
                .isEqualTo(
                        "Not so fast: the limit is 30 commands in 10 seconds, so nothing was done. Try again in 3 seconds.");
        club.as("Bob");
        assertThat(roll(admission).ok()).isTrue();
        club.as("Ann").after(Duration.ofSeconds(3));
        assertThat(roll(admission).ok()).isTrue();
    }

    @Test
    void whileTooManyRepliesAreUnsentItIsBusy() {
        AdmissionControl admission = new AdmissionControl(club.bot(), new RateLimit(0, club::now), meters);
        List<Reply> unsent = IntStream.range(0, AdmissionControl.MOST_IN_HAND)
                .mapToObj(i -> {
                    club.ok("as Player" + i, "in room" + i);
                    return roll(admission);
                })
                .toList();

        Reply busy = roll(admission);
        busy.receipt().confirm(true).join();
        unsent.get(0).receipt().confirm(true).join();

        assertThat(unsent).allMatch(Reply::ok);
        assertThat(busy.messages()).isEqualTo(Reply.BUSY.messages());
        assertThat(meters.get("montjoy.requests").tag("outcome", "busy").timer().count())
                .isEqualTo(1);
        assertThat(roll(admission).ok()).isTrue();
    }

    @Test
    void onePersonsUnsentRepliesMakeItBusyForThatPersonAlone() {
        AdmissionControl admission = new AdmissionControl(club.bot(), new RateLimit(0, club::now), meters);
        for (int i = 0; i < AdmissionControl.MOST_IN_HAND; i++) {
            club.ok("in room" + i % 10);
            roll(admission);
        }

        assertThat(roll(admission).messages()).isEqualTo(Reply.BUSY.messages());
        club.as("Bob");
        assertThat(roll(admission).ok()).isTrue();
    }

    @Test
    void healthNamesThePartThatIsDown() throws Exception {
        try (HealthServer health = new HealthServer(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                Map.of("discord", () -> true, "store", () -> false),
                Map.of())) {
            HttpResponse<String> response = HttpClient.newHttpClient()
                    .send(
                            HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + health.port() + "/health"))
                                    .build(),
                            HttpResponse.BodyHandlers.ofString());

            assertThat(response.statusCode()).isEqualTo(503);
            assertThat(response.body()).isEqualTo("{\"ok\":false,\"discord\":true,\"store\":false}\n");
        }
    }

    private Reply roll(Responder bot) {
        return bot.answer(new Request(club.caller(), "roll", Map.of("dice", "d6")))
                .join();
    }
}
