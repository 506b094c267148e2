package montjoy.bot.medieval.narrate;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import montjoy.bot.narrate.Words;
import montjoy.engine.game.SideId;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.Goal;
import montjoy.engine.text.Names;

/** A side's objectives in plain text. */
public record ObjectiveWords(Battle battle, SideId side) implements BattleObjective.Visitor<String> {
    /** "carry off 3 items of loot (1 so far), or kill Talbot". It is empty if the side has none. */
    public String all() {
        return battle.army(side).goals().stream()
                .map(goal -> goal.objective().accept(this)
                        + (goal.progress() > 0 && !goal.met() ? " (" + goal.progress() + " so far)" : ""))
                .collect(joining(", or "));
    }

    /** "loot 1/3, kill Talbot", for a map's key. */
    public String brief() {
        return battle.army(side).goals().stream().map(this::brief).collect(joining(", "));
    }

    @Override
    public String hold(BattleObjective.Hold objective) {
        return "outnumber the enemy at " + Words.the(objective.landmark()) + " at the end of "
                + Words.count(objective.turns(), "turn");
    }

    @Override
    public String loot(BattleObjective.Loot objective) {
        return "carry " + Words.count(objective.items(), "item") + " of loot back to their own end";
    }

    @Override
    public String exit(BattleObjective.Exit objective) {
        return "get " + Words.count(objective.figures(), "figure") + " off the " + Names.word(objective.edge())
                + " edge";
    }

    @Override
    public String killGeneral(BattleObjective.KillGeneral objective) {
        return "bring down "
                + objective
                        .quarry(battle.soldiers(), side)
                        .map(it -> requireNonNullElse(it.name(), it.id().text()))
                        .orElse("the enemy's general");
    }

    @Override
    public String survive(BattleObjective.Survive objective) {
        return "hold out until the turn limit";
    }

    private String brief(Goal goal) {
        String score = " " + goal.progress() + "/" + goal.objective().needed();
        return goal.objective().accept(new BattleObjective.Visitor<>() {
            @Override
            public String hold(BattleObjective.Hold objective) {
                return "hold " + objective.landmark() + score;
            }

            @Override
            public String loot(BattleObjective.Loot objective) {
                return "loot" + score;
            }

            @Override
            public String exit(BattleObjective.Exit objective) {
                return "exit " + Names.word(objective.edge()) + score;
            }

            @Override
            public String killGeneral(BattleObjective.KillGeneral objective) {
                return ObjectiveWords.this.killGeneral(objective);
            }

            @Override
            public String survive(BattleObjective.Survive objective) {
                return "hold out";
            }
        });
    }
}
