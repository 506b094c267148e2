package montjoy.bot.medieval.reading;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Words;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Term;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.OrderTarget;

/** Reads where a group is to go, once the armies are on the table. {@code usual} is the enemy whom the rest of the sentence names. */
record MoveReading(Addressee to, Phrase<BattleName> phrase, OrderTarget usual) {
    /** A group that keeps its distance stands a little inside it. */
    private static final double MARGIN = 0.5;

    /** {@code slowest} is the pace of the slowest of those whom the order is for. A waypoint alone is for the {@code implied} move. */
    List<GroupOrder> orders(Inches slowest, GroupOrder.Move implied) {
        if (phrase.has(Common.NOT) && phrase.names().isEmpty() && phrase.take(BattleCue.GO, BattleCue.ADVANCE)) {
            phrase.take(Common.NOT);
            return List.of(GroupOrder.Move.HOLD);
        }
        Optional<Term<BattleName>> via = phrase.find(BattleCue.VIA);
        Optional<Point> waypoint = via.map(phrase::after)
                .flatMap(rest ->
                        rest.takePoint().or(() -> to.takePlace(rest, false).map(BattleName.Place::centre)));
        if (waypoint.isPresent()) {
            phrase.take(BattleCue.VIA);
        }
        Optional<List<GroupOrder>> aboutFriend = to.takeBetween(phrase)
                .map(it -> List.<GroupOrder>of(GroupOrder.Move.to(it)))
                .or(() -> new FriendReading(to, phrase).orders());
        List<GroupOrder> orders = aboutFriend.orElseGet(() -> byRange()
                .or(this::toPlace)
                .or(this::partWay)
                .or(this::onFoe)
                .or(() -> byDirection(slowest))
                .or(() -> waypoint.map(it -> implied))
                .<GroupOrder>map(it -> it)
                .stream()
                .toList());
        if (!orders.isEmpty()) {
            phrase.take(BattleCue.GO);
        }
        return orders.stream()
                .map(it -> it instanceof GroupOrder.Move move && waypoint.isPresent()
                        ? move.bound() ? move.by(waypoint.get()) : onTheWay(waypoint.get())
                        : it)
                .toList();
    }

    private GroupOrder.Move onTheWay(Point waypoint) {
        phrase.doubt("A waypoint needs somewhere to go after it, as in `go to 12,8 via 5,8`.");
        return GroupOrder.Move.to(waypoint);
    }

    private Optional<GroupOrder.Move> byRange() {
        boolean far = !phrase.numbers().isEmpty();
        boolean away = (phrase.has(BattleCue.OUT_OF) && phrase.has(BattleCue.RANGE, BattleCue.REACH))
                || (phrase.has(BattleCue.AWAY) && !(far && phrase.has(BattleCue.BACK, BattleCue.GO)))
                || (far && phrase.has(Common.FROM) && phrase.has(BattleCue.KEEP, BattleCue.HOLD));
        Optional<Inches> band =
                NamedRanges.take(phrase, to.terms().tables(), to.terms().troop(to.sample()));
        if (!away && band.isEmpty() && !phrase.has(BattleCue.RANGE) && !(far && phrase.has(BattleCue.WITHIN))) {
            return Optional.empty();
        }
        boolean ranged = phrase.take(BattleCue.RANGE, BattleCue.REACH);
        phrase.take(
                BattleCue.HOLD,
                BattleCue.AWAY,
                BattleCue.OUT_OF,
                BattleCue.WITHIN,
                away ? BattleCue.BACK : BattleCue.ADVANCE,
                BattleCue.CLOSE,
                Common.UNTIL);
        OrderTarget foe = to.takeFoe(phrase).orElse(away && ranged ? shooters() : usual);
        Inches distance = band.or(phrase::takeDistance).orElseGet(() -> {
            if (!ranged || !(away || to.shoots())) {
                phrase.doubt("How far off should they keep?");
            }
            return away
                    ? new Inches(threat(foe) + MARGIN)
                    : to.shoots() ? to.terms().range(to.sample()) : to.terms().move(to.sample());
        });
        return Optional.of(GroupOrder.Move.keep(distance, foe));
    }

    private Stream<Soldier> enemies(OrderTarget foe) {
        return to.view().game.battle().soldiers().stream()
                .filter(it -> it.standing() && !it.side().equals(to.side()) && foe.includes(it));
    }

    /** The enemy's group that shoots furthest. */
    private OrderTarget shooters() {
        return enemies(OrderTarget.NEAREST)
                .filter(it -> to.terms().range(it).value() > 0)
                .max(Comparator.comparing(to.terms()::range))
                .map(it -> OrderTarget.group(it.group()))
                .orElse(OrderTarget.NEAREST);
    }

    /** How far he shoots, or else how far a move and a charge take him. */
    private double threat(OrderTarget foe) {
        return enemies(foe)
                .mapToDouble(it -> to.terms().range(it).value() > 0
                        ? to.terms().range(it).value()
                        : 2 * to.terms().move(it).value())
                .max()
                .orElse(0);
    }

    private Optional<GroupOrder.Move> toPlace() {
        boolean decimal = phrase.has(Compass.values())
                || phrase.has(Common.LEFT, Common.RIGHT)
                || (phrase.has(BattleCue.ADVANCE, BattleCue.BACK) && !phrase.has(Common.TO, Common.AT));
        Optional<Point> point = decimal ? Optional.empty() : phrase.takePoint();
        Optional<GroupOrder.Move> move = point.map(
                        it -> phrase.take(BattleCue.LINE) ? GroupOrder.Move.line(it) : GroupOrder.Move.to(it))
                .or(() -> to.takePlace(phrase, true).map(this::to))
                .or(this::toKindOfPlace);
        if (move.isPresent()) {
            phrase.take(
                    BattleCue.ADVANCE,
                    BattleCue.BACK,
                    BattleCue.CLOSE,
                    BattleCue.HOLD,
                    BattleCue.GUARD,
                    BattleCue.COVER,
                    BattleCue.BESIDE,
                    Common.NEAR);
        }
        return move;
    }

    private GroupOrder.Move to(BattleName.Place place) {
        if (phrase.take(BattleCue.LOOT)) {
            return loot(place);
        }
        if (place.canBeLined()) {
            boolean lines = phrase.take(BattleCue.LINE, BattleCue.BEHIND, BattleCue.SNEAK)
                    || phrase.has(BattleCue.HOLD, BattleCue.GUARD);
            return lines ? GroupOrder.Move.line(place.centre()) : GroupOrder.Move.to(place.centre());
        }
        Outline outline = requireNonNull(place.outline());
        double clearance = to.terms().base(to.sample()).value();
        if (phrase.take(BattleCue.LINE)) {
            phrase.doubt("Only a hedge, a low wall, a ditch or stakes can be lined.");
        }
        Point from = phrase.take(BattleCue.BEHIND, BattleCue.SNEAK)
                ? place.centre().step(to.forward(), -1000)
                : phrase.take(BattleCue.EDGE) ? to.centre() : null;
        return GroupOrder.Move.to(
                from == null ? place.centre() : outline.beside(from, clearance).toTenth());
    }

    private GroupOrder.Move loot(BattleName.Place place) {
        Temptation item = place.loot();
        if (item != null && item.looted()) {
            throw new BadInput(
                    Words.capital(Markup.escape(Words.the(item.name()))) + " has been looted already (M37).");
        }
        if (item == null || !prize(place)) {
            phrase.doubt("Troops loot on purpose only where that is their side's objective (MA76).");
        }
        return GroupOrder.Move.to(
                item == null
                        ? place.centre()
                        : requireNonNull(item.shape()).outline().centre().rounded());
    }

    private boolean prize(BattleName.Place place) {
        Temptation item = place.loot();
        return item != null
                && !item.looted()
                && item.prizeFor(to.side())
                && to.view().game.battle().army(to.side()).wants(BattleObjective.Loot.class);
    }

    /** Cover, loot or an edge. */
    private Optional<GroupOrder.Move> toKindOfPlace() {
        Layout table = to.view().game.field().table().layout();
        if (phrase.has(BattleCue.HOME, BattleCue.EDGE)) {
            Optional<Compass> edge = phrase.take(BattleCue.HOME) || phrase.has(Common.MINE)
                    ? Optional.of(to.view().game.battle().army(to.side()).edge())
                    : phrase.takeOne(Compass.class);
            edge.ifPresent(it -> phrase.take(BattleCue.EDGE, BattleCue.LOOT));
            return edge.map(
                    it -> GroupOrder.Move.to(table.against(it, to.centre(), 0).toTenth()));
        }
        boolean loots = phrase.has(BattleCue.LOOT);
        if (!loots && !phrase.has(BattleCue.COVER)) {
            return Optional.empty();
        }
        Function<Piece.Kind, List<BattleName.Place>> ofKind = kind -> to.view().names.places().stream()
                .filter(it -> it.feature() != null && it.feature().piece().kind() == kind)
                .toList();
        List<BattleName.Place> places = loots
                ? to.view().names.places().stream().filter(this::prize).toList()
                : ofKind.apply(ofKind.apply(Piece.Kind.COVER).isEmpty() ? Piece.Kind.OBSTACLE : Piece.Kind.COVER);
        if (places.isEmpty()) {
            throw new BadInput(
                    loots
                            ? "There is nothing left that they could loot on purpose (MA76)."
                            : "This table has no cover.");
        }
        phrase.take(Common.NEAREST);
        return Optional.of(to(to.nearest(places)));
    }

    /** "5 inches towards the crossbows". */
    private Optional<GroupOrder.Move> partWay() {
        boolean towards = !phrase.has(BattleCue.BACK, BattleCue.HOLD, BattleCue.FLANK, BattleCue.REAR)
                && phrase.numbers().size() == 1;
        return phrase.names().stream()
                .filter(it -> towards
                        && phrase.follows(it, Common.TO)
                        && to.foes(phrase, it).size() == 1)
                .findFirst()
                .flatMap(term -> phrase.takeDistance().map(distance -> {
                    phrase.take(BattleCue.ADVANCE, BattleCue.CLOSE);
                    return GroupOrder.Move.to(to.centre()
                            .towards(
                                    to.view()
                                            .centre(to.foes(phrase, phrase.take(term))
                                                    .get(0)),
                                    distance.value())
                            .toTenth());
                }));
    }

    private Optional<GroupOrder.Move> onFoe() {
        GroupOrder.Move.Kind kind = phrase.take(BattleCue.FLANK)
                ? GroupOrder.Move.Kind.FLANK
                : phrase.take(BattleCue.REAR, BattleCue.BEHIND, BattleCue.SNEAK)
                        ? GroupOrder.Move.Kind.REAR
                        : GroupOrder.Move.Kind.CLOSE;
        boolean named = phrase.has(Common.NEAREST, Common.ENEMY)
                || phrase.names().stream().anyMatch(it -> !to.foes(phrase, it).isEmpty());
        boolean steps = phrase.has(BattleCue.BACK, BattleCue.HOLD)
                || !phrase.numbers().isEmpty()
                || !phrase.has(BattleCue.GO, BattleCue.ADVANCE, Common.TO);
        if (kind == GroupOrder.Move.Kind.CLOSE && !phrase.has(BattleCue.CLOSE, BattleCue.FOLLOW) && (!named || steps)) {
            return Optional.empty();
        }
        phrase.take(BattleCue.CLOSE, BattleCue.FOLLOW, BattleCue.ADVANCE, BattleCue.ABOUT, Common.VERSUS);
        return Optional.of(GroupOrder.Move.on(kind, to.takeFoe(phrase, usual)));
    }

    private Optional<GroupOrder.Move> byDirection(Inches slowest) {
        Optional<Compass> compass = phrase.takeOne(Compass.class);
        Optional<GroupOrder.Hand> hand = compass.isPresent() ? Optional.empty() : SheetView.takeHand(phrase);
        boolean back = hand.isEmpty() && phrase.take(BattleCue.BACK);
        boolean forward = hand.isEmpty()
                && !back
                && (phrase.take(BattleCue.ADVANCE) || (!phrase.has(BattleCue.FORM) && phrase.take(BattleCue.UP)));
        boolean goes = compass.isPresent() || hand.isPresent() || back || forward;
        if (!goes && phrase.take(BattleCue.HOLD)) {
            return Optional.of(GroupOrder.Move.HOLD);
        }
        if (!goes
                && phrase.numbers().isEmpty()
                && !phrase.has(BattleCue.SLOWEST)
                && phrase.find(BattleCue.GO)
                        .filter(it -> phrase.next(
                                        it, next -> BattleCue.topic(next).isPresent())
                                .isEmpty())
                        .isEmpty()) {
            phrase.take(BattleCue.GO);
            return Optional.empty();
        }
        Inches distance = phrase.takeDistance().orElse(null);
        if (phrase.take(BattleCue.SLOWEST)) {
            phrase.take(BattleCue.PACE);
            distance = requireNonNullElse(distance, slowest);
        } else if (!goes && (distance == null || !phrase.has(BattleCue.GO))) {
            phrase.doubt("Which way?");
        }
        if (back) {
            phrase.take(BattleCue.AWAY);
        }
        return Optional.of(
                compass.isPresent()
                        ? GroupOrder.Move.step(compass.get(), distance)
                        : hand.isPresent()
                                ? GroupOrder.Move.sidestep(hand.get(), distance)
                                : GroupOrder.Move.by(
                                        back ? GroupOrder.Move.Kind.FALL_BACK : GroupOrder.Move.Kind.ADVANCE,
                                        distance));
    }
}
