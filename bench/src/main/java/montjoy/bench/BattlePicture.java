package montjoy.bench;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Picture;
import montjoy.bot.medieval.map.BattleMap;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Transition;
import montjoy.engine.medieval.play.BattleGame;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Drawing and encoding the map of 200 figures, after the turn in which they charged. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 2)
@Measurement(iterations = 5, time = 2)
@Fork(1)
public class BattlePicture {
    private final Transition<BattleGame> melee = Armies.atTurn(2, 100, Dice.from(new SplittableRandom(1)));

    @Benchmark
    public Picture draw() {
        return BattleMap.draw(melee.state().battle(), melee.events(), Focus.ACTION, List.of());
    }

    @TearDown
    public void reportSize() {
        System.out.println("PNG bytes: " + draw().png().length);
    }
}
