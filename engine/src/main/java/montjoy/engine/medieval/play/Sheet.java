package montjoy.engine.medieval.play;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import montjoy.engine.game.SideId;
import org.jspecify.annotations.Nullable;

/**
 * One side's orders.
 *
 * @param inForce as they stood when every side was last ready
 * @param draft as the side has changed them since; absent if it has not. It is sealed, and so is the fact that it exists
 */
public record Sheet(
        SideId side, List<Group> inForce, @Nullable List<Group> draft) {

    public List<Group> groups() {
        return requireNonNullElse(draft, inForce);
    }

    public Optional<Group> group(String name) {
        return groups().stream().filter(group -> group.name().equals(name)).findFirst();
    }

    /** Whether the group's orders have been changed since every side was last ready. */
    public boolean rewritten(String name) {
        return group(name).filter(it -> !inForce.contains(it)).isPresent();
    }

    /** As the enemy knows it: the groups that are on the table, with no orders. */
    Sheet blank() {
        return new Sheet(
                side,
                inForce.stream()
                        .map(group -> Group.unordered(group.name(), group.figures()))
                        .toList(),
                null);
    }

    Sheet drafting(List<Group> next) {
        return new Sheet(side, inForce, next.equals(inForce) ? null : next);
    }

    Sheet drafting(Group changed) {
        return drafting(groups().stream()
                .map(group -> group.name().equals(changed.name()) ? changed : group)
                .toList());
    }

    /** Puts the draft in force, with a change to each group. */
    Sheet enforced(UnaryOperator<Group> change) {
        return new Sheet(side, groups().stream().map(change).toList(), null);
    }
}
