package montjoy.engine.swordplay.model;

import java.util.ArrayList;
import java.util.List;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.swordplay.tables.Morale;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * One swordsman, and his state (S5).
 *
 * @param morale a failed test, which lasts until his next activation (SA16)
 */
public record Fighter(
        FigureId id,
        String name,
        SideId side,
        int skill,
        int wounds,
        Posture posture,
        @Nullable Morale morale) {

    public enum Posture {
        STANDING,
        PRONE,
        /** S36, SA41. */
        OUT,
        /** Fled off the table (SA19). */
        GONE,
        /** He has yet to arrive (SA51). */
        RESERVE
    }

    /** What is amiss with him. The names are keys in saves, the console's JSON and the battle report. */
    public enum Condition {
        OUT,
        FLED,
        WOUNDED,
        PRONE,
        FLEEING,
        WAVERING,
        RESERVE
    }

    public boolean inAction() {
        return posture == Posture.STANDING || posture == Posture.PRONE;
    }

    /** Out, or fled. */
    public boolean lost() {
        return posture == Posture.OUT || posture == Posture.GONE;
    }

    /** Living or not. */
    public boolean onTable() {
        return posture != Posture.GONE && posture != Posture.RESERVE;
    }

    public boolean standing() {
        return posture == Posture.STANDING;
    }

    public boolean prone() {
        return posture == Posture.PRONE;
    }

    /** Whether the other is an enemy who is still in action. */
    public boolean opposes(Fighter other) {
        return other.inAction() && !side.equals(other.side);
    }

    public Fighter with(Posture next) {
        return new Fighter(id, name, side, skill, wounds, next, morale);
    }

    public Fighter withMorale(@Nullable Morale next) {
        return new Fighter(id, name, side, skill, wounds, posture, next);
    }

    /** A body that tumbles is still a body. */
    public Fighter fallen() {
        return standing() ? with(Posture.PRONE) : this;
    }

    public Fighter wounded(int more, int woundsToGoOut) {
        int total = Math.min(wounds + more, woundsToGoOut);
        return new Fighter(id, name, side, skill, total, total == woundsToGoOut ? Posture.OUT : posture, morale);
    }

    /** The keys of his conditions, for programs. */
    public List<String> status() {
        return conditions().stream().map(Names::word).toList();
    }

    public List<Condition> conditions() {
        if (!inAction()) {
            return List.of(
                    posture == Posture.OUT
                            ? Condition.OUT
                            : posture == Posture.GONE ? Condition.FLED : Condition.RESERVE);
        }
        List<Condition> conditions = new ArrayList<>();
        if (wounds > 0) {
            conditions.add(Condition.WOUNDED);
        }
        if (prone()) {
            conditions.add(Condition.PRONE);
        }
        if (morale != null && morale.shrinks()) {
            conditions.add(morale == Morale.FLEE ? Condition.FLEEING : Condition.WAVERING);
        }
        return conditions;
    }
}
