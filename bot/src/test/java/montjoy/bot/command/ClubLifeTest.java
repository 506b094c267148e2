package montjoy.bot.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Row;
import montjoy.bot.chat.ServerId;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import montjoy.bot.competition.ClubSettings;
import montjoy.bot.session.Joining;
import montjoy.engine.game.Pace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClubLifeTest extends ClubNight {
    @Test
    void aChallengeSeatsBothAndStartsAndItsResultIsRated() {
        Answer card = club.ok("/club challenge scenario:duel player:Bob pace:strict deadline:2h");
        assertThat(card.pinged()).containsExactly("Bob");
        assertThat(club.press(card.button("Accept")).ok()).isFalse();
        assertThat(club.as("Eve").press(card.button("Accept")).ok()).isFalse();
        club.restart();

        assertThat(club.as("Bob").press(card.button("Accept")).result())
                .containsEntry("turn", 1)
                .containsKey("deadline");
        assertThat(club.game().state().pace()).isEqualTo(Pace.STRICT);
        assertThat(club.press(card.button("Accept")).text()).contains("no longer open");
        club.concede();

        assertThat(club.standings()).containsExactly("Ann 1516 1 0 0", "Bob 1484 0 0 1");
        assertThat(club.ok("/club standings rules:medieval").result()).containsEntry("standings", List.of());
        Row.Menu reports = club.ok("/club history").menus().get(0);
        club.ok("/game new scenario:tavern");
        assertThat(club.press(reports.id(), reports.choices().get(0).value(), Press.Source.PRIVATE_MESSAGE)
                        .file("report.html")
                        .bytes())
                .isNotEmpty();
    }

    @Test
    void aRematchSwapsSidesAndKeepsTheArmiesAndTheTerms() {
        club.ok(
                "/game new scenario:duel turns:7 deadline:1h",
                "/game join",
                "/army add Milady, superb",
                "as Bob",
                "/game join",
                "/game start");
        Answer end = club.concede();
        assertThat(club.as("Eve").press(end.button("Rematch")).ok()).isFalse();
        Answer offer = club.as("Bob").press(end.button("Rematch"));
        assertThat(club.press(offer.button("Accept")).ok()).isFalse();

        assertThat(club.as("Ann").press(offer.button("Accept")).text())
                .contains("Musketeers, played by Bob", "Milady", "7 turns", "deadline 1 hour");
        club.concede();

        assertThat(club.standings()).containsExactly("Bob 1501 1 0 1", "Ann 1499 1 0 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/game computer;/game start",
                "/game join side:Guards;/game start",
                "as Bob;/game join;/game start;as Ann;/umpire set figure:G1 state:1 wound",
                "as Bob;/game join;/game start;as Ann;/umpire turns 2"
            })
    void aGameThatWasNoFairMatchIsListedButNotRated(String lines) {
        club.ok("/game new scenario:duel", "/game join");
        club.ok(lines.split(";"));
        club.playOut();

        assertThat(club.standings()).isEmpty();
        assertThat(club.ok("/club history").text()).contains("not rated");
    }

    @Test
    void settingsGiveDefaultsAndSayWhoMayStartWhere() {
        club.ok(
                "/club settings house-rules:initiative=cards, rout-test=per-death pace:strict deadline:1 day joining:closed");
        assertThat(club.ok("/game new scenario:tavern pace:postal").text())
                .contains("postal pace", "initiative: cards", "deadline 1 day");
        assertThat(club.game().access().joining()).isEqualTo(Joining.CLOSED);

        club.ok("in lounge", "/club settings starting-here:nobody");
        assertThat(List.of("/game new", "/game learn", "/club challenge duel", "/club league duel"))
                .allMatch(it -> club.refused(it).contains("no games here"));
        assertThat(club.onDiscord().refused("/club settings starting:nobody")).contains("Manage Server");
        club.ok("/game new");
    }

    @Test
    void aThreadGoesByItsChannelsRule() {
        ClubSettings settings = new ClubSettings(
                Map.of(), Map.of(), ClubSettings.Starters.NOBODY, Map.of("1", ClubSettings.Starters.MANAGERS));
        Caller inThread = new Caller(
                Caller.Edge.DISCORD, new ServerId("9"), new ChannelId("2"), Player.NOBODY, false, new ChannelId("1"));

        assertThat(settings.startersFor(inThread)).isEqualTo(ClubSettings.Starters.MANAGERS);
    }

    @Test
    void theStatusSaysWhoIsAwayAndWhenTheDeadlineReallyFalls() {
        club.start(TAVERN + " deadline:1h");
        club.ok("as Bob", "/me away 3 days");

        Answer status = club.as("Ann").ok("/game status");

        assertThat(status.text()).contains("Bob is away until", "put off");
        assertThat(status.result())
                .containsEntry(
                        "deadline",
                        club.now().plus(Duration.ofDays(3).plusHours(1)).toString());
    }
}
