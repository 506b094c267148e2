package montjoy.engine.medieval.model;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Compass;

/** MA74: a way for a side to win outright. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface BattleObjective {
    /** The progress at which it is met. */
    default int needed() {
        return 1;
    }

    <R> R accept(Visitor<R> visitor);

    interface Visitor<R> {
        R hold(Hold objective);

        R loot(Loot objective);

        R exit(Exit objective);

        R killGeneral(KillGeneral objective);

        R survive(Survive objective);
    }

    /** MA75. */
    @JsonTypeName("hold")
    record Hold(String landmark, int turns) implements BattleObjective {
        @Override
        public int needed() {
            return turns;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.hold(this);
        }
    }

    /** MA76. */
    @JsonTypeName("loot")
    record Loot(int items) implements BattleObjective {
        @Override
        public int needed() {
            return items;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.loot(this);
        }
    }

    /** MA77. */
    @JsonTypeName("exit")
    record Exit(Compass edge, int figures) implements BattleObjective {
        @Override
        public int needed() {
            return figures;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.exit(this);
        }
    }

    /** MA78. */
    @JsonTypeName("kill-general")
    record KillGeneral() implements BattleObjective {
        /** The general of that side's enemy, or if he has named none, his first figure. */
        public Optional<Soldier> quarry(List<Soldier> soldiers, SideId side) {
            return soldiers.stream()
                    .filter(it -> !it.side().equals(side))
                    .min(Comparator.comparing(it -> !it.general()));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.killGeneral(this);
        }
    }

    /** Be unbeaten at the turn limit. */
    @JsonTypeName("survive")
    record Survive() implements BattleObjective {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.survive(this);
        }
    }
}
