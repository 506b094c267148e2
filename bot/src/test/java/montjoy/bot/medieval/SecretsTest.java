package montjoy.bot.medieval;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Press;
import montjoy.bot.club.Answer;
import montjoy.bot.club.Club;
import montjoy.bot.club.ClubNight;
import montjoy.bot.club.Page;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Twin games differ only in what Ann has sealed, so whatever else differs between them is a leak. */
class SecretsTest extends ClubNight {
    private static final List<String> PRYING = List.of(
            "/game status",
            "/game log",
            "/map",
            "/map text:true",
            "/map focus:Pikes",
            "/map focus:E6 text:true",
            "/map focus:Ambush",
            "/order knights charge ambush",
            "/order ambush hold",
            "/order longbows shoot pikes; knights charge group E6; spears surround welsh bows; detach 1 spears as Ambush",
            "/game join figures:Ambush");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    0 | pikes deploy back far left; detach 3 pikes as Ambush; ambush deploy far right, column; welsh bows join longbows
    3 | detach 3 pikes as Ambush; ambush attack spears; pikes fall back 2; talbot advance
    2 | detach 3 pikes as Ambush; all charge knights anyway; longbows parry, ask when charged; welsh bows join longbows
    """)
    void nobodyElseLearnsAnythingUntilAllAreReady(int waitsPlayed, String orders) throws IOException {
        try (Club twin = new Club(home.resolve("twin"), 1)) {
            List<String> quiet = seen(twin, waitsPlayed, List.of());
            List<String> busy = seen(club, waitsPlayed, List.of(orders.split("; ", -1)));
            assertThat(busy).containsExactlyElementsOf(quiet);
            if (waitsPlayed == 3) {
                assertThat(busy).as("a log long enough to have buttons").anyMatch(it -> it.contains("Earlier"));
            }

            // The orders did take: they show as soon as the wait is over.
            Ford.allReady(twin);
            Ford.allReady(club);
            assertThat(groupOfE6(club)).isEqualTo("Ambush");
            assertThat(groupOfE6(twin)).isEqualTo("Pikes");
        }
        assertThat(logged()).doesNotContainIgnoringCase("ambush");
    }

    private static List<String> seen(Club club, int waitsPlayed, List<String> orders) throws IOException {
        Answer panel = Ford.start(club.withWebTable(), "");
        for (int wait = 0; wait < waitsPlayed; wait++) {
            club.as("Bob").ok(wait == 0 ? "/order" : "/order knights attack longbows");
            panel = Ford.allReady(club);
        }
        List<String> seen = new ArrayList<>();
        for (String order : orders) {
            assertThat(club.ok("/order " + order).only(Message.Delivery.PUBLIC).messages())
                    .isEmpty();
        }
        seen.add(whole(club.ok("/order ready")));
        // The log on disk has a line for each edit, but nothing of what it was.
        Files.readAllLines(club.log()).stream()
                .filter(line -> !line.endsWith("\"events\":[],\"dice\":[]}"))
                .forEach(line -> seen.add(line.replaceFirst("\"at\":\"[^\"]+\"", "")));

        seen.addAll(seenOnTheWeb(club));
        for (String name : List.of("Bob", "Eve")) {
            club.as(name);
            for (String line : PRYING) {
                Answer answer = club.say(line);
                seen.add(whole(answer));
                if (answer.labels().contains("Earlier")) {
                    seen.add(whole(club.press(answer.button("Earlier"), null, Press.Source.PRIVATE_MESSAGE)));
                }
            }
            seen.add(whole(club.press(panel.button("Details"))));
            seen.add(whole(club.press(panel.button("My orders"))));
            for (String typed : List.of("", "amb", "knights charge", "longbows shoot")) {
                seen.add(club.complete("order", "orders", typed).toString());
                seen.add(club.complete("map", "focus", typed).toString());
            }
        }
        seen.add(whole(club.as("Eve").ok("/game join side:English figures:Welsh bows")));
        seen.add(whole(club.say("/order")));
        return seen;
    }

    /** Everything that Bob's page and a watcher's can ask for. */
    private static List<String> seenOnTheWeb(Club club) {
        List<String> seen = new ArrayList<>();
        Page bob = club.as("Bob").page("/table");
        for (Page page :
                List.of(bob, club.as("Eve").page("/table"), club.as("Ann").page("/table watch:true"))) {
            for (String route : club.webRoutes()) {
                // E6 is the pikeman whom Ann detaches.
                for (List<String> pair : List.of(List.of("E6", "F1"), List.of("F1", "E6"))) {
                    seen.add(route
                            + page.ask(
                                    route,
                                    Map.of(
                                            "from",
                                            0,
                                            "side",
                                            0,
                                            "figure",
                                            pair.get(0),
                                            "stamp",
                                            page.view().get("stamp"),
                                            "gesture",
                                            Map.of(
                                                    "kind",
                                                    "move",
                                                    "figure",
                                                    pair.get(0),
                                                    "at",
                                                    List.of(17, 5),
                                                    "target",
                                                    pair.get(1)),
                                            "deed",
                                            Map.of("kind", "typed", "text", "knights charge ambush"))));
                }
            }
        }
        assertThat(seen).anyMatch(it -> it.startsWith("preview200")).anyMatch(it -> it.startsWith("report200"));
        return seen;
    }

    private static String groupOfE6(Club club) {
        return club.game().state().figures().get(5).group();
    }

    private static String whole(Answer answer) {
        return answer.whole();
    }
}
