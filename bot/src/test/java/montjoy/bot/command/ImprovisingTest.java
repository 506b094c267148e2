package montjoy.bot.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.SideId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImprovisingTest extends ClubNight {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scenario:tavern             | side:Guards figures:2 guards, good; Milady, superb at:the door | 3
            scenario:tavern pace:postal | side:Guards figures:Milady, superb at:12,6                     | 1
            scenario:tavern table:own   | side:Guards figures:2 guards, good                             | 2
            scenario:agincourt          | side:French figures:12 crossbows; 3 mounted knights at:west stakes     | 15
            scenario:skirmish table:own | side:French figures:4 mounted knights                          | 4
            """)
    void g9ReinforcementsComeOnFightAndCanBeTakenBack(String options, String what, int count) throws IOException {
        club.withWebTable().start(options + " turns:3");
        if (options.contains("agincourt")) {
            club.ok("/order ready", "as Bob", "/order ready", "as Ann");
        }
        List<FigureStatus> before = club.game().state().figures();
        assertThat(club.as("Bob").refused("/umpire add " + what)).contains("host");

        assertThat(club.as("Ann").ok("/umpire add " + what).text()).contains("arrive");
        assertThat(club.game().state().figures())
                .hasSize(before.size() + count)
                .extracting(FigureStatus::id)
                .doesNotHaveDuplicates();
        club.restart();
        club.ok("/game undo");
        assertThat(club.game().state().figures()).isEqualTo(before);
        assertThat(details()).contains("arrive");
        if (!club.game().state().ownTable()) {
            assertThat(club.page("/table").ask("steps", Map.of("from", 0)).json())
                    .isNotEmpty();
        }
        Path export = Files.write(
                home.resolve("game.json"),
                club.ok("/game export").file("game.json").bytes());

        club.ok("/umpire add " + what);
        while (!club.game().over()) {
            club.asAwaited().ok(club.game().state().waitsAsOne() ? "/order next" : "/order auto");
        }
        assertThat(club.ok("/game report").file("report.html").bytes()).isNotEmpty();
        club.ok("in other", "/game import file:" + export);
    }

    @Test
    void aFigureIsMovedToALandmarkOrAsNearAsThereIsRoom() {
        club.start(TAVERN);
        club.ok("/umpire move figure:Athos to:the door", "/umpire move figure:Porthos to:door");

        List<FigureStatus> figures = club.game().state().figures();
        assertThat(figures.get(0).at().distanceTo(figures.get(1).at())).isBetween(0.9, 3.0);
        assertThat(club.refused("/umpire move figure:Athos to:the moon")).contains("landmark");
    }

    @Test
    void aModifierShowsInTheWorkingForOneExchangeOrUntilRemoved() {
        club.start("scenario:duel table:own");
        club.ok(
                "/umpire modifier figure:D'Artagnan by:2 reason:sun behind him",
                "/umpire modifier figure:Rochefort by:2 reason:armour lasts:until-removed");

        assertThat(attack()).contains("+2 sun behind him", "+2 armour");
        assertThat(attack()).contains("+2 armour").doesNotContain("sun behind him");
        club.ok("as Ann", "/umpire remove armour");
        assertThat(attack()).doesNotContain("armour");
    }

    @Test
    void aModifierInABattleChangesEachFiguresDice() {
        club.start("scenario:skirmish table:own dice:players");
        club.ok("/order next", "/umpire modifier figure:longbows by:-1 reason:wet strings");

        assertThat(club.ok("/order 3 longbows shoot 3 crossbows at 5").text()).contains("3 dice to shoot");
        assertThat(club.ok("/order no hits").text()).contains("wet strings");
        assertThat(club.ok("/order 1 longbows shoot 1 crossbows at 5").text()).contains("2 dice to shoot");
    }

    @Test
    void secretsAreReadOnlyByTheirOwnersAndObjectivesAreRevealedAtTheEnd() throws IOException {
        club.ok(
                "as Uma",
                "/game new " + TAVERN,
                "as Ann",
                "/game join",
                "as Bob",
                "/game join",
                "/game start",
                "as Uma");
        List<Answer> told = List.of(
                club.ok("/umpire note figure:Athos text:limps badly"),
                club.ok("/umpire note figure:Bicarat text:has the letter side:Guards"),
                club.ok("/umpire objective side:Musketeers text:spare Rochefort"),
                club.as("Ann").ok("/umpire roll dice:1d6 label:eavesdropping"));
        club.restart();

        assertThat(told)
                .map(it -> it.only(Message.Delivery.PUBLIC).whole())
                .noneMatch(it -> it.matches("(?s).*(letter|spare|eavesdropping).*"));
        assertThat(club.as("Ann").ok("/umpire notes").text())
                .contains("limps", "spare", "eavesdropping")
                .doesNotContain("letter");
        assertThat(club.as("Bob").ok("/game status").text())
                .contains("limps", "letter")
                .doesNotContain("spare", "eavesdropping");
        assertThat(club.press(told.get(3).button("Read it")).ok()).isFalse();
        assertThat(club.complete("umpire remove", "what", "")).isEmpty();
        assertThat(club.as("Uma").press(told.get(3).button("Read it")).text()).contains("eavesdropping");
        assertThat(club.as("Eve").ok("/umpire notes").text()).contains("limps").doesNotContain("letter", "spare");
        assertThat(Files.readString(club.log())
                        + new String(club.ok("/game export").file("game.json").bytes(), UTF_8))
                .doesNotContain("the letter", "spare Roch", "eavesdropping");

        assertThat(club.playOut().text()).contains("spare Rochefort").doesNotContain("the letter");
    }

    @Test
    void notesAndTurnsCanBeUndone() {
        club.start(TAVERN + " turns:2");
        assertThat(club.ok("/umpire turns 3").text()).contains("5 turns", "of 5");
        club.ok("/umpire note figure:Athos text:limps", "/game undo");
        assertThat(club.ok("/umpire notes").text()).doesNotContain("limps");

        assertThat(club.ok("/game undo").text()).contains("of 2");
    }

    @Test
    void anUmpireWithNoSeatPlaysAVacantSideUntilSomeoneTakesIt() {
        club.ok("as Uma", "/game new " + TAVERN, "as Ann", "/game join", "as Uma", "/game start");
        assertThat(club.game().awaited()).extracting(Player::name).containsExactly("Uma");

        club.ok("/order bicarat hold; guard 1 hold");

        assertThat(club.game().seats().everyone()).extracting(Player::name).containsExactly("Ann");
        club.ok("as Bob", "/game join");
        assertThat(club.game().figuresOf(club.game().host())).isEmpty();
    }

    @Test
    void anUmpirePlaysUnclaimedFiguresButNobodysOwn() {
        club.ok(
                "as Uma",
                "/game new " + TAVERN,
                "as Ann",
                "/game join",
                "as Bob",
                "/game join figures:Guard 1",
                "/game start",
                "as Uma");

        club.ok("/order bicarat hold");

        assertThat(club.game().awaited()).extracting(Player::name).containsExactly("Bob");
        assertThat(club.game().figuresOf(club.game().host())).hasSize(5);
        assertThat(club.game().figuresOf(club.as("Bob").caller().player())).hasSize(6);
    }

    @Test
    void anUmpireWhoTakesUpASideCannotReadItsOldOrders() {
        club.start("scenario:agincourt");
        club.ok(
                "/order ready",
                "as Bob",
                "/order ready",
                "/order knights go to 4,20",
                "/order ready",
                "as Ann",
                "/order ready");
        club.ok("as Bob", "/game leave", "as Ann", "/umpire play");

        assertThat(club.game().state()).isEqualTo(club.game().state().withoutAnyOrders(new SideId("French")));
        assertThat(club.game().figuresOf(club.caller().player()))
                .hasSameSizeAs(club.game().state().figures());
    }

    private String attack() {
        club.asAwaited();
        return club.ok("/order attack " + (club.caller().player().name().equals("Ann") ? "Rochefort" : "D'Artagnan")
                        + " rolled 3 v 3")
                .text();
    }
}
