package montjoy.bot.army;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.text.Decoding;
import montjoy.bot.text.FileError;
import montjoy.bot.text.JsonText;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads an army from whatever people paste or save. It goes by what is in a file, and never by its name. */
public record ArmyListReader(ArmyRules forces) {
    private static final int TITLE_LINES = 30;

    /** {@code more} adds to every entry what was said apart from the text. */
    public ListParseResult entries(String text, UnaryOperator<RawEntry> more) {
        ListParseResult reading = new ListParseResult();
        new ArmyText(forces, more).read(lines(text), reading);
        return reading.checked();
    }

    public ListParseResult file(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, 5), StandardCharsets.ISO_8859_1);
        if (start.startsWith("PK\3\4")) {
            return workbook(Workbook.sheets(bytes));
        }
        String text = Decoding.text(bytes);
        if (start.startsWith("\u00D0\u00CF")) {
            throw new BadInput(
                    "That is an old Office file, such as .xls or .doc, or a workbook with a password. Save the list as .xlsx or .csv, with no password.");
        }
        if (start.matches("(?s)%PDF.|\\{\\\\rtf") || text.indexOf('\0') >= 0) {
            throw new BadInput("I cannot read that kind of file. Save the list as .txt, .csv, .tsv, .xlsx or .json.");
        }
        return text(text);
    }

    public ListParseResult text(String pasted) {
        // A list copied from a chat may still be in its code block.
        String text = pasted.replaceAll("(?m)^```\\w{0,10}$", "");
        ListParseResult reading = new ListParseResult();
        if (Pattern.compile("\\s*+(?://.*+\\s*+){0,50}+(?:\\{|\\[\\s*[{\"\\]/])")
                .matcher(text)
                .lookingAt()) {
            try {
                new ArmyJson(forces, new JsonText(text)).read(reading);
            } catch (FileError mistake) {
                throw new BadInput("That JSON is broken at " + Markup.escape(mistake.text()) + ".");
            }
            return reading.checked();
        }
        List<Line> plain = lines(text);
        for (Line line : plain.subList(0, Math.min(plain.size(), TITLE_LINES))) {
            String raw = text.lines().skip(line.number() - 1L).findFirst().orElse("");
            for (String delimiter : List.of("\t", ";", ",", "|")) {
                List<String> cells = List.of(raw.split(Pattern.quote(delimiter), Line.MOST_CELLS));
                if (raw.length() < 2000 && Column.header(cells)) {
                    plain.subList(0, plain.indexOf(line)).forEach(title -> reading.passOver(title, "above the header"));
                    return rows(delimited(text, line.number(), delimiter), reading);
                }
            }
        }
        return rows(plain, reading);
    }

    /** The first sheet that has a header, or failing that, the first. */
    private ListParseResult workbook(Map<String, List<Line>> sheets) {
        ListParseResult reading = new ListParseResult();
        String chosen = sheets.keySet().stream()
                .min(Comparator.comparing(
                        name -> header(requireNonNull(sheets.get(name))).isEmpty()))
                .orElse("");
        sheets.keySet().stream()
                .filter(name -> !name.equals(chosen))
                .forEach(name -> reading.passOver("the sheet " + Markup.quote(name)));
        return rows(sheets.getOrDefault(chosen, List.of()), reading);
    }

    private ListParseResult rows(List<Line> lines, ListParseResult reading) {
        header(lines)
                .ifPresentOrElse(
                        header -> new ArmyTable(forces).read(lines, header, reading),
                        () -> new ArmyText(forces, rawEntry -> rawEntry).read(lines, reading));
        return reading.checked();
    }

    private static OptionalInt header(List<Line> lines) {
        return IntStream.range(0, Math.min(lines.size(), TITLE_LINES))
                .filter(i -> Column.header(lines.get(i).cells()))
                .findFirst();
    }

    private static List<Line> lines(String text) {
        List<Line> lines = new ArrayList<>();
        Iterator<String> raw = text.lines().iterator();
        for (int number = 1; raw.hasNext(); number++) {
            String typed = raw.next().stripTrailing();
            // A spreadsheet puts quote marks round a one-column line that holds a comma.
            String bare = typed.length() < 2000 && typed.matches("\"(?:[^\"]++|\"\")*+\",*")
                    ? typed.replaceFirst("^\"(.*)\",*$", "$1").replace("\"\"", "\"")
                    : typed;
            Line line = Line.of(number, Stream.of(bare.split("\t", Line.MOST_CELLS + 1)))
                    .indented((int) typed.chars()
                            .takeWhile(it -> it == '\t' || Character.isSpaceChar(it))
                            .count());
            if (!line.text().matches("[,; ]*")) {
                lines.add(line);
                Line.checkCount(lines.size());
            }
        }
        return lines;
    }

    /** From the header down. */
    private static List<Line> delimited(String text, int header, String delimiter) {
        String table = text.lines().skip(header - 1L).collect(joining("\n"));
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        List<Line> lines = new ArrayList<>();
        int number = header;
        try (CSVParser parser = CSVParser.parse(table, format)) {
            for (CSVRecord row : parser) {
                if (row.stream().anyMatch(cell -> !cell.isBlank())) {
                    lines.add(Line.of(number, row.stream()));
                    Line.checkCount(lines.size());
                }
                number = header + (int) parser.getCurrentLineNumber();
            }
        } catch (IOException | UncheckedIOException unclosed) {
            throw new BadInput("Line " + number + " opens a quote mark that is never closed.");
        }
        return lines.stream().filter(line -> !line.cells().isEmpty()).toList();
    }
}
