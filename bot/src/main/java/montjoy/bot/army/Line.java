package montjoy.bot.army;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;

/** A row of a table, or a line of a list, with its number in the file. */
record Line(int number, List<String> cells, int indent) {
    /** More lines or columns than these cannot be an army. */
    static final int MOST = 5000;

    static final int MOST_CELLS = 60;
    static final int LONGEST_ENTRY = 300;
    private static final int LONGEST = 6000;

    /** Without any empty cells at its end. */
    static Line of(int number, Stream<String> typed) {
        List<String> cells = typed.map(cell -> within(number, cell))
                .map(cell ->
                        Markup.oneLine(cell.replaceAll("\\h+|\\u200B", " ")).replaceFirst("^'(?=[-=+@'])", ""))
                .collect(Collectors.toCollection(ArrayList::new));
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        if (cells.size() > MOST_CELLS) {
            throw new BadInput("Line " + number + " has more than " + MOST_CELLS + " columns.");
        }
        return new Line(number, List.copyOf(cells), 0);
    }

    Line indented(int by) {
        return new Line(number, cells, by);
    }

    private static String within(int number, String cell) {
        if (cell.length() > LONGEST) {
            throw new BadInput("Line " + number + " has more than " + LONGEST + " characters.");
        }
        return cell;
    }

    static void checkCount(int lines) {
        if (lines > MOST) {
            throw new BadInput("A list has at most " + MOST + " lines.");
        }
    }

    static void checkLength(String entry) {
        if (entry.length() > LONGEST_ENTRY) {
            throw new BadInput("An entry takes at most " + LONGEST_ENTRY + " characters.");
        }
    }

    String text() {
        return cells.stream().filter(cell -> !cell.isEmpty()).collect(joining(", "));
    }
}
