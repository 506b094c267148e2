package montjoy.bot.army;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.Scenario;

/** What has been made of a list so far. One bad line spoils it all, but every bad line is named. */
public final class ListParseResult {
    private static final int MOST_NAMED = 10;

    private final List<ArmyEntry> squads = new ArrayList<>();
    private final List<String> passedOver = new ArrayList<>();
    private final Set<String> readings = new LinkedHashSet<>();
    private final List<String> faults = new ArrayList<>();

    public List<ArmyEntry> squads() {
        return List.copyOf(squads);
    }

    /** Markdown: whatever was in the file and is not in the army. It may be empty. */
    public String passedOver() {
        return passedOver.isEmpty() ? "" : "Passed over: " + first(passedOver, "; ") + ".";
    }

    /** Markdown: which type each period name became. It may be empty. */
    public String readAs() {
        return readings.isEmpty() ? "" : " I took " + Words.and(List.copyOf(readings)) + ".";
    }

    /** Checks an entry, and notes how its type was read. */
    ArmyEntry check(ArmyRules forces, RawEntry rawEntry) {
        ArmyEntry entry = forces.check(rawEntry);
        forces.readAs(rawEntry).ifPresent(readings::add);
        return entry;
    }

    void attempt(Line line, Supplier<List<ArmyEntry>> work) {
        if (squads.size() > Scenario.MOST_FIGURES) {
            throw new BadInput("A game holds at most " + Scenario.MOST_FIGURES + " figures.");
        }
        try {
            squads.addAll(work.get());
        } catch (BadInput bad) {
            faults.add("Line " + line.number() + ", " + Markup.quote(line.text()) + ": " + bad.why());
        }
    }

    void passOver(Line line, String as) {
        passOver("line " + line.number() + " (" + as + ") " + Markup.quote(Markup.shorten(line.text(), 40)));
    }

    void passOver(String what) {
        passedOver.add(what);
    }

    ListParseResult checked() {
        if (!faults.isEmpty()) {
            throw new BadInput("Nothing has changed, because:\n- " + first(faults, "\n- "));
        }
        if (squads.isEmpty()) {
            throw new BadInput(("There are no figures in that. " + passedOver()).strip());
        }
        return this;
    }

    private static String first(List<String> items, String between) {
        return items.stream().limit(MOST_NAMED).collect(joining(between))
                + (items.size() > MOST_NAMED ? between + "and " + (items.size() - MOST_NAMED) + " more" : "");
    }
}
