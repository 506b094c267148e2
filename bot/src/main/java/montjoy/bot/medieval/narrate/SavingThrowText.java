package montjoy.bot.medieval.narrate;

import static java.util.stream.Collectors.joining;

import montjoy.bot.narrate.Words;
import montjoy.engine.medieval.tables.Injury;
import montjoy.engine.medieval.tables.Save;
import montjoy.engine.text.Names;

/** Saves, and what comes of them, die by die. */
public final class SavingThrowText {
    private SavingThrowText() {}

    /** "on 2+: 1✗; casualty table 4: dazed for 3 turns". */
    public static String injury(Injury injury) {
        String table = injury.tableRolls().isEmpty()
                ? ""
                : "; casualty table "
                        + injury.tableRolls().stream().map(String::valueOf).collect(joining(" "));
        return "on " + injury.saves().get(0).needs() + "+: "
                + injury.saves().stream().map(SavingThrowText::save).collect(joining(" ")) + table + ": "
                + fate(injury);
    }

    public static String fate(Injury injury) {
        return Names.word(injury.fate()).replace('-', ' ')
                + (injury.daze() > 0 ? " for " + Words.count(injury.daze(), "turn") : "");
    }

    /** "3+1✓"; a parry's two tries are "2/5✓". */
    public static String save(Save save) {
        return (save.faces().isEmpty() ? "stated " : "")
                + save.faces().stream().map(String::valueOf).collect(joining("/"))
                + (save.bonus() == 0 ? "" : Words.signed(save.bonus()))
                + (save.passed() ? "✓" : "✗");
    }
}
