package montjoy.bot.command;

import static org.assertj.core.api.Assertions.assertThat;

import montjoy.bot.chat.Press;
import montjoy.bot.chat.Row;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResolveTest extends ClubNight {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8 longbows shoot 4 knights at 10 in cover     | shoot longbows count:8 range:10 target:knights targets:4 mods:cover
            a dozen longbowmen loose at sergeants 15" off | shoot troops:12 longbows range:15 target:sergeants
            2 mounted knights charge 3 pikes in the flank | melee knights count:2 target:3 pikes mods:mounted charge, flank
            6 pikes parrying vs 4 sergeants on horseback  | melee sergeants count:4 target:pikes targets:6 mods:parry
            5 archers test rout                           | save troops:five archers test:rout
            roll 3 saves for men at arms                  | save men-at-arms count:3
            casualty table for 3 knights                  | casualty count:3
            skill 1 v skill 3, both have a wound          | exchange skill:1 versus:3 wounds:1 versus-wounds:1
            swords 3 v 2, one wound each                  | exchange skill:3 versus:2 wounds:1 versus-wounds:1
            six spearmen left out of twelve, test moral   | save spears count:6 test:rout
            9 longbows are being charged by 5 mounted knights | melee knights count:5 target:9 longbows mods:mounted charge
            skill 3 v skill 1 wounded                     | exchange skill:3 versus:1 versus-wounds:1
            superb attacks good from above                | exchange skill:3 versus:1 mods:above
            exceptional against three average guards      | exchange skill:4 versus:0 mods:3 opponents
            morale for skill 2 with 2 wounds              | morale skill:2 wounds:2
            jump a table                                  | obstacle
            """)
    void aLineIsTheQuickRulingThatItDescribes(String line, String quick) {
        String dice = line.contains("table") ? "2" : "6 1 6 2 1 6 5 3 ".repeat(12);
        Answer wanted = club.ok("/quick " + quick + " rolled:" + (line.contains("casualty") ? "2 5 6" : dice));
        Answer resolved = club.ok("/resolve " + line + ", rolled " + (line.contains("casualty") ? "2 5 6" : dice));
        assertThat(resolved.result()).isEqualTo(wanted.result());
        assertThat(resolved.text().lines().findFirst())
                .isEqualTo(wanted.text().lines().findFirst());
    }

    @Test
    void aMissingRangeIsAskedForWithButtons() {
        Answer asked = club.say("/resolve 8 longbows shoot 4 knights");
        assertThat(asked.ok()).isFalse();
        assertThat(asked.labels()).hasSize(3);
        assertThat(club.ok("press 2").result()).containsEntry("dice", 16);
    }

    @Test
    void theNextExchangeCarriesTheWoundsOver() {
        Answer first = club.ok("/resolve skill 3 with impetus v skill 1 rolled 3 3 5");
        assertThat(first.result()).containsEntry("wounds", 1);
        assertThat(club.ok("press Next exchange").text())
                .contains("First: skill 3, unwounded. Second: skill 1, 1 wound");
    }

    @Test
    void aDeathOffersItsTestsAndTheSameAgain() {
        Answer volley = club.ok(
                "/quick shoot longbows count:2 range:5 target:spears hits:1 rolled:1 house-rules:one-always-fails=on");
        assertThat(volley.labels()).containsExactly("Rout test", "Again", "Odds");
        assertThat(club.press(volley.button("Odds")).result())
                .containsEntry("dice", 4)
                .containsKey("dead");
        assertThat(club.press(volley.button("Again")).text()).contains("To hit");
        Row.Menu more = volley.menus().get(0);
        assertThat(club.press(more.id(), more.choices().get(1).value(), Press.Source.PUBLIC_MESSAGE)
                        .text())
                .contains("3 spearmen, save (rout)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/quick shoot troops:8 longbows count:4 range:5 target:spears",
                "/odds melee troops:8 9 knights target:spears",
                "/quick exchange skill:superb 2",
                "/resolve 2000 archers test rout",
                "/resolve 8 longbows shoot knights at 10 12"
            })
    void noNumberIsDropped(String line) {
        assertThat(club.say(line).ok()).isFalse();
    }
}
