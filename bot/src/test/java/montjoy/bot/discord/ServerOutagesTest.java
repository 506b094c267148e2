package montjoy.bot.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ConcurrentModificationException;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ServerOutagesTest {
    private static final Instant START = Instant.EPOCH;

    private final ServerOutages outages = new ServerOutages();

    @Test
    void aReadingThatFailsPartWayNeitherStartsNorEndsAnOutage() {
        assertThat(outages.stuck(ServerOutagesTest::torn, START)).isFalse();
        assertThat(outages.stuck(() -> Set.of("1"), START.plusSeconds(100))).isFalse();
        assertThat(outages.stuck(ServerOutagesTest::torn, START.plusSeconds(200)))
                .isFalse();
        assertThat(outages.stuck(ServerOutagesTest::torn, START.plusSeconds(220)))
                .isTrue();
        assertThat(outages.stuck(Set::of, START.plusSeconds(221))).isFalse();
    }

    private static Set<String> torn() {
        throw new ConcurrentModificationException();
    }
}
