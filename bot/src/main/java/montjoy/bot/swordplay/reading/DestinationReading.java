package montjoy.bot.swordplay.reading;

import java.util.Optional;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.swordplay.model.Destination;

/** Reads where a figure is to go. Left and right are as the map is drawn. */
record DestinationReading(ActionReading he) {
    /** It is empty if the phrase says nothing of moving. */
    Optional<Destination> destination() {
        Phrase<Object> phrase = he.phrase();
        boolean exact = phrase.has(SwordCue.MOVE);
        boolean away = phrase.has(SwordCue.AWAY) && (phrase.names().isEmpty() || phrase.has(Common.FROM));
        Optional<Destination> where = away ? Optional.of(away()) : named().or(() -> stepped(exact));
        if (where.isPresent()) {
            phrase.take(
                    SwordCue.GO,
                    SwordCue.MOVE,
                    SwordCue.CLIMB,
                    SwordCue.LEAP,
                    SwordCue.SWING,
                    SwordCue.AWAY,
                    SwordCue.BEHIND,
                    Common.NEAR,
                    Common.STAND_BY);
        } else if (phrase.take(SwordCue.GO, SwordCue.MOVE, SwordCue.FORWARD, SwordCue.LEAP, SwordCue.CLIMB)
                || !phrase.numbers().isEmpty()) {
            if (!phrase.take(Common.NEAREST) && !phrase.has(Common.ENEMY, Common.THEM)) {
                phrase.doubt(
                        "Say where: a distance and direction such as `4 ne`, a point such as `12,8`, a landmark or a figure.");
            }
            FigureId enemy = he.nearestEnemy();
            return Optional.of(partWay(new Destination.Figure(enemy), he.map().at(enemy)));
        }
        return where;
    }

    Optional<Compass> takeDirection() {
        Phrase<Object> phrase = he.phrase();
        Optional<Compass> said = phrase.takeOne(Compass.class);
        int east = phrase.take(Common.LEFT) ? -1 : phrase.take(Common.RIGHT) ? 1 : 0;
        int north = said.isPresent() || (east == 0 && phrase.numbers().isEmpty())
                ? 0
                : phrase.take(SwordCue.UP) ? 1 : phrase.take(SwordCue.DOWN) ? -1 : 0;
        return said.isPresent() || (east == 0 && north == 0)
                ? said
                : Optional.of(Compass.nearest(new Point(0, 0).bearingTo(new Point(east, north))));
    }

    private Optional<Destination> stepped(boolean exact) {
        Phrase<Object> phrase = he.phrase();
        boolean heads = phrase.has(Compass.values()) || phrase.has(Common.LEFT, Common.RIGHT);
        return (heads ? Optional.<Point>empty() : phrase.takePoint())
                .<Destination>map(it -> exact ? new Destination.Spot(it) : new Destination.Towards(it))
                .or(() -> takeDirection()
                        .map(it ->
                                new Destination.Step(it, phrase.takeDistance().orElse(null))));
    }

    private Optional<Destination> named() {
        Phrase<Object> phrase = he.phrase();
        if (!phrase.names().isEmpty()
                && !phrase.has(
                        SwordCue.GO,
                        SwordCue.MOVE,
                        SwordCue.CLIMB,
                        SwordCue.LEAP,
                        SwordCue.SWING,
                        SwordCue.AWAY,
                        SwordCue.BEHIND,
                        SwordCue.UP,
                        Common.TO,
                        Common.AT,
                        Common.NEAR,
                        Common.STAND_BY)) {
            phrase.doubt("Say what to do.");
        }
        boolean leaves = phrase.names().stream().anyMatch(it -> phrase.follows(it, Common.FROM));
        return he.takeFigure(it -> !it.equals(he.figure()))
                .map(other -> partWay(
                        new Destination.Figure(other), he.map().positions().getOrDefault(other, he.at())))
                .or(() -> he.takePlace().map(it -> at(it, leaves)));
    }

    private Destination at(Terrain.Feature place, boolean leaves) {
        Outline outline = place.outline();
        double base = he.fight().tables().base().value();
        if (place.piece().kind() == Piece.Kind.SWING
                && he.phrase().has(SwordCue.SWING, SwordCue.LEAP)
                && he.at().distanceTo(outline.points().get(0)) <= base) {
            return new Destination.Spot(outline.points().get(1));
        }
        if (leaves && place.piece().kind() != Piece.Kind.SWING) {
            he.phrase().doubt("Say where to go.");
            return new Destination.Figure(he.nearestEnemy());
        }
        if (he.phrase().has(SwordCue.BEHIND)) {
            Point enemy = he.map().at(he.nearestEnemy());
            return towards(outline.beside(enemy.towards(outline.centre(), 1000), base));
        }
        return partWay(new Destination.Landmark(place.piece().label()), outline.centre());
    }

    /** "4 inches towards the bar". */
    private Destination partWay(Destination whole, Point there) {
        return he.phrase()
                .takeDistance()
                .filter(it -> it.value() < he.at().distanceTo(there))
                .map(it -> towards(he.at().towards(there, it.value())))
                .orElse(whole);
    }

    /** Directly away from whoever or whatever is named, or else from the nearest enemy. */
    private Destination away() {
        Optional<Compass> direction = takeDirection();
        if (direction.isPresent()) {
            return new Destination.Step(
                    direction.get(), he.phrase().takeDistance().orElse(null));
        }
        Point from = he.takeFigure(he::opposes)
                .map(it -> he.map().positions().get(it))
                .or(() -> he.takePlace().map(it -> it.outline().centre()))
                .orElseGet(() -> he.map().at(he.enemies().findFirst().orElseGet(he::nearestEnemy)));
        he.phrase().take(Common.NEAREST);
        return towards(he.at()
                .towards(
                        from,
                        -he.phrase()
                                .takeDistance()
                                .orElse(he.fight().tables().move())
                                .value()));
    }

    /** On the table, and to a tenth of an inch, as it will be shown. */
    private Destination towards(Point point) {
        Layout table = he.map().table().layout();
        double margin = he.fight().tables().base().value() / 2;
        return new Destination.Towards(new Point(
                        Math.max(margin, Math.min(table.width().value() - margin, point.x())),
                        Math.max(margin, Math.min(table.depth().value() - margin, point.y())))
                .toTenth());
    }
}
