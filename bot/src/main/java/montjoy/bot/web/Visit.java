package montjoy.bot.web;

import java.util.Optional;
import java.util.Set;
import montjoy.bot.board.Board;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Player;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.RuleSets;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameId;
import montjoy.bot.session.GameService;
import montjoy.bot.session.TableLink;
import montjoy.bot.session.TableLinks;
import org.jspecify.annotations.Nullable;

/** Someone at one game, by a link that opens it. */
record Visit(TableLinks.Held held, ChannelId channel, Game game) {
    /** @param named the game that an owner asks for */
    static Visit of(GameService games, TableLinks.Held held, @Nullable String named) {
        TableLink link = held.link();
        boolean owner = link.role() == TableLink.Role.OWNER;
        GameId id = link.game();
        if (!owner && id == null) {
            throw WebRefusal.notAllowed();
        }
        ChannelId channel = new ChannelId(owner ? Ask.needed(named) : link.channel());
        Optional<Game> game = id == null
                ? Optional.of(channel).filter(NewTable::isOwn).flatMap(games.store()::peek)
                : games.store()
                        .peek(channel)
                        .filter(it -> it.id().equals(id))
                        .or(() -> games.store().find(channel, id));
        return new Visit(
                held,
                channel,
                game.filter(held::opens)
                        .orElseThrow(
                                () -> owner ? new WebRefusal(404, "You have no such game.") : WebRefusal.deadLink()));
    }

    boolean watching() {
        return held.link().role() == TableLink.Role.WATCH;
    }

    /** Who the page shows the game to. All who watch are nobody. */
    Player viewer() {
        return watching() ? Player.NOBODY : held.holder();
    }

    Caller caller() {
        if (watching()) {
            throw WebRefusal.notAllowed();
        }
        return new Caller(Caller.Edge.WEB, held.link().server(), channel, held.holder(), false);
    }

    /** The game with every secret that is not the viewer's taken out. Nothing that a page is sent comes from any other. */
    GameAdapter.OnMap seen(RuleSets ruleSets) {
        if (ruleSets.viewFor(game.state(), game.figuresOf(viewer())) instanceof GameAdapter.OnMap map) {
            return map;
        }
        throw new WebRefusal(409, "This game is now on the players' own table, so there is no map of it to show.");
    }

    Board board(RuleSets ruleSets) {
        return seen(ruleSets).board(game.state().inPlay() ? game.figuresOf(viewer()) : Set.of());
    }
}
