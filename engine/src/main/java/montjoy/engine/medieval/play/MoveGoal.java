package montjoy.engine.medieval.play;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.measured.Passability;
import montjoy.engine.medieval.model.Soldier;

/** Where a group's move order takes its main body this turn. {@code friends} finds a friendly group by its name. */
record MoveGoal(ActiveGroup body, Function<String, Optional<Stations.Friends>> friends) {
    /** How far a group that goes round an enemy keeps from him. */
    private static final double BERTH = 1;

    /** In degrees: a group goes this far to one side without wheeling, so that a line stays a line. */
    private static final double OBLIQUE = 35;

    /** Empty if the group stays as it is. */
    Optional<Formation> formation() {
        Formation here = new Formation(body.centre(), body.facing());
        Point via = body.orders().move().via();
        return (via == null ? byOrder(here) : goTo(via))
                .or(() -> Optional.of(here).filter(it -> body.orders().reform()).map(this::faced));
    }

    private Optional<Formation> byOrder(Formation here) {
        GroupOrder.Move move = body.orders().move();
        Point centre = here.centre();
        double far =
                move.distance() == null ? body.allowance() : move.distance().value();
        Function<Bearing, Optional<Formation>> step = way -> Optional.of(faced(here.at(centre.step(way, far))));
        return switch (move.kind()) {
            case HOLD -> Optional.empty();
            case ADVANCE -> step.apply(faced(here).facing());
            case FALL_BACK -> step.apply(here.facing().turned(180));
            case STEP -> step.apply(requireNonNull(move.direction()).bearing());
            case SIDESTEP -> step.apply(requireNonNull(move.hand()).of(here.facing()));
            case GO_TO, LINE ->
                Lining.at(body.table().terrain(), requireNonNull(move.point()))
                        .map(line -> takePost(line.formation(body, centre)))
                        .orElseGet(() -> goTo(requireNonNull(move.point())));
            case CLOSE, KEEP, FLANK, REAR ->
                body.nearest(requireNonNull(move.foe()), centre)
                        .flatMap(this::relativeTo)
                        .map(this::faced);
            case FOLLOW, GUARD, BEHIND, BESIDE, PACE, WITH ->
                friends.apply(requireNonNull(move.friend()))
                        .flatMap(them -> new Stations(body, them).post(move))
                        .map(this::faced)
                        .flatMap(this::takePost);
        };
    }

    private Formation faced(Formation formation) {
        return formation.fronting(body.ordered(formation.centre()).orElse(formation.facing()));
    }

    /** One that is in its place already stays, and so does one that is in a fight there. */
    private Optional<Formation> takePost(Formation post) {
        boolean there = post.assigned(body).entrySet().stream()
                .allMatch(it -> body.at(it.getKey()).distanceTo(it.getValue()) < Inches.TOUCHING.value());
        boolean fighting = body.centre().distanceTo(post.centre()) < ActiveGroup.ONE_BODY
                && body.group().standing(body.working().roster()).stream()
                        .anyMatch(it -> body.table().locked(it.id()));
        return there || fighting ? Optional.empty() : Optional.of(post.at(body.along(post.centre(), body.allowance())));
    }

    /** It marches facing the way that it goes, and on arriving faces the enemy. */
    private Optional<Formation> goTo(Point point) {
        Point centre = body.centre();
        Point end = body.along(point, body.allowance());
        // It is there, or as near as a wall will let it get.
        if (centre.distanceTo(end) < body.base().value() / 2) {
            return Optional.empty();
        }
        Bearing facing = end.distanceTo(point) > body.base().value()
                ? centre.bearingTo(end)
                : body.nearest(OrderTarget.NEAREST, end)
                        .map(enemy -> end.bearingTo(body.at(enemy)))
                        .orElse(body.army().forward());
        return Optional.of(faced(new Formation(end, facing)));
    }

    private Optional<Formation> relativeTo(Soldier foe) {
        GroupOrder.Move move = body.orders().move();
        Point centre = body.centre();
        double allowance = body.allowance();
        List<Soldier> theirs = requireNonNull(move.foe()).figure() != null ? List.of(foe) : body.bodyOf(foe);
        Point target = body.centreOf(theirs);
        if (move.kind() == GroupOrder.Move.Kind.FLANK || move.kind() == GroupOrder.Move.Kind.REAR) {
            Point end = body.along(roundTheSide(theirs, target, move.kind() == GroupOrder.Move.Kind.REAR), allowance);
            return Optional.of(new Formation(end, end.bearingTo(target)));
        }
        // A scattered group's middle may be nowhere near any of it.
        Point mark = target.distanceTo(body.at(foe)) > 3 ? body.at(foe) : target;
        double gap = body.members().stream()
                .mapToDouble(it -> body.table().gap(it.id(), foe.id()).value())
                .min()
                .orElseThrow();
        double wanted = move.kind() == GroupOrder.Move.Kind.KEEP
                ? Math.max(0, requireNonNull(move.distance()).value() - 0.2)
                : 0.2;
        double detour = move.kind() == GroupOrder.Move.Kind.CLOSE
                ? Math.max(0, Passability.length(body.way(mark)) - centre.distanceTo(mark))
                : 0;
        double travel = Math.max(-allowance, Math.min(allowance, gap + detour - wanted));
        if (Math.abs(travel) < 0.15) {
            return Optional.empty();
        }
        Point end = travel > 0 ? body.along(mark, travel) : centre.towards(mark, travel);
        Bearing facing = body.facing();
        return Optional.of(
                new Formation(end, facing.angleTo(centre.bearingTo(mark)) <= OBLIQUE ? facing : end.bearingTo(mark)));
    }

    /** A point off the enemy's nearer flank, or behind him once the group is past his front. */
    private Point roundTheSide(List<Soldier> theirs, Point target, boolean rear) {
        Bearing ahead = body.facingOf(theirs);
        Bearing right = ahead.turned(90);
        double own = body.orders().files(body.members().size()) * body.base().value() / 2 + BERTH;
        double wide = theirs.stream()
                        .mapToDouble(it -> Math.abs(target.along(right, body.at(it))))
                        .max()
                        .orElse(0)
                + own
                + BERTH;
        double deep = theirs.stream()
                        .mapToDouble(it -> Math.abs(target.along(ahead, body.at(it))))
                        .max()
                        .orElse(0)
                + 2 * BERTH;
        boolean past = target.along(ahead, body.centre()) < -deep / 2;
        double side = rear && past ? 0 : Math.copySign(wide, target.along(right, body.centre()));
        return target.step(right, side).step(ahead, rear ? -deep : 0);
    }
}
