package montjoy.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import montjoy.bot.chat.Shards;
import montjoy.bot.config.BadConfig;
import montjoy.bot.config.EnvSlips;
import montjoy.bot.discord.Connection;
import montjoy.bot.store.DatabaseUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    private static final String TOKEN = "a.secret.token";

    @Test
    void nothingNeedsToBeSetAndBlankMeansUnset() {
        Settings settings = new Settings(Map.of("DISCORD_TOKEN", " ", "MONTJOY_DATA", "")::get);

        assertThat(settings.discord()).isEmpty();
        assertThat(settings.logLevel()).isEmpty();
        assertThat(settings.data()).isEqualTo(Path.of("data"));
    }

    @Test
    void aConnectionHasWhatWasSetButNeverShowsItsToken() {
        Settings settings = new Settings(Map.of(
                "DISCORD_TOKEN", " " + TOKEN + "\r",
                "DISCORD_GUILD_ID", "500",
                "DISCORD_API_URL", "http://127.0.0.1:1/api/v10",
                "DISCORD_GATEWAY_URL", "ws://127.0.0.1:1")::get);

        assertThat(settings.discord())
                .contains(new Connection(TOKEN, "500", "http://127.0.0.1:1/api/v10", "ws://127.0.0.1:1", Shards.ALL));
        assertThat(settings.discord().toString()).doesNotContain(TOKEN);
    }

    @ParameterizedTest
    @CsvSource({
        "DISCORD_TOKEN, Bot a.secret.token",
        "DISCORD_TOKEN, <a.secret.token>",
        "DISCORD_GUILD_ID, my server",
        "DISCORD_API_URL, 127.0.0.1:1",
        "DISCORD_API_URL, http://127.0.0.1:port",
        "DISCORD_GATEWAY_URL, http://127.0.0.1:1",
        "LOG_LEVEL, loud",
        "DATABASE_URL, mysql://ann:hunter2@db/montjoy",
        "DATABASE_URL, postgres://ann:hunter2@db",
        "DATABASE_URL, postgres://ann:hun#ter2@db/montjoy",
        "SHARD_TOTAL, many",
        "SHARD_IDS, 2",
        "SHARD_IDS, 3-2",
        "HEALTH_PORT, 70000",
        "MONTJOY_RATE_LIMIT, -1"
    })
    void aBadSettingIsNamedButNotQuoted(String name, String value) {
        Map<String, String> values = new HashMap<>(Map.of("DISCORD_TOKEN", TOKEN));
        values.put(name, value);
        Settings settings = new Settings(values::get);

        assertThatThrownBy(() -> readAll(settings))
                .isInstanceOf(BadConfig.class)
                .hasMessageStartingWith(name + " must be ")
                .hasMessageNotContaining(value);
    }

    @Test
    void theEnvFileIsReadButTheEnvironmentWins(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve(".env"), "# Saves\r\nONLY_HERE=first\r\nONLY_HERE=\"my games\"\r\nPATH=nowhere\r\n");

        Settings settings = Settings.load(folder);

        assertThat(settings.get("ONLY_HERE")).contains("my games");
        assertThat(settings.get("PATH")).contains(System.getenv("PATH"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    UTF-8        | \uFEFF# café~ONLY_HERE=café games
    UTF-16       | ONLY_HERE=café games~
    UTF-16LE     | \uFEFFONLY_HERE=café games~
    windows-1252 | # café~ONLY_HERE=café games~
    UTF-8        | export ONLY_HERE=café games
    UTF-8        | ONLY_HERE='café games' # mine
    UTF-8        | ~  # mine~  ONLY_HERE = "café games"~OTHER="two~lines"
    """)
    void anEnvFileAsEditorsSaveItReadsLikeACleanOne(String charset, String text, @TempDir Path folder)
            throws IOException {
        Files.write(folder.resolve(".env"), text.replace("~", "\r\n").getBytes(Charset.forName(charset)));

        assertThat(Settings.load(folder).get("ONLY_HERE")).contains("café games");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DISCORD_TOKEN " + TOKEN,
                "DISCORD_TOKEN=\"" + TOKEN,
                "DISCORD_TOKEN=“" + TOKEN + "”",
                "DISCORD_TOKEN: " + TOKEN
            })
    void aBadLineOfTheEnvFileIsNamedButNotShown(String line, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve(".env"), "# Mine\n\n" + line + "\nLOG_LEVEL=info\n");

        assertThatThrownBy(() -> Settings.load(folder))
                .isInstanceOf(BadConfig.class)
                .hasMessageContaining("Line 3 of the .env")
                .hasMessageNotContaining(TOKEN);
    }

    @Test
    void theExampleFileLoadsAndExplainsEverySettingThatIsRead(@TempDir Path folder) throws IOException {
        Path example = Files.copy(Path.of("../.env.example"), folder.resolve(".env"));
        List<String> read = new ArrayList<>();
        Settings settings = new Settings(name -> {
            read.add(name);
            return name.equals("DISCORD_TOKEN") ? TOKEN : null;
        });

        readAll(settings);

        assertThat(Settings.NAMES).hasSameElementsAs(read);
        assertThat(example).content().contains(read.stream().map(it -> it + "=").toList());
        assertThat(new EnvSlips(Settings.NAMES).in(example)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    DATABSE_URL=secret                            | Line 1 of .env sets DATABSE_URL, which is not a setting. Did you mean DATABASE_URL?
    TZ=UTC~WEBPORT=80~POSTGRES_PASSWORD=secret    | Line 2 of .env sets WEBPORT, which is not a setting. Did you mean WEB_PORT?
    discord_token=secret                          | Line 1 of .env sets discord_token, which is not a setting. Did you mean DISCORD_TOKEN?
    DISCORD_TOKEN=secret~~DISCORD_TOKEN=          | Line 1 of .env sets DISCORD_TOKEN, but line 3 sets it again, and wins. Remove one of them.
    DISCORD_TOKEN=~DISCORD_TOKEN=a~DISCORD_TOKEN=a |
    """)
    void aSlipInTheEnvFileIsNamed(String text, String slip, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve(".env"), text.replace("~", "\r\n"));

        assertThat(new EnvSlips(Settings.NAMES).in(file)).isEqualTo(slip == null ? List.of() : List.of(slip));
    }

    @Test
    void aTildeIsTheHomeFolder() {
        assertThat(new Settings(Map.of("MONTJOY_DATA", "~/games")::get).data())
                .isEqualTo(Path.of(System.getProperty("user.home"), "games"));
        assertThat(new Settings(Map.of("MONTJOY_DATA", "~games")::get).data()).isEqualTo(Path.of("~games"));
    }

    @Test
    void healthAndTheWebTableCannotShareAPort() {
        assertThatThrownBy(new Settings(Map.of("HEALTH_PORT", "8080", "WEB_PORT", "8080")::get)::healthPort)
                .hasMessageContainingAll("HEALTH_PORT", "WEB_PORT");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://ann:p%40ss+@my_db/games                          | my_db:5432/games | p@ss+
            postgresql://ann:p:ss@db:80/games?sslmode=require           | db:80/games      | p:ss
            jdbc:postgresql://[::1]:6543/games?user=ann&password=p%26ss | [::1]:6543/games | p&ss
            """)
    void aDatabaseIsReadInItsUsualFormsAndNeverShowsItsPassword(String given, String shown, String password) {
        DatabaseUrl url =
                new Settings(Map.of("DATABASE_URL", given)::get).database().orElseThrow();

        assertThat(url.jdbc()).isEqualTo("jdbc:postgresql://" + shown);
        assertThat(url.properties()).containsEntry("user", "ann").containsEntry("password", password);
        assertThat(url).hasToString("postgresql://" + shown);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"''|0 1 2 3 4 5", "3|3", "4-5, 0|0 4 5"})
    void aProcessHasEveryShardUnlessItIsToldWhich(String given, String ids) {
        Settings settings = new Settings(Map.of("DISCORD_TOKEN", TOKEN, "SHARD_TOTAL", "6", "SHARD_IDS", given)::get);

        assertThat(settings.discord().orElseThrow().shards().ids())
                .map(String::valueOf)
                .containsExactly(ids.split(" ", -1));
    }

    private static void readAll(Settings settings) {
        settings.discord();
        settings.data();
        settings.config();
        settings.logLevel();
        settings.database();
        settings.healthPort();
        settings.rateLimit();
        settings.warmUp();
        settings.web(0);
        settings.web();
    }
}
