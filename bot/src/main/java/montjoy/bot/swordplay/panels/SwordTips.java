package montjoy.bot.swordplay.panels;

import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.chat.Signs;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Tip;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.phases.LegalActions;

/** What a learner needs to know for the choice in hand. */
public final class SwordTips {
    private SwordTips() {}

    public static Stream<Tip> before(Fight fight) {
        SwordDecision decision = fight.turn().pending();
        if (decision instanceof SwordDecision.Swap) {
            return Stream.of(
                    new Tip(
                            "swap",
                            "The winner may change places with the loser before the push, to get out of a corner or turn the push round (S32)."));
        }
        if (decision instanceof SwordDecision.Push) {
            return Stream.of(
                    new Tip(
                            "push",
                            "The winner picks the way. A cornered foe fights at -1, and one pushed into furniture or off a height may fall (S31)."));
        }
        if (!(decision instanceof SwordDecision.Activation || decision instanceof SwordDecision.WhoNext)) {
            return Stream.of();
        }
        FigureId figure = decision.figure();
        List<LegalActions.Option> attacks =
                new LegalActions(fight).attacks(figure).toList();
        boolean attack = !attacks.isEmpty();
        return Stream.of(
                        Tip.when(
                                true,
                                "go",
                                "Figures go one at a time, highest roll first. Each may move "
                                        + Words.inches(fight.tables().move())
                                        + ", and then fight (S3). **Auto** chooses for you."),
                        Tip.when(
                                !attack,
                                "close",
                                "Nobody is in reach yet. **Close on** an enemy, or find higher ground under **More…**, for +1 (S24)."),
                        Tip.when(
                                attack,
                                "exchange",
                                "In an **Attack**, both roll a die and add their skill (S19). The button shows your chance of winning."),
                        Tip.when(
                                attack,
                                "margin",
                                "The loser is driven back. Losing by 3 or more means hits too, and a 5 or 6 on a hit is a wound (S29)."),
                        Tip.when(
                                attack,
                                "morale",
                                "Starting a fight takes a morale test, which I roll. A figure that fails hangs back, or even runs (S12)."),
                        Tip.when(
                                attacks.stream()
                                        .map(it -> it.plan().route())
                                        .anyMatch(it ->
                                                it != null && !it.crossings().isEmpty()),
                                "obstacle",
                                Signs.WARNING
                                        + " marks a way over something. That takes a roll, and a 1 is a fall (S8)."),
                        Tip.when(
                                fight.roster().all().stream().anyMatch(it -> it.wounds() > 0),
                                "wounds",
                                "Each wound is -1 in a fight, and "
                                        + fight.tables().woundsToGoOut() + " put a figure out (S36)."),
                        Tip.when(
                                fight.turn().number() > 1,
                                "engaged",
                                "A figure that touches a standing enemy must fight, so I roll those exchanges without asking (SA24)."))
                .flatMap(it -> it);
    }
}
