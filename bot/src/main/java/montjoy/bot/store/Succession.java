package montjoy.bot.store;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import montjoy.bot.play.DamagedSave;
import montjoy.bot.play.Game;
import montjoy.bot.play.LogEntry;
import montjoy.bot.play.Overtaken;
import org.jspecify.annotations.Nullable;

/**
 * What a commit does with the snapshot that is already there.
 *
 * @param before that snapshot, if it is of the same game
 * @param archiveAs the name to keep it under, if it is of another game or is damaged
 */
record Succession(
        SaveFormat.@Nullable Snapshot before, @Nullable String archiveAs) {
    /** @throws Overtaken if the entries do not follow on from what is stored */
    static Succession of(Supplier<Optional<SaveFormat.Snapshot>> stored, Game game, List<LogEntry> entries) {
        long follows = entries.get(0).revision() - 1;
        SaveFormat.Snapshot saved;
        try {
            saved = stored.get().orElse(null);
        } catch (DamagedSave damage) {
            if (follows > 0 || !damage.replaceable()) {
                throw damage;
            }
            return new Succession(null, "damaged-before-" + game.id());
        }
        if (saved != null && saved.game().id().equals(game.id())) {
            if (saved.game().revision() != follows) {
                throw new Overtaken();
            }
            return new Succession(saved, null);
        }
        if (follows > 0 || (saved != null && !saved.game().over())) {
            throw new Overtaken();
        }
        return new Succession(null, saved == null ? null : saved.game().id().text());
    }

    /** The game that is being replaced, if the next may go back to it. */
    Optional<Game> keptForUndo(Game next) {
        return Optional.ofNullable(before)
                .map(SaveFormat.Snapshot::game)
                .filter(old -> next.past().steps().stream().anyMatch(step -> step.from() == old.revision()));
    }
}
