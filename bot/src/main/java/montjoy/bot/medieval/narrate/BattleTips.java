package montjoy.bot.medieval.narrate;

import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.ruleset.Tip;
import montjoy.engine.game.Pace;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.play.BattleGame;

/** What a learner needs to know for the sheet in hand. It goes by the public table alone. */
public final class BattleTips {
    private BattleTips() {}

    public static Stream<Tip> before(BattleGame game) {
        Step step = game.step();
        boolean moving = step == Step.MOVE;
        boolean charging = step == Step.CHARGE || (moving && game.pace() == Pace.POSTAL && game.turn() > 1);
        List<Soldier> soldiers = game.battle().soldiers();
        return Stream.of(
                        Tip.when(
                                true,
                                "sheet",
                                "Both sides write orders at once, in secret. **My orders** opens your sheet, which has a line for each group."),
                        Tip.when(
                                step == Step.DEPLOY,
                                "deploy",
                                "Your army is already in a sound array, so for a first game just tap **Ready**."),
                        Tip.when(
                                moving,
                                "order",
                                "On the sheet, **Order** sets a group's move, shooting and charge, and starts from the likely choice. Then tap **Ready**."),
                        Tip.when(
                                moving,
                                "shoot",
                                "Bows shoot after moving, at what is in front of them. Each 6 hits, and the target rolls to save (M8)."),
                        Tip.when(
                                charging,
                                "charge",
                                "A charge is a second move, and only a charge starts a melee. A group waits until it can reach (M13)."),
                        Tip.when(
                                charging,
                                "melee",
                                "In melee each 6 hits. Horsemen who charge, and blows at the flank or rear, throw more dice (M21)."),
                        Tip.when(
                                moving && game.turn() > 1,
                                "standing",
                                "Orders stand until you change them, so a quiet turn is one tap on **Ready**."),
                        Tip.when(
                                soldiers.stream().anyMatch(Soldier::lost),
                                "rout",
                                "Men who see a friend die may run. Your general steadies those within 3″ of him (M33)."),
                        Tip.when(
                                soldiers.stream().anyMatch(Soldier::lost),
                                "break",
                                "The bars on the map are each army's losses. One that fills its bar is beaten."))
                .flatMap(it -> it);
    }
}
