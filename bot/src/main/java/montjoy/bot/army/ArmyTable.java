package montjoy.bot.army;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.engine.text.Names;

/** A list with a header. Whatever stands above the header is a title. */
record ArmyTable(ArmyRules forces) {
    void read(List<Line> lines, int header, ListParseResult reading) {
        lines.subList(0, header).forEach(line -> reading.passOver(line, "above the header"));
        List<String> headings = lines.get(header).cells();
        noteUnknown(headings, reading);
        List<Line> rows = lines.subList(header + 1, lines.size());
        for (Line row : rows) {
            if (row.cells().equals(headings)) {
                reading.passOver(row, "the header again");
            } else if (total(headings, row, row.equals(rows.get(rows.size() - 1)), reading)) {
                reading.passOver(row, "a total");
            } else if (!row.text().matches("[-:, ]*")) {
                reading.attempt(row, () -> squads(headings, row.cells(), reading));
            }
        }
    }

    static void noteUnknown(Collection<String> headings, ListParseResult reading) {
        headings.stream()
                .filter(it -> !it.isEmpty() && Column.headed(it).isEmpty())
                .forEach(it -> reading.passOver("the column " + Markup.quote(it)));
    }

    List<ArmyEntry> squads(List<String> headings, List<String> cells, ListParseResult reading) {
        Map<Column, String> row = new EnumMap<>(Column.class);
        for (int i = 0; i < cells.size(); i++) {
            String cell = cells.get(i);
            boolean unheaded = i >= headings.size() || headings.get(i).isEmpty();
            // A table may number its rows in a first column that has no heading.
            if (unheaded && !cell.isEmpty() && !(i == 0 && cell.matches("\\d+"))) {
                throw new BadInput(Markup.quote(cell) + " is in a column that has no heading.");
            }
            Optional<Column> column = unheaded || cell.isEmpty() ? Optional.empty() : Column.headed(headings.get(i));
            if (column.isPresent() && column.get() != Column.POINTS && !numbersRows(headings, i)) {
                Line.checkLength(cell);
                String earlier = row.put(column.get(), cell);
                if (earlier != null && !earlier.equals(cell)) {
                    throw new BadInput("Two columns give the " + Names.word(column.get()) + ": " + Markup.quote(earlier)
                            + " and " + Markup.quote(cell) + ".");
                }
            }
        }
        return Collections.nCopies(
                new RawEntry()
                        .with(RawEntry.Part.COUNT, row.getOrDefault(Column.UNITS, ""))
                        .count(),
                reading.check(
                        forces,
                        forces.read(
                                row,
                                headings.stream()
                                        .flatMap(it -> Column.headed(it).stream())
                                        .collect(toSet()))));
    }

    /** "#" or "No" is the count, unless another column is. */
    private static boolean numbersRows(List<String> headings, int index) {
        return headings.get(index).matches("(?i)#|no\\.?")
                && headings.stream()
                                .filter(it -> Column.headed(it).equals(Optional.of(Column.COUNT)))
                                .count()
                        > 1;
    }

    /** It says so; or it comes last, holds only numbers, and any count in it is the sum of the rest. */
    private static boolean total(List<String> headings, Line row, boolean last, ListParseResult reading) {
        if (row.text().length() < Line.LONGEST_ENTRY
                && ArmyText.TOTAL.matcher(row.text()).matches()) {
            return true;
        }
        String sum = String.valueOf(
                reading.squads().stream().mapToInt(ArmyEntry::count).sum());
        return last
                && IntStream.range(0, row.cells().size()).allMatch(i -> {
                    String cell = row.cells().get(i).replaceFirst("[.,]0+$", "");
                    Optional<Column> column = i < headings.size() ? Column.headed(headings.get(i)) : Optional.empty();
                    return cell.isEmpty()
                            || column.equals(Optional.of(Column.POINTS))
                            || (column.equals(Optional.of(Column.COUNT)) && cell.equals(sum));
                });
    }
}
