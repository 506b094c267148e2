package montjoy.bot.medieval.orders;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import montjoy.bot.army.ArmyEntry;
import montjoy.bot.chat.BadInput;
import montjoy.engine.game.GameState;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.owntable.OwnBattle;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleReinforcement;
import montjoy.engine.medieval.play.SheetEditor;
import org.jspecify.annotations.Nullable;

/** Brings an umpire's list of groups on to a battle, on either kind of table. */
record ReinforcementList(Battle battle, GameState game) {
    Transition<GameState> add(SideId side, List<ArmyEntry> squads, @Nullable Point at) {
        check(side, squads);
        Transition<GameState> progress = Transition.at(game);
        for (ArmyEntry squad : squads) {
            BattleReinforcement.Recruits recruits = new BattleReinforcement.Recruits(
                    squad.name(),
                    requireNonNull(squad.troop()),
                    squad.count(),
                    squad.mounted(),
                    Stream.concat(Stream.ofNullable(squad.general()), squad.personalities().stream())
                            .toList(),
                    squad.general() != null);
            progress = progress.and(add(progress.state(), side, recruits, at));
        }
        return progress;
    }

    private static Transition<GameState> add(
            GameState game, SideId side, BattleReinforcement.Recruits recruits, @Nullable Point at) {
        if (game instanceof OwnBattle own) {
            List<String> taken = groups(own.battle(), side);
            return BattleReinforcement.add(own.battle(), side, recruits, null, taken)
                    .map(own::with);
        }
        try {
            return BattleReinforcement.add((BattleGame) game, side, recruits, requireNonNull(at))
                    .map(it -> it);
        } catch (NoSuchElementException full) {
            throw new BadInput("There is no room for them all there.");
        }
    }

    private void check(SideId side, List<ArmyEntry> squads) {
        if (battle.moment().step() == Step.DEPLOY) {
            throw new BadInput("The armies are not on the table yet.");
        }
        if (groups(battle, side).size() + squads.size() > SheetEditor.MOST_GROUPS) {
            throw new BadInput("An army has at most " + SheetEditor.MOST_GROUPS + " groups.");
        }
        if (battle.soldiers().stream()
                                .filter(it -> it.side().equals(side) && it.general())
                                .count()
                        + squads.stream().filter(it -> it.general() != null).count()
                > 1) {
            throw new BadInput("An army has only one general.");
        }
    }

    private static List<String> groups(Battle battle, SideId side) {
        return battle.soldiers().stream()
                .filter(it -> it.side().equals(side))
                .map(Soldier::group)
                .distinct()
                .toList();
    }
}
