package montjoy.bot.action;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Request;
import montjoy.bot.competition.ClubId;
import montjoy.bot.competition.ClubRecord;
import montjoy.bot.competition.ClubSettings;
import montjoy.bot.narrate.Words;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Seat;
import montjoy.bot.session.SeatChanges;
import montjoy.bot.session.Seats;
import montjoy.bot.session.UnheldFigures;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;

/** The checks that come before a player changes a game. */
public final class Permissions {
    private Permissions() {}

    /** At least one. */
    public static List<SideId> sidesOf(Game game, Player player) {
        List<SideId> sides = game.seats().sidesOf(player);
        if (sides.isEmpty()) {
            throw new BadInput("You are not playing in this game. `/game join` takes a seat.");
        }
        return sides;
    }

    /** The game, if it has started and the player is in it. */
    public static Game playing(Game game, Player player) {
        sidesOf(game, player);
        return started(game);
    }

    public static Game started(Game game) {
        if (!game.started()) {
            throw new BadInput(
                    game.throwing() == null
                            ? "The game has not started. `/game start` starts it."
                            : "The game starts once the initiative dice are in.");
        }
        return game;
    }

    /** The game, if the player may give orders in it now. */
    public static Game commanding(Game game, Player player) {
        if (game.activeSeats().sidesOf(player).isEmpty()) {
            playing(game, player);
            throw new BadInput(
                    "Your side began its sealed orders before you sat down, so you join in at the next sheet.");
        }
        return started(game);
    }

    /** The game, if it is not waiting for the players' dice. */
    public static Game betweenThrows(Game game) {
        if (game.throwing() != null) {
            throw new BadInput(
                    "Dice are being thrown. Let them come in first, or `/umpire skip` to have me roll them.");
        }
        return game;
    }

    /** Whoever has the console runs the bot. */
    public static boolean manages(Caller caller) {
        return caller.moderator() || caller.edge() == Caller.Edge.CONSOLE;
    }

    /** A page of the web table was checked when its link was given. */
    public static void checkMayStart(GameService games, Caller caller) {
        ClubSettings.Starters starters = ClubId.of(caller)
                .filter(it -> caller.edge() != Caller.Edge.WEB)
                .map(games.store().clubs()::clubOrEmpty)
                .orElse(ClubRecord.EMPTY)
                .settings()
                .startersFor(caller);
        if (starters == ClubSettings.Starters.NOBODY
                || (starters == ClubSettings.Starters.MANAGERS && !manages(caller))) {
            throw new BadInput((starters == ClubSettings.Starters.NOBODY
                            ? "This club starts no games here."
                            : "Only someone with Manage Server can start a game here.")
                    + " `/club settings` says who may, and where.");
        }
    }

    /** The game, with the caller playing the figures that nobody holds if he umpires it and has none of his own to play now. */
    public static Game steppingIn(Game game, Caller caller) {
        if (!game.started() || !umpires(game, caller)) {
            return game;
        }
        UnheldFigures unheld = new UnheldFigures(game);
        boolean idle = game.seats().sidesOf(caller.player()).isEmpty()
                || (!game.state().sealsOrders() && game.awaited().isEmpty());
        return idle ? unheld.takenUpBy(caller.player()) : game;
    }

    /** The host does, and anyone with Manage Server. A game that was left with no host is anybody's. */
    public static boolean umpires(Game game, Caller caller) {
        return game.host().is(caller.player()) || game.host().is(Player.FORGOTTEN) || caller.moderator();
    }

    /** The game, if the caller umpires it. */
    public static Game umpiring(Game game, Caller caller, String deed) {
        if (!umpires(game, caller)) {
            throw new BadInput(
                    "Only the host, " + game.host().shown() + ", or someone with Manage Server can " + deed + ".");
        }
        return game;
    }

    /** Refuses a seat that cannot be taken. {@code again} allows the one that the player has already. */
    public static void checkFree(Game game, Seat seat, boolean again) {
        List<SideId> held = game.seats().sidesOf(seat.player());
        if (!again
                && game.seats().on(seat.side()).stream()
                        .anyMatch(it ->
                                it.player().is(seat.player()) && it.figures().equals(seat.figures()))) {
            throw new BadInput(seat.player().shown() + " already plays " + Words.side(seat.side()) + ".");
        }
        if (held.isEmpty() && game.seats().players() >= Seats.MOST_PLAYERS) {
            throw new BadInput("A game has at most " + Seats.MOST_PLAYERS + " players.");
        }
        if (!held.isEmpty() && !held.contains(seat.side()) && game.seats().players() > 1) {
            throw new BadInput(
                    seat.player().shown()
                            + " plays the other side, and cannot also join the opponent while anyone else plays. `/game leave` gives up a seat.");
        }
        if (new SeatChanges(game).crosses(seat)
                && !held.contains(seat.side())
                && !game.seats().on(seat.side()).isEmpty()) {
            throw new BadInput(seat.player().shown()
                    + " has played the other side, and cannot also join the opponent in mid-game.");
        }
        for (Seat other : game.seats().on(seat.side())) {
            if (!other.player().is(seat.player()) && !Collections.disjoint(other.figures(), seat.figures())) {
                throw new BadInput(other.player().shown() + " already has "
                        + other.figures().stream().map(FigureId::text).collect(joining(", ")) + ".");
            }
        }
    }

    /** Suggestions for an option named "side". */
    public static List<Choice> sides(GameService games, Request request) {
        return Choice.matching(
                request.text("side").orElse(""),
                games.store().peek(request.caller().channel()).stream()
                        .flatMap(game -> game.state().sides().stream())
                        .map(side -> Choice.of(side.name())));
    }
}
