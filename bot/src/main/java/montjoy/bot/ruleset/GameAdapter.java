package montjoy.bot.ruleset;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.army.ArmyRules;
import montjoy.bot.chat.ControlId;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Picture;
import montjoy.bot.narrate.Narration;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GameState;
import montjoy.engine.game.HouseRule;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;

/** One game, as its rule set tells, draws and controls it. Text is Markdown. */
public interface GameAdapter {
    /** What a side has lost, of all that it could. */
    record Loss(int lost, int of) {}

    /** A game on a map. */
    interface OnMap extends GameAdapter {
        Terrain table();

        /** What the piece does under these rules, in plain text. It is empty if it does nothing. */
        String effect(Piece piece);

        /** Where a figure, group or landmark is. */
        Point locate(String typed);
    }

    GameState game();

    OrderAdapter<?, ?> orders();

    /** The pace, the turn limit and any house rules, in a line. */
    String terms();

    List<HouseRule> switches();

    String howToWin();

    /** Where the sequence of play stands, or how the game ended. */
    String progress();

    /** A side's figures and their state. */
    String force(SideId side);

    Narration tell(List<Event> events);

    /** The ids of the rules that an event shows at work, for a teaching game. */
    default Stream<String> rulesShown(Event event) {
        return Stream.of();
    }

    /** One for each side. */
    List<Loss> losses();

    /** What {@link #losses} counts, as the heading of a chart. */
    String lossHeading();

    /** Adds the dice of an event to the report's count of luck. */
    default void countDice(Event event, Luck luck) {}

    /** How wide the figure's base is. */
    Inches base(FigureId figure);

    /** Those of the last map's events that the next should show too. */
    default List<Event> stillShown(List<Event> events) {
        return List.of();
    }

    /** On the players' own table, the roster card. */
    Picture map(List<Event> recent, Focus focus);

    /** The same in characters. */
    String textMap(Focus focus);

    ArmyRules forces();

    Corrections corrections();

    /**
     * The public panel for the present decision, leaving room for one more row.
     *
     * @param theirs the figures of the player whom it addresses
     * @param page empty for the first
     * @param id any control of this decision
     */
    Panel panel(Set<FigureId> theirs, String page, ControlId id);

    /** A player's private panel: standing orders, a sealed sheet, or reports. */
    Panel ownPanel(Set<FigureId> theirs, String page, ControlId id);

    /** The label of the button that opens {@link #ownPanel}. */
    String ownPanelName();
}
