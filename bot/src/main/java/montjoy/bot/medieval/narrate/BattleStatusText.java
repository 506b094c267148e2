package montjoy.bot.medieval.narrate;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Verdict;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.Goal;
import montjoy.engine.medieval.model.Soldier;

/** How a battle stands, in words. */
public record BattleStatusText(Battle battle) {

    public String turn() {
        return Words.turn(battle.moment().turn(), battle.terms().turnLimit());
    }

    /** A side's groups, as everyone can see them. */
    public String force(SideId side) {
        BattleWords words = new BattleWords(battle);
        List<Soldier> standing = battle.soldiers().stream()
                .filter(it -> it.side().equals(side) && it.standing())
                .toList();
        if (battle.soldiers().stream().noneMatch(it -> it.side().equals(side))) {
            return Words.NO_ARMY;
        }
        String groups = words.byGroup(standing, Soldier::who).stream()
                .map(group -> Markup.escape(group.get(0).group()) + " (" + words.troops(group)
                        + BattleWords.troubles(group) + ")")
                .collect(joining(", "));
        List<Soldier> reserves = battle.soldiers().stream()
                .filter(it -> it.side().equals(side) && it.life() == Soldier.Life.RESERVE)
                .toList();
        String coming = words.byGroup(reserves, Soldier::who).stream()
                .map(group -> ", " + Markup.escape(group.get(0).group()) + " (" + words.troops(group)
                        + battle.terms()
                                .arrival(group.get(0).id())
                                .map(turn -> ", arriving on turn " + turn)
                                .orElse("") + ")")
                .collect(joining());
        String objectives = new ObjectiveWords(battle, side).all();
        return (groups.isEmpty() ? "nobody left" : groups) + coming + "; "
                + Words.count(
                        Stream.concat(standing.stream(), reserves.stream())
                                .mapToInt(battle.terms()::points)
                                .sum(),
                        "point")
                + (objectives.isEmpty()
                        ? ""
                        : "\nTo win: " + Markup.escape(objectives) + "."
                                + (battle.army(side).wants(BattleObjective.Loot.class)
                                        ? " Send a group to an item, and one of them takes it home by himself."
                                        : ""));
    }

    public String howToWin() {
        return "An army that has lost " + share() + " its points at the end of a turn is beaten"
                + (battle.terms().turnLimit() == null
                                || battle.armies().stream().anyMatch(army -> army.wants(BattleObjective.Survive.class))
                        ? "."
                        : "; if time runs out, the smaller share lost wins.");
    }

    /** Each side's losses, and the points that it has left. */
    public static String tolls(List<BattleEvent.Toll> tolls) {
        return tolls.stream()
                .map(toll -> Markup.escape(toll.side().name()) + ": " + toll.figuresLost() + " of " + toll.figures()
                        + " lost, " + (toll.points() - toll.pointsLost()) + " of " + toll.points() + " points left.")
                .collect(joining(" "));
    }

    public String result(Verdict verdict, List<BattleEvent.Toll> tolls) {
        SideId winner = verdict.winner();
        long broken = tolls.stream().filter(BattleEvent.Toll::broken).count();
        String how = switch (verdict.reason()) {
            case OBJECTIVE ->
                winner == null
                        ? ": both sides met their objectives."
                        : battle.decidedBy()
                                .map(it -> " by their objective: "
                                        + Markup.escape(it.accept(new ObjectiveWords(battle, winner)))
                                        + (battle.armies().stream()
                                                        .allMatch(army -> army.goals().stream()
                                                                .anyMatch(Goal::met))
                                                ? ". The enemy met theirs too, but lost the greater share."
                                                : "."))
                                .orElse(" by their objective.");
            case BROKEN, LAST_STANDING ->
                broken == 0
                        ? ": " + (winner == null ? "neither army has anyone" : "the enemy has nobody")
                                + " left on the field."
                        : broken == 1
                                ? ": the enemy has lost " + share() + " its points."
                                : ": both armies have lost " + share() + " their points"
                                        + (winner == null ? "." : ", and the enemy the greater share.");
            case TURN_LIMIT -> " at the turn limit.";
            case SCORED -> " as the game stands.";
            case CONCEDED -> ": the other side concedes.";
            case ABANDONED -> ".";
        };
        return Words.verdict(verdict) + how + " " + tolls(tolls);
    }

    /** What comes before "its points". */
    private String share() {
        Integer percent = battle.terms().breakPoint();
        return percent == null || percent == 50 ? "half" : percent + "% of";
    }
}
