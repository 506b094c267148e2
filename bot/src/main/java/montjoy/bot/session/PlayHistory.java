package montjoy.bot.session;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.PlayerId;
import montjoy.engine.game.SideId;
import org.jspecify.annotations.Nullable;

/**
 * What a game remembers of its own course.
 *
 * @param steps those that can be undone, oldest first
 * @param acted for each player's id, the revision of the last thing that they did
 * @param began whose action began the present wait, on the players' own table
 * @param taught in a teaching game, the rules that have been explained
 */
public record PlayHistory(
        List<Step> steps,
        Map<String, Long> acted,
        @Nullable List<String> taught,
        @Nullable PlayerId began) {
    public static final int MOST_STEPS = 20;
    public static final PlayHistory NONE = new PlayHistory(List.of(), Map.of(), null, null);

    /**
     * @param from the revision that undoing it goes back to, which the store keeps
     * @param free whether it threw no die and showed no secret
     * @param by the sides whose step it was
     */
    public record Step(long from, boolean free, List<SideId> by) {}

    public PlayHistory then(Step step) {
        return new PlayHistory(
                Stream.concat(steps.stream().skip(Math.max(0, steps.size() + 1L - MOST_STEPS)), Stream.of(step))
                        .toList(),
                acted,
                taught,
                began);
    }

    /** Dice have now been thrown for the last step. */
    public PlayHistory withDiceThrown() {
        return new PlayHistory(
                IntStream.range(0, steps.size())
                        .mapToObj(i -> i < steps.size() - 1
                                ? steps.get(i)
                                : new Step(
                                        steps.get(i).from(), false, steps.get(i).by()))
                        .toList(),
                acted,
                taught,
                began);
    }

    public PlayHistory withNoSteps() {
        return new PlayHistory(List.of(), acted, taught, began);
    }

    /** From now on, each rule is explained when it first comes up. */
    public PlayHistory withLessons() {
        return new PlayHistory(steps, acted, List.of(), began);
    }

    public PlayHistory teaching(List<String> more) {
        return taught == null
                ? this
                : new PlayHistory(
                        steps,
                        acted,
                        Stream.concat(taught.stream(), more.stream()).toList(),
                        began);
    }

    PlayHistory before(long revision) {
        return new PlayHistory(
                steps.stream().filter(step -> step.from() < revision).toList(), acted, taught, began);
    }

    PlayHistory acting(Player player, long revision) {
        Map<String, Long> next = new TreeMap<>(acted);
        next.put(player.id().text(), revision);
        return new PlayHistory(steps, next, taught, began);
    }

    PlayHistory begunBy(@Nullable PlayerId player) {
        return new PlayHistory(steps, acted, taught, player);
    }

    PlayHistory without(PlayerId person) {
        Map<String, Long> next = new TreeMap<>(acted);
        next.remove(person.text());
        return new PlayHistory(steps, next, taught, person.equals(began) ? null : began);
    }
}
