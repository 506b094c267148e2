package montjoy.bot.swordplay;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.board.Board;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.ControlId;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Icon;
import montjoy.bot.draw.Picture;
import montjoy.bot.draw.Window;
import montjoy.bot.ruleset.Beat;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.Panel;
import montjoy.bot.ruleset.Tip;
import montjoy.bot.swordplay.map.SwordBeats;
import montjoy.bot.swordplay.map.SwordMap;
import montjoy.bot.swordplay.narrate.SwordTerrainWords;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.bot.swordplay.orders.SwordMapOrders;
import montjoy.bot.swordplay.orders.SwordPlaces;
import montjoy.bot.swordplay.panels.SwordPanel;
import montjoy.bot.swordplay.panels.SwordPlanPanel;
import montjoy.bot.swordplay.panels.SwordStandingPanel;
import montjoy.bot.swordplay.panels.SwordTips;
import montjoy.bot.swordplay.touch.SwordBoard;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.play.PostalPlans;
import montjoy.engine.swordplay.play.SwordGame;

/** A Sword Play game. */
record SwordMapAdapter(SwordGame game) implements SwordAdapter, GameAdapter.OnMap {
    @Override
    public String ownPanelName() {
        return game.sealsOrders() ? "My orders" : "Standing orders";
    }

    @Override
    public Picture map(List<Event> recent, Focus focus, List<String> players) {
        return SwordMap.draw(game.fight(), recent, focus, tallies(players));
    }

    @Override
    public Optional<Beat> beat(Event event) {
        return SwordBeats.of(event);
    }

    @Override
    public Map<FigureId, Icon> icons() {
        return game.fight().roster().eachWith(Icon.FENCER);
    }

    @Override
    public Window battlefield() {
        return Window.of(table().layout(), Focus.WHOLE_TABLE, List.of());
    }

    @Override
    public Stream<Tip> tips() {
        return game.sealsOrders() ? Stream.of() : SwordTips.before(game.fight());
    }

    @Override
    public String textMap(Focus focus) {
        return SwordMap.plan(game.fight(), focus);
    }

    @Override
    public Terrain table() {
        return ((MeasuredArena) game.fight().ground()).table();
    }

    @Override
    public String effect(Piece piece) {
        return SwordTerrainWords.full(piece);
    }

    @Override
    public Point locate(String typed) {
        MeasuredArena board = (MeasuredArena) game.fight().ground();
        Destination place = SwordPlaces.find(game, typed);
        if (place instanceof Destination.Landmark landmark) {
            return board.table()
                    .landmark(landmark.name())
                    .orElseThrow()
                    .outline()
                    .centre();
        }
        return Optional.ofNullable(board.positions().get(((Destination.Figure) place).id()))
                .orElseThrow(() -> new BadInput("That figure has left the table."));
    }

    @Override
    public Panel panel(Set<FigureId> theirs, String view, ControlId id) {
        if (game.sealsOrders()) {
            SwordWords words = new SwordWords(game.fight());
            return Panel.sealed(
                    SwordPlanPanel.question(game),
                    "In this order: "
                            + words.names(PostalPlans.toCome(game.fight()).stream()
                                    .limit(20)
                                    .toList()) + ".",
                    id);
        }
        return game.pending().orElseThrow().accept(new SwordPanel(game, theirs, view, id));
    }

    @Override
    public Panel ownPanel(Set<FigureId> theirs, String whom, ControlId id) {
        return game.sealsOrders() && (whom.isEmpty() || whom.startsWith(SwordPlanPanel.PAGE))
                ? new SwordPlanPanel(game, theirs, id).panel(whom)
                : new SwordStandingPanel(game, theirs, whom, id).panel();
    }

    @Override
    public SwordMapOrders orders() {
        return new SwordMapOrders(game);
    }

    @Override
    public Board board(Set<FigureId> theirs) {
        return new SwordBoard(game, theirs);
    }
}
