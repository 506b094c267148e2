package montjoy.bot.simulate;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Upload;
import montjoy.bot.input.Lookup;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.OrderAdapter;
import montjoy.bot.ruleset.SetUp;
import montjoy.bot.text.Decoding;
import montjoy.bot.text.FileError;
import montjoy.bot.text.JsonText;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Level;
import montjoy.engine.game.Scenario;
import montjoy.engine.text.Names;
import picocli.CommandLine.Option;

/** The options of {@code montjoy simulate}, and what comes of them. */
public final class Simulation {
    private static final int MOST_GAMES = 1_000_000;
    /** For a scenario that has no limit: two players may well never meet. */
    private static final int TURNS = 100;

    @Option(
            names = "--scenario",
            required = true,
            paramLabel = "NAME_OR_FILE",
            description = "A scenario's name, such as tavern or agincourt, or a file.")
    String scenario = "";

    @Option(names = "--games", paramLabel = "N", description = "How many games; by default, 400.")
    int games = 400;

    @Option(names = "--seed", paramLabel = "N", description = "Repeat an earlier run; by default, a new one.")
    long seed = ThreadLocalRandom.current().nextInt(1_000_000);

    @Option(
            names = "--players",
            paramLabel = "A,B",
            description = "Two of random, recruit (the default), veteran, mob and hold. They swap sides each game.")
    String players = "recruit,recruit";

    @Option(names = "--no-swap", description = "The first player keeps the first side.")
    boolean noSwap;

    @Option(names = "--json", description = "Answer with one line of JSON.")
    boolean json;

    /**
     * Plays the games on all cores, drawing a bar on {@code progress}, and gives the report.
     *
     * @throws BadInput if an option or the scenario is unsound
     */
    public String run(Catalog catalog, PrintWriter progress) throws IOException {
        if (games < 1 || games > MOST_GAMES) {
            throw new BadInput("--games takes a number from 1 to " + MOST_GAMES + ".");
        }
        OrderAdapter<?, ?> start =
                catalog.ruleSets().adapt(layOut(catalog, script(catalog))).orders();
        if (start.computer().isEmpty()) {
            throw new BadInput("The computer does not play that rule set.");
        }
        Balance balance = new Series(start, levels(), games, seed, !noSwap)
                .play(Runtime.getRuntime().availableProcessors(), new ProgressBar(progress, games));
        return json ? new ObjectMapper().writeValueAsString(balance.facts()) : balance.text();
    }

    private List<Level> levels() {
        String[] names = players.split(",", -1);
        if (names.length != 2) {
            throw new BadInput("--players takes two names, as in recruit,random.");
        }
        Lookup<Level> lookup = Lookup.of("computer player", List.of(Level.values()), Names::word);
        return Arrays.stream(names).map(String::strip).map(lookup::find).toList();
    }

    public static void checkManned(Scenario script) {
        if (script.sides().stream().anyMatch(side -> side.size() == 0)) {
            throw new BadInput("That scenario has a side with no figures, so there is nothing to play.");
        }
    }

    static GameState layOut(Catalog catalog, Scenario script) {
        checkManned(script);
        return catalog.ruleSet(script)
                .layOut(SetUp.of(script.with(requireNonNullElse(script.turns(), TURNS), script.houseRules()), false));
    }

    private Scenario script(Catalog catalog) throws IOException {
        if (!new File(scenario).isFile()) {
            if (scenario.matches("(?is).*(/|\\.json$).*")) {
                throw new BadInput("There is no file " + Markup.quote(scenario) + ".");
            }
            return catalog.scenario(scenario);
        }
        try (InputStream in = Files.newInputStream(Path.of(scenario))) {
            return catalog.scenario(new JsonText(Decoding.text(Upload.read(in, Upload.MEBIBYTE))));
        } catch (FileError mistake) {
            throw new BadInput(Markup.escape(scenario + ": " + mistake.text()));
        }
    }
}
