package montjoy.bot.medieval.map;

import java.awt.Color;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.chat.Signs;
import montjoy.bot.draw.Captions;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Headline;
import montjoy.bot.draw.Scoreboard;
import montjoy.bot.draw.SideStyle;
import montjoy.bot.draw.Window;
import montjoy.bot.medieval.narrate.ObjectiveWords;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * What a map of a battle shows, whether it is then drawn, typed or described.
 *
 * @param privy the side whose orders it shows, or null on a public map
 * @param figures all on the table, in view or not
 * @param ghosts where figures are ordered to be
 * @param fighters those who have just been in a melee
 */
record BattleScene(
        Battle battle,
        @Nullable SideId privy,
        List<PlacedSoldier> figures,
        List<PlacedSoldier> ghosts,
        List<BattleTrail> trails,
        List<GroupOnMap> groups,
        List<LootMarker> loot,
        Set<FigureId> fighters,
        Window window,
        Focus.Kind focus) {

    static BattleScene of(Battle battle, List<Event> recent, Focus focus) {
        List<PlacedSoldier> figures =
                PlacedSoldier.of(battle.soldiers(), mapped(battle).poses());
        return framed(
                battle,
                null,
                figures,
                List.of(),
                BattleTrail.chief(BattleTrails.trails(battle, recent)),
                recent.stream()
                        .flatMap(it ->
                                it instanceof BattleEvent.Fought fought ? fought.blows().stream() : Stream.empty())
                        .flatMap(it -> Stream.of(it.by().id(), it.at().id()))
                        .collect(Collectors.toSet()),
                focus);
    }

    static BattleScene framed(
            Battle battle,
            @Nullable SideId privy,
            List<PlacedSoldier> figures,
            List<PlacedSoldier> ghosts,
            List<BattleTrail> trails,
            Set<FigureId> fighters,
            Focus focus) {
        Window window = BattleFrame.of(battle, focus, figures);
        List<LootMarker> loot = LootMarker.of(battle).stream()
                .filter(it -> window.shows(it.at()))
                .toList();
        return new BattleScene(
                battle,
                privy,
                figures,
                ghosts,
                trails,
                GroupOnMap.of(figures, window),
                loot,
                fighters,
                window,
                focus.kind());
    }

    static MeasuredBattlefield mapped(Battle battle) {
        if (battle.field() instanceof MeasuredBattlefield mapped) {
            return mapped;
        }
        throw new IllegalArgumentException("this battle has no table to draw");
    }

    Terrain table() {
        return mapped(battle).table();
    }

    /** The places that a side is to hold. */
    List<Terrain.Feature> objectives() {
        return battle.armies().stream()
                .flatMap(army -> army.objectives(BattleObjective.Hold.class).stream())
                .flatMap(hold -> table().landmark(hold.landmark()).stream())
                .distinct()
                .toList();
    }

    boolean deploying() {
        return battle.moment().turn() == 0 && mapped(battle).poses().isEmpty();
    }

    List<PlacedSoldier> inView(List<PlacedSoldier> stands) {
        return stands.stream().filter(stand -> window.shows(stand.at())).toList();
    }

    List<GroupOnMap> groups(SideId side) {
        return groups.stream().filter(group -> group.side().equals(side)).toList();
    }

    SideStyle sideStyle(SideId side) {
        return SideStyle.ofSide(battle.armies().get(0).id().equals(side) ? 0 : 1);
    }

    String title() {
        return privy == null ? battle.terms().title() : "Private orders: " + Captions.name(privy.name());
    }

    String status() {
        return Headline.of(
                battle.verdict(), battle.moment().turn(), battle.terms().turnLimit(), "Deployment");
    }

    /** Such as "31 of 40 standing", or before the battle where the army may deploy. */
    String strength(Army army) {
        if (deploying()) {
            return "within " + army.deployWithin() + " inches of the " + Names.word(army.edge()) + " edge";
        }
        List<Soldier> all = battle.soldiers().stream()
                .filter(it -> it.side().equals(army.id()))
                .toList();
        return all.stream().filter(Soldier::standing).count() + " of " + all.size() + " standing";
    }

    Scoreboard score(Color band, List<Scoreboard.Tally> tallies) {
        return new Scoreboard(
                band,
                privy == null ? status() : "Private\norders",
                IntStream.range(0, tallies.size())
                        .mapToObj(i -> {
                            Army army = battle.armies().get(i);
                            Scoreboard.Tally tally = tallies.get(i);
                            boolean counted = army.goals().stream()
                                    .anyMatch(it -> it.objective().needed() > 1);
                            return tally.score(
                                    army.id(),
                                    "lost " + tally.lost()
                                            + (counted
                                                    ? "/" + tally.limit() + Signs.ASIDE
                                                            + new ObjectiveWords(battle, army.id()).brief()
                                                    : " pts, breaks at " + tally.limit()));
                        })
                        .toList());
    }
}
