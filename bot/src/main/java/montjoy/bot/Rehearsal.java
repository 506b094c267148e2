package montjoy.bot;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import montjoy.bot.chat.Message;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.console.ConsoleSession;
import montjoy.bot.discord.DiscordBot;
import montjoy.bot.session.GameStore;
import montjoy.bot.store.FileStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays throwaway games before the bot logs in, so that Java has compiled its busy code by the first real press. */
final class Rehearsal {
    private static final Logger LOG = LoggerFactory.getLogger(Rehearsal.class);

    private static final List<String> OPENING = List.of("/game join", "as second", "/game join", "/game start");
    private static final List<String> ROUND =
            List.of("as first", "press Ready", "/order auto", "as second", "press 1", "/order auto", "/roll 2d6+1");
    private static final List<String> ENDING = List.of("/game concede", "press 1");

    /** Enough for the sides to meet, and few enough to come to every scenario soon. */
    private static final int ROUNDS = 4;

    private Rehearsal() {}

    /** Its games are kept in a folder of their own under {@code scratch}, which is removed. It gives the maps drawn. */
    static int run(Path scratch, Duration time) {
        if (time.isZero()) {
            return 0;
        }
        LOG.info("Warming up for {} s. MONTJOY_WARM_UP sets how long.", time.toSeconds());
        try {
            Path folder = Files.createTempDirectory(scratch, "montjoy-warm-up");
            try {
                return play(folder, Instant.now().plus(time));
            } finally {
                try (Stream<Path> all = Files.walk(folder)) {
                    all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
                }
            }
        } catch (IOException | RuntimeException failure) {
            LOG.warn("Could not warm up in {}, so the first presses will be slow: {}", scratch, failure.toString());
            return 0;
        }
    }

    private static int play(Path folder, Instant end) {
        int maps = 0;
        try (Montjoy montjoy =
                new Montjoy(FileStore.open(folder, Montjoy.RULE_SETS), new ConfigFiles(null), new SecureRandom())) {
            List<String> scenarios = montjoy.scenarios();
            // The playing store remembers its games, but after a restart each has to be read.
            GameStore reader = new FileStore(folder, Montjoy.RULE_SETS);
            ConsoleSession talk = new ConsoleSession(montjoy.responder());
            Queue<String> lines = new ArrayDeque<>();
            int games = 0;
            do {
                if (lines.isEmpty()) {
                    lines.addAll(script(games, scenarios.get(games % scenarios.size())));
                    games++;
                }
                List<Message> messages = talk.say(lines.remove()).reply().messages();
                DiscordBot.rehearse(messages);
                reader.peek(talk.caller().channel());
                maps += messages.stream().mapToInt(it -> it.files().size()).sum();
                // The first game is always played through. On a host that cannot draw, it is the only one.
            } while ((games == 1 && !lines.isEmpty())
                    || (maps > 0 && Instant.now().isBefore(end)));
        }
        if (maps == 0) {
            LOG.error(
                    "No map could be drawn, so games will be posted without them. Run `montjoy doctor` for the cause.");
        }
        return maps;
    }

    private static List<String> script(int game, String scenario) {
        List<String> lines = new ArrayList<>(List.of("in " + game, "as first", "/game new scenario:" + scenario));
        lines.addAll(OPENING);
        Collections.nCopies(ROUNDS, ROUND).forEach(lines::addAll);
        lines.addAll(ENDING);
        return lines;
    }
}
