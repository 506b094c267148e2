package montjoy.bot.medieval.reading;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Words;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Term;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.play.DeploymentPoints;
import montjoy.engine.medieval.play.Group;
import montjoy.engine.medieval.play.GroupOrder;

/** Reads where a group is to stand, before the first turn. Left and right are its army's. */
public final class DeploymentReading {
    private static final List<String> FILES = List.of("far left", "left", "centre", "right", "far right");

    private final Addressee to;
    private final Phrase<BattleName> phrase;
    private final DeploymentPoints points;

    DeploymentReading(Addressee to, Phrase<BattleName> phrase) {
        this.to = to;
        this.phrase = phrase;
        points = new DeploymentPoints(to.view().game, to.side());
    }

    /** What each of {@link LegalOrders#places} is called. */
    public static String placeName(int index) {
        return (index < FILES.size() ? "front " : "back ") + FILES.get(index % FILES.size());
    }

    Optional<GroupOrder.Move> move() {
        Optional<GroupOrder.Move> move = to.takeBetween(phrase)
                .map(points::nearestTo)
                .or(() -> phrase.has(Compass.values()) ? Optional.empty() : phrase.takePoint())
                .map(it -> phrase.take(BattleCue.LINE) ? GroupOrder.Move.line(it) : GroupOrder.Move.to(it))
                .or(() -> to.takePlace(phrase, true).map(this::at))
                .or(() -> phrase.names().stream()
                        .filter(it -> !to.friends(it).isEmpty())
                        .findFirst()
                        .map(this::byFriend)
                        .or(this::shifted)
                        .or(this::partOfZone)
                        .map(Point::toTenth)
                        .map(GroupOrder.Move::to));
        if (move.isPresent()) {
            phrase.take(BattleCue.GO, BattleCue.HOLD);
        } else if (phrase.has(BattleCue.HOLD)) {
            return Optional.of(GroupOrder.Move.HOLD).filter(it -> phrase.take(BattleCue.HOLD));
        }
        return move;
    }

    private GroupOrder.Move at(BattleName.Place place) {
        phrase.take(BattleCue.GUARD, BattleCue.BESIDE, BattleCue.BACK, BattleCue.EDGE, BattleCue.COVER, Common.NEAR);
        if (place.canBeLined()) {
            phrase.take(BattleCue.LINE, BattleCue.BEHIND, BattleCue.FLANK);
            return GroupOrder.Move.line(place.centre());
        }
        Outline outline = requireNonNull(place.outline());
        Point wanted = phrase.take(BattleCue.BEHIND)
                ? outline.beside(place.centre().step(to.forward(), -1000), 1)
                : place.centre();
        Optional<Point> inside = wanted.equals(place.centre())
                ? points.within(outline)
                : Optional.of(wanted).filter(it -> points.nearestTo(it).equals(it));
        if (inside.isEmpty()) {
            phrase.doubt(Words.capital(Markup.escape(Words.the(place.name()))) + " is outside your deployment zone.");
        }
        return GroupOrder.Move.to(
                inside.orElseGet(() -> points.nearestTo(wanted)).toTenth());
    }

    private Point byFriend(Term<BattleName> term) {
        Group friend = to.view().group(to.takeFriend(phrase, term));
        Optional<GroupOrder.Hand> hand = SheetView.takeHand(phrase);
        boolean beside = phrase.take(BattleCue.BESIDE, BattleCue.FLANK);
        int degrees = hand.isPresent()
                ? (hand.get() == GroupOrder.Hand.LEFT ? -90 : 90)
                : beside
                        ? phrase.pick(List.of(-90, 90), "On which side of them?")
                        : phrase.take(BattleCue.BEFORE, BattleCue.GUARD)
                                ? 0
                                : phrase.take(
                                                BattleCue.BEHIND,
                                                BattleCue.REAR,
                                                BattleCue.SNEAK,
                                                BattleCue.FOLLOW,
                                                BattleCue.LEAD,
                                                BattleCue.JOIN,
                                                BattleCue.HELP,
                                                Common.NEAR,
                                                Common.WITH)
                                        ? 180
                                        : phrase.pick(List.of(180, -90, 90), "Behind them, or beside them?");
        return points.nextTo(to.group(), friend, degrees);
    }

    /** "Forward 2" might be meant for the first turn, so it is only offered. */
    private Optional<Point> shifted() {
        return phrase.takeDistance().map(distance -> {
            phrase.doubt("Moves come after deployment. For now, say where they stand.");
            Bearing way = phrase.takeOne(Compass.class)
                    .map(Compass::bearing)
                    .or(() -> SheetView.takeHand(phrase).map(hand -> hand.of(to.forward())))
                    .orElseGet(() -> to.forward().turned(phrase.take(BattleCue.BACK) ? 180 : 0));
            phrase.take(BattleCue.ADVANCE);
            return points.nearestTo(to.centre().step(way, distance.value()));
        });
    }

    private Optional<Point> partOfZone() {
        Optional<GroupOrder.Hand> hand = SheetView.takeHand(phrase)
                .or(() -> phrase.takeOne(Compass.class)
                        .map(it -> GroupOrder.Hand.LEFT.of(to.forward()).angleTo(it.bearing()) < 90
                                ? GroupOrder.Hand.LEFT
                                : GroupOrder.Hand.RIGHT));
        boolean back = phrase.take(BattleCue.BACK, BattleCue.REAR, BattleCue.BEHIND);
        boolean said = (back ? phrase.take(BattleCue.CENTRE) : phrase.take(BattleCue.CENTRE, BattleCue.FRONT))
                || hand.isPresent()
                || back;
        if (hand.isEmpty() && phrase.take(BattleCue.WINGS)) {
            Point middle = to.view().menu(to.side()).places().get(FILES.size() / 2);
            hand = Optional.of(
                    middle.along(GroupOrder.Hand.RIGHT.of(to.forward()), to.centre()) < 0
                            ? GroupOrder.Hand.LEFT
                            : GroupOrder.Hand.RIGHT);
        } else if (!said && !phrase.has(BattleCue.FLANK)) {
            return Optional.empty();
        }
        int out = phrase.take(BattleCue.FAR) ? 2 : 1;
        int across = phrase.take(BattleCue.FLANK) && hand.isEmpty()
                ? phrase.pick(List.of(-1, 1), "On which flank?")
                : hand.map(it -> it == GroupOrder.Hand.LEFT ? -1 : 1).orElse(0);
        return Optional.of(
                to.view().menu(to.side()).places().get((back ? FILES.size() : 0) + FILES.size() / 2 + across * out));
    }
}
