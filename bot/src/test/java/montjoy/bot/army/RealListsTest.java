package montjoy.bot.army;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import montjoy.bot.club.ClubNight;
import montjoy.engine.swordplay.play.SwordGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lists in the shapes that army builders and chats give them. */
class RealListsTest extends ClubNight {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            18 figures, 126 | 12x Longbows (72 pts)\\n  • 12x Longbow\\n6x Men-at-Arms (54 pts)\\n  • 6x Man-at-Arms
            18 figures, 126 | + Core +\\n\\nLongbows [72pts]\\n. 12x Longbow\\n\\nMen-at-Arms [54pts]:\\n• 6x Man-at-Arms
            18 figures, 126 | **The garrison**\\n- **12 Longbows** (72)\\n- **6 Men-at-Arms** (54)
            18 figures, 126 | Longbows,12,72\\nMen-at-Arms,6,54
            18 figures, 126 | Type,Units,Figures per unit\\nLongbows,2,6\\nMen-at-Arms,1,6
            13 figures, 92  | England\\n20 - Knight, General\\n72 - 12 Longbows\\n92
            15 figures, 55  | Spearmen (5) ........ 15\\nCrossbows x10 — 40 pts
            10 figures, 54  | Van (Lord Ashby)\\n4 Men-at-Arms\\n\\nRearguard\\n6 Spearmen
            12 figures, 72  | Longbows (12)
            9 figures, 39   | Crossbows x6\\n- 3 pikemen
            """)
    void aListGivesItsArmy(String army, String list) {
        club.ok("/game new rules:medieval", "/game join");
        assertThat(club.ok("/army import list:\"" + list + "\"").text()).contains(army + " of");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            figures, or points?  | Longbows (72)
            no count of figures  | Foot Sergeants @ 4 points\\n12 archers
            Line 1               | One unit of mounted sergeants (6 figures) @ 4 points\\n12 archers
            Line 1               | Knigth\\n12 archers
            lines under it count | 2x Longbows\\n  • 12x Longbow
            two numbers          | Longbows,12,50
            """)
    void aListThatCouldBeMisreadIsRefused(String cause, String list) {
        club.ok("/game new rules:medieval", "/game join");
        assertThat(club.refused("/army import list:\"" + list + "\"")).contains(cause);
    }

    @Test
    void aPeriodNameIsToldWithItsType() {
        club.ok("/game new rules:medieval", "/game join");
        assertThat(club.ok("/army add 6 billmen; 4 Genoese crossbowmen; 2 longbowmen")
                        .text())
                .contains("I took billmen as spearmen and Genoese crossbowmen as crossbows.", "Billmen: 6 spearmen");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <c r="C2" t="d"><v>2026-01-05</v></c> | 12 figures
            <c r="XFD2" s="0"/>                   | 12 figures
            """)
    void oneOddCellDoesNotSinkAWorkbook(String cell, String army, @TempDir Path folder) throws IOException {
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        try (org.dhatim.fastexcel.Workbook book = new org.dhatim.fastexcel.Workbook(plain, "test", "1.0")) {
            org.dhatim.fastexcel.Worksheet sheet = book.newWorksheet("Army");
            List.of("Type", "Count", "Painted")
                    .forEach(it ->
                            sheet.value(0, List.of("Type", "Count", "Painted").indexOf(it), it));
            sheet.value(1, 0, "longbow");
            sheet.value(1, 1, 12);
        }
        Files.write(folder.resolve("army.xlsx"), plain.toByteArray());
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("army.xlsx"))) {
            Path sheet = zip.getPath("xl/worksheets/sheet1.xml");
            Files.writeString(
                    sheet, Files.readString(sheet).replace("</row></sheetData>", cell + "</row></sheetData>"));
            assertThat(Files.readString(sheet)).contains(cell);
        }
        club.ok("/game new rules:medieval", "/game join");
        assertThat(club.ok("/army import file:" + folder.resolve("army.xlsx")).text())
                .contains(army);
    }

    @Test
    void otherSpreadsheetsAreRefusedByName(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("old"), HexFormat.of().parseHex("d0cf11e0a1b11ae1"));
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("open.zip"), Map.of("create", "true"))) {
            Files.writeString(zip.getPath("mimetype"), "application/vnd.oasis.opendocument.spreadsheet");
        }
        club.ok("/game new rules:medieval", "/game join");
        assertThat(club.refused("/army import file:" + folder.resolve("old"))).contains(".xls ");
        assertThat(club.refused("/army import file:" + folder.resolve("open.zip")))
                .contains(".ods");
    }

    @Test
    void aScenarioIsToldOfAllItsMistakesAtOnce(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("fight.json"),
                fight("\"skill\": \"god\"", "\"skil\": 1", "\"skill\": 1, \"at\": [50, 3]"));
        assertThat(club.refused("/game new file:" + folder.resolve("fight.json"))
                        .lines()
                        .skip(1))
                .satisfiesExactly(
                        line -> assertThat(line).contains("line 4", "god"),
                        line -> assertThat(line).contains("line 5", "skil"),
                        line -> assertThat(line).contains("line 7", "off the table"));
    }

    @Test
    void aScenarioTakesALevelsNameAndACount(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("fight.json"),
                fight("\"skill\": \"Very good\"", "\"skill\": 1", "\"skill\": \"good\", \"count\": 3, \"at\": [9, 9]"));
        club.start("file:" + folder.resolve("fight.json"));
        assertThat(((SwordGame) club.game().state()).fight().roster().all())
                .extracting(it -> it.name() + " " + it.skill())
                .containsExactly("Athos 2", "Porthos 1", "Guard 1 1", "Guard 2 1", "Guard 3 1");
    }

    private static String fight(String first, String second, String third) {
        return """
                {"rules": "swordplay", "title": "A test",
                 "table": {"width": 24, "depth": 24, "look": "grass", "openEdges": [], "terrain": []},
                 "sides": [{"name": "Blues", "letter": "B", "figures": [
                   {"name": "Athos", %s},
                   {"name": "Porthos", %s}]},
                  {"name": "Reds", "letter": "R", "figures": [
                   {"name": "Guard", %s}]}]}
                """.formatted(first, second, third);
    }
}
