package montjoy.bot.store;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.competition.ClubId;
import montjoy.bot.competition.ClubRecord;
import montjoy.bot.log.LogEntry;
import montjoy.bot.session.DamagedSave;
import montjoy.bot.session.FailedRead;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameId;
import montjoy.bot.session.GameStore;
import montjoy.bot.session.PlayHistory;
import montjoy.bot.session.Profile;
import montjoy.bot.session.RevisionConflict;

/**
 * Copies all that one store holds into another, and changes nothing in the first. What the second has already is passed
 * over, so a copy that was cut short can be run again. Nothing that differs is overwritten.
 */
public final class StoreCopier {
    /** {@code faults} name what was not copied. */
    public record Tally(int games, int profiles, List<String> faults) {}

    private final GameStore from;
    private final GameStore to;
    private final List<String> faults = new ArrayList<>();
    private int games;
    private int profiles;

    private StoreCopier(GameStore from, GameStore to) {
        this.from = from;
        this.to = to;
    }

    public static Tally between(GameStore from, GameStore to) {
        StoreCopier copy = new StoreCopier(from, to);
        for (ChannelId channel : from.channels()) {
            try {
                copy.channel(channel);
            } catch (FailedRead | NoSuchElementException failure) {
                copy.faults.add("Channel " + channel + " cannot be read: " + failure.getMessage());
            }
        }
        from.profiles().everyone().forEach(copy::profile);
        from.clubs().all().forEach(copy::club);
        from.uncounted().all().stream()
                .filter(it -> to.sound(it.channel()).isPresent())
                .forEach(to.uncounted()::add);
        from.unposted().all().forEach(to.unposted()::add);
        from.servers().departures().forEach(to.servers()::left);
        return new Tally(copy.games, copy.profiles, List.copyOf(copy.faults));
    }

    /** Each game that is committed archives the one before it, so one that was begun there goes first, and the current one last. */
    private void channel(ChannelId channel) {
        Optional<GameId> begun = to.sound(channel).map(Game::id);
        from.archived(channel).stream()
                .sorted(Comparator.comparing(id -> !begun.equals(Optional.of(id))))
                .forEach(id -> game(channel, () -> from.find(channel, id)));
        game(channel, () -> from.peek(channel));
        from.timers().takeNotice(channel).ifPresent(notice -> {
            from.timers().leaveNotice(channel, notice);
            to.timers().leaveNotice(channel, notice);
        });
    }

    private void game(ChannelId channel, Supplier<Optional<Game>> source) {
        try {
            Game game = source.get().orElseThrow();
            List<LogEntry> log = log(channel, game);
            int had = Math.toIntExact(
                    to.find(channel, game.id()).map(Game::revision).orElse(0L));
            if (had > log.size()
                    || (had > 0
                            && !to.history(channel, game.id(), had, had)
                                    .entries()
                                    .equals(List.of(log.get(had - 1))))) {
                throw new RevisionConflict();
            }
            for (Game state : states(channel, game)) {
                if (state.revision() > had) {
                    to.commit(channel, state, log.subList(had, (int) state.revision()));
                    had = (int) state.revision();
                }
            }
            games++;
        } catch (DamagedSave damage) {
            faults.add("A save cannot be read: " + damage.getMessage());
        } catch (RevisionConflict clash) {
            faults.add("Channel " + channel + " has a different or a later game there already.");
        }
    }

    /** Those that it can go back to, and then the game itself. */
    private List<Game> states(ChannelId channel, Game game) {
        List<Game> states = new ArrayList<>();
        for (PlayHistory.Step step : game.past().steps()) {
            try {
                from.earlier(channel, game.id(), step.from()).ifPresent(states::add);
            } catch (DamagedSave damage) {
                faults.add("A state for undo cannot be read: " + damage.getMessage());
            }
        }
        states.add(game);
        return states;
    }

    /** A line for every revision, with a blank one for any that is lost. */
    private List<LogEntry> log(ChannelId channel, Game game) {
        Map<Long, LogEntry> lines = new HashMap<>();
        from.history(channel, game.id(), 1, game.revision())
                .entries()
                .forEach(entry -> lines.put(entry.revision(), entry));
        if (lines.size() < game.revision()) {
            faults.add("The log of game " + game.id() + " in channel " + channel
                    + " has lost lines. The rest of it was copied.");
        }
        return LongStream.rangeClosed(1, game.revision())
                .mapToObj(revision -> lines.getOrDefault(
                        revision,
                        new LogEntry(revision, Instant.EPOCH.toString(), List.of(), List.of(), null, List.of())))
                .toList();
    }

    private void profile(PlayerId player) {
        try {
            Profile profile = from.profiles().profile(player);
            Profile there = to.profiles().change(player, old -> old.equals(Profile.EMPTY) ? profile : old);
            if (there.equals(Profile.EMPTY) || there.equals(profile)) {
                profiles++;
            } else {
                faults.add(player.text() + " has a different profile there already.");
            }
        } catch (BadInput unreadable) {
            faults.add("The profile of " + player.text() + " cannot be read.");
        }
    }

    private void club(ClubId id) {
        try {
            ClubRecord club = from.clubs().club(id);
            if (!to.clubs()
                    .change(id, old -> old.equals(ClubRecord.EMPTY) ? club : old)
                    .equals(club)) {
                faults.add("The club " + id.text() + " is different there already.");
            }
        } catch (BadInput unreadable) {
            faults.add("The club " + id.text() + " cannot be read.");
        }
    }
}
