package montjoy.bot.medieval;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.board.Board;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Form;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Icon;
import montjoy.bot.draw.Picture;
import montjoy.bot.draw.Window;
import montjoy.bot.medieval.map.BattleBeats;
import montjoy.bot.medieval.map.BattleMap;
import montjoy.bot.medieval.narrate.BattleStatusText;
import montjoy.bot.medieval.narrate.BattleTips;
import montjoy.bot.medieval.narrate.TerrainWords;
import montjoy.bot.medieval.orders.BattleCorrections;
import montjoy.bot.medieval.orders.BattleMapOrders;
import montjoy.bot.medieval.orders.BattlePlaces;
import montjoy.bot.medieval.panels.BattleSheetPanel;
import montjoy.bot.medieval.panels.SheetOverview;
import montjoy.bot.medieval.touch.BattleBoard;
import montjoy.bot.ruleset.Beat;
import montjoy.bot.ruleset.Corrections;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.Panel;
import montjoy.bot.ruleset.Tip;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.phases.BattleVictory;
import montjoy.engine.medieval.play.BattleGame;

/** A medieval battle on a map. */
record BattleMapAdapter(BattleGame game) implements BattleAdapter, GameAdapter.OnMap {

    @Override
    public String question() {
        return BattleSheetPanel.question(game);
    }

    @Override
    public Battle battle() {
        return game.battle();
    }

    @Override
    public String ownPanelName() {
        return "My orders";
    }

    @Override
    public Corrections corrections() {
        return new BattleCorrections(battle(), battle(), game::with, game);
    }

    /** The turn so far, so that the map at its end has its moves and volleys as well as its charges. */
    @Override
    public List<Event> stillShown(List<Event> events) {
        int turnBegan = IntStream.range(0, events.size())
                .filter(i -> events.get(i) instanceof BattleEvent.TurnBegan)
                .max()
                .orElse(0);
        return events.subList(turnBegan, events.size());
    }

    @Override
    public Picture map(List<Event> recent, Focus focus, List<String> players) {
        return BattleMap.draw(game.battle(), recent, focus, tallies(players));
    }

    @Override
    public Optional<Beat> beat(Event event) {
        return BattleBeats.of(event);
    }

    @Override
    public Map<FigureId, Icon> icons() {
        return BattleMap.icons(battle());
    }

    @Override
    public Window battlefield() {
        return BattleMap.battlefield(battle());
    }

    @Override
    public Stream<Tip> tips() {
        return BattleTips.before(game);
    }

    @Override
    public Optional<Form> form(Set<FigureId> theirs, String which, ControlId id) {
        return new SheetOverview(game, theirs, id).form(new FigureId(which));
    }

    @Override
    public String textMap(Focus focus) {
        return BattleMap.plan(game.battle(), focus);
    }

    @Override
    public Terrain table() {
        return game.field().table();
    }

    @Override
    public String effect(Piece piece) {
        return TerrainWords.full(piece);
    }

    @Override
    public Point locate(String typed) {
        return BattlePlaces.locate(game, typed);
    }

    @Override
    public Panel panel(Set<FigureId> theirs, String view, ControlId id) {
        String hint = game.step() == Step.DEPLOY
                ? "Ready accepts the usual array; My orders shows it, and lets you change it in secret."
                : BattleStatusText.tolls(BattleVictory.tolls(game.battle()));
        Panel panel = Panel.sealed(BattleSheetPanel.question(game), hint, id);
        // The map has bars for the losses.
        return panel.fronted(new Panel.Front(
                "**" + panel.heading() + "**", game.step() == Step.DEPLOY ? hint : "", List.of(), panel.controls()));
    }

    @Override
    public Panel ownPanel(Set<FigureId> theirs, String whom, ControlId id) {
        return new BattleSheetPanel(game, theirs, whom, id).panel(tallies(List.of()));
    }

    @Override
    public BattleMapOrders orders() {
        return new BattleMapOrders(game);
    }

    @Override
    public Board board(Set<FigureId> theirs) {
        return new BattleBoard(game, theirs);
    }
}
