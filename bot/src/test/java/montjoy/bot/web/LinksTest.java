package montjoy.bot.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Press;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import montjoy.bot.club.Page;
import montjoy.bot.session.TableLinks;
import org.junit.jupiter.api.Test;

class LinksTest extends ClubNight {
    @Test
    void theTableIsOffUntilItsHostTurnsItOn() {
        assertThat(club.start(TAVERN).labels()).doesNotContain("Table");
        assertThat(club.refused("/table")).contains("WEB_PORT");
    }

    @Test
    void aPlayerGetsTheirSeatAndAnyoneElseWatches() {
        Answer card = club.withWebTable().start(TAVERN);
        Answer link = club.as("Bob").press(card.button("Table"));
        Page bob = new Page((String) link.result().get("link"));
        Page eve = club.as("Eve").page("/table");

        assertThat(link.messages()).extracting(Message::delivery).containsOnly(Message.Delivery.PRIVATE);
        assertThat(bob.view().get("sides").findValuesAsText("mine")).containsExactly("false", "true");
        assertThat(eve.view().get("sides").findValuesAsText("mine")).containsOnly("false");
        assertThat(eve.act("typed", "bicarat hold").status()).isEqualTo(403);
        assertThat(club.as("Bob")
                        .page("/table watch:true")
                        .act("typed", "bicarat hold")
                        .status())
                .isEqualTo(403);
        assertThat(club.as("Ann")
                        .page("/table")
                        .act("typed", "bicarat hold")
                        .json()
                        .get("ok")
                        .asBoolean())
                .isFalse();
        assertThat(bob.act("typed", "bicarat hold").json().get("ok").asBoolean())
                .isTrue();
    }

    @Test
    void aLinkOpensNothingBeyondItsPurpose() {
        club.withWebTable().start(TAVERN);
        Page seat = club.page("/table");
        Page editor = club.page("/table edit:true");
        String game = seat.view().get("game").asText();

        assertThat(List.of("shelf", "check", "trial", "start", "invite"))
                .allSatisfy(route -> assertThat(
                                seat.ask(route, Map.of("scenario", "duel", "seating", "both", "side", 0))
                                        .status())
                        .isEqualTo(403));
        assertThat(editor.at(club.caller().channel().text()).status()).isEqualTo(403);
        assertThat(seat.act(
                                "button",
                                club.game().control(ControlVerbs.TABLE, "").toString())
                        .status())
                .isEqualTo(403);

        club.ok("in other");
        club.start("scenario:duel");
        assertThat(seat.at(club.caller().channel().text()).view().get("game").asText())
                .isEqualTo(game);
    }

    @Test
    void theEditorStartsAGameInItsChannelUnlessOneIsBeingPlayed() {
        Page editor = club.withWebTable().page("/table edit:true");
        Map<String, Object> duel = Map.of("scenario", "duel", "seating", "recruit", "side", 0);

        Page seat = new Page(editor.ask("start", duel).json().get("link").asText());

        assertThat(seat.view().get("game").asText()).isEqualTo(club.game().id().text());
        assertThat(club.fromTheWeb().text()).contains("Initiative");
        assertThat(editor.ask("start", duel).status()).isEqualTo(422);
    }

    @Test
    void aLinkOutlivesARestartButNotItsWeekOrANewLink() {
        club.withWebTable().start(TAVERN);
        Page first = club.page("/table");
        Page second = club.page("/table");
        club.restart();

        assertThat(first.status()).isEqualTo(401);
        assertThat(second.status()).isEqualTo(200);
        club.skip(TableLinks.LIFE);
        assertThat(second.status()).isEqualTo(401);
    }

    @Test
    void aLinkDiesWithItsSeatOrItsHolder() {
        club.withWebTable().start(TAVERN);
        Page bob = club.as("Bob").page("/table");
        CompletableFuture<Page.Got> open = bob.nextView();
        club.ok("/game leave");
        assertThat(open.join().status()).isEqualTo(401);
        club.ok("/game join");
        assertThat(bob.status()).isEqualTo(401);

        Page eve = club.as("Eve").page("/table");
        club.press(club.ok("/me forget").buttons().get(0).id(), null, Press.Source.PRIVATE_MESSAGE);
        assertThat(eve.status()).isEqualTo(401);
    }

    @Test
    void noTokenIsStoredOrLogged() throws IOException {
        club.withWebTable().start(TAVERN);
        Page bob = club.as("Bob").page("/table");
        bob.act("typed", "bicarat hold");
        String secret = bob.token().substring(bob.token().indexOf('.') + 1);

        try (Stream<Path> files = Files.walk(club.data())) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file).content().doesNotContain(secret));
        }
        assertThat(logged()).doesNotContain(secret);
        assertThat(new Page(bob.link().replace(secret, "A".repeat(secret.length()))).status())
                .isEqualTo(401);
    }
}
