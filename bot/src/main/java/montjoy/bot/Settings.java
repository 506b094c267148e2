package montjoy.bot;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import montjoy.bot.chat.Shards;
import montjoy.bot.config.BadConfig;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.config.EnvFile;
import montjoy.bot.config.EnvSlips;
import montjoy.bot.discord.Connection;
import montjoy.bot.session.GameStore;
import montjoy.bot.store.DatabaseUrl;
import montjoy.bot.store.FileStore;
import montjoy.bot.store.PostgresStore;
import montjoy.bot.web.WebAddress;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** The settings of .env.example: from the environment, or else from a .env file in the working folder. */
record Settings(Function<String, @Nullable String> source) {
    static final List<String> NAMES = List.of(
            "DISCORD_TOKEN",
            "DISCORD_GUILD_ID",
            "MONTJOY_DATA",
            "MONTJOY_CONFIG",
            "DATABASE_URL",
            "SHARD_TOTAL",
            "SHARD_IDS",
            "HEALTH_PORT",
            "WEB_PORT",
            "WEB_BIND",
            "WEB_URL",
            "MONTJOY_RATE_LIMIT",
            "MONTJOY_WARM_UP",
            "LOG_LEVEL",
            "DISCORD_API_URL",
            "DISCORD_GATEWAY_URL");

    /** What looks wrong in the working folder's .env file. */
    static List<String> slips() {
        return new EnvSlips(NAMES).in(Path.of(".env"));
    }

    static Settings load() {
        return load(Path.of("."));
    }

    static Settings load(Path folder) {
        Map<String, String> file = new HashMap<>();
        EnvFile.read(folder.resolve(".env")).forEach(it -> file.put(it.name(), it.value()));
        return new Settings(name -> System.getenv(name) == null ? file.get(name) : System.getenv(name));
    }

    Optional<String> get(String name) {
        return Optional.ofNullable(source.apply(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    Path data() {
        return folder("MONTJOY_DATA").orElse(Path.of("data"));
    }

    ConfigFiles config() {
        return new ConfigFiles(folder("MONTJOY_CONFIG")
                .or(() -> Optional.of(Path.of("config")).filter(Files::isDirectory))
                .orElse(null));
    }

    /** No shell reads the .env file, so ~ is made the home folder here, unless a folder really has that name. */
    private Optional<Path> folder(String name) {
        return get(name)
                .map(Path::of)
                .map(path -> path.startsWith("~") && Files.notExists(path)
                        ? Path.of(
                                System.getProperty("user.home"), path.toString().substring(1))
                        : path);
    }

    Optional<String> logLevel() {
        return checked("LOG_LEVEL", "(?i)error|warn|info|debug", "error, warn, info or debug");
    }

    Optional<Connection> discord() {
        return checked(
                        "DISCORD_TOKEN",
                        "(?!<)\\p{Graph}+",
                        "the bot's token alone, with no spaces, no < > and no “Bot” before it")
                .map(token -> new Connection(
                        token,
                        checked("DISCORD_GUILD_ID", "\\d{1,19}", "a server's id, all digits")
                                .orElse(null),
                        address("DISCORD_API_URL", "http").orElse(null),
                        address("DISCORD_GATEWAY_URL", "ws").orElse(null),
                        shards()));
    }

    Optional<DatabaseUrl> database() {
        return checked(
                        "DATABASE_URL",
                        value -> DatabaseUrl.parse(value).isPresent(),
                        "like postgres://user:password@host:5432/name, with any @, /, ? or # in the password percent-encoded")
                .flatMap(DatabaseUrl::parse);
    }

    /** The database if one is set, and otherwise that folder. */
    GameStore store(Path folder, Shards shards) {
        return database()
                .<GameStore>map(url -> new PostgresStore(url, shards, Montjoy.RULE_SETS))
                .orElseGet(() -> FileStore.open(folder, Montjoy.RULE_SETS));
    }

    Optional<Integer> healthPort() {
        Optional<Integer> port = number("HEALTH_PORT", 1, 65_535);
        if (port.isPresent() && port.equals(webPort())) {
            throw new BadConfig("HEALTH_PORT must be another port than WEB_PORT.");
        }
        return port;
    }

    int rateLimit() {
        return number("MONTJOY_RATE_LIMIT", 0, 1_000_000).orElse(30);
    }

    Duration warmUp() {
        return Duration.ofSeconds(number("MONTJOY_WARM_UP", 0, 120).orElse(10));
    }

    private Shards shards() {
        int total = number("SHARD_TOTAL", 1, 9999).orElse(1);
        String list = checked(
                        "SHARD_IDS",
                        value -> value.matches("\\d{1,4}(-\\d{1,4})?( *, *\\d{1,4}(-\\d{1,4})?)*")
                                && !shardIds(value).isEmpty()
                                && shardIds(value).stream().allMatch(id -> id < total),
                        "a list such as 0,1 or 4-7, of numbers below SHARD_TOTAL, which is " + total)
                .orElse("0-" + (total - 1));
        return new Shards(total, shardIds(list));
    }

    private static List<Integer> shardIds(String list) {
        return Arrays.stream(list.split(",", -1))
                .map(range -> range.strip().split("-", -1))
                .flatMap(ends -> IntStream.rangeClosed(
                                Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]))
                        .boxed())
                .distinct()
                .sorted()
                .toList();
    }

    private Optional<Integer> number(String name, int least, int most) {
        return checked(
                        name,
                        value -> value.matches("\\d{1,9}")
                                && Integer.parseInt(value) >= least
                                && Integer.parseInt(value) <= most,
                        "a number from " + least + " to " + most)
                .map(Integer::valueOf);
    }

    private Optional<String> address(String name, String scheme) {
        return checked(
                name,
                value -> value.matches(scheme + "s?://.+") && hasHost(value),
                "an address that begins " + scheme + ":// or " + scheme + "s://");
    }

    private static boolean hasHost(String address) {
        // OkHttp is the judge, as java.net.URI refuses the underscores that containers have in their names.
        return HttpUrl.parse(address.replaceFirst("^ws", "http")) != null;
    }

    private Optional<String> checked(String name, String form, String expected) {
        return checked(name, value -> value.matches(form), expected);
    }

    /** The message never quotes the value, which may be a secret. */
    private Optional<String> checked(String name, Predicate<String> good, String expected) {
        if (get(name).filter(good.negate()).isPresent()) {
            throw new BadConfig(name + " must be " + expected + ".");
        }
        return get(name);
    }

    /** The web table beside a chat, if it is on. */
    Optional<WebAddress> web() {
        return webPort().map(this::web);
    }

    private Optional<Integer> webPort() {
        return number("WEB_PORT", 0, 65_535);
    }

    WebAddress web(int port) {
        return new WebAddress(
                checked("WEB_BIND", "[\\w.:-]+", "an address of this machine, such as 127.0.0.1 or 0.0.0.0")
                        .orElse(WebAddress.LOOPBACK),
                port,
                checked(
                                "WEB_URL",
                                value -> value.matches("https?://[^?#@\\s]+") && hasHost(value),
                                "an address that begins http:// or https://, with no ?, # or @ in it")
                        .map(value -> requireNonNull(HttpUrl.parse(value)).uri())
                        .orElse(null));
    }
}
