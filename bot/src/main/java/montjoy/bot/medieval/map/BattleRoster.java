package montjoy.bot.medieval.map;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import montjoy.bot.draw.Headline;
import montjoy.bot.draw.RosterCard;
import montjoy.bot.draw.SideStyle;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.Soldier;

/** A battle's roster card. */
public final class BattleRoster {
    private BattleRoster() {}

    public static RosterCard of(Battle battle, List<BattleEvent.Toll> tolls, String phase) {
        List<RosterCard.Section> sections = new ArrayList<>();
        for (BattleEvent.Toll toll : tolls) {
            SideStyle sideStyle = SideStyle.ofSide(tolls.indexOf(toll));
            Map<String, List<Soldier>> groups = battle.soldiers().stream()
                    .filter(it -> it.side().equals(toll.side()))
                    .collect(Collectors.groupingBy(Soldier::group, LinkedHashMap::new, Collectors.toList()));
            sections.add(new RosterCard.Section(
                    toll.side().name(),
                    toll.figuresLost() + " lost · " + (toll.points() - toll.pointsLost()) + " of " + toll.points()
                            + " points left",
                    sideStyle.colour(),
                    groups.values().stream()
                            .map(group -> line(sideStyle, group))
                            .toList()));
        }
        int turn = battle.moment().turn();
        return new RosterCard(
                battle.terms().title(),
                Headline.of(battle.verdict(), turn, battle.terms().turnLimit(), "Roster")
                        + (turn == 0 || battle.verdict() != null ? "" : " · " + phase),
                sections);
    }

    /** Its tag is how many are left. */
    private static RosterCard.Line line(SideStyle sideStyle, List<Soldier> group) {
        List<Soldier> standing = group.stream().filter(Soldier::standing).toList();
        List<String> notes = new ArrayList<>(BattleWords.conditionCounts(group.stream()
                .filter(it -> (it.target() || !it.lost()) && it.name() == null)
                .toList()));
        for (Soldier leader : group.stream().filter(it -> it.name() != null).toList()) {
            String conditions =
                    leader.conditions().stream().map(BattleWords::condition).collect(joining(" "));
            notes.add((leader.name() + (leader.general() ? "★ " : " ") + conditions).strip());
        }
        return new RosterCard.Line(
                sideStyle,
                String.valueOf(standing.size()),
                group.get(0).group(),
                String.join(", ", notes),
                group.size(),
                (int) group.stream().filter(Soldier::lost).count(),
                standing.isEmpty() ? RosterCard.Mood.SPENT : RosterCard.Mood.READY);
    }
}
