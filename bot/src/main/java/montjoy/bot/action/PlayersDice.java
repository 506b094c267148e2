package montjoy.bot.action;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import montjoy.bot.session.PendingThrow;
import montjoy.engine.dice.Dice;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.FigureId;

/**
 * Dice for playing an order as far as the players' own throws allow. Once it lacks one, it notes all of that kind that
 * come next, and makes up faces so that the order can run to its end. What follows from those is thrown away.
 */
final class PlayersDice implements Dice {
    private final Map<Throw, Deque<Integer>> given = new HashMap<>();
    private final List<Integer> drawn;
    private final List<Throw> asked = new ArrayList<>();
    private final Set<String> orderers;
    private final Dice own;
    private final Dice filler = Dice.from(new SplittableRandom(0));
    private final int standIn;
    private int used;
    private boolean lotIsWhole;

    /** {@code own} throws whatever no player is asked for, and {@code standIn} is the face of each die that one is. */
    PlayersDice(PendingThrow pending, Dice own, int standIn) {
        this.own = own;
        this.standIn = standIn;
        drawn = new ArrayList<>(pending.drawn());
        orderers = pending.order().figures().stream().map(FigureId::text).collect(toSet());
        for (PendingThrow.Die die : pending.dice()) {
            // A blow has no way to show a hit but as a six.
            given.computeIfAbsent(die.what(), it -> new ArrayDeque<>())
                    .add(die.what().purpose().toHit() ? Math.min(6, die.face()) : die.face());
        }
    }

    @Override
    public int roll(int sides) {
        if (!asked.isEmpty()) {
            lotIsWhole = true;
            return filler.roll(sides);
        }
        if (used == drawn.size()) {
            drawn.add(own.roll(sides));
        }
        return drawn.get(used++);
    }

    @Override
    public Dice labelled(Throw what) {
        return sides -> {
            Deque<Integer> faces = given.get(what);
            if (faces != null && !faces.isEmpty()) {
                return faces.remove();
            }
            if (lotIsWhole
                    || foregone(what)
                    || (!asked.isEmpty() && asked.get(0).purpose() != what.purpose())) {
                return roll(sides);
            }
            asked.add(what);
            return standIn;
        };
    }

    @Override
    public boolean asksAnother(Throw what) {
        return !orderers.contains(what.by());
    }

    List<Throw> asked() {
        return List.copyOf(asked);
    }

    List<Integer> drawn() {
        return List.copyOf(drawn);
    }

    /** Nobody is asked for a die that cannot fail. */
    private static boolean foregone(Throw what) {
        return what.needs() == 1;
    }
}
