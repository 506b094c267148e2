package montjoy.engine.medieval.play;

import java.util.List;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.WorkingRoster;

/**
 * Figures of one type that take orders together.
 *
 * @param resting those who have rallied, and hold until the group is given a new move or charge
 */
public record Group(String name, List<FigureId> figures, GroupOrders orders, List<FigureId> resting) {

    /** As the enemy knows it. */
    public static Group unordered(String name, List<FigureId> figures) {
        return new Group(name, figures, GroupOrders.holding(GroupOrder.Move.HOLD, GroupOrder.Form.LINE), List.of());
    }

    public Group with(GroupOrders next) {
        return new Group(name, figures, next, resting);
    }

    public Group obeying(GroupOrder order) {
        boolean rouses =
                order instanceof GroupOrder.Move || (order instanceof GroupOrder.Charge charge && charge.foe() != null);
        return new Group(name, figures, order.applyTo(orders), rouses ? List.of() : resting);
    }

    public List<Soldier> standing(WorkingRoster roster) {
        return figures.stream().map(roster::get).filter(Soldier::standing).toList();
    }

    Group of(List<FigureId> members) {
        return new Group(
                name,
                members,
                orders,
                resting.stream().filter(members::contains).toList());
    }

    Group resting(List<FigureId> more) {
        return new Group(
                name,
                figures,
                orders,
                Stream.concat(resting.stream(), more.stream()).distinct().toList());
    }
}
