package montjoy.bot.competition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeagueTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 9, 16})
    void everyoneMeetsEveryoneOnceAtMostOnceARoundAndTakesEachSideAboutEqually(int players) {
        List<Fixture> fixtures = Fixture.roundRobin(players);

        assertThat(fixtures)
                .hasSize(players * (players - 1) / 2)
                .map(it -> Set.of(it.first(), it.second()))
                .doesNotHaveDuplicates();
        for (int player = 0; player < players; player++) {
            int place = player;
            assertThat(fixtures)
                    .filteredOn(it -> it.has(place))
                    .map(Fixture::round)
                    .doesNotHaveDuplicates()
                    .allMatch(it -> it <= players);
            assertThat(2 * fixtures.stream().filter(it -> it.first() == place).count())
                    .isBetween(players - 2L, (long) players);
        }
    }
}
