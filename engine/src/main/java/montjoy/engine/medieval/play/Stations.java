package montjoy.engine.medieval.play;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Pose;

/** Where a group's {@code body} stands to be with its {@code friends}. */
record Stations(ActiveGroup body, Friends friends) {
    /** In inches. It keeps two groups from becoming one unit, which would back off together. */
    private static final double ROOM = 0.4;

    /** A friendly group's bases, of that radius. */
    record Friends(List<Pose> poses, double radius) {
        Point centre() {
            return Point.mean(poses.stream().map(Pose::at).toList());
        }

        /** How far they reach from their middle in that direction. */
        double extent(Bearing direction) {
            Point centre = centre();
            return poses.stream()
                            .mapToDouble(it -> centre.along(direction, it.at()))
                            .max()
                            .orElseThrow()
                    + radius;
        }
    }

    /** Empty if it should wait where it is. */
    Optional<Formation> post(GroupOrder.Move move) {
        Point theirs = friends.centre();
        Bearing front = Pose.facingOf(friends.poses()).orElse(body.army().forward());
        Bearing towards = body.centre().bearingTo(theirs);
        return switch (move.kind()) {
            case BEHIND -> Optional.of(off(front.turned(180), front, 2 * ROOM));
            case WITH -> Optional.of(inTheRearRank(front));
            case GUARD -> {
                Bearing threat = body.nearest(OrderTarget.NEAREST, theirs)
                        .map(foe -> theirs.bearingTo(body.at(foe)))
                        .orElse(front);
                yield Optional.of(off(threat, threat, ROOM));
            }
            case BESIDE -> {
                GroupOrder.Hand nearer = theirs.along(front.turned(90), body.centre()) < 0
                        ? GroupOrder.Hand.LEFT
                        : GroupOrder.Hand.RIGHT;
                yield Optional.of(
                        level(off(requireNonNullElse(move.hand(), nearer).of(front), front, ROOM)));
            }
            case PACE ->
                Optional.of(level(new Formation(body.centre(), body.army().forward())))
                        .filter(post -> body.centre().along(post.facing(), post.centre()) > ROOM / 2);
            default ->
                Optional.of(off(towards.turned(180), towards, 2 * ROOM))
                        .filter(post -> body.centre().along(towards, post.centre()) > ROOM / 2);
        };
    }

    /** On that side of them, with that gap between. */
    private Formation off(Bearing side, Bearing facing, double gap) {
        Formation there = new Formation(friends.centre(), facing);
        return there.at(there.centre().step(side, friends.extent(side) + gap + there.extent(body, side.turned(180))));
    }

    /** The same, with its front rank level with theirs. */
    private Formation level(Formation post) {
        Bearing front = post.facing();
        return post.at(post.centre()
                .step(
                        front,
                        post.centre().along(front, friends.centre())
                                + friends.extent(front)
                                - post.extent(body, front)));
    }

    private Formation inTheRearRank(Bearing front) {
        Bearing back = front.turned(180);
        Point behind = friends.centre().step(back, friends.extent(back));
        Formation there = new Formation(
                Collections.min(
                        friends.poses().stream().map(Pose::at).toList(),
                        Comparator.comparingDouble(behind::distanceTo)),
                front);
        return there.at(there.centre().step(back, friends.radius() + Ranks.ELBOW + there.extent(body, front)));
    }
}
