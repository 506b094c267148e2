package montjoy.bot.army;

import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Upload;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Reads the sheets of an .xlsx file, once it is known to be small enough to. */
final class Workbook {
    private static final int MOST_UNPACKED = 8 * Upload.MEBIBYTE;
    private static final int MOST_PARTS = 200;
    private static final int MOST_FAR_CELLS = 200;

    private Workbook() {}

    /** Each visible sheet that has anything on it, by name. */
    static Map<String, List<Line>> sheets(byte[] bytes) {
        try {
            byte[] plain = repacked(bytes);
            Map<String, List<Line>> sheets = new LinkedHashMap<>();
            try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(plain))) {
                int read = 0;
                for (Sheet sheet : book.getSheets().limit(MOST_PARTS).toList()) {
                    List<Line> lines = sheet.getVisibility() == SheetVisibility.VISIBLE ? lines(sheet) : List.of();
                    read += lines.size();
                    Line.checkCount(read);
                    if (!lines.isEmpty()) {
                        sheets.put(sheet.getName(), lines);
                    }
                }
            }
            return sheets;
        } catch (BadInput bad) {
            throw bad;
        } catch (IOException | XMLStreamException | RuntimeException broken) {
            // The reader has no one exception for a file that is not a sound workbook.
            throw new BadInput("That is not an .xlsx workbook that I can read. Save it again as .xlsx or .csv.");
        }
    }

    private static List<Line> lines(Sheet sheet) throws IOException {
        try (Stream<Row> rows = sheet.openStream()) {
            return rows.limit(10L * Line.MOST)
                    .filter(row -> row.stream()
                            .anyMatch(cell -> cell != null && !cell.getText().isBlank()))
                    .map(row -> Line.of(
                            row.getRowNum(),
                            row.stream()
                                    .limit(width(row))
                                    .map(cell -> cell == null ? "" : Markup.cut(cell.getText(), 1000))))
                    .limit(Line.MOST + 1L)
                    .toList();
        }
    }

    /** Up to its last cell that has anything in it. */
    private static int width(Row row) {
        return IntStream.range(0, row.getCellCount())
                        .filter(i -> row.hasCell(i) && !row.getCell(i).getText().isBlank())
                        .max()
                        .orElse(-1)
                + 1;
    }

    /**
     * The same workbook with its date cells marked as text, as the reader fails on those. The sizes that a zip declares may
     * be false, so the bytes are counted as they come.
     */
    private static byte[] repacked(byte[] bytes) throws IOException, XMLStreamException {
        int room = MOST_UNPACKED;
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipFile zip = ZipFile.builder()
                        .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                        .get();
                ZipOutputStream out = new ZipOutputStream(packed)) {
            List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
            for (ZipArchiveEntry part : parts) {
                try (InputStream in = zip.getInputStream(part)) {
                    byte[] unpacked = in.readNBytes(room + 1);
                    room -= unpacked.length;
                    if (room < 0 || parts.size() > MOST_PARTS) {
                        throw new BadInput("That workbook unpacks to more than " + MOST_UNPACKED / Upload.MEBIBYTE
                                + " MiB or " + MOST_PARTS + " parts, which is the limit.");
                    }
                    String text = new String(unpacked, StandardCharsets.ISO_8859_1);
                    checkKind(part.getName(), text);
                    checkCells(unpacked, part.getName().endsWith(".xml"));
                    out.putNextEntry(new ZipEntry(part.getName()));
                    out.write(text.replace(" t=\"d\"", " t=\"str\"").getBytes(StandardCharsets.ISO_8859_1));
                }
            }
        }
        return packed.toByteArray();
    }

    private static void checkKind(String part, String text) {
        if (part.equals("mimetype") && text.contains("opendocument")) {
            throw new BadInput(
                    "That is an OpenDocument file, such as .ods, which I cannot read. Save the list as .xlsx or .csv.");
        }
        if (part.equals("xl/workbook.xml") && text.contains("purl.oclc.org/ooxml")) {
            throw new BadInput(
                    "That workbook is in Strict Open XML, which I cannot read. Save it as an ordinary Excel workbook (.xlsx), or as .csv.");
        }
    }

    /** The reader makes room for every column up to a cell's, so few may lie far to the right. */
    private static void checkCells(byte[] part, boolean mustBeXml) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new ByteArrayInputStream(part));
            int rows = 0;
            int far = 0;
            while (xml.hasNext()) {
                int event = xml.next();
                String name = event == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "";
                rows += name.equals("row") ? 1 : 0;
                String cell = name.equals("c") ? requireNonNullElse(xml.getAttributeValue(null, "r"), "A1") : "A1";
                far += cell.matches("\\$?[A-Z]{1,2}\\$?\\d{1,7}")
                        ? 0
                        : cell.matches("\\$?[A-X][A-Z]{2}\\$?\\d{1,7}") ? 1 : MOST_FAR_CELLS + 1;
                if (event == XMLStreamConstants.DTD || rows > 10 * Line.MOST || far > MOST_FAR_CELLS) {
                    throw new BadInput(
                            "That workbook has a document type, or cells far beyond where a list would be. Copy the list into a new one.");
                }
            }
        } catch (XMLStreamException notXml) {
            if (mustBeXml) {
                throw notXml;
            }
        }
    }
}
