package montjoy.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
    @TempDir
    Path scratch;

    @Test
    void itDrawsMapsAndLeavesNothingBehind() {
        assertThat(Rehearsal.run(scratch, Duration.ofMillis(1))).isPositive();
        assertThat(scratch).isEmptyDirectory();
    }

    @Test
    void itCanBeTurnedOff() {
        assertThat(Rehearsal.run(scratch, Duration.ZERO)).isZero();
    }

    @Test
    void theBotStartsWithoutItWhereThereIsNowhereToWrite() {
        assertThat(Rehearsal.run(scratch.resolve("missing"), Duration.ofMillis(1)))
                .isZero();
    }
}
