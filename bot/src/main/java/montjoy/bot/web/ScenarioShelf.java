package montjoy.bot.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import montjoy.bot.board.Board;
import montjoy.bot.board.FigureType;
import montjoy.bot.board.Mark;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Upload;
import montjoy.bot.report.Scene;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.SetUp;
import montjoy.bot.simulate.FairnessTrial;
import montjoy.bot.text.Decoding;
import montjoy.bot.text.FileError;
import montjoy.bot.text.JsonText;
import montjoy.engine.game.HouseRule;
import montjoy.engine.game.Scenario;
import org.jspecify.annotations.Nullable;

/** Scenarios for the page: those that are packed, and the editor's drafts, which are checked as any file is. */
final class ScenarioShelf {
    private static final Duration SLICE = Duration.ofMillis(700);

    record Entry(String name, String rules, String title, String description, List<String> sides, Picture picture) {}

    /** A scenario as it is laid out. */
    record Picture(Scene scene, List<Mark> marks, List<FigureType> figureTypes) {}

    record Blank(String rules, Scenario scenario, List<HouseRule> houseRules, List<FigureType> figureTypes) {}

    /** @param picture null if there are mistakes */
    record Checked(
            List<FileError.Mistake> mistakes,
            @Nullable Picture picture,
            @Nullable Scenario scenario) {}

    record Progress(FairnessTrial trial, int played, int of, String verdict) {}

    /** One trial at a time, so that trials cannot crowd out games. */
    private final Semaphore trials = new Semaphore(1);

    private final Catalog catalog;

    ScenarioShelf(Catalog catalog) {
        this.catalog = catalog;
    }

    List<Entry> packed() {
        return catalog.scenarios().entrySet().stream()
                .map(it -> new Entry(
                        it.getKey(),
                        it.getValue().rules(),
                        it.getValue().title(),
                        it.getValue().description(),
                        sides(it.getValue()),
                        picture(it.getValue())))
                .toList();
    }

    List<Blank> blanks() {
        return catalog.configured().stream()
                .map(it -> new Blank(
                        it.name(),
                        it.openTable(),
                        it.switches(),
                        picture(it.openTable()).figureTypes()))
                .toList();
    }

    /** The packed scenario that is named, or else the draft. */
    Scenario chosen(Ask ask) {
        String name = ask.scenario();
        try {
            return name != null ? catalog.scenario(name) : read(ask);
        } catch (FileError mistake) {
            throw new BadInput(Markup.escape(
                    "The scenario has a mistake: " + mistake.mistakes().get(0).why() + "."));
        }
    }

    Checked check(Ask ask) {
        try {
            Scenario scenario = ask.scenario() != null ? chosen(ask) : read(ask);
            return new Checked(List.of(), picture(scenario), scenario);
        } catch (FileError mistake) {
            return new Checked(mistake.mistakes(), null, null);
        }
    }

    Progress tryOut(Ask ask) {
        Scenario scenario = chosen(ask);
        if (!trials.tryAcquire()) {
            throw new WebRefusal(503, "Someone else's trial is running.");
        }
        try {
            long end = System.nanoTime() + SLICE.toNanos();
            FairnessTrial trial = requireNonNullElse(ask.trial(), FairnessTrial.NONE)
                    .further(catalog, scenario, () -> System.nanoTime() < end);
            return new Progress(trial, trial.played(), FairnessTrial.GAMES, trial.verdict(sides(scenario)));
        } finally {
            trials.release();
        }
    }

    private Scenario read(Ask ask) {
        byte[] file =
                requireNonNullElseGet(ask.file(), () -> Ask.needed(ask.draft()).getBytes(UTF_8));
        Upload.checkSize(file.length, Upload.MEBIBYTE);
        return catalog.scenario(new JsonText(Decoding.text(file)));
    }

    private Picture picture(Scenario scenario) {
        GameAdapter game = catalog.ruleSets().adapt(catalog.layOut(SetUp.of(scenario, false)));
        Optional<Board> board =
                game instanceof GameAdapter.OnMap map ? Optional.of(map.board(Set.of())) : Optional.empty();
        return new Picture(
                Scene.of(game),
                board.map(Board::opening).orElse(List.of()),
                board.map(Board::figureTypes).orElse(List.of()));
    }

    private static List<String> sides(Scenario scenario) {
        return scenario.sides().stream().map(Scenario.Team::name).toList();
    }
}
