package montjoy.engine.medieval.model;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import java.util.Map;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.game.TurnStart;
import montjoy.engine.game.Verdict;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.tables.Injury;
import montjoy.engine.medieval.tables.Save;
import org.jspecify.annotations.Nullable;

/** What can happen in a battle. */
public sealed interface BattleEvent extends Event {

    <R> R accept(Visitor<R> visitor);

    interface Visitor<R> {
        R deployed(Deployed event);

        R turnBegan(TurnBegan event);

        R moved(Moved event);

        R faced(Faced event);

        R volleyed(Volleyed event);

        R burst(Burst event);

        R charged(Charged event);

        R tried(Tried event);

        R countered(Countered event);

        R fought(Fought event);

        R backedOff(BackedOff event);

        R fled(Fled event);

        R looted(Looted event);

        R turnEnded(TurnEnded event);

        R ended(Ended event);

        R declared(Declared event);

        R arrived(Arrived event);

        R modified(Modified event);

        R exited(Exited event);

        R carriedOff(CarriedOff event);

        R progressed(Progressed event);
    }

    enum Manner {
        MARCH,
        LOOT,
        CARRY,
        ROUT,
        CHARGE,
        LAP,
        STAGGER,
        BACK_OFF,
        SHOVED
    }

    enum Trial {
        CHARGED,
        ROUT,
        RALLY,
        GREED
    }

    enum Factor {
        COVER,
        MOUNTED_CHARGE,
        FLANK,
        REAR
    }

    record Placed(FigureRef who, Pose pose) {}

    /** One figure's dice at one target. A shot has a range, and on a map, a line of fire. A face of 0 is a miss that a player threw and did not name. */
    record Blow(
            FigureRef by,
            FigureRef at,
            List<Integer> faces,
            int hits,
            List<Factor> factors,
            @Nullable Inches range,
            List<Point> line) {}

    record Hurt(FigureRef who, Injury injury) {}

    record Lure(String name, boolean corpse) {}

    record Tested(FigureRef who, List<Save> saves, @Nullable Lure lure) {
        public boolean passed() {
            return saves.stream().allMatch(Save::passed);
        }
    }

    /** It is {@code slowed} if it passed through friends. A rider who fell short may have been {@code stoppedAt} a piece (MA73). */
    record Charger(
            FigureRef who,
            FigureRef target,
            boolean home,
            boolean slowed,
            @Nullable String stoppedAt) {}

    /** What an army has lost, of what it began with. The {@code breakPoint} is as in {@link BattleTerms}. */
    record Toll(
            SideId side,
            int figuresLost,
            int figures,
            int pointsLost,
            int points,
            @Nullable Integer breakPoint) {
        /** MA70. */
        public boolean broken() {
            return pointsLost >= breaksAt();
        }

        /** The loss in points that beats it. */
        public int breaksAt() {
            return (int) Math.ceil(points * requireNonNullElse(breakPoint, 50) / 100.0);
        }
    }

    @JsonTypeName("battle.deployed")
    record Deployed(List<Placed> figures) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.deployed(this);
        }
    }

    @JsonTypeName("battle.turn-began")
    record TurnBegan(int number) implements BattleEvent, TurnStart {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.turnBegan(this);
        }
    }

    @JsonTypeName("battle.moved")
    record Moved(Manner manner, List<Track> tracks) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.moved(this);
        }
    }

    /** The way that each figure who turned during a phase faces at the end of it. */
    @JsonTypeName("battle.faced")
    record Faced(Map<FigureId, Bearing> facings) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.faced(this);
        }
    }

    @JsonTypeName("battle.volleyed")
    record Volleyed(List<Blow> shots, List<Hurt> hurt) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.volleyed(this);
        }
    }

    @JsonTypeName("battle.burst")
    record Burst(FigureRef gunner, List<Tested> saves) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.burst(this);
        }
    }

    @JsonTypeName("battle.charged")
    record Charged(List<Charger> chargers) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.charged(this);
        }
    }

    @JsonTypeName("battle.tried")
    record Tried(Trial trial, List<Tested> tests) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.tried(this);
        }
    }

    /** Figures that turned on the chargers who touched them. */
    @JsonTypeName("battle.countered")
    record Countered(List<FigureRef> figures) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.countered(this);
        }
    }

    @JsonTypeName("battle.fought")
    record Fought(List<Blow> blows, List<Hurt> hurt) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.fought(this);
        }
    }

    /** {@code cutOff} are removed (M28). */
    @JsonTypeName("battle.backed-off")
    record BackedOff(List<FigureRef> unit, int scored, int suffered, List<FigureRef> cutOff) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.backedOff(this);
        }
    }

    @JsonTypeName("battle.fled")
    record Fled(List<FigureRef> figures) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.fled(this);
        }
    }

    @JsonTypeName("battle.looted")
    record Looted(FigureRef looter, String what, boolean corpse) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.looted(this);
        }
    }

    @JsonTypeName("battle.turn-ended")
    record TurnEnded(int number, List<Toll> tolls) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.turnEnded(this);
        }
    }

    @JsonTypeName("battle.ended")
    record Ended(Verdict verdict, List<Toll> tolls) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.ended(this);
        }
    }

    /** What a player said of their own table, where that threw no dice. {@code at} may be empty. */
    @JsonTypeName("battle.declared")
    record Declared(DeclarationKind call, List<FigureRef> who, List<FigureRef> at) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.declared(this);
        }
    }

    /** MA79. On the players' own table, they have no {@code places}. */
    @JsonTypeName("battle.arrived")
    record Arrived(List<FigureRef> figures, List<Placed> places) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.arrived(this);
        }
    }

    /** G9: each of them throws that many more dice in the blows that follow. */
    @JsonTypeName("battle.modified")
    record Modified(List<FigureRef> figures, int dice, String reason) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.modified(this);
        }
    }

    /** MA77. */
    @JsonTypeName("battle.exited")
    record Exited(List<FigureRef> figures, Compass edge) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.exited(this);
        }
    }

    /** MA76: the item is safely home. */
    @JsonTypeName("battle.carried-off")
    record CarriedOff(FigureRef carrier, String what) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.carriedOff(this);
        }
    }

    /** A side is nearer to an objective than it was. */
    @JsonTypeName("battle.progressed")
    record Progressed(SideId side, Goal goal) implements BattleEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.progressed(this);
        }
    }
}
