package montjoy.engine.computer;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Policy;
import montjoy.engine.game.Progress;
import montjoy.engine.game.SideId;
import montjoy.engine.medieval.Soldier;
import montjoy.engine.medieval.orders.BattleGame;
import montjoy.engine.medieval.orders.Instruction;
import montjoy.engine.medieval.orders.Marshal;
import montjoy.engine.medieval.orders.Menu;
import montjoy.engine.swordplay.Fight;
import montjoy.engine.swordplay.SwordAction;
import montjoy.engine.swordplay.phases.SwordPlay;

/** How well the computer plays. */
public enum Level {
    /** Any of the choices that a player is offered, each as likely as the next. It is a yardstick. */
    RANDOM,
    RECRUIT,
    VETERAN;

    /** {@code whim} is the computer's own source of chance, and never the game's dice. */
    public Policy<Fight, SwordAction> swordsman(Dice whim) {
        return switch (this) {
            case RANDOM -> (fight, decision) -> any(SwordPlay.RULES.choices(fight, decision), whim);
            case RECRUIT -> new SwordRecruit();
            case VETERAN -> new SwordVeteran();
        };
    }

    /** The orders that it would write on that side's sheet. */
    public List<Instruction.Give> sheet(BattleGame game, SideId side, Dice whim) {
        return switch (this) {
            case RANDOM -> anySheet(game, side, whim);
            case RECRUIT -> BattleRecruit.orders(game, side);
            case VETERAN -> BattleVeteran.orders(game, side);
        };
    }

    /** Writes the side's sheet and marks it ready, which may set the turn going. */
    public Progress<BattleGame> answer(BattleGame start, SideId side, Dice dice, Dice whim) {
        BattleGame game = start;
        for (Instruction order : sheet(start, side, whim)) {
            // As for a player, a refused order leaves the rest of the sheet standing.
            game = Marshal.RULES
                    .answer(game, order, dice)
                    .accepted()
                    .map(Progress::state)
                    .orElse(game);
        }
        Set<FigureId> own = game.battle().soldiers().stream()
                .filter(it -> it.side().equals(side))
                .map(Soldier::id)
                .collect(toSet());
        return Marshal.RULES
                .answer(game, new Instruction.Ready(own, true), dice)
                .orElseThrow();
    }

    private static List<Instruction.Give> anySheet(BattleGame game, SideId side, Dice whim) {
        Menu menu = new Menu(game, side);
        return menu.groups().stream()
                .flatMap(group -> Stream.of(menu.moves(group), menu.fire(group), menu.charges(group))
                        .map(Stream::toList)
                        .filter(offered -> !offered.isEmpty())
                        .map(offered -> new Instruction.Give(side, group.name(), any(offered, whim))))
                .toList();
    }

    private static <T> T any(List<T> choices, Dice whim) {
        return choices.get(whim.roll(choices.size()) - 1);
    }
}
