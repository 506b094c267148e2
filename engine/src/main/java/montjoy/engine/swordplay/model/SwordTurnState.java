package montjoy.engine.swordplay.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.tables.InitiativeRoll;
import org.jspecify.annotations.Nullable;

/**
 * Where the sequence of play stands.
 *
 * @param toGo who has yet to activate, in order; the figures of one inner list may go in any order (SA2)
 * @param decisions how many decisions the fight has raised
 * @param scores this turn's initiative, kept only for the roster card of the players' own table
 */
public record SwordTurnState(
        int number,
        List<List<FigureId>> toGo,
        int decisions,
        @Nullable SwordDecision pending,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<InitiativeRoll<List<FigureId>>> scores) {
    public static final SwordTurnState BEFORE_THE_START = new SwordTurnState(0, List.of(), 0, null, List.of());

    public SwordTurnState next(List<List<FigureId>> order) {
        return new SwordTurnState(number + 1, order, decisions, null, List.of());
    }

    public SwordTurnState without(FigureId figure) {
        List<List<FigureId>> rest = new ArrayList<>(toGo);
        int place = placeOf(figure);
        if (place >= 0) {
            List<FigureId> others =
                    rest.remove(place).stream().filter(id -> !id.equals(figure)).toList();
            if (!others.isEmpty()) {
                rest.add(place, others);
            }
        }
        return new SwordTurnState(number, Collections.unmodifiableList(rest), decisions, pending, scores);
    }

    public boolean stillToGo(FigureId figure) {
        return placeOf(figure) >= 0;
    }

    private int placeOf(FigureId figure) {
        for (int place = 0; place < toGo.size(); place++) {
            if (toGo.get(place).contains(figure)) {
                return place;
            }
        }
        return -1;
    }

    public SwordTurnState asking(SwordDecision decision) {
        return new SwordTurnState(number, toGo, decisions + 1, decision, scores);
    }

    public SwordTurnState answered() {
        return new SwordTurnState(number, toGo, decisions, null, scores);
    }

    public SwordTurnState scored(List<InitiativeRoll<List<FigureId>>> rolls) {
        return new SwordTurnState(number, toGo, decisions, pending, rolls);
    }
}
