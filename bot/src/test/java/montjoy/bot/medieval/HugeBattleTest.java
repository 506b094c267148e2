package montjoy.bot.medieval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Row;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The club holds every reply to Discord's limits, so these tests need only check that nothing is lost. */
class HugeBattleTest extends ClubNight {
    private static final int GROUPS = 25;

    @BeforeEach
    void setUpTwentyFiveGroupsASide() throws IOException {
        club.configure("scenarios/host.json", """
            {"rules": "medieval", "title": "@everyone **Host**", "description": "Many groups.", "turns": 1,
             "table": {"width": 104, "depth": 14, "look": "grass", "openEdges": ["north", "south"], "terrain": []},
             "sides": [%s, %s]}
            """.formatted(side("E", "south", 4), side("F", "north", 10)));
    }

    @Test
    void theReportNamesEveryGroupAndPingsNobodyByAccident() {
        club.start("scenario:host");
        Ford.allReady(club);
        assertThat(whole(club.ok("/order all advance 1"))).contains(names("E"));
        assertThat(whole(club.ok("/game status"))).contains(names("E")).contains(names("F"));
        assertThat(club.complete("order", "orders", "")).isNotEmpty();

        club.as("Bob").ok("/order all advance 1");
        Answer report = Ford.allReady(club);
        assertThat(report.markdown()).doesNotContain("@everyone", "<@&1>", "**x**");
        for (String name : names("F")) {
            assertThat(whole(report)).contains(" shoot " + name + ":");
        }
        assertThat(report.labels()).contains("Details");
        assertThat(whole(club.ok("/game log"))).contains(names("E")).contains(names("F"));
    }

    @Test
    void onePersonOnBothSidesCanPickAnyOfFiftyGroups() {
        Answer sheet = club.ok("/game new scenario:host", "/game join", "/game join", "/game start", "/order");
        Set<String> offered = new HashSet<>();
        for (int page = 0; page < 3; page++) {
            Row.Menu groups = sheet.menus().get(0);
            groups.choices().forEach(choice -> offered.add(choice.value()));
            sheet = club.press(groups.id(), groups.choices().get(GROUPS - 1).value(), Press.Source.PRIVATE_MESSAGE);
            assertThat(sheet.first().text()).as("the picked group's orders").contains("▶");
        }
        assertThat(offered).hasSize(2 * GROUPS);
    }

    private static String side(String letter, String edge, int y) {
        String groups = IntStream.range(0, GROUPS)
                .mapToObj(i -> "{\"name\": \"%s\", \"troop\": \"longbow\", \"count\": 3, \"at\": [%d, %d]}"
                        .formatted(names(letter)[i], 4 + 4 * i, y))
                .collect(joining(", "));
        return "{\"name\": \"Side %s\", \"letter\": \"%s\", \"edge\": \"%s\", \"deployWithin\": 5, \"groups\": [%s]}"
                .formatted(letter, letter, edge, groups);
    }

    private static String[] names(String letter) {
        return IntStream.range(0, GROUPS)
                .mapToObj(i -> "@everyone **x** <@&1> _|~ " + letter + (char) ('a' + i))
                .toArray(String[]::new);
    }

    /** The messages and their text files, without the invisible marks that defuse mentions. */
    private static String whole(Answer answer) {
        return (answer.text()
                        + answer.messages().stream()
                                .flatMap(message -> message.files().stream())
                                .filter(file -> file.name().endsWith(".txt"))
                                .map(file -> new String(file.bytes(), UTF_8))
                                .collect(joining("\n")))
                .replace("\u200B", "");
    }
}
