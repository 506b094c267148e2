package montjoy.bot.action;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Row;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.narrate.Words;
import montjoy.bot.session.Access;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Joining;
import montjoy.bot.session.Seat;
import montjoy.bot.session.Seats;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;

/** Seats those who ask to join: at once, or when someone who may let them in has tapped. */
public record Admission(GameService games) {
    /** {@code lobby} is how the lobby is shown afterwards, if the game has not started. */
    public Reply join(Caller caller, Game game, Access.JoinRequest request, Message.Delivery lobby) {
        check(game, request);
        List<Player> approvers = Permissions.umpires(game, caller)
                ? List.of()
                : approvers(game, request.seat(), game.access().joining(caller));
        return approvers.isEmpty() ? seat(caller, game, request, lobby) : ask(caller, game, request, approvers);
    }

    public Reply admit(Press press, ControlId id) {
        Game game = games.unfinished(press.caller().channel(), id);
        Access.JoinRequest request = pending(game, press.caller(), id);
        check(game, request);
        return seat(press.caller(), game, request, Message.Delivery.PUBLIC).and(Message.controls(List.of()));
    }

    public Reply decline(Press press, ControlId id) {
        Game before = games.unfinished(press.caller().channel(), id);
        Seat seat = pending(before, press.caller(), id).seat();
        Game game = games.commit(
                Caller.nobody(press.caller().channel()),
                before.with(before.access().answered(seat.player())),
                List.of());
        return new GameMessages(games, game)
                .reply(
                        Message.of(
                                Message.Delivery.REPLACE,
                                press.caller().player().shown() + " says no to "
                                        + seat.player().shown()
                                        + ". Anyone can still watch, with `/map` and `/game status`.\n-# The host can stop these requests with `/game settings joining:closed`."));
    }

    private static void check(Game game, Access.JoinRequest request) {
        if (request.salt() != null && game.started()) {
            throw new BadInput("The dice are already in use, so it is too late for a salt. Join without one.");
        }
        Permissions.checkFree(game, request.seat(), request.salt() != null);
    }

    /** Those whose tap the seat needs, any one of whom will do, as will an umpire. It is empty if it needs none. */
    private static List<Player> approvers(Game game, Seat seat, Joining joining) {
        List<Player> there = game.seats().people(seat.side());
        boolean newcomer = there.stream().noneMatch(seat.player()::is);
        if (newcomer && game.access().bars(seat.player())) {
            throw new BadInput("The umpire took your seat away. The host, "
                    + game.host().shown() + ", can give you one with `/umpire seat`.");
        }
        if (newcomer
                && joining == Joining.CLOSED
                && (!there.isEmpty()
                        || (game.started() && game.former().stream().noneMatch(seat::sameAs)))) {
            throw new BadInput("This game is closed to newcomers. The host, "
                    + game.host().shown() + ", can seat you with `/umpire seat`.");
        }
        // Once a removed player has been forgotten, any newcomer could be them.
        if (newcomer && game.access().bars(Player.FORGOTTEN) && !game.host().is(Player.FORGOTTEN)) {
            return List.of(game.host());
        }
        List<Player> emptied = leftWithNothing(game, seat);
        return emptied.isEmpty() && newcomer && joining == Joining.ASK ? there : emptied;
    }

    /** The teammates whose last figures the seat claims. */
    private static List<Player> leftWithNothing(Game game, Seat seat) {
        Set<FigureId> inAction = game.state().inAction();
        List<FigureStatus> figures = game.state().figures().stream()
                .filter(it -> it.side().equals(seat.side()) && inAction.contains(it.id()))
                .toList();
        Seats before = game.seats().clearedFor(seat);
        BiPredicate<Seats, Player> hasAny = (seats, player) ->
                figures.stream().anyMatch(it -> seats.owners(it).stream().anyMatch(player::is));
        return before.people(seat.side()).stream()
                .filter(mate ->
                        !mate.is(seat.player()) && hasAny.test(before, mate) && !hasAny.test(before.with(seat), mate))
                .toList();
    }

    private Reply ask(Caller caller, Game before, Access.JoinRequest request, List<Player> approvers) {
        Seat seat = request.seat();
        boolean again =
                before.access().requests().stream().anyMatch(it -> it.seat().sameAs(seat));
        // It is saved as nobody's act, so that it cannot restart a paused clock.
        Game game = games.commit(
                Caller.nobody(caller.channel()), before.with(before.access().asking(request)), List.of());
        GameMessages gameMessages = new GameMessages(games, game);
        ControlId admit = new ControlId(ControlVerbs.ADMIT, game.id().text(), 0, request.key());
        String salt = request.salt();
        String text = seat.player().shown() + " asks to join " + Words.side(seat.side())
                + (seat.figures().isEmpty() ? "" : ", with " + gameMessages.figures(seat) + " for their own")
                + (salt == null ? "" : ", and the salt " + Markup.quote(salt)) + ". "
                + Words.or(approvers.stream()
                        .map(again ? Player::shown : Player::mention)
                        .toList()) + (approvers.stream().anyMatch(game.host()::is) ? "" : ", or the host,")
                + " can let them in.";
        return gameMessages.reply(Message.publicly(text)
                .with(Row.of(
                        Button.main(admit, "Let them in"),
                        Button.plain(admit.with(ControlVerbs.DECLINE, request.key()), "Not this time")))
                .pinging(again ? List.of() : approvers));
    }

    /** The request that the control answers, if the caller may answer it. */
    private static Access.JoinRequest pending(Game game, Caller caller, ControlId id) {
        Access.JoinRequest request = game.access().requests().stream()
                .filter(it -> it.key().equals(id.argument()))
                .findFirst()
                .orElseThrow(Voting::lapsed);
        if (!Permissions.umpires(game, caller)) {
            List<Player> needed = approvers(game, request.seat(), game.access().joining(caller));
            List<Player> able =
                    needed.isEmpty() ? game.seats().people(request.seat().side()) : needed;
            if (able.stream().noneMatch(caller.player()::is)) {
                throw new BadInput("Only "
                        + Words.or(Stream.concat(able.stream(), Stream.of(game.host()))
                                .map(Player::shown)
                                .distinct()
                                .toList())
                        + " can answer that.");
            }
        }
        return request;
    }

    private Reply seat(Caller caller, Game before, Access.JoinRequest request, Message.Delivery lobby) {
        Seat seat = request.seat();
        String salt = request.salt();
        Game seated = before.with(before.access().answered(seat.player()))
                .seating(seat)
                .hostedIfVacantBy(seat.player());
        List<Player> displaced = before.seats().on(seat.side()).stream()
                .filter(old -> seated.seats().all().stream().noneMatch(old::sameAs))
                .map(Seat::player)
                .toList();
        Game game = games.commit(
                caller,
                salt == null ? seated : seated.with(seated.dice().salted(salt)),
                List.of(new SessionEvent.Joined(seat.side(), seat.figures(), salt)));
        String news = seat.player().shown() + " joins " + Words.side(seat.side())
                + displaced.stream()
                        .map(it -> " in place of " + (it.human() ? it.shown() : "the computer"))
                        .collect(joining())
                + (salt == null ? "." : ", with the salt " + Markup.quote(salt) + ".");
        GameMessages gameMessages = new GameMessages(games, game);
        return gameMessages.reply(
                game.started() ? gameMessages.seatsChanged(before, news) : gameMessages.lobby(lobby, news));
    }
}
