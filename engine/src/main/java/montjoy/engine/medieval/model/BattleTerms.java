package montjoy.engine.medieval.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Optional;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.UmpireModifier;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.tables.BattleTables;
import montjoy.engine.medieval.tables.SaveFactors;
import montjoy.engine.medieval.tables.Saves;
import montjoy.engine.medieval.tables.Troop;
import org.jspecify.annotations.Nullable;

/**
 * What was agreed before the battle, which only an umpire can change (G6, G9).
 *
 * @param breakPoint the percentage of its points whose loss beats an army; with none, half (MA70)
 */
public record BattleTerms(
        String title,
        BattleTables tables,
        BattleHouseRules houseRules,
        @Nullable Integer turnLimit,
        @Nullable Integer breakPoint,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<Arrival> arrivals,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<UmpireModifier> modifiers,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<Soldier> withdrawn) {
    /** With the usual break point, and no reinforcements. */
    public BattleTerms(String title, BattleTables tables, BattleHouseRules houseRules, @Nullable Integer turnLimit) {
        this(title, tables, houseRules, turnLimit, null, List.of(), List.of(), List.of());
    }

    /** The turn on which a figure of the reinforcements comes on. */
    public Optional<Integer> arrival(FigureId figure) {
        return arrivals.stream()
                .filter(it -> it.figures().stream()
                        .anyMatch(placed -> placed.who().id().equals(figure)))
                .map(Arrival::turn)
                .findFirst();
    }

    public BattleTerms amended(@Nullable Integer limit, List<UmpireModifier> next) {
        return new BattleTerms(title, tables, houseRules, limit, breakPoint, arrivals, next, withdrawn);
    }

    BattleTerms withdrawing(List<Soldier> next) {
        return new BattleTerms(title, tables, houseRules, turnLimit, breakPoint, arrivals, modifiers, next);
    }

    /** G9: what a figure throws to hit, when the rules give it that many dice. */
    public int modified(FigureId figure, int dice) {
        return modifiers.isEmpty()
                ? dice
                : Math.max(
                        0,
                        dice
                                + UmpireModifier.on(modifiers, figure).stream()
                                        .mapToInt(UmpireModifier::value)
                                        .sum());
    }

    public Saves saves() {
        return new Saves(tables, houseRules.oneAlwaysFails() == BattleHouseRules.Imported.ON);
    }

    public Troop troop(Soldier soldier) {
        return tables.troop(soldier.troop());
    }

    public Inches move(Soldier soldier) {
        return troop(soldier).move(soldier.mounted());
    }

    public int points(Soldier soldier) {
        return tables.points(troop(soldier), soldier.mounted());
    }

    /** MA68. */
    public Inches base(Soldier soldier) {
        return soldier.mounted()
                ? tables.distances().mountedBase()
                : tables.distances().footBase();
    }

    /** M44: how far beyond its base it can strike. */
    public Inches reach(Soldier soldier) {
        return troop(soldier).has(Troop.Trait.PIKE) ? tables.distances().pikeReach() : Inches.TOUCHING;
    }

    /** Zero if it has no missiles, or its gun has burst (MA18). */
    public Inches range(Soldier soldier) {
        return soldier.has(Soldier.Mark.DISARMED) ? Inches.ZERO : tables.longestRange(troop(soldier));
    }

    /** MA59: personalities outrank every type. */
    public int rank(Soldier soldier) {
        return soldier.personality() ? Temptation.PERSONALITY : troop(soldier).rank();
    }

    public SaveFactors saver(Soldier soldier, boolean parrying, boolean nearGeneral) {
        return new SaveFactors(
                troop(soldier),
                soldier.personality(),
                soldier.life() == Soldier.Life.UNCONSCIOUS,
                parrying,
                nearGeneral,
                soldier.id());
    }
}
