package montjoy.bot.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.ruleset.OrderResult;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Transition;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.tables.Save;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.tables.Exchange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lines as players type them. Each row of phrases.tsv gives the plain order that its line must equal. */
class PhrasesTest {
    static Stream<Arguments> phrases() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/phrases.tsv")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> Arguments.of((Object[]) line.split("\t", -1)));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("phrases")
    void aLineIsObeyedOrOfferedAsThePlainOrder(String situation, String typed, String how, String plain) {
        Situation now = Situation.called(situation);
        OrderResult result = now.say(typed);
        GameState wanted = now.after(plain).state();
        if (how.equals("obeyed")) {
            assertThat(result.refusalLines()).isEmpty();
            assertThat(result.step().state()).isEqualTo(wanted);
        } else {
            assertThat(result.rejections()).hasSize(1);
            assertThat(result.step()).isEqualTo(Transition.at(now.state()));
            assertThat(now.after(result.offers().get(0).get(0).code()).state()).isEqualTo(wanted);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            english   | pikes advance 2 7                        | “7”
            english   | longbows dont shoot the knights          | “knights”
            english   | knights charge unless within 3           | “unless”
            english   | longbows shoot knights and sergeants     | “sergeants”
            english   | pikes change spears                      | “change”
            english   | pikes advance 2 cm                       | I measure in inches
            english   | knights dismount                         | MA66
            fight     | shoot jussac with my pistol              | SA4
            fight     | attack jussac 3                          | “3”
            own-shoot | longbows shoot knights at 5, 1 hit, 2 saved | how many of those were saved
            own-shoot | longbows shoot knights at 5 or 10        | “10”
            """)
    void whatIsLeftOverIsNamedAndNothingChanges(String situation, String typed, String named) {
        Situation now = Situation.called(situation);
        OrderResult result = now.say(typed);
        assertThat(result.refusalLines().get(0).replaceFirst(".*?”: ", "")).contains(named);
        assertThat(result.step()).isEqualTo(Transition.at(now.state()));
    }

    @Test
    void aMissingRangeHasAButtonForEachBand() {
        assertThat(Situation.called("own-shoot")
                        .say("longbows shoot spears")
                        .offers()
                        .get(0))
                .extracting(Offer::label)
                .containsExactly(
                        "Longbows shoot Spears at 5", "Longbows shoot Spears at 10", "Longbows shoot Spears at 15");
    }

    @Test
    void aReadingIsShownUnlessItIsTheLinesOwnWords() {
        assertThat(Situation.called("english").say("lonbows loose at knigths").readings())
                .singleElement()
                .asString()
                .contains("`Longbows shoot Knights`");
        assertThat(Situation.called("english").say("longbows shoot the knights").readings())
                .isEmpty();
    }

    @Test
    void aQuestionIsAnsweredAndChangesNothing() {
        Situation now = Situation.called("english");
        OrderResult result = now.say("how far from the longbows to the knights");
        assertThat(result.readings()).singleElement().asString().contains("Longbows to French Knights", "16.5 inches");
        assertThat(result.step()).isEqualTo(Transition.at(now.state()));
    }

    @Test
    void statedSavesAreCountsAndThrowNoDie() {
        OrderResult result = Situation.called("own-shoot").say("5 longbows shoot spears at 9, 3 hits, 1 saved");
        assertThat(result.step().events())
                .contains(new SessionEvent.Threw(List.of(), 3, 1, List.of(), List.of(), false));
        List<Save> saves = result.step().events().stream()
                .filter(BattleEvent.Volleyed.class::isInstance)
                .flatMap(it -> ((BattleEvent.Volleyed) it).hurt().stream())
                .flatMap(it -> it.injury().saves().stream())
                .toList();
        assertThat(saves).extracting(Save::passed).containsExactlyInAnyOrder(true, false, false);
        assertThat(saves).allMatch(it -> it.faces().isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"own-move", "own-shoot", "own-fight"})
    void statedLossesAreDeadOnceThePhaseIsOver(String situation) {
        GameState after =
                Situation.called(situation).after("2 longbows dead; next").state();
        assertThat(after.figures().stream().filter(it -> it.status().contains("dead")))
                .extracting(FigureStatus::group)
                .containsExactly("Longbows", "Longbows");
    }

    @Test
    void twoMensDiceAreThoseOfTheExchangeAndNotOfMorale() {
        List<Event> events = Situation.called("own-duel")
                .say("I attack Jussac, he rolled a 2 and I rolled a 5")
                .step()
                .events();
        Exchange exchange = events.stream()
                .filter(SwordEvent.Exchanged.class::isInstance)
                .map(it -> ((SwordEvent.Exchanged) it).exchange())
                .findFirst()
                .orElseThrow();
        assertThat(exchange.margin()).isEqualTo((5 + 3) - (2 + 2));
    }
}
