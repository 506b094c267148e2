package montjoy.engine.computer;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Policy;
import montjoy.engine.game.Progress;
import montjoy.engine.game.SideId;
import montjoy.engine.medieval.orders.BattleGame;
import montjoy.engine.swordplay.Fight;
import montjoy.engine.swordplay.Fighter;
import montjoy.engine.swordplay.SwordAction;
import montjoy.engine.swordplay.orders.Post;
import montjoy.engine.swordplay.orders.SwordGame;
import montjoy.engine.swordplay.orders.Umpire;

/** The computer, on whichever sides of a game it sits. It chooses without the game's dice, and then they are thrown. */
public record Opponent(Map<SideId, Level> seats) {
    public static final Opponent NONE = new Opponent(Map.of());

    /** Only the yardstick plays by chance, and it is never seated. */
    private static final Dice NO_WHIM = sides -> {
        throw new IllegalStateException("a seated computer throws no dice of its own");
    };

    public boolean plays(SideId side) {
        return seats.containsKey(side);
    }

    public Map<SideId, Policy<Fight, SwordAction>> swordsmen() {
        return seats.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, seat -> seat.getValue().swordsman(NO_WHIM)));
    }

    /** Answers whatever waits on the computer, until only people are awaited. */
    public Progress<GameState> play(GameState state, Dice dice) {
        Progress<GameState> progress = Progress.at(state);
        for (Optional<SideId> up = awaited(state); up.isPresent(); up = awaited(progress.state())) {
            progress = progress.and(answer(progress.state(), up.get(), dice));
        }
        return progress;
    }

    private Optional<SideId> awaited(GameState state) {
        Set<FigureId> awaited = seats.isEmpty() ? Set.of() : Set.copyOf(state.awaited());
        return awaited.isEmpty()
                ? Optional.empty()
                : state.figures().stream()
                        .filter(it -> awaited.contains(it.id()))
                        .map(FigureStatus::side)
                        .filter(this::plays)
                        .findFirst();
    }

    private Progress<GameState> answer(GameState state, SideId side, Dice dice) {
        Level level = requireNonNull(seats.get(side));
        if (state instanceof BattleGame battle) {
            return level.answer(battle, side, dice, NO_WHIM).map(it -> it);
        }
        SwordGame fight = (SwordGame) state;
        if (fight.sealsOrders()) {
            Set<FigureId> own =
                    fight.fight().roster().of(side).stream().map(Fighter::id).collect(toSet());
            return Post.ready(Post.planned(fight, own, level.swordsman(NO_WHIM)), own, true, dice, swordsmen())
                    .map(it -> it);
        }
        Umpire umpire = new Umpire(fight, dice, swordsmen());
        umpire.playOn();
        return umpire.progress().map(it -> it);
    }
}
