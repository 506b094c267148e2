package montjoy.engine.medieval.scenario;

import montjoy.engine.geometry.Terrain;
import montjoy.engine.json.ValidationError;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleObjective;

/** Says what a scenario lacks for one of a side's objectives, or nothing. */
record ObjectiveCheck(Battle battle, Army army, Terrain table) implements BattleObjective.Visitor<String> {
    private static final int MOST = 5;

    void check(String place) {
        ValidationError.unless(army.goals().size() <= MOST, place, "a side has at most " + MOST + " objectives");
        for (int i = 0; i < army.goals().size(); i++) {
            String lacking = army.goals().get(i).objective().accept(this);
            ValidationError.unless(
                    lacking.isEmpty(), place + "/" + i, "the objective of " + army.id() + " needs " + lacking);
        }
    }

    @Override
    public String hold(BattleObjective.Hold objective) {
        return objective.turns() < 1
                ? "at least 1 turn"
                : table.landmark(objective.landmark()).isPresent() ? "" : "a landmark called " + objective.landmark();
    }

    @Override
    public String loot(BattleObjective.Loot objective) {
        long items = battle.temptations().stream()
                .filter(it -> it.prizeFor(army.id()))
                .count();
        return objective.items() < 1
                ? "at least 1 item"
                : objective.items() > items
                        ? objective.items() + " items of loot that tempt it, and there are " + items
                        : "";
    }

    @Override
    public String exit(BattleObjective.Exit objective) {
        return objective.edge().diagonal()
                ? "an edge: north, east, south or west"
                : objective.figures() < 1 ? "at least 1 figure" : "";
    }

    @Override
    public String killGeneral(BattleObjective.KillGeneral objective) {
        return "";
    }

    @Override
    public String survive(BattleObjective.Survive objective) {
        return battle.terms().turnLimit() == null ? "a turn limit" : "";
    }
}
