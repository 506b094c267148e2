package montjoy.bot.medieval.orders;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.input.GeometryParser;
import montjoy.bot.input.Lookup;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.Group;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.GroupOrders;
import montjoy.engine.medieval.play.LegalOrders;
import montjoy.engine.medieval.play.Lining;
import montjoy.engine.medieval.play.OrderTarget;
import montjoy.engine.text.Names;

/** What one side's player can call groups, foes and places. It knows the enemy only as the table shows him. */
final class BattleNames {
    /** How controls name a group, whatever it is called: by one of its figures. */
    private static final Pattern BY_FIGURE = Pattern.compile("group ([a-z]\\d+)");

    private static final Pattern EDGE = Pattern.compile("(?:the )?(north|east|south|west) edge");

    private static final List<String> FILES = List.of("far left", "left", "centre", "right", "far right");

    private final BattleGame game;
    private final SideId side;
    private final Group group;

    /** {@code group} is the one that is being given an order. */
    BattleNames(BattleGame game, SideId side, Group group) {
        this.game = game;
        this.side = side;
        this.group = group;
    }

    boolean deploying() {
        return game.step() == Step.DEPLOY;
    }

    GroupOrders standingOrders() {
        return group.orders();
    }

    GroupOrder.Face turned(int degrees) {
        return new LegalOrders(game, side).turned(group, degrees);
    }

    /** Another group of its own side, by its name or by one of its figures. */
    String friend(String typed) {
        return friends().find(own(typed)).group().name();
    }

    /** Whether the text names such a group, and does not name an enemy better. */
    boolean isFriend(String typed) {
        String name = own(typed);
        boolean theirs = game.battle().soldiers().stream()
                .anyMatch(it -> it.standing()
                        && !it.side().equals(side)
                        && Names.fold(it.group()).equals(name));
        return friends().knows(name)
                && (!theirs
                        || !name.equals(typed.replaceFirst("^the ", ""))
                        || friends().all().stream()
                                .anyMatch(it -> Names.fold(it.group().name()).equals(name)));
    }

    /** An item that nobody has looted yet. */
    Point loot(String typed) {
        Temptation item = Lookup.of(
                        "loot",
                        game.battle().temptations().stream()
                                .filter(it -> it.corpse() == null)
                                .toList(),
                        Temptation::name)
                .find(typed, it -> !it.looted());
        if (item.looted()) {
            throw new BadInput(
                    Words.capital(Markup.escape(Words.the(item.name()))) + " has been looted already (M37).");
        }
        if (!game.battle().army(side).wants(BattleObjective.Loot.class) || !item.prizeFor(side)) {
            throw new BadInput(
                    "Troops loot on purpose only where that is their side's objective (MA76). They can `go to` it.");
        }
        return requireNonNull(item.shape()).outline().centre().rounded();
    }

    /** A piece that can be lined. Of several that the name fits, it is the nearest. */
    Point lining(String typed) {
        List<Terrain.Feature> pieces = game.field().table().features().stream()
                .filter(Lining::canBeLined)
                .toList();
        Lookup<Terrain.Feature> lookup = Lookup.of(
                "hedge, ditch or row of stakes", pieces, it -> it.piece().label());
        Point from = game.step() == Step.DEPLOY
                ? requireNonNull(group.orders().move().point())
                : new LegalOrders(game, side).steady(group).centre();
        return lookup.candidates(typed)
                .min(Comparator.comparingDouble(it -> it.outline().distanceTo(from)))
                .orElseGet(() -> lookup.find(typed))
                .outline()
                .centre()
                .rounded();
    }

    private static String own(String typed) {
        return typed.replaceFirst("^(the )?(my |our )?(own )?", "");
    }

    private PlayerGroups friends() {
        return new PlayerGroups(
                game,
                game.figuresOf(side).stream()
                        .filter(id -> !group.figures().contains(id))
                        .collect(toSet()));
    }

    /** The name of each of {@link LegalOrders#places}. */
    static String deploymentPlace(int index) {
        return (index < FILES.size() ? "front " : "back ") + FILES.get(index % FILES.size());
    }

    static Optional<FigureId> byFigure(String typed) {
        Matcher id = BY_FIGURE.matcher(typed);
        return id.matches() ? Optional.of(new FigureId(id.group(1).toUpperCase(Locale.ROOT))) : Optional.empty();
    }

    /** What else a group of such figures answers to: "pikemen" for the Pikes. */
    static List<String> troopNames(Battle battle, Soldier sample) {
        return TroopNames.of(battle.terms().troop(sample));
    }

    OrderTarget foe(String typed) {
        String name = typed.replaceFirst("^(the )?(enemy |their )?", "");
        if (name.matches("|enemy|(nearest|closest)( enemy)?")) {
            return OrderTarget.NEAREST;
        }
        List<Soldier> enemies = game.battle().soldiers().stream()
                .filter(it -> it.target() && !it.side().equals(side))
                .toList();
        Optional<Soldier> exact = byFigure(name)
                .flatMap(id -> game.battle().soldiers().stream()
                        .filter(it -> it.id().equals(id) && !it.side().equals(side))
                        .findFirst());
        if (exact.isPresent()) {
            return OrderTarget.group(exact.get().group());
        }
        Optional<Soldier> figure = enemies.stream()
                .filter(it -> it.id().text().equalsIgnoreCase(name) || (it.general() && name.equals("general")))
                .findFirst();
        if (figure.isPresent()) {
            return OrderTarget.figure(figure.get().id());
        }
        Collection<List<Soldier>> groups = new BattleWords(game.battle()).byGroup(enemies, Soldier::who);
        Lookup<OrderTarget> named = new Lookup<>(
                "enemy",
                Stream.concat(
                                groups.stream()
                                        .map(it -> it.get(0))
                                        .map(it -> new Lookup.Entry<>(
                                                OrderTarget.group(it.group()),
                                                it.group(),
                                                List.of(it.group(), it.side() + " " + it.group()))),
                                enemies.stream()
                                        .filter(it ->
                                                it.name() != null && !it.group().equals(it.name()))
                                        .map(it -> new Lookup.Entry<>(
                                                OrderTarget.figure(it.id()),
                                                requireNonNull(it.name()),
                                                List.of(requireNonNull(it.name())))))
                        .toList());
        Lookup<OrderTarget> byTroop = new Lookup<>(
                "enemy",
                groups.stream()
                        .map(it -> it.get(0))
                        .map(it -> new Lookup.Entry<>(
                                OrderTarget.group(it.group()), it.group(), troopNames(game.battle(), it)))
                        .toList());
        return (!named.knows(name) && byTroop.knows(name) ? byTroop : named).find(name);
    }

    /** A point, a part of the deployment zone or a landmark. */
    Optional<Point> place(String typed) {
        Optional<Point> point = GeometryParser.point(typed);
        if (point.isPresent()) {
            return point;
        }
        Matcher edge = EDGE.matcher(typed);
        if (edge.matches() && game.step() != Step.DEPLOY) {
            return GeometryParser.direction(edge.group(1))
                    .map(way -> game.field()
                            .table()
                            .layout()
                            .against(
                                    way,
                                    new LegalOrders(game, side).steady(group).centre(),
                                    0)
                            .rounded());
        }
        if (game.step() == Step.DEPLOY) {
            String part = typed.replaceFirst("^the ", "")
                    .replace("center", "centre")
                    .replace("middle", "centre")
                    .replace("rear", "back");
            List<Point> places = new LegalOrders(game, side).places();
            for (int i = 0; i < places.size(); i++) {
                if (deploymentPlace(i).equals(part)
                        || deploymentPlace(i).equals("front " + part)
                        || deploymentPlace(i).equals(part + " centre")) {
                    return Optional.of(places.get(i));
                }
            }
        }
        Lookup<Terrain.Feature> landmarks = Lookup.of(
                "landmark", game.field().table().landmarks(), it -> it.piece().label());
        Lookup<Temptation> loot = Lookup.of(
                "landmark",
                game.battle().temptations().stream()
                        .filter(it -> it.corpse() == null)
                        .toList(),
                Temptation::name);
        if (landmarks.knows(typed)) {
            return Optional.of(landmarks.find(typed).outline().centre().rounded());
        }
        return loot.knows(typed)
                ? Optional.of(requireNonNull(loot.find(typed).shape())
                        .outline()
                        .centre()
                        .rounded())
                : Optional.empty();
    }
}
