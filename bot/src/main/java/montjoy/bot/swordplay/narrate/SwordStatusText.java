package montjoy.bot.swordplay.narrate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Verdict;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.Objective;
import montjoy.engine.swordplay.model.Side;
import montjoy.engine.swordplay.model.SwordEvent;

/** How a fight stands, in words. */
public record SwordStatusText(Fight fight) {

    /** "Turn 3 of 12". */
    public String turn() {
        Integer limit = fight.terms().turnLimit();
        return Words.turn(fight.turn().number(), limit);
    }

    /** A side's figures, and its objective if it has one. */
    public String force(SideId id) {
        SwordWords words = new SwordWords(fight);
        String figures = fight.roster().of(id).stream()
                .map(it -> it.id() + " " + words.name(it.id()) + " (" + words.state(it.id())
                        + fight.terms()
                                .entrance(it.id())
                                .filter(entrance -> it.posture() == Fighter.Posture.RESERVE)
                                .map(entrance -> ", on turn " + entrance.turn())
                                .orElse("")
                        + ")")
                .collect(joining(", "));
        Side side = fight.side(id);
        if (figures.isEmpty()) {
            return Words.NO_ARMY;
        }
        return side.objective() == null ? figures : figures + "\nTo win: " + aim(side) + ".";
    }

    public String howToWin() {
        boolean timed = fight.terms().turnLimit() != null
                && fight.sides().stream().noneMatch(side -> side.objective() instanceof Objective.Survive);
        return "The last side standing wins"
                + (timed ? "; if time runs out, the side with the smaller share of wounds." : ".");
    }

    public static String result(Fight fight, Verdict verdict, List<SwordEvent.Losses> losses) {
        SideId winner = verdict.winner();
        String headline = Words.verdict(verdict);
        String wounds = " Wounds taken: "
                + losses.stream()
                        .map(it -> Markup.escape(it.side().name()) + " " + it.wounds() + " of " + it.of())
                        .collect(joining(", "))
                + ".";
        return switch (verdict.reason()) {
            case LAST_STANDING, BROKEN -> headline + ": nobody is left to face them." + wounds;
            case OBJECTIVE ->
                headline
                        + (winner == null
                                ? ": both sides met their objectives."
                                : " by their objective: " + new SwordStatusText(fight).aim(fight.side(winner)) + ".")
                        + wounds;
            case TURN_LIMIT -> headline + " at the turn limit." + wounds;
            case SCORED -> headline + " as the game stands." + wounds;
            case CONCEDED -> headline + ": the other side concedes." + wounds;
            case ABANDONED -> headline + ".";
        };
    }

    public String aim(Side side) {
        return Markup.escape(requireNonNull(side.objective()).accept(new Objective.Visitor<String>() {
            @Override
            public String reach(Objective.Reach reach) {
                return "get " + requireNonNullElse(reach.figure(), "anyone") + " to " + Words.the(reach.landmark());
            }

            @Override
            public String hold(Objective.Hold hold) {
                return "outnumber the enemy at " + Words.the(hold.landmark()) + " at the end of "
                        + Words.count(hold.turns(), "turn")
                        + (side.turnsHeld() > 0 && side.turnsHeld() < hold.turns()
                                ? " (" + side.turnsHeld() + " so far)"
                                : "");
            }

            @Override
            public String defeat(Objective.Defeat defeat) {
                return "put " + defeat.figure() + " out of the fight";
            }

            @Override
            public String survive(Objective.Survive survive) {
                return "hold out until the turn limit";
            }
        }));
    }
}
