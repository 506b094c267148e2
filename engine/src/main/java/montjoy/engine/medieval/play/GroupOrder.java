package montjoy.engine.medieval.play;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Arrays;
import java.util.List;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.ChargeSide;
import org.jspecify.annotations.Nullable;

/** One thing that a group can be told. It stands until it is changed. */
public sealed interface GroupOrder {

    GroupOrders applyTo(GroupOrders orders);

    <R> R accept(Visitor<R> visitor);

    interface Visitor<R> {
        R move(Move order);

        R face(Face order);

        R form(Form order);

        R frontage(Frontage order);

        R reform(Reform order);

        R fire(Fire order);

        R charge(Charge order);

        R strike(Strike order);

        R habit(Habit order);
    }

    /** A group's own left or right, as it faces. */
    enum Hand {
        LEFT,
        RIGHT;

        public Bearing of(Bearing facing) {
            return facing.turned(this == LEFT ? -90 : 90);
        }
    }

    /**
     * Each kind uses only some of the other parts. With no distance, a group goes as far as it can.
     *
     * @param friend the name of a group on the same sheet
     * @param via a waypoint, which is dropped once it is reached
     */
    record Move(
            Kind kind,
            @Nullable Inches distance,
            @Nullable Compass direction,
            @Nullable Point point,
            @Nullable OrderTarget foe,
            @Nullable String friend,
            @Nullable Hand hand,
            @Nullable Point via)
            implements GroupOrder {
        public static final Move HOLD = by(Kind.HOLD, null);

        public enum Kind {
            HOLD,
            ADVANCE,
            FALL_BACK,
            STEP,
            SIDESTEP,
            GO_TO,
            /** Along the near side of the hedge or stakes at {@code point}. */
            LINE,
            CLOSE,
            FLANK,
            REAR,
            KEEP,
            FOLLOW,
            GUARD,
            BEHIND,
            BESIDE,
            /** Level with a friend. */
            PACE,
            /** In a friend's rear rank, and charging when they do. */
            WITH;

            public static final List<Kind> ABOUT_FRIENDS = List.of(FOLLOW, GUARD, BEHIND, BESIDE, PACE, WITH);
        }

        public static Move by(Kind kind, @Nullable Inches distance) {
            return new Move(kind, distance, null, null, null, null, null, null);
        }

        public static Move step(Compass direction, @Nullable Inches distance) {
            return new Move(Kind.STEP, distance, direction, null, null, null, null, null);
        }

        public static Move sidestep(Hand hand, @Nullable Inches distance) {
            return new Move(Kind.SIDESTEP, distance, null, null, null, null, hand, null);
        }

        public static Move to(Point point) {
            return new Move(Kind.GO_TO, null, null, point, null, null, null, null);
        }

        public static Move line(Point piece) {
            return new Move(Kind.LINE, null, null, piece, null, null, null, null);
        }

        public static Move on(Kind kind, OrderTarget foe) {
            return new Move(kind, null, null, null, foe, null, null, null);
        }

        public static Move keep(Inches distance, OrderTarget foe) {
            return new Move(Kind.KEEP, distance, null, null, foe, null, null, null);
        }

        public static Move with(Kind kind, String friend) {
            return new Move(kind, null, null, null, null, friend, null, null);
        }

        /** With no hand, on whichever flank is nearer. */
        public static Move beside(String friend, @Nullable Hand hand) {
            return new Move(Kind.BESIDE, null, null, null, null, friend, hand, null);
        }

        public Move by(@Nullable Point waypoint) {
            return new Move(kind, distance, direction, point, foe, friend, hand, waypoint);
        }

        public Move asFarAsItCan() {
            return new Move(kind, null, direction, point, foe, friend, hand, via);
        }

        /** Whether it is bound for somewhere or someone, and so can go by a waypoint. */
        public boolean bound() {
            return point != null || foe != null || friend != null;
        }

        /** A new move cancels an old facing. */
        @Override
        public GroupOrders applyTo(GroupOrders orders) {
            return orders.marching(this, Face.AS_NEEDED, orders.reform());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.move(this);
        }
    }

    /**
     * With neither a direction nor a foe, a group faces the way that its other orders need. One that is standing still turns
     * each man on the spot, unless it is to {@code wheel} its whole line.
     */
    record Face(
            @Nullable Compass direction,
            @Nullable OrderTarget foe,

            @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_DEFAULT)
            boolean wheel)
            implements GroupOrder {
        public static final Face AS_NEEDED = new Face(null, null, false);

        public static Face to(Compass direction) {
            return new Face(direction, null, false);
        }

        public static Face at(OrderTarget foe) {
            return new Face(null, foe, false);
        }

        public Face wheeling() {
            return new Face(direction, foe, true);
        }

        @Override
        public GroupOrders applyTo(GroupOrders orders) {
            return orders.marching(orders.move(), this, wheel || orders.reform());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.face(this);
        }
    }

    /** So many ranks deep. One rank is a line, and 0 stands for a column two abreast. */
    record Form(@JsonValue int ranks) implements GroupOrder {
        public static final Form LINE = new Form(1);
        public static final Form COLUMN = new Form(0);

        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        public Form {
            if (ranks < 0) {
                throw new IllegalArgumentException("ranks cannot be negative");
            }
        }

        int files(int figures) {
            return ranks == 0 ? Math.min(2, figures) : (figures + ranks - 1) / ranks;
        }

        @Override
        public GroupOrders applyTo(GroupOrders orders) {
            return orders.formed(this, null);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.form(this);
        }
    }

    /** So many figures wide, however many ranks that makes. */
    record Frontage(int files) implements GroupOrder {
        public Frontage {
            if (files < 1) {
                throw new IllegalArgumentException("a frontage is at least one figure");
            }
        }

        @Override
        public GroupOrders applyTo(GroupOrders orders) {
            return orders.formed(orders.form(), files);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.frontage(this);
        }
    }

    /** To take up its formation afresh. */
    record Reform() implements GroupOrder {
        @Override
        public GroupOrders applyTo(GroupOrders orders) {
            return orders.formed(orders.form(), orders.frontage());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.reform(this);
        }
    }

    /**
     * Shots are spread over the target's figures unless {@code concentrate}. If there is no shot at it, they go to {@code
     * otherwise}, and failing that to the nearest.
     *
     * @param within the range beyond which it holds its fire
     */
    record Fire(
            Aim aim,
            OrderTarget foe,
            boolean concentrate,
            @Nullable OrderTarget otherwise,
            @Nullable Inches within) implements GroupOrder {
        public static final Fire NEAREST = at(OrderTarget.NEAREST, false);
        public static final Fire BEST_ODDS = new Fire(Aim.BEST_ODDS, OrderTarget.NEAREST, false, null, null);
        public static final Fire HOLD = new Fire(Aim.HOLD, OrderTarget.NEAREST, false, null, null);

        public static Fire at(OrderTarget foe, boolean concentrate) {
            return new Fire(Aim.AT, foe, concentrate, null, null);
        }

        public Fire orElse(OrderTarget second) {
            return new Fire(Aim.AT, foe, concentrate, second, within);
        }

        public Fire until(Inches range) {
            return new Fire(aim == Aim.HOLD ? Aim.AT : aim, foe, concentrate, otherwise, range);
        }

        public enum Aim {
            AT,
            BEST_ODDS,
            HOLD
        }

        @Override
        public GroupOrders applyTo(GroupOrders orders) {
            return orders.fighting(this, orders.charge(), orders.strike());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.fire(this);
        }
    }

    /**
     * With no foe, the group stands. It charges once in reach, or with {@code anyway}, this turn however hopeless (MA24).
     *
     * @param within the gap beyond which it waits
     * @param allReach whether it waits until every man of it would get home
     */
    record Charge(
            @Nullable OrderTarget foe,
            ChargeSide aspect,
            boolean anyway,
            @Nullable Inches within,

            @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_DEFAULT)
            boolean allReach)
            implements GroupOrder {
        public static final Charge STAND = new Charge(null, ChargeSide.FRONT, false);

        public Charge(@Nullable OrderTarget foe, ChargeSide aspect, boolean anyway) {
            this(foe, aspect, anyway, null, false);
        }

        public Charge ifWithin(Inches gap) {
            return new Charge(requireNonNullElse(foe, OrderTarget.NEAREST), aspect, anyway, gap, allReach);
        }

        public Charge ifAllReach() {
            return new Charge(requireNonNullElse(foe, OrderTarget.NEAREST), aspect, false, within, true);
        }

        @Override
        public GroupOrders applyTo(GroupOrders orders) {
            return orders.fighting(orders.fire(), this, orders.strike());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.charge(this);
        }
    }

    /** Whom to strike in melee if he is in reach, before any habit of choosing. */
    record Strike(OrderTarget foe) implements GroupOrder {
        @Override
        public GroupOrders applyTo(GroupOrders orders) {
            return orders.fighting(orders.fire(), orders.charge(), this);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.strike(this);
        }
    }

    /** The standing orders. Within a topic, the first is the default. */
    enum Habit implements GroupOrder {
        LAP_ROUND(Topic.WHEN_CHARGED),
        FACE_ONLY(Topic.WHEN_CHARGED),
        STAND_FAST(Topic.WHEN_CHARGED),
        ASK_WHEN_CHARGED(Topic.WHEN_CHARGED),
        ATTACK(Topic.STANCE),
        PARRY(Topic.STANCE),
        PARRY_IF_OUTNUMBERED(Topic.STANCE),
        ASK_STANCE(Topic.STANCE),
        BEST_CHANCE(Topic.TARGET),
        DEAREST(Topic.TARGET),
        FINISH_THE_FALLEN(Topic.TARGET),
        ASK_TARGET(Topic.TARGET),
        THROUGH_IF_IT_REACHES(Topic.THROUGH_FRIENDS),
        NEVER_THROUGH(Topic.THROUGH_FRIENDS),
        RESUME_AFTER_RALLY(Topic.AFTER_RALLY),
        HOLD_AFTER_RALLY(Topic.AFTER_RALLY);

        public enum Topic {
            WHEN_CHARGED,
            STANCE,
            TARGET,
            THROUGH_FRIENDS,
            AFTER_RALLY
        }

        private final Topic topic;

        Habit(Topic topic) {
            this.topic = topic;
        }

        public static Habit usual(Topic topic) {
            return Arrays.stream(values())
                    .filter(habit -> habit.topic == topic)
                    .findFirst()
                    .orElseThrow();
        }

        public Topic topic() {
            return topic;
        }

        public boolean asks() {
            return this == ASK_WHEN_CHARGED || this == ASK_STANCE || this == ASK_TARGET;
        }

        @Override
        public GroupOrders applyTo(GroupOrders orders) {
            return orders.habits(GroupOrders.replacing(orders.habits(), this), orders.answers());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.habit(this);
        }
    }
}
