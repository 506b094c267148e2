package montjoy.bot.medieval.reading;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Vocabulary;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.Group;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.LegalOrders;

/** A battle on a map, as one player writing orders knows it. */
final class SheetView {
    private static final Vocabulary WORDS = new Vocabulary(
            Map.of("", BattleCue.class, "habit.", GroupOrder.Habit.class), "troops", "battle", "battle-orders");

    final BattleGame game;
    final Set<FigureId> mine;
    final BattleNames names;
    private final Set<SideId> sides;
    private final Map<SideId, LegalOrders> menus = new HashMap<>();
    private final Map<BattleName.Troops, Point> centres = new HashMap<>();

    SheetView(BattleGame game, Set<FigureId> mine) {
        this.game = game;
        this.mine = mine;
        sides = game.battle().soldiers().stream()
                .filter(it -> mine.contains(it.id()))
                .map(Soldier::side)
                .collect(Collectors.toSet());
        names = new BattleNames(
                game.battle(),
                game.sheets().stream().filter(it -> sides.contains(it.side())).toList(),
                WORDS);
        game.sides().forEach(this::nameWings);
    }

    /** The enemy's left might be as he sees it or as the player does, so both of his wings answer to it. */
    private void nameWings(SideId side) {
        Bearing right = GroupOrder.Hand.RIGHT.of(game.battle().army(side).forward());
        List<BattleName.Troops> row = (sides.contains(side) ? names.groupsOnSheets() : names.groupsOnTable())
                .stream()
                        .filter(it -> it.side().equals(side)
                                && (sides.contains(side) ? names.onSheet(it) : names.onTable(it))
                                        .stream().anyMatch(Soldier::standing))
                        .sorted(Comparator.comparingDouble(it -> new Point(0, 0).along(right, centre(it))))
                        .toList();
        for (GroupOrder.Hand hand : row.size() < 2 ? List.<GroupOrder.Hand>of() : List.of(GroupOrder.Hand.values())) {
            int own = hand == GroupOrder.Hand.LEFT ? 0 : row.size() - 1;
            names.addWing(row.get(own), hand);
            if (!sides.contains(side)) {
                names.addWing(row.get(row.size() - 1 - own), hand);
            }
        }
    }

    boolean deploying() {
        return game.step() == Step.DEPLOY;
    }

    LegalOrders menu(SideId side) {
        return menus.computeIfAbsent(side, it -> new LegalOrders(game, it));
    }

    /** Whether it is on the player's sheet, whoever of the team commands it. */
    boolean friendly(BattleName.Troops troops) {
        return sides.contains(troops.side()) && !names.onSheet(troops).isEmpty();
    }

    boolean commands(BattleName.Troops troops) {
        return names.onSheet(troops).stream().anyMatch(it -> it.standing() && mine.contains(it.id()));
    }

    List<BattleName.Troops> commanded() {
        return names.groupsOnSheets().stream().filter(this::commands).toList();
    }

    /** The group on the sheet, or the one that has that man. */
    Group group(BattleName.Troops troops) {
        return game.sheet(troops.side()).groups().stream()
                .filter(it -> troops.figure() == null
                        ? it.name().equals(troops.group())
                        : it.figures().contains(troops.figure()))
                .findFirst()
                .orElseThrow();
    }

    /** Before the first turn, the enemy is nowhere but on his own side of the table. */
    Point centre(BattleName.Troops troops) {
        return centres.computeIfAbsent(troops, it -> {
            Point planned =
                    deploying() && friendly(it) ? group(it).orders().move().point() : null;
            List<Point> points = (friendly(it) ? names.onSheet(it) : names.onTable(it))
                    .stream()
                            .filter(Soldier::target)
                            .flatMap(man ->
                                    Stream.ofNullable(game.field().poses().get(man.id())))
                            .map(Pose::at)
                            .toList();
            return planned != null
                    ? planned
                    : points.isEmpty()
                            ? game.battle()
                                    .army(it.side())
                                    .zone(game.field().table().layout())
                                    .outline()
                                    .centre()
                            : Point.mean(points);
        });
    }

    /** Of several things, the one that the phrase picks out by left, right or a compass direction, as that side sees it. */
    <X> List<X> pointedOut(Phrase<BattleName> phrase, SideId side, List<X> things, Function<X, Point> at) {
        if (things.size() < 2) {
            return things;
        }
        Optional<Bearing> way = takeHand(phrase)
                .map(hand -> hand.of(game.battle().army(side).forward()))
                .or(() -> phrase.takeOne(Compass.class).map(Compass::bearing));
        return way.map(it -> List.of(Collections.max(
                        things, Comparator.comparingDouble(thing -> new Point(0, 0).along(it, at.apply(thing))))))
                .orElse(things);
    }

    static Optional<GroupOrder.Hand> takeHand(Phrase<BattleName> phrase) {
        if (phrase.find(BattleCue.WING)
                .filter(it -> phrase.follows(it, Common.THEIRS))
                .isPresent()) {
            phrase.doubt("Name the group on that wing.");
        }
        return phrase.find(Common.LEFT, Common.RIGHT)
                .map(phrase::take)
                .map(it -> it.is(Common.LEFT) ? GroupOrder.Hand.LEFT : GroupOrder.Hand.RIGHT);
    }
}
