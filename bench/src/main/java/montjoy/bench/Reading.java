package montjoy.bench;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import montjoy.bot.medieval.reading.SheetLine;
import montjoy.bot.medieval.reading.SheetReader;
import montjoy.bot.reader.Readings;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.play.BattleGame;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Reading one line of orders, from indexing the game's names to the likeliest orders. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class Reading {
    private static final Map<String, String> LINES = Map.of(
            "plain",
            "have my longbowmen fall back two inches and shoot his pikes if they come within 10",
            "unsure",
            "spears and bows swnig round teh big wood towards those fellows of his then at them",
            "slips",
            longest("lonbgows advnace chrage wooods sergaents flnak "),
            "clauses",
            longest("pikes go to spears, men-at-arms charge longbows if within 3, "),
            "numbers",
            "pikes advance " + longest("6 5 4 3 2 1 ").substring(14));

    @Param({"100", "1000"})
    public int aSide;

    @Param({"plain", "unsure", "slips", "clauses", "numbers"})
    public String line = "";

    private @Nullable BattleGame game;
    private Set<FigureId> mine = Set.of();

    @Setup
    public void drawUp() {
        game = Armies.atTurn(1, aSide, Dice.from(new SplittableRandom(1))).state();
        mine = game.figuresOf(game.sides().get(0));
    }

    @Benchmark
    public Readings<SheetLine> read() {
        SheetReader reader = new SheetReader(requireNonNull(game), mine);
        return reader.read(reader.line(requireNonNull(LINES.get(line))));
    }

    /** As many words as one order may have. */
    private static String longest(String words) {
        return words.repeat(150 / words.split("[ -]", 0).length);
    }
}
