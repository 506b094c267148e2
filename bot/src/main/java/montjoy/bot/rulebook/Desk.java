package montjoy.bot.rulebook;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import montjoy.bot.army.Forces;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Row;
import montjoy.bot.narrate.Story;
import montjoy.bot.orders.Corrections;
import montjoy.bot.orders.Obeyed;
import montjoy.bot.render.Focus;
import montjoy.bot.render.Picture;
import montjoy.engine.computer.Opponent;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GameState;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Switch;
import montjoy.engine.medieval.orders.BattleGame;
import montjoy.engine.medieval.stated.OwnBattle;
import montjoy.engine.swordplay.orders.SwordGame;
import montjoy.engine.table.Inches;
import montjoy.engine.table.Point;
import montjoy.engine.table.Terrain;
import org.jspecify.annotations.Nullable;

/** One game, seen through its rule set. Text is Markdown. */
public interface Desk {

    /** What is being asked, and the controls that answer it. */
    record Panel(String text, List<Row> rows, @Nullable Supplier<Picture> picture) {
        public Panel(String text, List<Row> rows) {
            this(text, rows, null);
        }
    }

    static Desk of(GameState state) {
        if (state instanceof SwordGame fight) {
            return fight.ownTable() ? new OwnSwordDesk(fight) : new SwordDesk(fight);
        }
        return state instanceof OwnBattle own ? new OwnBattleDesk(own) : new BattleDesk((BattleGame) state);
    }

    /** What a side has lost, of all that it could: wounds, or points. */
    record Loss(int lost, int of) {}

    /** The public panel while everyone writes orders in secret. */
    static Panel sealed(String question, String hint, ControlId id) {
        return new Panel(
                "**" + question + "**\n-# " + hint,
                Row.of(
                        Button.main(id.with(Verbs.STANDING, ""), "My orders"),
                        Button.main(id.with(Verbs.ORDER, "ready"), "Ready"),
                        Button.plain(id.with(Verbs.ORDER, "auto"), "Auto")));
    }

    /** One for each side. */
    List<Loss> losses();

    /** How wide the figure's base is. */
    Inches base(FigureId figure);

    /** The pace, the turn limit and any house rules, in a line. */
    String terms();

    List<Switch> switches();

    String howToWin();

    /** Where the sequence of play stands, or how the game ended. */
    String progress();

    /** A side's figures and their state. */
    String force(SideId side);

    Story tell(List<Event> events);

    /** Those of the last map's events that the next should show too. */
    default List<Event> stillShown(List<Event> events) {
        return List.of();
    }

    /** A game on a map. */
    interface Mapped extends Desk {
        Terrain table();

        /** Where a figure, group or landmark is. */
        Point locate(String typed);
    }

    /** On the players' own table, the roster card. */
    Picture map(List<Event> recent, Focus focus);

    String plan(Focus focus);

    Forces forces();

    Corrections corrections();

    /** The label of the button that opens {@link #standingOrders}. */
    String ownPanelName();

    /**
     * The panel for the present decision, leaving room for one more row.
     *
     * @param view which page of it; empty for the first
     * @param id any control of this decision
     */
    Panel panel(Set<FigureId> theirs, String view, ControlId id);

    /** A player's private panel: standing orders, a sealed sheet, or reports. {@code whom} is its page, and empty for the first. */
    Panel standingOrders(Set<FigureId> theirs, String whom, ControlId id);

    Obeyed obey(List<String> orders, Set<FigureId> theirs, Dice dice);

    /** The same, where the computer's choices may fall between one order and the next. */
    default Obeyed obey(List<String> orders, Set<FigureId> theirs, Dice dice, Opponent opponent) {
        return obey(orders, theirs, dice);
    }

    List<Choice> suggest(String typed, Set<FigureId> theirs);
}
