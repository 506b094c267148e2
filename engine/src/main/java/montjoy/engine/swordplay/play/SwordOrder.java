package montjoy.engine.swordplay.play;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Level;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordAction;

/** What a player can say in a fight on a map. */
public sealed interface SwordOrder {
    /** Those that it is for. */
    Set<FigureId> figures();

    <R> R accept(Visitor<R> visitor);

    interface Visitor<R> {
        R act(Act order);

        R auto(Auto order);

        R standBy(StandBy order);

        R fightOn(FightOn order);

        R always(Always order);

        R ready(Ready order);
    }

    /** One figure's action, and then its fallbacks (G3). With {@code askingOfPush}, a push that it wins is asked about if the way matters. */
    record Act(List<SwordAction> choices, boolean askingOfPush) implements SwordOrder {
        public Act(List<SwordAction> choices) {
            this(choices, false);
        }

        public static Act of(SwordAction action) {
            return new Act(List.of(action));
        }

        @Override
        public Set<FigureId> figures() {
            return choices.stream().map(SwordAction::figure).collect(toSet());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.act(this);
        }
    }

    /** The computer plays their go, or at postal pace, writes their plan. */
    record Auto(Set<FigureId> figures, Level level) implements SwordOrder {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.auto(this);
        }
    }

    /** They hold and defend for this go (G4). */
    record StandBy(Set<FigureId> figures) implements SwordOrder {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.standBy(this);
        }
    }

    record FightOn(Set<FigureId> figures, boolean on) implements SwordOrder {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.fightOn(this);
        }
    }

    /** New standing orders. */
    record Always(Map<FigureId, StandingOrder> changes) implements SwordOrder {
        /** For those of the figures that are still in the fight. */
        public static Always of(Fight fight, Collection<FigureId> figures, Function<FigureId, StandingOrder> change) {
            Map<FigureId, StandingOrder> changes = new LinkedHashMap<>();
            figures.stream()
                    .filter(id -> fight.fighter(id).inAction())
                    .forEach(id -> changes.put(id, change.apply(id)));
            return new Always(changes);
        }

        @Override
        public Set<FigureId> figures() {
            return changes.keySet();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.always(this);
        }
    }

    /** Sends in a sealed plan, or takes it back. */
    record Ready(Set<FigureId> figures, boolean ready) implements SwordOrder {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.ready(this);
        }
    }

    /** Has the computer answer all that waits on those figures. A sealed plan is sent in too. */
    static List<SwordOrder> auto(SwordGame game, Set<FigureId> figures, Level level) {
        if (!game.sealsOrders()) {
            return List.of(new Auto(figures, level));
        }
        Ready ready = new Ready(figures, true);
        return game.run(figures).isEmpty() ? List.of(ready) : List.of(new Auto(figures, level), ready);
    }
}
