package montjoy.engine.swordplay.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Optional;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.UmpireModifier;
import montjoy.engine.geometry.Point;
import montjoy.engine.swordplay.tables.SwordTables;
import org.jspecify.annotations.Nullable;

/** What was agreed before the fight, which only an umpire can change (G6, G9). */
public record SwordTerms(
        String title,
        SwordTables tables,
        SwordHouseRules houseRules,
        @Nullable Integer turnLimit,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<Entrance> entrances,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<UmpireModifier> modifiers,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<Fighter> withdrawn) {
    /** SA51: when and where a figure comes on. */
    public record Entrance(FigureId figure, int turn, Point at) {}

    public SwordTerms with(List<Entrance> next) {
        return new SwordTerms(title, tables, houseRules, turnLimit, List.copyOf(next), modifiers, withdrawn);
    }

    public SwordTerms amended(@Nullable Integer limit, List<UmpireModifier> next) {
        return new SwordTerms(title, tables, houseRules, limit, entrances, next, withdrawn);
    }

    SwordTerms withdrawing(List<Fighter> next) {
        return new SwordTerms(title, tables, houseRules, turnLimit, entrances, modifiers, next);
    }

    public Optional<Entrance> entrance(FigureId figure) {
        return entrances.stream().filter(it -> it.figure.equals(figure)).findFirst();
    }
}
