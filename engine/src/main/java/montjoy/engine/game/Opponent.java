package montjoy.engine.game;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import montjoy.engine.dice.Dice;

/**
 * The sides that the computer plays, and how well.
 *
 * @param whim its own source of chance, which is never the game's dice
 */
public record Opponent(Map<SideId, Level> seats, Dice whim) {
    /** Only {@link Level#RANDOM} plays by chance, and it is never seated against a person. */
    private static final Dice NO_WHIM = sides -> {
        throw new IllegalStateException("a seated computer throws no dice of its own");
    };

    public static final Opponent NONE = new Opponent(Map.of());

    public Opponent(Map<SideId, Level> seats) {
        this(seats, NO_WHIM);
    }

    public boolean plays(SideId side) {
        return seats.containsKey(side);
    }

    public Level level(SideId side) {
        return requireNonNull(seats.get(side));
    }

    /** The first of its sides that play is waiting for. */
    public Optional<SideId> awaited(GameState state) {
        Set<FigureId> awaited = seats.isEmpty() ? Set.of() : Set.copyOf(state.awaited());
        return awaited.isEmpty()
                ? Optional.empty()
                : state.figures().stream()
                        .filter(it -> awaited.contains(it.id()))
                        .map(FigureStatus::side)
                        .filter(this::plays)
                        .findFirst();
    }
}
