package montjoy.bot.action;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Row;
import montjoy.bot.log.LogEntry;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.SetUp;
import montjoy.bot.session.Access;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Joining;
import montjoy.bot.session.Seat;
import montjoy.engine.game.Event;
import montjoy.engine.game.SideId;

/** The Rematch button of a finished game: the same again, with sides swapped, once someone on the other side accepts. */
public record Rematch(GameService games) {
    /** The argument is empty for an offer, and for its acceptance, the place of the side that made it. */
    public Reply press(Press press, ControlId id) {
        Caller caller = press.caller();
        Game last = games.current(caller.channel());
        if (!last.over() || !last.id().text().equals(id.game())) {
            throw new BadInput("Another game has been set up here since that one.");
        }
        List<SideId> sides = last.state().sides();
        List<SideId> held = last.seats().sidesOf(caller.player());
        if (held.isEmpty()) {
            throw new BadInput("Only those who played can have a rematch. `/club challenge` offers a game to anyone.");
        }
        if (sides.stream().flatMap(it -> last.seats().on(it).stream().limit(1)).count() < 2
                || last.seats().everyone().contains(Player.FORGOTTEN)) {
            throw new BadInput("A player has left, so set the game up afresh with `/game new`.");
        }
        Permissions.checkMayStart(games, caller);
        int own = sides.indexOf(held.get(0));
        List<Player> opponents = last.seats().people(sides.get(1 - own)).stream()
                .filter(it -> !it.is(caller.player()))
                .toList();
        if (!opponents.isEmpty() && id.argument().equals(String.valueOf(own))) {
            throw new BadInput("That is for the other side to accept.");
        }
        if (!opponents.isEmpty() && id.argument().isEmpty()) {
            return Reply.of(Message.publicly(
                            Words.or(opponents.stream().map(Player::mention).toList()) + ": "
                                    + caller.player().shown() + " offers a rematch, with sides swapped.")
                    .pinging(opponents)
                    .with(Row.of(
                            Button.main(id.with(ControlVerbs.REMATCH, String.valueOf(own)), "Accept the rematch"))));
        }
        Caller host = new Caller(caller.edge(), caller.server(), caller.channel(), last.host(), false);
        Joining joining = last.access().joining();
        Reply started = new GameTerms(
                        setUp(caller.channel(), last),
                        Duration.ofSeconds(last.timing().deadline()),
                        joining == null ? Access.NONE : Access.NONE.with(joining),
                        last.playersThrow())
                .play(
                        games,
                        host,
                        Stream.of(sides.get(1), sides.get(0))
                                .map(side -> last.seats().on(side).stream()
                                        .map(Seat::player)
                                        .toList())
                                .toList(),
                        "a rematch, with sides swapped.",
                        it -> it);
        return id.argument().isEmpty() ? started : started.and(Message.controls(List.of()));
    }

    /** A game from before its log held the set-up is looked for among the scenarios. */
    private SetUp setUp(ChannelId channel, Game last) {
        for (LogEntry entry : games.log(channel, last)) {
            for (Event event : entry.events()) {
                if (event instanceof SessionEvent.Began began) {
                    try {
                        return games.ruleSets().json().treeToValue(began.setUp(), SetUp.class);
                    } catch (JsonProcessingException damaged) {
                        throw gone();
                    }
                }
            }
        }
        return games.catalog().scenarios().values().stream()
                .filter(it -> it.title().equals(last.state().title()))
                .findFirst()
                .map(it -> SetUp.of(it, last.state().ownTable()))
                .orElseThrow(Rematch::gone);
    }

    private static BadInput gone() {
        return new BadInput("I no longer have that game's set-up. `/game new` sets one up.");
    }
}
