package montjoy.bot.medieval.map;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
                    (toll.points() - toll.pointsLost()) + " of " + toll.points() + " points left · breaks at "
                            + (toll.points() - toll.breaksAt()),
                    sideStyle.colour(),
                    groups.values().stream()
                            .map(group -> line(
                                    sideStyle,
                                    battle,
                                    group,
                                    remarks.apply(group.stream()
                                            .filter(Soldier::serving)
                                            .map(it -> it.shown(null))
                                            .toList())))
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
    private static RosterCard.Line line(SideStyle sideStyle, Battle battle, List<Soldier> group, List<String> remarks) {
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
                Stream.of(remarks.get(0), String.join(", ", notes))
                        .filter(it -> !it.isEmpty())
                        .collect(joining(" · ")),
                facts(battle, standing, remarks.subList(1, remarks.size())),
                group.size(),
                (int) group.stream().filter(Soldier::lost).count(),
                standing.isEmpty() ? RosterCard.Mood.SPENT : RosterCard.Mood.READY);
    }

    /** What the group moves, throws and saves on; and then whom it is fighting, with any remarks. */
    private static List<String> facts(Battle battle, List<Soldier> standing, List<String> remarks) {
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
        List<String> rest = new ArrayList<>(remarks);
        if (!foes.isEmpty()) {
            rest.add(0, "fighting " + Words.and(foes));
        }
        return rest.isEmpty() ? List.of(numbers) : List.of(numbers, String.join(" · ", rest));
    }
}
