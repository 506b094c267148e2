package montjoy.bot.competition;

import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.chat.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * All that is kept for one club.
 *
 * @param history newest first
 * @param serial the number of the last challenge or league
 */
public record ClubRecord(
        ClubSettings settings,
        Ladder ladder,
        List<PlayedGame> history,
        List<Challenge> challenges,
        @Nullable League league,
        int serial) {
    public static final ClubRecord EMPTY =
            new ClubRecord(ClubSettings.NONE, new Ladder(List.of()), List.of(), List.of(), null, 0);
    public static final int MOST_GAMES = 500;

    private static final int MOST_CHALLENGES = 100;

    /** With the game in its history, its ladder and its league, unless it is there already. */
    public ClubRecord counting(PlayedGame game, @Nullable String fixture) {
        if (history.stream().anyMatch(it -> it.key().equals(game.key()))) {
            return this;
        }
        return new ClubRecord(
                settings,
                game.rated() ? ladder.after(game) : ladder,
                Stream.concat(Stream.of(game), history.stream())
                        .limit(MOST_GAMES)
                        .toList(),
                challenges,
                league == null || fixture == null ? league : league.played(fixture, game.winner()),
                serial);
    }

    public ClubRecord with(ClubSettings next) {
        return new ClubRecord(next, ladder, history, challenges, league, serial);
    }

    public ClubRecord with(League next) {
        return new ClubRecord(settings, ladder, history, challenges, next, Math.max(serial, next.number()));
    }

    /** The oldest make way for it. */
    public ClubRecord with(Challenge made) {
        return new ClubRecord(
                settings,
                ladder,
                history,
                Stream.concat(Stream.of(made), challenges.stream())
                        .limit(MOST_CHALLENGES)
                        .toList(),
                league,
                made.number());
    }

    public ClubRecord without(Challenge gone) {
        return new ClubRecord(
                settings,
                ladder,
                history,
                challenges.stream().filter(it -> !it.equals(gone)).toList(),
                league,
                serial);
    }

    /** Other people's ratings and results stand. */
    public ClubRecord forgetting(PlayerId person) {
        return new ClubRecord(
                settings,
                ladder.without(person),
                history.stream().map(it -> it.forgetting(person)).toList(),
                challenges.stream().filter(it -> !it.names(person)).toList(),
                league == null ? null : league.forgetting(person),
                serial);
    }
}
