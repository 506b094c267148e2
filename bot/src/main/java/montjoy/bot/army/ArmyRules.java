package montjoy.bot.army;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import montjoy.engine.game.Scenario;
import montjoy.engine.game.SideId;

/** One rule set's armies, by the tables of one game. */
public interface ArmyRules {
    int USUAL_BUDGET = 200;

    /** Reads one line of a list, such as "12 longbows" or "Athos, superb". */
    RawEntry read(String line);

    /** Reads a table's row. {@code columns} are all that the table has, filled in or not. */
    RawEntry read(Map<Column, String> row, Set<Column> columns);

    ArmyEntry check(RawEntry rawEntry);

    /** False only if the text names nothing that an army could have, and so must be a heading. */
    default boolean mayBeEntry(String text) {
        return true;
    }

    /** Markdown that says which type a name of the player's own was taken for, if it was not plain. */
    default Optional<String> readAs(RawEntry rawEntry) {
        return Optional.empty();
    }

    /** It may be empty, if the budget buys nobody. */
    List<ArmyEntry> suggest(int budget, SideId side);

    /** As typed in {@code rules:}. */
    String rules();

    int points(ArmyEntry squad);

    /** What it answers to. */
    default List<String> names(ArmyEntry squad) {
        return List.of(squad.name());
    }

    /** Markdown. */
    String describe(ArmyEntry squad);

    /** What the side began with. */
    List<ArmyEntry> of(SideId side);

    /** The scenario with those forces on that side, and its terrain as it was. */
    Scenario with(Scenario scenario, SideId side, List<ArmyEntry> squads);

    /** Whether the usual budget holds when none was stated. */
    boolean alwaysBudgeted();

    default int points(List<ArmyEntry> squads) {
        return squads.stream().mapToInt(this::points).sum();
    }
}
