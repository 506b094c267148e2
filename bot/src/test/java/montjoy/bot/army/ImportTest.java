package montjoy.bot.army;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.Montjoy;
import montjoy.bot.club.Club;
import montjoy.bot.club.ClubNight;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.ConfiguredRuleSet;
import montjoy.bot.ruleset.SetUp;
import montjoy.engine.game.SideId;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportTest extends ClubNight {
    private static final String TABLE = """
            Group,Type,Count,Mounted,General
            Longbows,longbow,12,,
            Chevaliers d’Été,knight,4,yes,yes
            """;
    private static final List<ArmyEntry> ARMY = List.of(
            new ArmyEntry("Longbows", 12, null, "longbow", false, null, List.of()),
            new ArmyEntry("Chevaliers d’Été", 4, null, "knight", true, "General", List.of()));

    static Stream<String> lists() {
        return Stream.of(
                TABLE,
                TABLE.replace(",", ";").replace("\n", "\r\n"),
                "```csv\n" + TABLE.replace("12", "1.2E+01") + "```",
                TABLE.replace(",", "\t").replace("\n", "\r"),
                "sep=;\nMy army, 1415;;;;\n\n" + TABLE.replace(",", ";").replace("\n", "\n;;;;\n") + "Total;;16;;\n",
                TABLE.replace("12", "12.0").replace(",,", ",no,FALSE").replace("yes,yes", "x,TRUE") + ",,16,,\n",
                "#, \"QTY\" ,general?,troop type,NAME,Points,Notes,mounted\n1,12,,Longbowmen,,72,\"two\nlines\"\n2,4,y,Knights,Chevaliers d’Été,92,,Y\n",
                "| Type | Number | Group | General |\n|---|---|---|---|\n| longbows | 12 | | |\n| mounted knights | 4 | Chevaliers d’Été | yes |",
                "12 Longbows\n4 mounted knights \"Chevaliers d’Été\" (general)",
                "English army (164 pts)\n\n- 12x longbowmen – 72 pts\n• Chevaliers d’Été: 4 knights, mounted, general\nTotal: 164 points",
                "Longbows x12; knights ×4 “Chevaliers d’Été” (mounted) (general);",
                "1. Longbows: 12\n2. 4 Knights on horse, 'Chevaliers d’Été', with the general",
                "Longbows;12\n\"4 mounted knights \"\"Chevaliers d’Été\"\", general\"",
                "// Mine.\n{\"name\": \"Mine\", \"groups\": [\"12 longbows\",\n{\"Name\": \"Chevaliers d’Été\", \"troop\": \"knight\", \"count\": 4.0, \"mounted\": true, \"general\": true},]}");
    }

    @ParameterizedTest
    @MethodSource("lists")
    void everyWayOfWritingGivesTheSameArmy(String list) {
        assertThat(reader("medieval").file(list.getBytes(UTF_8)).squads()).isEqualTo(ARMY);
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, true",
        "UTF-16LE, true",
        "UTF-16BE, true",
        "UTF-16LE, false",
        "UTF-16BE, false",
        "windows-1252, false"
    })
    void everyEncodingGivesTheSameArmy(String charset, boolean marked) {
        assertThat(reader("medieval")
                        .file(((marked ? "\uFEFF" : "") + TABLE).getBytes(Charset.forName(charset)))
                        .squads())
                .isEqualTo(ARMY);
    }

    @Test
    void aWorkbookGivesTheSameArmy() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var book = new org.dhatim.fastexcel.Workbook(bytes, "test", "1.0")) {
            book.newWorksheet("Cover").value(0, 0, "For Thursday");
            Worksheet sheet = book.newWorksheet("Army");
            sheet.value(0, 1, "My army");
            List<String> headings = List.of("Group", "Type", "Qty", "Mounted", "General");
            headings.forEach(heading -> sheet.value(2, 1 + headings.indexOf(heading), heading));
            sheet.value(3, 2, "Longbows");
            sheet.value(3, 3, 12.0);
            sheet.value(5, 1, "Chevaliers d’Été");
            sheet.value(5, 2, "Knight");
            sheet.value(5, 3, 4);
            sheet.value(5, 4, true);
            sheet.value(5, 5, "x");
            sheet.value(6, 1, "Total");
            sheet.formula(6, 3, "SUM(D4:D6)");
        }
        ListParseResult reading = reader("medieval").file(bytes.toByteArray());
        assertThat(reading.squads()).isEqualTo(ARMY);
        assertThat(reading.passedOver()).contains("the sheet “Cover”", "line 1 (above the header)", "line 7 (a total)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Athos, superb; D’Artagnan 4; 5 guards, good; Planchet -1",
                "- Athos (3)\n- D’Artagnan: exceptional\n- Guard x5, skill 1\n- Planchet, unskilled",
                "Athos - Superb\nD’Artagnan exceptional\n5 good guards\nPlanchet, −1",
                "name;SKILL;qty\nAthos;superb;\nD’Artagnan;4.0;1\nGuards;good;5\nPlanchet;-1;1",
                "Athos 3, D’Artagnan 4, 5 guards 1 and Planchet -1",
                "Athos\t3\nD’Artagnan\t4\n5x Guards\t1\nPlanchet\t-1"
            })
    void swordsmenAreReadAsPeopleWriteThem(String list) {
        assertThat(reader("swordplay").text(list).squads())
                .containsExactly(
                        ArmyEntry.swordsmen("Athos", 1, 3),
                        ArmyEntry.swordsmen("D’Artagnan", 1, 4),
                        ArmyEntry.swordsmen("Guard", 5, 1),
                        ArmyEntry.swordsmen("Planchet", 1, -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12 longbows\\n4 knigths | Line 2, “4 knigths”: No troop type is called “knigths”. Did you mean knights?
            Dragons\\n12 longbows | Line 1, “Dragons”
            12 longbows\\n3 bows | No troop type is called “bows”
            12 longbows x6 | Line 1
            12 longbows 4 knights | Line 1
            2.5 knights | whole number
            Type,Count\\nlongbow,12\\nknight, | Line 3, “knight”: It has no count.
            Type,Count\\nlongbow,12\\n,4 | It has no troop type.
            Type,Count\\nlongbow,-12 | whole number
            Type,Count\\nlongbow,1,2 | no heading
            Type,Count,Mounted\\nmounted knight,1,no | given as both
            Type,Count,Mounted\\nknight,1,maybe | yes or no
            Type,Count\\nlongbow,12\\n\\"knight,1\\npike,2 | Line 3 opens a quote mark
            Type,Count | no figures
            [\\n{\\"type\\": \\"wizard\\", \\"count\\": 1}] | Line 2
            [{\\"type\\": | broken at line 1
            %PDF-1.7 | cannot read that kind
            """)
    void anUnclearRowIsNamedAndNothingIsImported(String list, String reason) throws IOException {
        club.ok("/game new medieval", "/game join", "/army add 1 archer");
        Path file = Files.writeString(home.resolve("list.txt"), list.translateEscapes());
        assertThat(club.refused("/army import " + file)).contains(reason);
    }

    @Test
    void aListIsPastedIntoAFormAndComesBackIfItIsRefused() {
        club.ok("/game new medieval", "/game join", "/army import");
        assertThat(new String(
                        club.say("submit 12 longbows; 1 dragon")
                                .file("list.txt")
                                .bytes(),
                        UTF_8))
                .isEqualTo("12 longbows; 1 dragon");
        assertThat(club.ok("/army import", "submit 12 longbows; 1 knight").result())
                .isEqualTo(Map.of("points", 92, "figures", 13));
    }

    @Test
    void aSavedArmyFollowsItsOwnerAndItsSheetStaysText() throws IOException {
        club.ok(
                "/game new medieval",
                "/game join",
                "/army add 3 mounted knights name:=SUM(A1) general:@Talbot personalities:+York, Exeter");
        List<ArmyEntry> army = mine();
        byte[] sheet = club.ok("/army save ../Best").file("army.csv").bytes();
        assertThat(new String(sheet, UTF_8)).contains("\"'=SUM(A1)\"", "\"'@Talbot\"", "\"'+York, Exeter\"");
        club.restart();
        club.ok("in there", "/game new scenario:skirmish", "/game join", "/army load best");
        assertThat(mine()).isEqualTo(army);
        assertThat(club.ok("/army suggest").file("replaced.csv").bytes()).isEqualTo(sheet);
        assertThat(club.ok("/army save ../best").file("replaced.csv").bytes()).isEqualTo(sheet);
        club.ok("/army import " + Files.write(home.resolve("army.csv"), sheet));
        assertThat(mine()).isEqualTo(army);
        assertThat(club.ok("as Bob", "/game join").ok()).isTrue();
        assertThat(club.refused("/army load best")).contains("No saved army of yours");
        club.ok("as Ann", "in duel", "/game new swordplay", "/game join");
        assertThat(club.refused("/army load best")).contains("is a medieval army");
        club.ok("/army delete best", "press Delete");
        assertThat(club.complete("army load", "name", "")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"medieval", "swordplay"})
    void aSuggestionSpendsMostOfAnyBudgetAndNoMore(String rules) {
        ArmyRules forces = reader(rules).forces();
        for (int budget = 1; budget <= 1000; budget += 1 + budget / 20) {
            for (String side : List.of("Blues", "Reds")) {
                List<ArmyEntry> army = forces.suggest(budget, new SideId(side));
                assertThat(forces.points(army))
                        .as("%d points", budget)
                        .isBetween(budget < 50 ? 1 : budget * 85 / 100, budget);
                assertThat(army.stream().filter(it -> it.general() != null)).hasSize(rules.equals("medieval") ? 1 : 0);
            }
        }
        assertThat(club.ok("/army suggest 100 rules:" + rules).text()).contains("To play it");
        club.ok(
                "/game new turns:2 rules:" + rules,
                "/game join",
                "/army suggest",
                "as Bob",
                "/game join",
                "/army suggest",
                "/game start");
        assertThat(club.playOut().result()).containsEntry("over", true);
    }

    @Test
    void theManualsListsAreRead() throws IOException {
        List<String> lists = Pattern.compile("(?s)```\\w+\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/armies.md")))
                .results()
                .map(it -> it.group(1))
                .toList();
        assertThat(lists.stream()
                        .map(list ->
                                reader(list.contains("Athos") ? "swordplay" : "medieval").text(list).squads().stream()
                                        .mapToInt(ArmyEntry::count)
                                        .sum()))
                .containsExactly(25, 7, 15, 6, 16);
    }

    static ArmyListReader reader(String rules) {
        ConfiguredRuleSet ruleSet = Shared.LIBRARY.configured().stream()
                .filter(it -> it.name().equals(rules))
                .findFirst()
                .orElseThrow();
        return new ArmyListReader(Montjoy.RULE_SETS
                .adapt(ruleSet.layOut(SetUp.of(ruleSet.openTable(), true)))
                .forces());
    }

    private List<ArmyEntry> mine() {
        return Montjoy.RULE_SETS
                .adapt(club.game().state())
                .forces()
                .of(club.game().state().sides().get(0));
    }

    private static final class Shared {
        static final Catalog LIBRARY = new Catalog(Montjoy.RULE_SETS, new ConfigFiles(Club.RELEASED_CONFIG));
    }
}
