package montjoy.engine.medieval.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Point;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * One figure.
 *
 * @param group the label under which it takes orders; it has no effect on the rules (MA38)
 * @param name that of a personality; ordinary figures have none
 */
public record Soldier(
        FigureId id,
        SideId side,
        String group,
        String troop,
        boolean mounted,
        @Nullable String name,
        boolean general,
        Life life,
        State state) {

    public enum Life {
        STANDING,
        /** M58: lost, but still a target. */
        UNCONSCIOUS,
        /** Killed, removed or left for dead. */
        DEAD,
        /** M32. */
        FLED,
        /** MA79: it has yet to arrive. */
        RESERVE,
        /** MA77: it has marched off the table, as its side meant it to. */
        EXITED
    }

    public enum Mark {
        ROUTING,
        /** It has charged or countercharged this turn. */
        CHARGING,
        /** It passed this turn's save for being charged, or has just rallied, and has a choice to make. */
        STEADY,
        /** M14: its charge failed this turn. */
        OVERREACHED,
        /** M14: its charge failed last turn. */
        BLOWN,
        LOOTING,
        /** MA76: it is taking home the item that it has looted. */
        CARRYING,
        /** Its gun has burst. */
        DISARMED
    }

    /** What is amiss with it, in the order of listing. The names are keys in saves, the console's JSON and the battle report. */
    public enum Condition {
        BLOWN,
        CARRYING,
        DAZED,
        DEAD,
        DISARMED,
        EXITED,
        FLED,
        LOOTING,
        RESERVE,
        ROUTING,
        TEMPTED,
        UNCONSCIOUS
    }

    /**
     * What changes from turn to turn.
     *
     * @param daze the turns, this one included, for which it is dazed
     * @param deathsSeen friends who have died near it this turn
     * @param coveting the number of the temptation that it is after, or is carrying
     */
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    public record State(
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<Mark> marks,
            @JsonSetter(nulls = Nulls.AS_EMPTY) int daze,
            @JsonSetter(nulls = Nulls.AS_EMPTY) int deathsSeen,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer coveting) {
        public static final State FRESH = new State(List.of(), 0, 0, null);
    }

    /** MA51. */
    public boolean personality() {
        return general || name != null;
    }

    public boolean standing() {
        return life == Life.STANDING;
    }

    /** MA55: dead, unconscious or fled. */
    public boolean lost() {
        return life == Life.DEAD || life == Life.UNCONSCIOUS || life == Life.FLED;
    }

    /** Whether it is on its feet, or has yet to arrive. */
    public boolean serving() {
        return standing() || life == Life.RESERVE;
    }

    /** Whether it can be shot or struck. */
    public boolean target() {
        return life == Life.STANDING || life == Life.UNCONSCIOUS;
    }

    public boolean has(Mark mark) {
        return state.marks.contains(mark);
    }

    public boolean dazed() {
        return state.daze > 0;
    }

    /** On its feet, and neither dazed (MA57) nor routing (MA48). */
    public boolean able() {
        return standing() && !dazed() && !has(Mark.ROUTING);
    }

    /** MA63: able, and not after loot. */
    public boolean obedient() {
        return able() && state.coveting == null;
    }

    /** MA26: obedient, and not paying for a failed charge. */
    public boolean mobile() {
        return obedient() && !has(Mark.BLOWN);
    }

    public Soldier with(Mark mark) {
        return has(mark)
                ? this
                : marked(Stream.concat(state.marks.stream(), Stream.of(mark))
                        .sorted()
                        .toList());
    }

    public Soldier without(Mark mark) {
        return has(mark) ? marked(state.marks.stream().filter(it -> it != mark).toList()) : this;
    }

    /** One who is down carries no state. */
    public Soldier with(Life next) {
        return new Soldier(id, side, group, troop, mounted, name, general, next, State.FRESH);
    }

    public Soldier in(String otherGroup) {
        return new Soldier(id, side, otherGroup, troop, mounted, name, general, life, state);
    }

    /** MA56: the rest of this turn and that many more, unless it is dazed for longer already. */
    public Soldier dazedFor(int turns) {
        return with(new State(state.marks, Math.max(state.daze, turns + 1), state.deathsSeen, state.coveting));
    }

    public Soldier seeingDeath() {
        return with(new State(state.marks, state.daze, state.deathsSeen + 1, state.coveting));
    }

    public Soldier coveting(@Nullable Integer temptation) {
        return without(Mark.LOOTING).without(Mark.CARRYING).with(temptation);
    }

    /** As it begins the next turn. */
    public Soldier rested() {
        if (state.equals(State.FRESH)) {
            return this;
        }
        Soldier next = without(Mark.CHARGING).without(Mark.BLOWN).without(Mark.OVERREACHED);
        next = has(Mark.OVERREACHED) ? next.with(Mark.BLOWN) : next;
        return with(new State(next.state.marks, Math.max(0, state.daze - 1), 0, state.coveting));
    }

    /** {@code at} is absent if it is on no map. */
    public FigureStatus shown(@Nullable Point at) {
        return new FigureStatus(id, Objects.requireNonNullElse(name, troop), side, group, status(), at);
    }

    /** Dazed for that many turns, this one included, whatever it was before. */
    public Soldier withDaze(int turns) {
        return with(new State(state.marks, turns, state.deathsSeen, state.coveting));
    }

    public FigureRef who() {
        return new FigureRef(id, group);
    }

    /** The keys of its conditions, for programs. */
    public List<String> status() {
        return conditions().stream().map(Names::word).toList();
    }

    public List<Condition> conditions() {
        return Stream.of(Condition.values()).filter(this::is).toList();
    }

    private boolean is(Condition condition) {
        return switch (condition) {
            case DEAD -> life == Life.DEAD;
            case FLED -> life == Life.FLED;
            case RESERVE -> life == Life.RESERVE;
            case EXITED -> life == Life.EXITED;
            case CARRYING -> standing() && has(Mark.CARRYING);
            case UNCONSCIOUS -> life == Life.UNCONSCIOUS;
            case BLOWN -> standing() && has(Mark.BLOWN);
            case DAZED -> standing() && dazed();
            case DISARMED -> standing() && has(Mark.DISARMED);
            case LOOTING -> standing() && has(Mark.LOOTING);
            case ROUTING -> standing() && has(Mark.ROUTING);
            case TEMPTED -> standing() && state.coveting != null && !has(Mark.LOOTING) && !has(Mark.CARRYING);
        };
    }

    private Soldier with(@Nullable Integer temptation) {
        return with(new State(state.marks, state.daze, state.deathsSeen, temptation));
    }

    private Soldier marked(List<Mark> marks) {
        return with(new State(marks, state.daze, state.deathsSeen, state.coveting));
    }

    private Soldier with(State next) {
        return new Soldier(id, side, group, troop, mounted, name, general, life, next);
    }
}
