package montjoy.bot.ruleset;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.army.ArmyRules;
import montjoy.bot.board.Board;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Form;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Icon;
import montjoy.bot.draw.Picture;
import montjoy.bot.draw.RosterCard;
import montjoy.bot.draw.Scoreboard;
import montjoy.bot.draw.Window;
import montjoy.bot.narrate.Narration;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.GameState;
import montjoy.engine.game.HouseRule;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;

/** One game, as its rule set tells, draws and controls it. Text is Markdown. */
public interface GameAdapter {
    /** What a side has lost, of all that it could. With {@code limit} lost it is beaten. */
    record Loss(int lost, int of, int limit) {
        public Loss(int lost, int of) {
            this(lost, of, of);
        }
    }

    /** A game on the players' own table, where a roster card stands in for the map. */
    interface OnOwnTable extends GameAdapter {
        /** {@code remarks} gives the owners of a swordsman or a group, and then anything else that there is to say, in plain text. */
        RosterCard roster(Function<List<FigureStatus>, List<String>> remarks);

        @Override
        default Picture map(List<Event> recent, Focus focus, List<String> players) {
            return roster(figures -> List.of("")).picture();
        }

        @Override
        default String textMap(Focus focus) {
            return roster(figures -> List.of("")).text();
        }
    }

    /** A game on a map. */
    interface OnMap extends GameAdapter {
        Terrain table();

        /** What the piece does under these rules, in plain text. It is empty if it does nothing. */
        String effect(Piece piece);

        /** Where a figure, group or landmark is. */
        Point locate(String typed);

        /** What a replay shows of an event, if anything. */
        Optional<Beat> beat(Event event);

        /** The picture on each figure's token. */
        Map<FigureId, Icon> icons();

        default List<Scoreboard.Tally> tallies(List<String> players) {
            List<Loss> losses = losses();
            return IntStream.range(0, losses.size())
                    .mapToObj(i -> new Scoreboard.Tally(
                            players.isEmpty() ? "" : players.get(i),
                            losses.get(i).lost(),
                            losses.get(i).limit()))
                    .toList();
        }

        /** The part of the table that is fought over. */
        Window battlefield();

        /** The game for the web table, as the player of these figures may touch it. */
        Board board(Set<FigureId> theirs);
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

    /** The side's own objectives. It is empty if it has none. */
    default String aim(SideId side) {
        return "";
    }

    Narration tell(List<Event> events);

    default String names(List<FigureId> figures) {
        return figures.stream().map(FigureId::text).collect(Collectors.joining(", "));
    }

    /** Those that bear on the present decision, most needed first. */
    default Stream<Tip> tips() {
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

    /** {@code players} says in plain text who plays each side. */
    Picture map(List<Event> recent, Focus focus, List<String> players);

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

    /** The form behind a button of {@link #ownPanel} whose verb is {@code plan}. */
    default Optional<Form> form(Set<FigureId> theirs, String which, ControlId id) {
        return Optional.empty();
    }

    /** The label of the button that opens {@link #ownPanel}. */
    String ownPanelName();
}
