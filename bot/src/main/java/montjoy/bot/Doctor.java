package montjoy.bot;

import java.io.PrintWriter;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import montjoy.bot.chat.Markup;
import montjoy.bot.config.BadConfig;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.discord.Connection;
import montjoy.bot.discord.DiscordCheck;
import montjoy.bot.draw.Headless;
import montjoy.bot.draw.MapFont;
import montjoy.bot.draw.RosterCard;
import montjoy.bot.hosting.Finding;
import montjoy.bot.hosting.HealthCheck;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.store.FileStore;
import montjoy.bot.store.StoreCheck;
import montjoy.bot.web.WebCheck;
import montjoy.engine.text.Names;

/** {@code montjoy doctor}: checks a host's set-up, and says what to mend. A fault in one part does not stop the rest. */
record Doctor(Settings settings) {
    private static final String SETTINGS = "Settings";
    private static final String FONTS = "Fonts";

    /** Gives whether nothing needs mending. */
    boolean report(PrintWriter out) {
        List<Finding> findings = Stream.of(
                        check(SETTINGS, Doctor::slips),
                        check(SETTINGS, this::plainSettings),
                        check("Config files", this::config),
                        check("Token", this::discord),
                        check(
                                "Database",
                                () -> List.of(settings.database()
                                        .map(StoreCheck::of)
                                        .orElseGet(() -> StoreCheck.of(settings.data())))),
                        check(FONTS, Doctor::fonts),
                        check(WebCheck.SUBJECT, this::web))
                .flatMap(List::stream)
                .toList();
        findings.forEach(it -> out.printf(
                "%-5s %s: %s%n",
                it.weight() == Finding.Weight.MEND ? "MEND" : Names.word(it.weight()), it.subject(), it.words()));
        long faults = findings.stream()
                .filter(it -> it.weight() == Finding.Weight.MEND)
                .count();
        out.println(faults == 0 ? "Nothing needs mending." : Words.count(faults, "thing") + " to mend.");
        return faults == 0;
    }

    private static List<Finding> check(String subject, Supplier<List<Finding>> check) {
        try {
            return check.get();
        } catch (BadConfig fault) {
            return List.of(Finding.mend(subject, String.valueOf(fault.getMessage())));
        }
    }

    private static List<Finding> slips() {
        return Settings.slips().stream().map(it -> Finding.mend(SETTINGS, it)).toList();
    }

    private List<Finding> plainSettings() {
        settings.logLevel();
        settings.rateLimit();
        settings.warmUp();
        return settings.healthPort().map(HealthCheck::of).stream().toList();
    }

    private List<Finding> config() {
        return List.of(Finding.ok(
                "Config files",
                Words.count(
                                new Catalog(Montjoy.RULE_SETS, settings.config())
                                        .scenarios()
                                        .size(),
                                "scenario") + " can be played."));
    }

    private List<Finding> discord() {
        Connection connection = settings.discord().orElseThrow(() -> new BadConfig(Main.NO_TOKEN));
        // A store is opened only by its first use, and listing the commands is none.
        try (Montjoy montjoy = new Montjoy(
                new FileStore(settings.data(), Montjoy.RULE_SETS), new ConfigFiles(null), new SecureRandom())) {
            return new DiscordCheck(connection, montjoy.responder().commands()).run();
        }
    }

    private static List<Finding> fonts() {
        try {
            Headless.prepare();
            new RosterCard("Montjoy", "", List.of()).picture();
            List<String> lacking = Map.of("Chinese", "漢", "Korean", "한", "Hindi", "क", "Thai", "ก").entrySet().stream()
                    .filter(it -> MapFont.BOLD.sized(20).fit(it.getValue(), 100).isEmpty())
                    .map(Map.Entry::getKey)
                    .sorted()
                    .toList();
            return List.of(
                    lacking.isEmpty()
                            ? Finding.ok(FONTS, "Maps can be drawn.")
                            : Finding.note(
                                    FONTS,
                                    "Maps can be drawn, but names in " + Words.and(lacking)
                                            + " will show as ids. On Debian, fonts-noto-core and fonts-noto-cjk have them."));
        } catch (RuntimeException | LinkageError | InternalError failure) {
            return List.of(Finding.mend(
                    FONTS,
                    "Maps cannot be drawn (" + Markup.oneLine(failure.toString())
                            + "). Install FreeType and HarfBuzz: on Debian, libfreetype6 and libharfbuzz0b."));
        }
    }

    private List<Finding> web() {
        return settings.web()
                .map(it -> new WebCheck(it).run())
                .orElse(List.of(
                        settings.get("WEB_URL").isPresent()
                                ? Finding.note(
                                        WebCheck.SUBJECT,
                                        "WEB_URL is set, but the table is off beside Discord until WEB_PORT is set too.")
                                : Finding.ok(WebCheck.SUBJECT, "It is off. WEB_PORT turns it on.")));
    }
}
