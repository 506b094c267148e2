package montjoy.bot.medieval;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.Montjoy;
import montjoy.bot.announce.PanelLayout;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import montjoy.bot.ruleset.OrderResult;
import montjoy.bot.session.Game;
import org.junit.jupiter.api.Test;

class TypedBattleOrdersTest extends ClubNight {

    @Test
    void oneLineOrdersSeveralGroups() throws IOException {
        Ford.deploy(club, "");
        Answer sheet = club.ok(
                "/order longbows hold, shoot knights; knights advance 6; pikes face ne; knights charge longbows");
        assertThat(Ford.line(sheet, "Longbows")).contains("hold; shoot Knights");
        assertThat(Ford.line(sheet, "Knights")).contains("advance 6; charge Longbows");
        assertThat(Ford.line(sheet, "Pikes")).contains("face north-east");
        assertThat(sheet.only(Message.Delivery.PUBLIC).messages()).isEmpty();
    }

    @Test
    void eachFormIsReadAsItWasMeant() throws IOException {
        Ford.deploy(club, "");
        """
        advance | advance;
        advance 4 | advance 4;
        fall back 3 | fall back 3;
        move 4 ne | move 4 NE;
        go to 12,8 | go to 12,8;
        go to copse | go to copse;
        close on knights | close on Knights
        go to the flank of knights | go to the flank of Knights
        go to the rear of knights | go to the rear of Knights
        keep 10 from nearest | keep 10 from nearest
        face ne, advance 2 | advance 2; face north-east
        3 ranks | form 3 ranks
        column | form column
        shoot F1 | shoot The Constable
        shoot best odds | shoot best odds
        concentrate on knights | concentrate on Knights
        hold fire | hold fire
        charge knights in the flank | charge Knights in the flank
        charge knights in the rear | charge Knights in the rear
        surround knights | charge Knights all round
        charge spears anyway | ⚠ any who fall short
        attack spears | close on Spears;
        attack spears | charge Spears
        strike F2 | strike F2
        parry if outnumbered | parry if outnumbered
        """.lines().map(line -> line.split(" \\| ", 2)).forEach(form -> {
            OrderResult result = Ford.write(club, List.of("welsh bows " + form[0]));
            assertThat(sheet(result).lines().filter(line -> line.contains("Welsh bows (2)")))
                    .as(form[0])
                    .singleElement()
                    .asString()
                    .contains(form[1]);
        });
    }

    @Test
    void everyOrderInTheManualIsAccepted() throws IOException {
        Ford.start(club, "");
        List<String> deployments = quoted("- Deploy").toList();
        assertThat(deployments).hasSizeGreaterThan(3);
        assertThat(Ford.write(
                                club,
                                deployments.stream().map(it -> "pikes " + it).toList())
                        .refusalLines())
                .isEmpty();

        Ford.allReady(club);
        List<String> orders = quoted("- (Move|Shape|Shoot|Charge|Melee|When|Stance|Target|`charge|`hold|`attack)")
                .map(it -> "longbows " + it.replace("anyway", "charge knights anyway"))
                .toList();
        assertThat(orders).hasSizeGreaterThan(40);
        assertThat(Ford.write(club, orders).refusalLines()).isEmpty();
    }

    @Test
    void figuresAreDetachedAndJoinedAgain() throws IOException {
        Ford.deploy(club, "");
        assertThat(sheet(Ford.write(club, List.of("detach 4 pikes as Guard", "guard and knights advance 2"))))
                .contains("Pikes (2): hold", "Guard (4): advance 2", "Knights (2): advance 2");
        assertThat(sheet(Ford.write(club, List.of("detach E3 E4 as Guard", "guard join pikes"))))
                .contains("Pikes (6)")
                .doesNotContain("Guard");
        assertThat(sheet(Ford.write(club, List.of("E7 hold")))).contains("E7 (1): hold", "Longbows (3)");
    }

    @Test
    void eachLineStandsOrFallsAloneAndARefusalHoldsBackReady() throws IOException {
        Ford.deploy(club, "");
        Answer answer = club.say("/order pikes advance 2, shoot knights; knights advance 3; longbows dance; ready");
        assertThat(answer.ok()).isFalse();
        assertThat(answer.text())
                .contains("Pikes have nothing to shoot with", "I do not know “dance”", "not marked ready");
        assertThat(Ford.line(answer, "Pikes")).endsWith(": hold");
        assertThat(Ford.line(answer, "Knights")).endsWith(": advance 3");
        assertThat(answer.result()).containsEntry("waitingFor", List.of("Ann", "Bob"));
    }

    @Test
    void aRefusalBlamesTheRightWords() throws IOException {
        Ford.deploy(club, "");
        """
        welsh bows dance | I do not know “dance”
        pikes and welsh bows dance | I do not know “dance”
        all dance | I do not know “dance”
        welsh bows hold, dance | I do not know “dance”
        welsh bows | Say what they are to do
        welsh hussars hold | I do not know “hussars”
        pikes and hussars hold | I do not know “hussars”
        spears hold | You do not command Spears
        hold | Say which group that is for
        pikes charge hussars | I do not know “hussars”
        pikes advance 40 | Pikes move at most 4
        pikes go to 90,90 | off the table
        pikes join longbows | with the same troops
        detach 2 pikes as Knights | You already have a group called Knights
        """.lines().map(line -> line.split(" \\| ", 2)).forEach(fault -> {
            OrderResult result = Ford.write(club, List.of(fault[0]));
            assertThat(result.refusalLines())
                    .as(fault[0])
                    .singleElement()
                    .asString()
                    .contains(fault[1]);
            assertThat(result.step().state()).isEqualTo(club.game().state());
        });
    }

    private String sheet(OrderResult result) {
        assertThat(result.refusalLines()).isEmpty();
        Game game = club.game().with(result.step().state());
        return Markup.plain(PanelLayout.text(Montjoy.RULE_SETS
                .adapt(game.state())
                .ownPanel(game.figuresOf(club.caller().player()), "", game.control(ControlVerbs.STANDING, ""))));
    }

    /** What the manual puts in code marks, on the lines that start so. */
    private static Stream<String> quoted(String start) throws IOException {
        return Files.readAllLines(Path.of("../docs/battles.md")).stream()
                .filter(line -> line.matches(start + ".*"))
                .flatMap(line -> Pattern.compile("`(.+?)`").matcher(line).results())
                .map(match -> match.group(1));
    }
}
