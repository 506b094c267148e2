package montjoy.bot.announce;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import montjoy.bot.chat.Attachment;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Picture;
import montjoy.bot.draw.RosterCard;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The table as it stands: its map, or the roster card on the players' own table. */
public record GamePictures(GameService games, Game game) {
    private static final Logger LOG = LoggerFactory.getLogger(GamePictures.class);

    public List<Attachment> map(Focus focus) {
        List<String> players = game.state().sides().stream()
                .map(side -> game.seats().on(side).stream()
                        .map(it -> it.player().name())
                        .collect(Collectors.joining(", ")))
                .toList();
        Supplier<Picture> draw = () -> games.adapt(game).map(game.chapter().events(), focus, players);
        boolean waiting = focus.equals(Focus.ACTION) && game.state().sealsOrders();
        return attach(() -> roster().map(RosterCard::picture)
                .orElseGet(waiting ? () -> WaitingMaps.of(game, players, draw) : draw));
    }

    public String textMap(Focus focus) {
        return roster().map(RosterCard::text).orElseGet(() -> games.adapt(game).textMap(focus));
    }

    private Optional<RosterCard> roster() {
        UmpireNotes notes = new UmpireNotes(games.adapt(game), game);
        return games.adapt(game) instanceof GameAdapter.OnOwnTable own
                ? Optional.of(own.roster(notes::remarks))
                : Optional.empty();
    }

    /** A result that has been saved must be posted, even if its map cannot be drawn. */
    List<Attachment> attach(Supplier<Picture> drawing) {
        if (!games.hasChat()) {
            return List.of();
        }
        try {
            Picture map = drawing.get();
            return List.of(new Attachment(map.name(), map.png(), map.altText(), map::plan));
        } catch (RuntimeException | LinkageError | InternalError | OutOfMemoryError failure) {
            LOG.error("Could not draw the map of game {}", game.id(), failure);
            return List.of();
        }
    }
}
