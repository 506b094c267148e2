package montjoy.bot.announce;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.Optional;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Player;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;

/** Who is away, and when the present wait really ends. */
record WaitStatus(GameService games, Game game) {
    /** A deadline waits for anyone awaited who is away, who then has the whole of it from their return. */
    Optional<Instant> deadline() {
        return game.timing()
                .expiry()
                .filter(it -> game.due().isPresent())
                .map(expiry -> game.awaited().stream()
                        .map(it -> back(it).plusSeconds(game.timing().deadline()))
                        .reduce(expiry, (a, b) -> a.isAfter(b) ? a : b));
    }

    /** Small print, or nothing. */
    String deadlineLine() {
        return deadline()
                .map(at -> "\n-# Deadline: " + Markup.time(at, 'f') + " (" + Markup.time(at, 'R') + ")"
                        + (game.timing().expiry().equals(Optional.of(at))
                                ? "."
                                : ", put off for a player who is away."))
                .orElse("");
    }

    /** A line for each player who is away, and one if the clock has stopped. */
    String absences() {
        boolean stopped =
                game.state().inPlay() && game.timing().paused() && game.timing().deadline() > 0;
        return game.seats().everyone().stream()
                        .filter(it -> !game.over() && back(it).isAfter(games.now()))
                        .map(it -> it.shown() + " is away until " + Markup.time(back(it), 'f') + ".\n")
                        .collect(joining())
                + (stopped ? "The clock is stopped until someone acts.\n" : "");
    }

    private Instant back(Player player) {
        return games.store().profiles().profileOrEmpty(player.id()).back();
    }
}
