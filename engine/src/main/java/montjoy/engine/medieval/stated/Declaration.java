package montjoy.engine.medieval.stated;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.stream.Stream;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.DeclarationKind;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a player says.
 *
 * @param other the target, or the group to join
 * @param number the hits that the player threw, or for a rout test, the deaths seen
 * @param saved how many of the hits the player's own dice saved
 * @param name that of the loot, or of a new group
 */
public record Declaration(
        DeclarationKind call,
        FigureSelection who,
        @Nullable FigureSelection other,
        Set<Fact> facts,
        @Nullable Inches range,
        @Nullable Integer number,
        @Nullable Integer saved,
        @Nullable String name) {
    /** With no stated saves. */
    public Declaration(
            DeclarationKind call,
            FigureSelection who,
            @Nullable FigureSelection other,
            Set<Fact> facts,
            @Nullable Inches range,
            @Nullable Integer number,
            @Nullable String name) {
        this(call, who, other, facts, range, number, null, name);
    }

    public enum Fact {
        COVER,
        FLANK,
        REAR,
        /** The attackers charged this turn. The roster knows that, so it is only checked. */
        CHARGING,
        /** The targets parry. */
        PARRIED,
        /** Pikes that do not touch their target (MA37). */
        REACH,
        GENERAL
    }

    public boolean has(Fact fact) {
        return facts.contains(fact);
    }

    public Declaration as(DeclarationKind next) {
        return new Declaration(next, who, other, facts, range, number, saved, name);
    }

    public Declaration by(FigureSelection next) {
        return new Declaration(call, next, other, facts, range, number, saved, name);
    }

    public Declaration with(Fact fact) {
        return new Declaration(
                call,
                who,
                other,
                Stream.concat(facts.stream(), Stream.of(fact)).collect(toSet()),
                range,
                number,
                saved,
                name);
    }

    public Declaration at(Inches next) {
        return new Declaration(call, who, other, facts, next, number, saved, name);
    }

    public Declaration naming(String next) {
        return new Declaration(call, who, other, facts, range, number, saved, next);
    }
}
