package montjoy.bot.log;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import montjoy.engine.dice.DiceSecret;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Pace;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Point;
import org.jspecify.annotations.Nullable;

/** What happens round the table rather than on it. These name seats, never people. */
public sealed interface SessionEvent extends Event {

    <R> R accept(Visitor<R> visitor);

    interface Visitor<R> {
        R opened(Opened event);

        R joined(Joined event);

        R left(Left event);

        R revealed(Revealed event);

        R mustered(Mustered event);

        R settled(Settled event);

        R threw(Threw event);

        R corrected(Corrected event);

        R skipped(Skipped event);

        R reseated(Reseated event);

        R undone(Undone event);

        R paused(Paused event);

        R imported(Imported event);

        R stood(Stood event);

        R began(Began event);

        R asked(Asked event);

        R improvised(Improvised event);
    }

    /** G6: the switches are in the log. */
    @JsonTypeName("opened")
    record Opened(String title, Map<String, String> houseRules, int scheme, String commitment) implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.opened(this);
        }
    }

    @JsonTypeName("joined")
    record Joined(
            SideId side, List<FigureId> figures, @Nullable String salt) implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.joined(this);
        }
    }

    @JsonTypeName("left")
    record Left(SideId side) implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.left(this);
        }
    }

    @JsonTypeName("revealed")
    record Revealed(DiceSecret secret) implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.revealed(this);
        }
    }

    @JsonTypeName("mustered")
    record Mustered(SideId side, int figures, int points) implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.mustered(this);
        }
    }

    @JsonTypeName("settled")
    record Settled(Pace pace, Map<String, String> houseRules) implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.settled(this);
        }
    }

    /** Real dice, which come before any that the game throws for the events that follow. {@code hits} and {@code saved} are counts that stand in for faces. {@code uses} say which die went where, and {@code asked} whether the bot asked for each. */
    @JsonTypeName("threw")
    record Threw(
            List<Integer> faces,
            @Nullable Integer hits,
            @Nullable Integer saved,
            List<Integer> spare,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<Throw.Made> uses,

            @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_DEFAULT)
            boolean asked)
            implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.threw(this);
        }
    }

    /** An umpire gave them that state, or moved them. */
    @JsonTypeName("corrected")
    record Corrected(
            List<FigureId> figures,
            List<String> status,
            @Nullable Point to) implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.corrected(this);
        }
    }

    @JsonTypeName("skipped")
    record Skipped(List<SideId> sides, boolean byDeadline) implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.skipped(this);
        }
    }

    @JsonTypeName("reseated")
    record Reseated(SideId side) implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.reseated(this);
        }
    }

    /** The table is again as it was at revision {@code to}. */
    @JsonTypeName("undone")
    record Undone(int steps, long to) implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.undone(this);
        }
    }

    @JsonTypeName("paused")
    record Paused() implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.paused(this);
        }
    }

    /** Dice are numbered from 1 again, under this commitment. */
    @JsonTypeName("imported")
    record Imported(String commitment) implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.imported(this);
        }
    }

    record Spot(FigureId id, @Nullable Point at, List<String> status) {}

    /** The figures that a step changed, and each side's losses after it. */
    @JsonTypeName("stood")
    record Stood(List<Spot> figures, List<Integer> lost) implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.stood(this);
        }
    }

    /** What the game was laid out from, for a rematch. */
    @JsonTypeName("began")
    record Began(JsonNode setUp) implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.began(this);
        }
    }

    /** Play waits for the players' own dice. */
    @JsonTypeName("asked")
    record Asked(Throw.Purpose purpose) implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.asked(this);
        }
    }

    /** G9. The {@code text} of anything secret is left out. */
    @JsonTypeName("improvised")
    record Improvised(
            Invention what,
            List<FigureId> figures,
            @Nullable SideId side,
            int amount,
            @Nullable String text) implements SessionEvent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.improvised(this);
        }
    }

    enum Invention {
        REINFORCEMENTS,
        MODIFIER,
        MODIFIER_ONCE,
        TURNS,
        NOTE,
        OBJECTIVE,
        ROLL,
        REMOVAL,
        /** Of a secret objective, at the end. */
        DISCLOSURE
    }
}
