package montjoy.engine.medieval.play;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.phases.BattleSequence;
import montjoy.engine.medieval.phases.Reinforcements;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** G9: a group that the umpire brings on, formed up and holding. */
public final class BattleReinforcement {
    /** @param leaders the names of its personalities, the first of whom may be the {@code general} */
    public record Recruits(
            String name, String troop, int count, boolean mounted, List<String> leaders, boolean general) {}

    private static final int MOST_FILES = 10;

    private BattleReinforcement() {}

    /** On a map they stand as near to {@code at} as there is room. {@code taken} has the names of the side's groups. */
    public static Transition<Battle> add(
            Battle battle, SideId side, Recruits recruits, @Nullable Point at, Collection<String> taken) {
        List<FigureId> ids = FigureId.following(
                battle.soldiers().stream()
                        .filter(it -> it.side().equals(side))
                        .map(Soldier::id)
                        .toList(),
                recruits.count());
        String group = Names.unused(recruits.name(), false, taken);
        List<Soldier> members = IntStream.range(0, ids.size())
                .mapToObj(i -> new Soldier(
                        ids.get(i),
                        side,
                        group,
                        recruits.troop(),
                        recruits.mounted(),
                        i < recruits.leaders().size() ? recruits.leaders().get(i) : null,
                        i == 0 && recruits.general(),
                        Soldier.Life.RESERVE,
                        Soldier.State.FRESH))
                .toList();
        Bearing facing = battle.army(side).forward();
        List<Point> places = Ranks.places(
                ids.size(),
                Math.min(ids.size(), MOST_FILES),
                battle.terms().base(members.get(0)),
                requireNonNullElse(at, new Point(0, 0)),
                facing);
        WorkingBattle working = new WorkingBattle(battle.with(
                Stream.concat(battle.soldiers().stream(), members.stream()).toList()));
        Reinforcements.bringOn(
                working,
                IntStream.range(0, ids.size())
                        .mapToObj(i -> new BattleEvent.Placed(
                                members.get(i).who(), new Pose(places.get(i).rounded(), facing)))
                        .toList());
        return working.progress();
    }

    /** The same on a map, where the group joins its side's sheet, and its side is awaited for it. */
    public static Transition<BattleGame> add(BattleGame game, SideId side, Recruits recruits, Point at) {
        Transition<Battle> added = add(
                game.battle(),
                side,
                recruits,
                at,
                game.sheet(side).inForce().stream().map(Group::name).toList());
        List<Soldier> all = added.state().soldiers();
        List<Soldier> members = all.subList(game.battle().soldiers().size(), all.size());
        Group group = Group.unordered(
                        members.get(0).group(),
                        members.stream().map(Soldier::id).toList())
                .with(GroupOrders.holding(
                        GroupOrder.Move.HOLD, new GroupOrder.Form((members.size() + MOST_FILES - 1) / MOST_FILES)));
        Sheet sheet = game.sheet(side);
        // Its name is chosen with no regard to sealed orders, so a draft that has the same name must give way.
        List<Group> draft = sheet.group(group.name()).isPresent() ? sheet.inForce() : sheet.groups();
        Sheet grown = new Sheet(
                        side,
                        Stream.concat(sheet.inForce().stream(), Stream.of(group))
                                .toList(),
                        null)
                .drafting(Stream.concat(draft.stream(), Stream.of(group)).toList());
        Wait wait = game.waiting();
        return added.map(battle -> game.with(BattleSequence.askAgain(battle))
                .with(grown)
                .with(new Wait(
                        wait.number(),
                        wait.kind(),
                        Stream.concat(wait.awaited().stream(), group.figures().stream())
                                .toList(),
                        wait.ready())));
    }
}
