package montjoy.engine.swordplay.model;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.game.TurnStart;
import montjoy.engine.game.Verdict;
import montjoy.engine.geometry.Crossing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.swordplay.tables.Attempt;
import montjoy.engine.swordplay.tables.Exchange;
import montjoy.engine.swordplay.tables.Harm;
import montjoy.engine.swordplay.tables.InitiativeRoll;
import montjoy.engine.swordplay.tables.Morale;
import montjoy.engine.swordplay.tables.Score;
import org.jspecify.annotations.Nullable;

/** What can happen in a fight. */
public sealed interface SwordEvent extends Event {

    <R> R accept(Visitor<R> visitor);

    interface Visitor<R> {
        R turnBegan(TurnBegan event);

        R activated(Activated event);

        R triedToStand(TriedToStand event);

        R held(Held event);

        R testedMorale(TestedMorale event);

        R triedToCross(TriedToCross event);

        R moved(Moved event);

        R leftTable(LeftTable event);

        R exchanged(Exchanged event);

        R harmed(Harmed event);

        R swapped(Swapped event);

        R heldObjective(HeldObjective event);

        R ended(Ended event);

        R orderSpoiled(OrderSpoiled event);

        R stoppedFightingOn(StoppedFightingOn event);

        R reported(Reported event);

        R arrived(Arrived event);
    }

    enum Manner {
        WALK,
        ATTACK,
        FLEE,
        GIVE_WAY,
        PUSHED,
        FOLLOW_UP
    }

    enum Interruption {
        WOUND,
        FALL,
        FLIGHT,
        NEW_OPPONENT,
        /** Many turns or activations have passed with nobody asked. */
        LULL
    }

    /** The wounds that a side has taken, of all that it could. */
    record Losses(SideId side, int wounds, int of) {}

    /** SA3: the whole order is public. */
    @JsonTypeName("sword.turn-began")
    record TurnBegan(int number, List<InitiativeRoll<List<FigureId>>> order) implements SwordEvent, TurnStart {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.turnBegan(this);
        }
    }

    @JsonTypeName("sword.activated")
    record Activated(FigureId figure) implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.activated(this);
        }
    }

    @JsonTypeName("sword.tried-to-stand")
    record TriedToStand(FigureId figure, Attempt attempt) implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.triedToStand(this);
        }
    }

    @JsonTypeName("sword.held")
    record Held(FigureId figure) implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.held(this);
        }
    }

    @JsonTypeName("sword.tested-morale")
    record TestedMorale(FigureId figure, FigureId target, Score score, Morale result) implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.testedMorale(this);
        }
    }

    @JsonTypeName("sword.tried-to-cross")
    record TriedToCross(FigureId figure, Crossing.Kind kind, String what, Attempt attempt) implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.triedToCross(this);
        }
    }

    /** {@code blocked} means that something stopped a push short. */
    @JsonTypeName("sword.moved")
    record Moved(
            FigureId figure,
            Manner manner,
            List<Point> path,
            Inches distance,
            @Nullable Destination to,
            boolean blocked)
            implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.moved(this);
        }
    }

    @JsonTypeName("sword.left-table")
    record LeftTable(FigureId figure) implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.leftTable(this);
        }
    }

    @JsonTypeName("sword.exchanged")
    record Exchanged(FigureId attacker, FigureId defender, Exchange exchange) implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.exchanged(this);
        }
    }

    @JsonTypeName("sword.harmed")
    record Harmed(FigureId figure, Harm harm, int totalWounds, boolean out) implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.harmed(this);
        }
    }

    /** {@code path} is the winner's. */
    @JsonTypeName("sword.swapped")
    record Swapped(FigureId winner, FigureId loser, List<Point> path) implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.swapped(this);
        }
    }

    @JsonTypeName("sword.held-objective")
    record HeldObjective(SideId side, String landmark, int turns, int needed) implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.heldObjective(this);
        }
    }

    @JsonTypeName("sword.ended")
    record Ended(Verdict verdict, List<Losses> losses) implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.ended(this);
        }
    }

    /** G3: an order that was legal when given no longer is. */
    @JsonTypeName("sword.order-spoiled")
    record OrderSpoiled(SwordRefusal why) implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.orderSpoiled(this);
        }
    }

    @JsonTypeName("sword.stopped-fighting-on")
    record StoppedFightingOn(Interruption why) implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.stoppedFightingOn(this);
        }
    }

    /** Where the players say that a figure is, on their own table. */
    @JsonTypeName("sword.reported")
    record Reported(StatedFact report) implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.reported(this);
        }
    }

    /** SA51. On the players' own table there is no point. */
    @JsonTypeName("sword.arrived")
    record Arrived(FigureId figure, @Nullable Point at) implements SwordEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.arrived(this);
        }
    }
}
