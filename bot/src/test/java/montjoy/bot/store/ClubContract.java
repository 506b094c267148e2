package montjoy.bot.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import montjoy.bot.Montjoy;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.club.Answer;
import montjoy.bot.club.Club;
import montjoy.bot.competition.ClubId;
import montjoy.bot.competition.ClubRecord;
import montjoy.bot.session.GameId;
import montjoy.bot.session.GameStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a club must keep in either store. */
abstract class ClubContract {
    private static final List<String> FIVE = List.of("Ann", "Bob", "Cat", "Dan", "Eve");

    @TempDir
    Path home;

    abstract GameStore open();

    @Test
    void aLeagueOfFiveIsPlayedThroughRestarts() {
        try (Club club = new Club(home, 1, this::open)) {
            league(club);
            List<String> pairings = new ArrayList<>();
            while (!club.game().over()) {
                List<String> players = club.game().seats().everyone().stream()
                        .map(Player::name)
                        .sorted()
                        .toList();
                pairings.add(String.join(" ", players));
                club.restart();
                club.as(players.get(1)).concede();
            }

            assertThat(pairings).hasSize(10).doesNotHaveDuplicates();
            Answer table = club.ok("/club league");
            assertThat(table.text()).contains("Ann wins the league");
            assertThat(points(table)).containsExactly("Ann 8", "Bob 6", "Cat 4", "Dan 2", "Eve 0");
            assertThat(club.standings())
                    .hasSize(5)
                    .first()
                    .asString()
                    .startsWith("Ann")
                    .endsWith("4 0 0");
        }
    }

    @Test
    void theOrganiserSetsAResultAndDropsAPlayerAndTheLeagueGoesOn() {
        try (Club club = new Club(home, 1, this::open)) {
            league(club);
            GameId first = club.game().id();
            List<Player> playing = club.game().seats().everyone();
            String ruling = "/club league winner:" + playing.get(0).name() + " loser:"
                    + playing.get(1).name() + " draw:true";
            assertThat(club.as("Bob").refused(ruling)).contains("organiser");

            club.as("Olga").ok(ruling);
            assertThat(club.game().id()).isNotEqualTo(first);
            FIVE.stream().skip(1).forEach(name -> club.ok("/club league drop:" + name));

            assertThat(club.game().over()).isTrue();
            assertThat(points(club.ok("/club league"))).first().isEqualTo("Ann 8");
            assertThat(club.standings()).isEmpty();
        }
    }

    /** The process dies at each write in turn, from the note before the last commit to its removal. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6})
    void aResultCountsExactlyOnceWhereverTheProcessDies(int writes) {
        DyingStore fuse = new DyingStore();
        try (Club club = new Club(home, 1, () -> fuse.round(open()))) {
            club.start("scenario:duel");
            ControlId concede =
                    club.as("Bob").ok("/game concede").buttons().get(0).id();
            fuse.dieAfter(writes);
            club.press(concede, null, Press.Source.PRIVATE_MESSAGE);
            fuse.dieAfter(Integer.MAX_VALUE);
            club.restart();
            if (!club.game().over()) {
                club.as("Bob").concede();
            }
            club.restart();

            assertThat(club.standings()).containsExactly("Ann 1516 1 0 0", "Bob 1484 0 0 1");
            assertThat(club.ok("/me stats").result()).containsEntry("won", 1);
            assertThat(club.as("Bob").ok("/me stats").result()).containsEntry("lost", 1);
        }
    }

    @Test
    void aClubIsCopiedForgetsAPersonAndGoesWithItsServer() {
        try (Club club = new Club(home, 1, this::open).onDiscord();
                GameStore copy = new FileStore(home.resolve("copy"), Montjoy.RULE_SETS)) {
            ClubId id = new ClubId("1");
            league(club);
            Player gone = club.game().seats().everyone().get(0);
            club.as(gone.name()).concede();
            club.ok("/club challenge duel");
            assertThat(StoreCopier.between(club.store(), copy).faults()).isEmpty();
            assertThat(copy.clubs().club(id))
                    .isEqualTo(club.store().clubs().club(id))
                    .isNotEqualTo(ClubRecord.EMPTY);

            club.press(club.ok("/me forget").buttons().get(0).id(), null, Press.Source.PRIVATE_MESSAGE);
            assertThat(club.store().clubs().club(id).toString()).doesNotContainIgnoringCase("=" + gone.name());
            assertThat(club.as("Olga").standings()).hasSize(1);

            club.bot().attend(server -> true, Set.of()).join();
            club.after(Duration.ofDays(31));
            club.after(Duration.ofDays(1));
            assertThat(club.store().clubs().all()).isEmpty();
        }
    }

    private static void league(Club club) {
        Answer signUp = club.as("Olga").ok("/club league scenario:duel pace:strict");
        for (String name : FIVE) {
            club.restart();
            assertThat(club.as(name).press(signUp.button("Sign up")).ok()).isTrue();
        }
        assertThat(club.press(signUp.button("Start")).ok()).isFalse();
        assertThat(club.as("Olga").press(signUp.button("Start")).text())
                .contains("has a bye", "your league game of round 1");
    }

    private static List<String> points(Answer table) {
        return ((List<?>) table.result().get("table"))
                .stream()
                        .map(it -> (Map<?, ?>) it)
                        .map(it -> it.get("name") + " " + it.get("points"))
                        .toList();
    }
}
