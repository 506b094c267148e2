package montjoy.bot.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import montjoy.bot.session.Game;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.Pace;
import montjoy.engine.geometry.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UmpiringTest extends ClubNight {
    @ParameterizedTest
    @ValueSource(strings = {"set athos state:prone", "move athos to:5,5", "skip", "seat player:Bob replaces:Ann"})
    void onlyTheHostOrAModeratorUmpires(String command) {
        club.start(TAVERN);
        assertThat(club.as("Bob").refused("/umpire " + command)).contains("Only the host, Ann");
    }

    @Test
    void someoneWithManageServerNeedsNoSeat() {
        club.start(TAVERN);
        Caller moderator = new Caller(club.caller().channel(), new Player(new PlayerId("mod"), "Mod"), true);
        Reply reply = club.bot()
                .answer(new Request(moderator, "umpire set", Map.of("figure", "athos", "state", "2 wounds, prone")))
                .join();
        assertThat(new Answer(reply).only(Message.Delivery.PUBLIC).text())
                .startsWith("Mod, as umpire: Athos is now on skill 3, 2 wounds, prone.");
        assertThat(club.ok("/game log").text())
                .contains("Umpire's correction: Athos")
                .doesNotContain("Mod");
    }

    @Test
    void anUnsureOrderToAFigureThatIsOutOffersNoEmptyButton() {
        club.start("scenario:tavern");
        club.ok("/umpire set figure:G4 state:out", "as Bob");

        Answer answer = club.say("/order G4 close on Guard");

        assertThat(answer.text()).contains("out of the fight").doesNotContain("Did you mean");
        assertThat(answer.buttons()).isEmpty();
    }

    @Test
    void playMovesOnFromAFigureThatIsPutOutAndHeCanBeBroughtBack() {
        club.start(TAVERN);
        assertThat(club.ok("/umpire set bicarat state:out").text()).contains("Guard 1 (G5");
        assertThat(club.ok("/umpire set bicarat state:1 wound").text()).contains("Bicarat is now on skill 3, 1 wound.");
        club.ok("/umpire set bicarat state:fled");
        assertThat(club.refused("/umpire set bicarat state:standing")).contains("/umpire move");
        assertThat(club.refused("/umpire move bicarat to:99,99")).contains("cannot stand");
        Point free = figure("M1").at();
        club.ok("/umpire set athos state:fled", "/umpire move bicarat to:" + free);
        assertThat(club.game().state().figures())
                .anySatisfy(it -> assertThat(it.name() + " " + it.at()).isEqualTo("Bicarat " + free));
        assertThat(club.playOut().result()).containsEntry("over", true);
    }

    @Test
    void aSkipPlaysTheAbsentPlayersWholeRun() {
        club.start(TAVERN);
        assertThat(club.refused("/umpire skip player:Ann")).contains("not waiting for Ann");
        Answer skipped = club.ok("/umpire skip");
        assertThat(skipped.text()).contains("Bicarat holds.", "Guard 1 holds.", "Porthos (M2");
        assertThat(club.ok("/game log").text()).contains("The umpire skips a player of the Guards.");
    }

    @Test
    void aSeatIsHandedOverWithItsFigures() {
        club.start(TAVERN);
        club.ok("as Cat", "/game join figures:bicarat", "as Ann");
        assertThat(club.ok("/umpire seat player:Dan replaces:cat").pinged()).containsExactly("Dan");
        assertThat(club.as("Cat").refused("/order hold")).contains("You are not playing");
        assertThat(club.as("Ann").refused("/umpire seat player:Ann replaces:Dan"))
                .contains("cannot also join the opponent");
        assertThat(club.ok("/umpire seat replaces:Dan").pinged()).containsExactly("Bob");
    }

    @Test
    void aTeammateActsForAnAbsentOne() {
        Answer start = club.start(TAVERN);
        club.ok("as Cat", "/game join figures:bicarat", "as Bob");
        assertThat(club.refused("/order auto")).contains("Nothing is waiting on you");
        assertThat(club.refused("/order hold")).contains("not your go");
        assertThat(club.refused("/order bicarat attack zorro")).contains("I do not know “zorro”");
        ControlId confirm = club.press(start.button("Hold")).button("Play it for Cat");
        assertThat(club.press(confirm, null, Press.Source.PRIVATE_MESSAGE).text())
                .contains("Bob acts for Cat.", "Bicarat holds.");
    }

    @Test
    void noCorrectionShowsASealedOrder() {
        club.start("scenario:skirmish");
        club.ok(
                "/order ready",
                "as Bob",
                "/order ready",
                "/order detach 2 crossbows as Ambush; ambush advance 3",
                "as Ann");
        for (String command : List.of(
                "set 1 crossbow state:dead",
                "set french general state:dazed 2",
                "move sergeants to:2 south, facing e",
                "skip player:Bob")) {
            assertThat(club.ok("/umpire " + command).text()).doesNotContain("Ambush", "advance");
        }
        assertThat(club.refused("/umpire set ambush state:dead"))
                .contains("I do not know “ambush”")
                .doesNotContain("Ambush");
        assertThat(club.ok("/game log").text()).doesNotContain("Ambush");
        assertThat(figure("F1").status()).containsExactly("dead");
        assertThat(club.ok("/umpire seat player:Dan replaces:Bob", "as Dan", "/order")
                        .text())
                .doesNotContain("Ambush");
        assertThat(club.playOut().result()).containsEntry("over", true);
    }

    @Test
    void theHostCannotReadASheetByChangingSides() {
        club.start("scenario:skirmish pace:strict");
        club.ok(
                "/order ready",
                "as Bob",
                "/order ready",
                "as Ann",
                "/order ready",
                "as Bob",
                "/order knights close on longbows; ready",
                "as Ann",
                "/game leave");
        assertThat(club.refused("/umpire seat player:Ann side:French")).contains("has played the other side");
        assertThat(club.ok("/umpire seat player:Ann replaces:Bob", "/order").text())
                .contains("Knights (2): hold");
    }

    @Test
    void aGroupsDeadAreLeftAloneUnlessTheyAreCounted() {
        club.start("scenario:skirmish table:own");
        club.ok("/umpire set 2 spears state:dead");
        assertThat(club.refused("/umpire set spears state:standing")).contains("Say how many");
        assertThat(club.ok("/umpire set spears state:dazed 2").text())
                .contains("4 Spears are now dazed for 2 more turns");
        assertThat(club.ok("/umpire set spears state:fled").text()).contains("4 Spears are now fled");
        assertThat(club.ok("/umpire set 1 spear state:standing").text()).contains("is now back in the battle");
    }

    @Test
    void realDiceAreForTheOwnTable() {
        club.start(TAVERN);
        assertThat(club.as("Bob").refused("/order attack athos rolled 6 6 1")).contains("on your own table");
    }

    @Test
    void thePaceChangesOnlyIfAllAgree() {
        club.start(TAVERN);
        club.ok("as Cat", "/game join");
        assertThat(club.refused("/game settings turns:3")).contains("only the pace or the deadline");
        Answer asked = club.ok("/game settings pace:strict");
        assertThat(asked.pinged()).containsExactly("Ann", "Bob");
        assertThat(club.as("Eve").press(asked.button("Agree")).ok()).isFalse();
        club.ok("as Ann", "press Agree", "as Bob", "press No");
        assertThat(club.press(asked.button("Agree")).text()).contains("no longer being asked");
        club.ok("/game settings pace:strict", "as Ann", "press Agree");
        club.restart();
        assertThat(club.game().state().pace()).isEqualTo(Pace.STANDARD);
        assertThat(club.as("Cat").press(asked.button("Agree")).text()).contains("All agree");
        assertThat(club.game().state().pace()).isEqualTo(Pace.STRICT);
    }

    @Test
    void gamesInSeveralChannelsAreListedAndKeptApart() throws IOException {
        ControlId hold = club.start(TAVERN).button("Hold");
        Game tavern = club.game();
        club.ok("in field");
        club.start("scenario:skirmish");
        assertThat(club.as("Bob").press(hold).ok()).isFalse();
        club.ok("/order ready", "in old");
        club.start("scenario:duel");
        club.ok("/game end", "press Abandon", "in console");
        assertThat(club.game()).isEqualTo(tavern);
        String listed = club.as("Bob").ok("/me games").text();
        assertThat(listed.lines())
                .hasSize(2)
                .first()
                .asString()
                .startsWith("- #console")
                .endsWith("turn 1, waiting for you.");
        assertThat(listed).endsWith("deploying, waiting for Ann.");
        Files.move(club.data().resolve("index"), home.resolve("lost"));
        assertThat(club.ok("/me games").text()).isEqualTo(listed);
        assertThat(club.as("Eve").ok("/me games").text()).contains("no game");
    }

    private FigureStatus figure(String id) {
        return club.game().state().figures().stream()
                .filter(it -> it.id().text().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
