package montjoy.bot.swordplay.orders;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.play.RepeatingOrder;
import montjoy.engine.swordplay.play.StandingOrder;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.SwordOrder;

/** Orders in a fight on a map as they can be typed: with names for a player, or {@code byId} for a button. */
record SwordOrderSyntax(SwordGame game, Set<FigureId> mine, boolean byId) implements SwordOrder.Visitor<List<String>> {
    List<String> lines(List<SwordOrder> orders) {
        return orders.stream().flatMap(it -> it.accept(this).stream()).toList();
    }

    @Override
    public List<String> act(SwordOrder.Act order) {
        SwordActionCodec codec = new SwordActionCodec(game.fight());
        return List.of(name(order.choices().get(0).figure()) + " "
                + order.choices().stream()
                        .map(it -> codec.typed(it, this::name))
                        .collect(Collectors.joining(" else ")));
    }

    @Override
    public List<String> auto(SwordOrder.Auto order) {
        return whole(order);
    }

    @Override
    public List<String> standBy(SwordOrder.StandBy order) {
        return whole(order);
    }

    @Override
    public List<String> fightOn(SwordOrder.FightOn order) {
        return whole(order);
    }

    @Override
    public List<String> ready(SwordOrder.Ready order) {
        return whole(order);
    }

    @Override
    public List<String> always(SwordOrder.Always order) {
        Map<String, Set<FigureId>> told = new LinkedHashMap<>();
        order.changes()
                .forEach(
                        (figure, change) -> told.computeIfAbsent(standing(figure, change), key -> new LinkedHashSet<>())
                                .add(figure));
        return told.entrySet().stream()
                .map(it -> subject(it.getValue()) + "always " + it.getKey())
                .toList();
    }

    private String standing(FigureId figure, StandingOrder order) {
        RepeatingOrder duty = order instanceof StandingOrder.EachTurn each ? each.duty() : null;
        if (duty instanceof RepeatingOrder.Guard guard
                && guard.spot() != null
                && !order.equals(StandingOrder.EachTurn.guardHere(game.fight(), figure))) {
            return "guard " + place(guard.spot());
        }
        return duty instanceof RepeatingOrder.Hunt hunt
                ? "attack " + name(hunt.target())
                : duty instanceof RepeatingOrder.Travel travel
                        ? "go to " + place(travel.to())
                        : duty instanceof RepeatingOrder.Stay
                                ? "hold"
                                : new StandingOrderCodec(game).write("", figure, order);
    }

    private String place(Destination place) {
        return place instanceof Destination.Figure other
                ? name(other.id())
                : place instanceof Destination.Landmark landmark
                        ? landmark.name()
                        : (place instanceof Destination.Spot spot
                                        ? spot.point()
                                        : ((Destination.Towards) place).point())
                                .toString();
    }

    private List<String> whole(SwordOrder order) {
        return List.of(subject(order.figures()) + new SwordMapCodec(game).write(order));
    }

    /** An order that names nobody is for all of the player's figures. */
    private String subject(Set<FigureId> figures) {
        boolean all = mine.stream()
                .allMatch(
                        it -> figures.contains(it) || !game.fight().fighter(it).inAction());
        return all ? "" : figures.stream().map(this::name).collect(Collectors.joining(" and ", "", " "));
    }

    private String name(FigureId figure) {
        return byId ? figure.text() : game.fight().fighter(figure).name();
    }
}
