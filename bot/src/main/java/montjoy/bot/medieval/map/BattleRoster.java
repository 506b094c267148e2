package montjoy.bot.medieval.map;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import montjoy.bot.draw.Headline;
import montjoy.bot.draw.RosterCard;
import montjoy.bot.draw.SideStyle;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleSituation;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.tables.Troop;

/** A battle's roster card. */
public final class BattleRoster {
    private BattleRoster() {}

    public static RosterCard of(
            Battle battle,
            List<BattleEvent.Toll> tolls,
            String phase,
            Function<List<FigureStatus>, List<String>> remarks) {
        List<RosterCard.Section> sections = new ArrayList<>();
        for (BattleEvent.Toll toll : tolls) {
            SideStyle sideStyle = SideStyle.ofSide(tolls.indexOf(toll));
            Map<String, List<Soldier>> groups = battle.soldiers().stream()
                    .filter(it -> it.side().equals(toll.side()))
                    .collect(Collectors.groupingBy(Soldier::group, LinkedHashMap::new, Collectors.toList()));
            sections.add(new RosterCard.Section(
                    toll.side().name(),
                    toll.figuresLost() + " lost, " + toll.pointsLost() + " points · breaks at " + toll.breaksAt(),
                    sideStyle.colour(),
                    groups.values().stream()
                            .map(group -> line(sideStyle, group, facts(battle, group, remarks)))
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
    private static RosterCard.Line line(SideStyle sideStyle, List<Soldier> group, List<String> facts) {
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
                facts,
                group.size(),
                (int) group.stream().filter(Soldier::lost).count(),
                standing.isEmpty() ? RosterCard.Mood.SPENT : RosterCard.Mood.READY);
    }

    /** What the group moves, throws and saves on; and then whose it is, and whom it is fighting. */
    private static List<String> facts(
            Battle battle, List<Soldier> group, Function<List<FigureStatus>, List<String>> remarks) {
        List<Soldier> standing = group.stream().filter(Soldier::standing).toList();
        if (standing.isEmpty()) {
            return List.of();
        }
        Soldier sample = standing.get(standing.size() - 1);
        BattleTerms terms = battle.terms();
        Troop troop = terms.troop(sample);
        String shots = troop.shots().isEmpty()
                ? ""
                : " · shoots " + troop.shots().stream().map(String::valueOf).collect(joining("/")) + " to "
                        + terms.tables().rangeBands().stream()
                                .map(String::valueOf)
                                .collect(joining("/")) + "″";
        String numbers = "move " + terms.move(sample) + "″ · " + troop.againstFoot() + " v foot, "
                + troop.againstMounted() + " v horse · save " + troop.save() + "+" + shots;
        BattleSituation situation = battle.field().situation(battle, new WorkingRoster(battle.soldiers()));
        List<String> foes = standing.stream()
                .flatMap(it -> situation.enemiesTouching(it.id()).stream())
                .map(Soldier::group)
                .distinct()
                .toList();
        List<String> rest = new ArrayList<>(
                remarks.apply(standing.stream().map(it -> it.shown(null)).toList()));
        if (!foes.isEmpty()) {
            rest.add(Math.min(1, rest.size()), "fighting " + Words.and(foes));
        }
        return rest.isEmpty() ? List.of(numbers) : List.of(numbers, String.join(" · ", rest));
    }
}
