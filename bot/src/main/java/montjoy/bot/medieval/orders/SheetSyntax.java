package montjoy.bot.medieval.orders;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.medieval.reading.BattleNames;
import montjoy.bot.medieval.reading.DeploymentReading;
import montjoy.bot.ruleset.OrderCodec;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.LegalOrders;
import montjoy.engine.medieval.play.OrderTarget;

/** Orders for a sheet as they can be typed: with names for a player, or {@code byId} for a button. */
record SheetSyntax(BattleGame game, boolean byId, Function<Point, String> place) {
    /** Groups that are told the same share a line. {@code game} must have the groups as they are after the orders. */
    List<String> lines(List<BattleOrder> orders, BattleGame before) {
        List<String> lines = new ArrayList<>();
        Map<List<Object>, List<String>> told = new LinkedHashMap<>();
        for (BattleOrder order : withoutOverruled(orders)) {
            if (order instanceof BattleOrder.Give give) {
                told.computeIfAbsent(List.of(give.side(), give.group()), key -> new ArrayList<>())
                        .add(words(give));
            } else if (order instanceof BattleOrder.Detach detach) {
                lines.add("detach "
                        + (detach.figures().size() == 1 ? detach.figures().get(0) : some(detach, before))
                        + (detach.name().equals(detach.figures().get(0).text()) ? "" : " as " + detach.name()));
            } else if (order instanceof BattleOrder.Merge merge) {
                lines.add(new SheetSyntax(orders.size() > 1 ? game : before, byId, place)
                                .own(merge.side(), merge.group(), orders)
                        + " join " + own(merge.side(), merge.into()));
            }
        }
        Map<List<String>, List<String>> groups = new LinkedHashMap<>();
        told.forEach((group, words) -> groups.computeIfAbsent(words, key -> new ArrayList<>())
                .add(own((SideId) group.get(0), (String) group.get(1))));
        long commanded = game.sheets().stream()
                .filter(it -> told.keySet().stream().anyMatch(key -> key.get(0).equals(it.side())))
                .mapToLong(it -> new LegalOrders(game, it.side()).groups().size())
                .sum();
        groups.forEach((words, names) -> lines.add(
                (names.size() > 2 && names.size() == commanded ? "all" : String.join(byId ? "," : " and ", names)) + " "
                        + String.join(", ", words)));
        orders.stream()
                .filter(BattleOrder.Ready.class::isInstance)
                .forEach(it -> lines.add(((BattleOrder.Ready) it).ready() ? OrderCodec.READY : OrderCodec.NOT_READY));
        return lines;
    }

    /** Of a group's two moves, charges and so on, the second stands, and one line cannot hold both. */
    private static List<BattleOrder> withoutOverruled(List<BattleOrder> orders) {
        List<BattleOrder> kept = new ArrayList<>();
        for (BattleOrder order : orders) {
            if (order instanceof BattleOrder.Give give && !(give.order() instanceof GroupOrder.Habit)) {
                kept.removeIf(it -> it instanceof BattleOrder.Give earlier
                        && earlier.side().equals(give.side())
                        && earlier.group().equals(give.group())
                        && give.order().getClass().isInstance(earlier.order()));
            }
            kept.add(order);
        }
        return kept;
    }

    private String some(BattleOrder.Detach detach, BattleGame before) {
        List<FigureId> standing = before
                .sheet(detach.side())
                .group(detach.group())
                .orElseThrow()
                .standing(new WorkingRoster(game.battle().soldiers()))
                .stream()
                .map(Soldier::id)
                .toList();
        boolean last = Collections.lastIndexOfSubList(standing, detach.figures())
                == standing.size() - detach.figures().size();
        return last
                ? detach.figures().size() + " "
                        + new SheetSyntax(before, byId, place).own(detach.side(), detach.group())
                : detach.figures().stream().map(FigureId::text).collect(Collectors.joining(" "));
    }

    private String words(BattleOrder.Give give) {
        if (game.step() == Step.DEPLOY
                && give.order() instanceof GroupOrder.Move move
                && move.kind() == GroupOrder.Move.Kind.GO_TO) {
            int part = new LegalOrders(game, give.side()).places().indexOf(move.point());
            return "deploy " + (part < 0 ? "at " + move.point() : DeploymentReading.placeName(part));
        }
        return give.order()
                .accept(new GroupOrderSyntax(
                        foe -> foe(foe, give.side()),
                        friend -> own(give.side(), friend),
                        byId ? point -> point.x() + "," + point.y() : place));
    }

    /** A group that has just been merged is known by a figure of the detachment that made it. */
    private String own(SideId side, String group, List<BattleOrder> orders) {
        return orders.stream()
                .flatMap(it -> byId
                                && it instanceof BattleOrder.Detach detach
                                && detach.name().equals(group)
                        ? Stream.of(BattleNames.groupOf(detach.figures().get(0)))
                        : Stream.empty())
                .findFirst()
                .orElseGet(() -> own(side, group));
    }

    private String own(SideId side, String group) {
        return game.sheet(side)
                .group(group)
                .filter(it -> byId)
                .map(it -> BattleNames.groupOf(it.figures().get(0)))
                .orElse(group);
    }

    private String foe(OrderTarget foe, SideId side) {
        Optional<Soldier> man = game.battle().soldiers().stream()
                .filter(it -> !it.side().equals(side) && foe.includes(it))
                .findFirst();
        if (foe.equals(OrderTarget.NEAREST) || man.isEmpty()) {
            return "nearest";
        }
        if (foe.figure() != null) {
            return byId
                    ? foe.figure().text()
                    : requireNonNullElse(man.get().name(), foe.figure().text());
        }
        return byId ? BattleNames.groupOf(man.get().id()) : man.get().group();
    }
}
