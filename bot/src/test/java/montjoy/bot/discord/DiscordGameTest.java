package montjoy.bot.discord;

import static montjoy.bot.discord.Person.ANNE;
import static montjoy.bot.discord.Person.BEN;
import static montjoy.bot.discord.Person.MAUD;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import montjoy.bot.chat.DiceMarks;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Games through the real JDA client. */
class DiscordGameTest {
    @RegisterExtension
    final DiscordClub club = new DiscordClub();

    @TempDir
    Path data;

    @BeforeEach
    void logIn() {
        club.start(data);
    }

    @Test
    void aResultIsPostedAheadOfItsReplayAndStandsIfThatIsRefused() {
        club.discord.fail(call -> call.files().contains("replay.gif"), 413, 40005);
        Post card = begin(Place.TEXT, ANNE, BEN);
        Person awaited = pingedBy(card);
        while (!card.text.contains("Dice secret")) {
            club.as(awaited, Place.TEXT).press(card, card.control(card.labels().get(0)));
            card = newest(Place.TEXT);
            awaited = card.pinged.isEmpty() ? awaited : pingedBy(card);
        }

        assertThat(card.isCard).isTrue();
        assertThat(card.files).containsExactlyInAnyOrder("map.png", "report.html");
        assertThat(club.log()).anyMatch(line -> line.contains("Could not add a file"));
        assertThat(data.resolve("unposted")).isEmptyDirectory();
    }

    @Test
    void aWholeGameByButtonsOutlivesARestartKeepsOneLiveCardAndPingsOnlyWhoeverIsAwaited() {
        Post card = begin(Place.TEXT, ANNE, BEN);
        Person awaited = pingedBy(card);
        int presses = 0;
        while (!card.text.contains("Dice secret")) {
            assertThat(++presses).isLessThan(200);
            if (presses == 2) {
                club.stop();
                club.start(data);
            }
            DataObject button = card.control(card.labels().get(0));
            Post refusal =
                    club.as(other(awaited), Place.TEXT).press(card, button).post();
            assertThat(refusal.text).startsWith("It is not your go.");
            assertThat(refusal.isPrivate).isTrue();

            club.as(awaited, Place.TEXT).press(card, button);
            Post next = newest(Place.TEXT);
            assertThat(next.isCard).isTrue();
            assertThat(next.files)
                    .containsExactlyInAnyOrderElementsOf(
                            next.text.contains("Dice secret")
                                    ? List.of("map.png", "report.html", "replay.gif")
                                    : List.of("map.png"));
            assertThat(club.discord.publicPosts(Place.TEXT))
                    .filteredOn(post -> !post.id.equals(next.id))
                    .allSatisfy(post -> {
                        assertThat(post.labels()).isSubsetOf("Details");
                        assertThat(post.files).isEmpty();
                    });
            if (!next.id.equals(card.id)) {
                assertThat(next.pinged).doesNotContain(awaited.id());
                awaited = next.pinged.isEmpty() ? awaited : pingedBy(next);
            }
            card = next;
        }
        assertThat(presses).isGreaterThan(2);
        String record = club.discord.publicPosts(Place.TEXT).stream()
                .map(post -> post.text)
                .collect(Collectors.joining("\n"));
        List<String> turns = Pattern.compile("\\*\\*Turn (\\d+)\\.\\*\\* Initiative")
                .matcher(record)
                .results()
                .map(it -> it.group(1))
                .toList();
        assertThat(turns)
                .as("each turn stays in the record, once")
                .isNotEmpty()
                .isEqualTo(IntStream.rangeClosed(1, turns.size())
                        .mapToObj(String::valueOf)
                        .toList());
        assertThat(club.discord.posts.stream().flatMap(post -> post.pinged.stream()))
                .contains(ANNE.id(), BEN.id());
        assertThat(club.discord.calls)
                .filteredOn(call -> call.route().matches("(POST|PATCH) /(?!applications).*")
                        && call.body().getInt("type", 0) != Exchange.DEFER_UPDATE)
                .isNotEmpty()
                .allSatisfy(call -> {
                    assertThat(call.message().getObject("allowed_mentions").getArray("parse"))
                            .isEmpty();
                    if (call.route().startsWith("PATCH") || call.body().getInt("type", 0) == Exchange.UPDATE) {
                        assertThat(Post.allowedUsers(call)).isEmpty();
                    }
                });
        assertThat(club.log()).allMatch(line -> line.startsWith("INFO"));
    }

    @Test
    void menusAutocompleteAndTheFormGiveOrders() {
        Client anne = club.as(ANNE, Place.TEXT);
        assertThat(anne.suggestions("game new", "scenario:tav")).containsExactly("tavern");
        Post card = begin(Place.TEXT, ANNE, ANNE);
        assertThat(anne.suggestions("order", "orders:aut")).contains("auto");

        anne.press(card, "More");
        String before = card.text;
        anne.pick(card, "Go to", 0);
        card = newest(Place.TEXT);
        assertThat(card.text).isNotEqualTo(before);

        anne.press(card, "More");
        Exchange form = anne.press(card, "Type orders");
        assertThat(form.acknowledged().message().getString("title")).isEqualTo("Your orders");
        Exchange typed = anne.submit(form, "auto\nnobody attack the moon");
        assertThat(typed.answeredPublicly()).isTrue();
        assertThat(typed.posts).anyMatch(post -> post.isPrivate && post.text.contains("moon"));
    }

    @Test
    void thereIsOneLobbyWhichTheHostsMenusChange() {
        Client anne = club.as(ANNE, Place.TEXT);
        Post lobby = anne.slash("game new", "scenario:duel").post();
        anne.slash("game join");
        club.as(BEN, Place.TEXT).slash("game join");
        assertThat(club.as(BEN, Place.TEXT).pick(lobby, "Host: another", 0).post().text)
                .startsWith("Only the host");
        anne.pick(lobby, "Host: another", 0);
        anne.pick(lobby, "Host: change", 0);
        assertThat(club.discord.publicPosts(Place.TEXT)).containsExactly(lobby);
        assertThat(lobby.text)
                .contains("Agincourt", "**English**: " + ANNE.name(), "**French**: @", "everyone", "own table");
    }

    @Test
    void aPrivateButtonThatOnlyChangesTheLobbyIsAnswered() {
        Client anne = club.as(ANNE, Place.TEXT);
        anne.slash("game new", "scenario:tavern");
        anne.slash("game join");
        club.as(BEN, Place.TEXT).slash("game join");
        Client third = club.as(Person.MAUD, Place.TEXT);
        Post which = third.slash("game join").post();
        club.as(BEN, Place.TEXT).slash("game leave");
        assertThat(third.press(which, "Join Guards").post().text).contains("Maud joins", "The lobby shows it.");
    }

    @Test
    void aGroupsFormSetsItsOrdersAndTheSheetGoesWhenItsWaitIsOver() {
        Client anne = club.as(ANNE, Place.TEXT);
        anne.slash("game new", "scenario:skirmish");
        anne.slash("game join");
        club.as(BEN, Place.TEXT).slash("game join");
        anne.slash("game start");
        anne.press(newest(Place.TEXT), "Ready");
        club.as(BEN, Place.TEXT).press(newest(Place.TEXT), "Ready");

        Post card = newest(Place.TEXT);
        Post sheet = anne.press(card, "My orders").post();
        anne.submit(anne.press(sheet, "Order"), List.of("Fall back", "Hold fire", "Charge nearest"));
        assertThat(sheet.text).containsPattern("\\*\\*Longbows\\*\\* \\(\\d+\\): fall back; hold fire; charge nearest");
        anne.press(sheet, "Ready");
        assertThat(newest(Place.TEXT)).isSameAs(card);
        assertThat(card.text).contains(ANNE.name() + " is ready");
        club.as(BEN, Place.TEXT).press(card, "Ready");
        assertThat(List.of(sheet, card)).allMatch(post -> post.deleted);
    }

    @Test
    void diceArePicturesUploadedOnce() {
        StandIn.until("the dice are uploaded", () -> club.discord.emojis.size() == DiceMarks.Face.ALL.size());
        club.stop();
        club.start(data);
        StandIn.until(
                "a roll has pictures",
                () -> club.as(ANNE, Place.TEXT)
                        .slash("roll", "dice:3d6 4+")
                        .post()
                        .text
                        .matches("(?s).*(<:(die[123]|hit[456]):\\d+>){3}.*"));
        assertThat(club.discord.calls)
                .filteredOn(call -> call.route().matches("POST .*/emojis"))
                .hasSize(12);
        assertThat(club.as(ANNE, Place.TEXT).slash("roll", "dice:25d6 4+").post().text)
                .doesNotContain("<:");
    }

    @Test
    void aRefusedCardIsToldPlainlyAndACardThatCannotBeTidiedKeepsItsStory() {
        club.discord.fail(call -> call.route().matches("(PATCH|DELETE) .*"), 403, 50013);
        begin(Place.TEXT, ANNE, ANNE);
        club.discord.fail(call -> call.json().contains("accent_color"), 400, 50035);
        club.as(ANNE, Place.TEXT).slash("order", "orders:hold");
        assertThat(newest(Place.TEXT)).satisfies(post -> {
            assertThat(post.isCard).isFalse();
            assertThat(post.text).contains(" holds.");
            assertThat(post.labels()).contains("Hold");
        });
        assertThat(club.discord.publicPosts(Place.TEXT)).anyMatch(post -> post.text.contains("Initiative"));
    }

    @Test
    void aDmAThreadAndAForumPostEachHoldTheirOwnGame() {
        for (Place place : List.of(Place.DM, Place.THREAD, Place.FORUM_POST)) {
            Post card = begin(place, ANNE, ANNE);
            String before = card.text;
            club.as(ANNE, place).press(card, "Auto");
            assertThat(newest(place).text).as("in %s", place).isNotEqualTo(before);
            assertThat(data.resolve("channels").resolve(place.id()).resolve("game.json"))
                    .exists();
        }
        assertThat(club.discord.posts).noneMatch(post -> post.labels().contains("Start"));
    }

    @ParameterizedTest
    @EnumSource(names = {"THREAD", "ELSEWHERE"})
    void someoneWithManageServerCanEndTheGame(Place place) {
        begin(place, ANNE, BEN);
        assertThat(club.as(BEN, place).slash("game end").post().text).startsWith("Only the host");
        Client maud = club.as(MAUD, place);
        Post question = maud.slash("game end").post();
        Exchange end = maud.press(question, "End and score");
        assertThat(question.labels()).isEmpty();
        assertThat(end.posts).anyMatch(post -> !post.isPrivate && post.text.contains("Dice secret"));
    }

    @Test
    void aChallengeIsPlayedInAThreadOrFailingThatInTheChannel() {
        for (Place where : List.of(Place.THREAD, Place.TEXT)) {
            Post card = club.as(ANNE, Place.TEXT)
                    .slash("club challenge", "scenario:duel")
                    .post();
            club.as(BEN, Place.TEXT).press(card, "Accept");

            StandIn.until(
                    "the game has begun",
                    () -> club.discord.publicPosts(where).stream().anyMatch(it -> it.files.contains("map.png")));
            assertThat(card.labels()).isEmpty();
            assertThat(club.discord.publicPosts(where))
                    .anySatisfy(it -> assertThat(it.pinged).containsExactlyInAnyOrder(ANNE.id(), BEN.id()));
            club.discord.fail(call -> call.route().endsWith("/threads"), 403, 50013);
        }
        assertThat(club.discord.calls)
                .filteredOn(call -> call.route().endsWith("/threads"))
                .hasSize(2);
    }

    private Post begin(Place place, Person musketeer, Person guard) {
        Client host = club.as(musketeer, place);
        Post lobby = host.slash("game new", "rules:swordplay", "scenario:duel").post();
        host.press(lobby, "Join Musketeers");
        club.as(guard, place).press(lobby, "Join Guards");
        host.press(lobby, "Start");
        return newest(place);
    }

    private Post newest(Place place) {
        List<Post> posts = club.discord.publicPosts(place);
        return posts.get(posts.size() - 1);
    }

    private static Person pingedBy(Post post) {
        assertThat(post.pinged).hasSize(1);
        return post.pinged.contains(ANNE.id()) ? ANNE : BEN;
    }

    private static Person other(Person person) {
        return person.equals(ANNE) ? BEN : ANNE;
    }
}
