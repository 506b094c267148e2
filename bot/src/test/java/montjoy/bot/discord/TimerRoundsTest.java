package montjoy.bot.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TimerRoundsTest {
    @RegisterExtension
    final DiscordClub club = new DiscordClub();

    private final TimerRounds rounds = new TimerRounds();
    private final AtomicInteger started = new AtomicInteger();
    private final CompletableFuture<Void> slow = new CompletableFuture<>();

    @Test
    void stoppingWaitsForARoundThatIsUnderWay() {
        CompletableFuture<Void> stopped = stopDuringASlowRound();
        assertThat(stopped).isNotDone();

        slow.complete(null);

        assertThat(stopped).succeedsWithin(DiscordClub.PATIENT);
    }

    @Test
    void aRoundThatTheShutdownCutsShortIsNoError() {
        CompletableFuture<Void> stopped = stopDuringASlowRound();

        slow.completeExceptionally(new RejectedExecutionException());

        assertThat(stopped).succeedsWithin(DiscordClub.PATIENT);
        assertThat(club.log()).noneMatch(line -> line.contains("failed"));
    }

    @Test
    void aRoundThatFailsIsLoggedAndTheNextStillStarts() {
        rounds.every(Duration.ofMillis(1), () -> {
            if (started.incrementAndGet() == 1) {
                throw new IllegalStateException();
            }
            return CompletableFuture.allOf();
        });
        StandIn.until("another has started", () -> started.get() > 1);
        rounds.stop().join();

        assertThat(club.log()).anyMatch(line -> line.contains("A round of timers failed"));
    }

    private CompletableFuture<Void> stopDuringASlowRound() {
        rounds.every(Duration.ofMillis(1), () -> started.incrementAndGet() == 1 ? slow : CompletableFuture.allOf());
        StandIn.until("later rounds have passed it", () -> started.get() > 1);
        return rounds.stop();
    }
}
