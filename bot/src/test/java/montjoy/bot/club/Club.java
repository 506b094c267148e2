package montjoy.bot.club;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import montjoy.bot.Montjoy;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Outbox;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Responder;
import montjoy.bot.chat.ServerId;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.console.ConsoleSession;
import montjoy.bot.hosting.RateLimit;
import montjoy.bot.ruleset.RuleSets;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameStore;
import montjoy.bot.session.PendingResultStore;
import montjoy.bot.store.FileNames;
import montjoy.bot.store.FileStore;
import montjoy.bot.web.WebAddress;

/** The whole bot with seeded dice and its own data folder, spoken to in the console's words. It knows no rule set. */
public final class Club implements AutoCloseable {
    /** The first release's scenarios and switches. Tests of commands use them, so that a scenario can be retuned freely. */
    public static final Path RELEASED_CONFIG = Path.of("../engine/src/test/resources/release-1");

    private final RuleSets ruleSets;
    private final Path data;
    private final Supplier<GameStore> stores;

    /** Apart from the bot's own, so that it sees only what was stored. */
    private final GameStore reader;

    private final Path config;
    private final RandomGenerator random;
    private Instant now = Instant.parse("2026-01-05T12:00:00Z");
    private boolean onDiscord;
    private Montjoy montjoy;
    private ConsoleSession session;
    private int webPort = -1;
    private final List<Message> fromTheWeb = new CopyOnWriteArrayList<>();

    /** Files put in {@code home}/config take effect at the next {@link #restart}. */
    public Club(Path home, long seed) {
        this(home, seed, Montjoy.RULE_SETS);
    }

    public Club(Path home, long seed, RuleSets ruleSets) {
        this(home, seed, ruleSets, () -> new FileStore(home.resolve("data"), ruleSets));
    }

    /** Each call of {@code stores} opens the same store afresh. */
    public Club(Path home, long seed, Supplier<GameStore> stores) {
        this(home, seed, Montjoy.RULE_SETS, stores);
    }

    private Club(Path home, long seed, RuleSets ruleSets, Supplier<GameStore> stores) {
        this.ruleSets = ruleSets;
        this.stores = stores;
        reader = stores.get();
        data = home.resolve("data");
        config = home.resolve("config");
        random = new SplittableRandom(seed);
        if (!Files.isDirectory(config)) {
            eachReleasedFile(file -> {
                Files.createDirectories(config.resolve(file).getParent());
                Files.copy(RELEASED_CONFIG.resolve(file), config.resolve(file));
            });
        }
        open();
    }

    /** From now on, the scenarios and switches are today's packed ones. */
    public Club packed() {
        eachReleasedFile(file -> Files.delete(config.resolve(file)));
        restart();
        return this;
    }

    private interface FileWork {
        void on(Path file) throws IOException;
    }

    private static void eachReleasedFile(FileWork work) {
        try (Stream<Path> files = Files.walk(RELEASED_CONFIG)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                work.on(RELEASED_CONFIG.relativize(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** From now on, the bot is told that each request comes from Discord. */
    public Club onDiscord() {
        onDiscord = true;
        return this;
    }

    /** From now on the web table is served, on a port that outlasts restarts. */
    public Club withWebTable() {
        webPort = 0;
        serve();
        return this;
    }

    public Set<String> webRoutes() {
        return montjoy.webRoutes();
    }

    /** What the web table has posted in the channel. */
    public Answer fromTheWeb() {
        return checked(Reply.of(fromTheWeb));
    }

    /** Opens the link that the speaker gets for that command. */
    public Page page(String command) {
        return new Page((String) ok(command).result().get("link"));
    }

    /** Keeps nothing but the files. Ann is speaking, in #console. */
    public void restart() {
        montjoy.close();
        open();
    }

    public Answer say(String line) {
        return checked(session.say(line).reply());
    }

    /** Says lines that must be accepted, and gives the last answer. */
    public Answer ok(String... lines) {
        Answer answer = null;
        for (String line : lines) {
            answer = say(line);
            assertThat(answer.ok()).as("%s: %s", line, answer.text()).isTrue();
        }
        return answer;
    }

    /** Says a line that must be refused, in private and with nothing changed, and gives the reason. */
    public String refused(String line) {
        Optional<Game> before = reader.peek(caller().channel());
        Answer answer = say(line);
        assertThat(answer.ok()).as("%s: %s", line, answer.text()).isFalse();
        assertThat(answer.messages()).extracting(Message::delivery).containsOnly(Message.Delivery.PRIVATE);
        assertThat(reader.peek(caller().channel())).isEqualTo(before);
        return answer.text();
    }

    public Club as(String name) {
        ok("as " + name);
        return this;
    }

    /** Ann hosts and takes the first side, Bob takes the second, and Ann starts. */
    public Answer start(String options) {
        return ok("as Ann", "/game new " + options, "/game join", "as Bob", "/game join", "as Ann", "/game start");
    }

    /** Speaks as somebody whom play is waiting for. */
    public Club asAwaited() {
        return as(game().awaited().get(0).name());
    }

    /** Lets the computer play both sides to the end, and gives the last answer. */
    public Answer playOut() {
        Answer last = null;
        while (!game().over()) {
            last = asAwaited().ok("/order auto");
        }
        return last;
    }

    /** The speaker concedes, and confirms it. */
    public Answer concede() {
        return press(ok("/game concede").buttons().get(0).id(), null, Press.Source.PRIVATE_MESSAGE);
    }

    /** Each line of the club's ladders, as a name, a rating, and the games won, drawn and lost. */
    public List<String> standings() {
        return ((List<?>) ok("/club standings").result().get("standings"))
                .stream()
                        .map(it -> (Map<?, ?>) it)
                        .map(it -> String.join(
                                " ",
                                Stream.of("name", "rating", "won", "drawn", "lost")
                                        .map(key -> String.valueOf(it.get(key)))
                                        .toList()))
                        .toList();
    }

    /** Presses a control of a public message, however old. */
    public Answer press(ControlId id) {
        return press(id, null, Press.Source.PUBLIC_MESSAGE);
    }

    public Answer press(ControlId id, String value, Press.Source source) {
        return checked(bot().answer(new Press(onEdge(caller()), id.toString(), value, source))
                .join());
    }

    public List<Choice> complete(String command, String option, String typed) {
        List<Choice> choices = bot().complete(new Request(caller(), command, Map.of(option, typed)), option)
                .join();
        MessageLimits.check(choices);
        return choices;
    }

    /** Lets time pass, and gives what the bot then posts of its own accord. */
    public Answer after(Duration time) {
        return after(time, Optional.empty());
    }

    /** The same, with every post meeting that fate. */
    public Answer after(Duration time, Optional<Outbox.Undelivered> fate) {
        now = now.plus(time);
        List<Message> posted = new CopyOnWriteArrayList<>();
        bot().tick((channel, messages) -> {
                    posted.addAll(messages);
                    return CompletableFuture.completedFuture(fate.filter(it -> !messages.isEmpty()));
                })
                .join();
        return posted.isEmpty() ? new Answer(Reply.of()) : checked(Reply.of(posted));
    }

    /** Lets time pass, and fires no timer. */
    public void skip(Duration time) {
        now = now.plus(time);
    }

    public Instant now() {
        return now;
    }

    public Responder bot() {
        return montjoy.responder();
    }

    public Caller caller() {
        return session.caller();
    }

    /** The speaker's channel's game, as it is stored. */
    public Game game() {
        return reader.peek(caller().channel()).orElseThrow();
    }

    public GameStore store() {
        return reader;
    }

    public Path data() {
        return data;
    }

    public Path snapshot() {
        return data.resolve("channels")
                .resolve(FileNames.of(caller().channel().text()))
                .resolve("game.json");
    }

    public Path log() {
        return snapshot().resolveSibling(game().id() + ".jsonl");
    }

    /** Adds or overrides a config file, such as "scenarios/duel.json", and restarts. */
    public void configure(String name, String text) throws IOException {
        Files.createDirectories(config.resolve(name).getParent());
        Files.writeString(config.resolve(name), text);
        restart();
    }

    @Override
    public void close() {
        montjoy.close();
        reader.close();
    }

    private void open() {
        montjoy = new Montjoy(
                ruleSets, stores.get(), PendingResultStore.NOT_KEPT, new ConfigFiles(config), random, () -> now);
        session = new ConsoleSession(new AsIfOnEdge());
        as("Ann");
        if (webPort >= 0) {
            serve();
        }
    }

    private void serve() {
        webPort = montjoy.serve(
                new WebAddress(WebAddress.LOOPBACK, webPort, null),
                caller().edge(),
                new RateLimit(Page.MOST_DEEDS, () -> now),
                (channel, messages) -> {
                    fromTheWeb.addAll(messages);
                    return CompletableFuture.completedFuture(Optional.empty());
                });
    }

    private static Answer checked(Reply answer) {
        Reply reply = answer.finished();
        MessageLimits.check(reply);
        return new Answer(reply);
    }

    private Caller onEdge(Caller caller) {
        return onDiscord
                ? new Caller(new ServerId("1"), caller.channel(), caller.player(), caller.moderator())
                : caller;
    }

    private final class AsIfOnEdge implements Responder {
        @Override
        public List<CommandSpec> commands() {
            return bot().commands();
        }

        @Override
        public CompletableFuture<Reply> answer(Request it) {
            return bot().answer(new Request(onEdge(it.caller()), it.command(), it.options(), it.files()));
        }

        @Override
        public CompletableFuture<Reply> answer(Press it) {
            return bot().answer(
                            new Press(onEdge(it.caller()), it.controlId(), it.value(), it.source(), it.messageText()));
        }

        @Override
        public CompletableFuture<List<Message>> tickBefore(Request it) {
            return bot().tickBefore(it);
        }

        @Override
        public CompletableFuture<List<Choice>> complete(Request request, String option) {
            return bot().complete(request, option);
        }
    }
}
