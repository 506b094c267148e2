package montjoy.bot.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import montjoy.bot.Montjoy;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.club.Club;
import montjoy.bot.log.LogEntry;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameStore;
import montjoy.bot.store.FileStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** SIGKILL at random moments, while five channels play as fast as they can. {@code -Dkills=200} does it that often. */
class KillTest {
    private static final int KILLS = Integer.getInteger("kills", 2);
    private static final List<Place> PLACES =
            List.of(Place.TEXT, Place.THREAD, Place.FORUM_POST, Place.DM, Place.ABROAD);
    private static final Pattern TURN = Pattern.compile("Turn (\\d+)\\.");

    @RegisterExtension
    final DiscordClub club = new DiscordClub();

    @TempDir
    Path home;

    private final Map<Place, Exchange> inFlight = new EnumMap<>(Place.class);
    private final Map<Place, Long> answered = new EnumMap<>(Place.class);
    private int savedButUnanswered;

    @Test
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void everyAnsweredActionIsThereOnceAndEveryResultIsPosted() throws IOException {
        club.discord.gateway.servers = List.of(Place.SERVER, Place.SECOND_SERVER);
        Files.writeString(
                Files.createDirectories(home.resolve("config/scenarios")).resolve("endless.json"),
                Files.readString(Club.RELEASED_CONFIG.resolve("scenarios/duel.json"))
                        .replace("\"turns\": 15,", ""));
        try (Hosted bot = Hosted.launch(club.discord, home, Map.of()).ready()) {
            PLACES.forEach(this::begin);
            assertThat(bot.logged()).doesNotContain("ERROR");
        }
        PLACES.forEach(place -> answered.put(place, game(place).revision()));
        long first = total();
        RandomGenerator random = new SplittableRandom(1);
        for (int kill = 0; kill < KILLS; kill++) {
            try (Hosted bot = Hosted.launch(club.discord, home, Map.of()).ready()) {
                long until = total() + random.nextInt(8);
                StandIn.until("enough is answered", () -> play() > until);
                LockSupport.parkNanos(random.nextLong(150_000_000));
                assertThat(bot.logged()).doesNotContain("ERROR");
            }
            PLACES.forEach(this::check);
            club.discord.calls.clear();
        }

        try (Hosted bot = Hosted.launch(club.discord, home, Map.of()).ready()) {
            StandIn.until("nothing is owed", () -> store().unposted().all().isEmpty());
            assertThat(bot.logged()).doesNotContain("ERROR");
        }
        for (Place place : PLACES) {
            assertThat(turnsTold(place))
                    .containsAll(IntStream.rangeClosed(1, game(place).state().turn())
                            .boxed()
                            .toList());
        }
        System.out.printf(
                "%d kills, %d actions, %d of them saved but not yet answered%n",
                KILLS, total() - first, savedButUnanswered);
    }

    /** One person holds both sides of a duel, so each action is a whole turn, and throws the next one's initiative. */
    private void begin(Place place) {
        for (List<String> words : List.of(
                List.of("game new", "scenario:endless"),
                List.of("game join"),
                List.of("game join", "side:Guards"),
                List.of("game start"))) {
            Exchange exchange =
                    client(place).fire(words.get(0), words.stream().skip(1).toArray(String[]::new));
            StandIn.until("the game is set up", () -> !exchange.posts.isEmpty());
        }
    }

    /** Keeps one action in flight in each channel. */
    private long play() {
        for (Place place : PLACES) {
            Exchange last = inFlight.get(place);
            if (last == null || hasItsResult(last)) {
                answered.merge(place, last == null ? 0L : 1L, Long::sum);
                inFlight.put(place, client(place).fire("order", "orders:all hold"));
            }
        }
        return total();
    }

    private static boolean hasItsResult(Exchange exchange) {
        return exchange.posts.stream()
                .anyMatch(post -> !post.isPrivate && post.labels().contains("Hold"));
    }

    private void check(Place place) {
        long least = answered.get(place);
        Game game = game(place);
        boolean lastWasAnswered = hasItsResult(inFlight.remove(place));
        assertThat(game.revision()).isBetween(least + (lastWasAnswered ? 1 : 0), least + 1);
        savedButUnanswered += game.revision() > least && !lastWasAnswered ? 1 : 0;
        answered.put(place, game.revision());

        List<LogEntry> log = store().history(new ChannelId(place.id()), game.id(), 1, game.revision())
                .entries();
        assertThat(log)
                .extracting(LogEntry::revision)
                .isEqualTo(LongStream.rangeClosed(1, game.revision()).boxed().toList());
        assertThat(log.stream().mapToLong(entry -> entry.dice().size()).sum())
                .isEqualTo(game.dice().thrown());
        assertThat(game.state().turn()).isEqualTo(game.revision() - 3);
    }

    private Set<Integer> turnsTold(Place place) {
        return club.discord.publicPosts(place).stream()
                .flatMap(post -> TURN.matcher(post.text).results())
                .map(turn -> Integer.valueOf(turn.group(1)))
                .collect(Collectors.toSet());
    }

    private long total() {
        return answered.values().stream().mapToLong(Long::longValue).sum();
    }

    private Client client(Place place) {
        return club.as(Person.ANNE, place);
    }

    private Game game(Place place) {
        return store().peek(new ChannelId(place.id())).orElseThrow();
    }

    private GameStore store() {
        return new FileStore(home.resolve("data"), Montjoy.RULE_SETS);
    }
}
