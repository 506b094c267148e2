package montjoy.bot.action;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Player;
import montjoy.bot.competition.ClubId;
import montjoy.bot.competition.PlayedGame;
import montjoy.bot.log.LogEntry;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.report.TurnHistory;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.Luck;
import montjoy.bot.session.CommitListener;
import montjoy.bot.session.FailedRead;
import montjoy.bot.session.FailedSave;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.PendingResultStore;
import montjoy.bot.session.Profile;
import montjoy.bot.session.Seat;
import montjoy.bot.session.SeatChanges;
import montjoy.bot.session.Seats;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Verdict;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Adds each finished game to its club and to its players' careers, exactly once. The end is noted before its commit,
 * each addition knows the games that it has had, and the note goes last.
 */
public final class ResultCounter implements CommitListener {
    private static final Logger LOG = LoggerFactory.getLogger(ResultCounter.class);
    private static final Duration BETWEEN_LOOKS = Duration.ofMinutes(1);

    private final GameService games;
    private final LeagueRunner leagues;
    private Instant due = Instant.MIN;

    public ResultCounter(GameService games, LeagueRunner leagues) {
        this.games = games;
        this.leagues = leagues;
    }

    /** What one game adds to a career. It is a result only if it was fought out, by someone who played one side. */
    public static Profile.Career career(GameAdapter adapter, Game game, Player player, List<LogEntry> log) {
        List<SideId> sides = game.seats().sidesOf(player);
        Optional<Verdict> result = foughtOut(game).filter(it -> sides.size() == 1);
        int won = (int) result.stream()
                .filter(it -> it.winner() != null && sides.contains(it.winner()))
                .count();
        int drawn = (int) result.stream().filter(it -> it.winner() == null).count();
        return new Profile.Career(
                won,
                drawn,
                (int) result.stream().count() - won - drawn,
                Luck.of(adapter, new TurnHistory(log).events()).faces(sides),
                List.of(key(game, log)));
    }

    @Override
    public void committed(ChannelId channel, Game game, List<LogEntry> entries) {
        if (GameService.ends(game, entries)) {
            attempt(new PendingResultStore.Result(channel, game.id(), game.revision()));
        }
    }

    /** Counts whatever a crash or a fault has left uncounted. It does nothing if it has looked in the last minute. */
    public synchronized void catchUp() {
        if (!games.now().isBefore(due)) {
            games.store().uncounted().all().forEach(this::attempt);
            if (due.equals(Instant.MIN)) {
                leagues.wakeAll();
            }
            due = games.now().plus(BETWEEN_LOOKS);
        }
    }

    private void attempt(PendingResultStore.Result note) {
        try {
            Optional<Game> game = games.store().find(note.channel(), note.game());
            // The note of a game that is not over may belong to a commit that is still under way.
            if (game.map(Game::over).orElse(true)) {
                game.ifPresent(it -> count(note.channel(), it));
                games.store().uncounted().remove(note);
            }
        } catch (FailedSave | FailedRead | BadInput fault) {
            LOG.warn(
                    "Game {} in channel {} will be counted later: {}", note.game(), note.channel(), fault.getMessage());
        }
    }

    private void count(ChannelId channel, Game game) {
        List<LogEntry> log = games.log(channel, game);
        ClubId club = game.club();
        if (club != null) {
            leagues.wake(
                    club,
                    games.store()
                            .clubs()
                            .change(
                                    club,
                                    record -> foughtOut(game)
                                            .map(verdict -> record.counting(
                                                    played(channel, game, verdict, log), game.fixture()))
                                            .orElse(record)));
        }
        for (Player player : game.seats().everyone()) {
            try {
                if (!player.is(Player.FORGOTTEN)) {
                    games.store()
                            .profiles()
                            .change(player.id(), it -> it.after(career(games.adapt(game), game, player, log)));
                }
            } catch (BadInput unreadable) {
                LOG.warn("Game {} is not in the career of a player whose profile cannot be read", game.id());
            }
        }
    }

    /** Leaving a game does not escape its result, unless somebody else has taken the side. */
    private PlayedGame played(ChannelId channel, Game game, Verdict verdict, List<LogEntry> log) {
        List<SideId> sides = game.state().sides();
        List<PlayedGame.Team> teams = sides.stream()
                .map(side -> new PlayedGame.Team(
                        side.name(),
                        (game.seats().on(side).isEmpty() ? new Seats(game.former()) : game.seats())
                                .on(side).stream().map(Seat::player).distinct().toList()))
                .toList();
        List<Seat> all = Stream.concat(game.former().stream(), game.seats().all().stream())
                .toList();
        boolean rated = !game.umpiring().changed()
                && teams.stream().noneMatch(it -> it.players().isEmpty())
                && all.stream()
                        .allMatch(it -> it.player().human()
                                && !it.player().is(Player.FORGOTTEN)
                                && !new SeatChanges(game).crosses(it))
                && new TurnHistory(log).events().stream().noneMatch(SessionEvent.Corrected.class::isInstance)
                && LogEntry.eventsOf(log).stream()
                        .noneMatch(it -> it instanceof SessionEvent.Reseated || it instanceof SessionEvent.Imported);
        return new PlayedGame(
                key(game, log),
                channel,
                game.id().text(),
                game.state().title(),
                games.adapt(game).forces().rules(),
                games.now().getEpochSecond(),
                teams,
                verdict.winner() == null ? null : sides.indexOf(verdict.winner()),
                rated);
    }

    private static Optional<Verdict> foughtOut(Game game) {
        return game.state().verdict().filter(it -> it.reason() != Verdict.Reason.ABANDONED);
    }

    /** A seed can give two channels' games the same id. */
    private static String key(Game game, List<LogEntry> log) {
        return game.id().text()
                + log.stream().findFirst().map(it -> "@" + it.at()).orElse("");
    }
}
