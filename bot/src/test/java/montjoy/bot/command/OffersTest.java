package montjoy.bot.command;

import static org.assertj.core.api.Assertions.assertThat;

import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlId;
import montjoy.bot.club.ClubNight;
import montjoy.engine.game.FigureId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a player sees when a line is in doubt. */
class OffersTest extends ClubNight {
    @Test
    void aLineInDoubtChangesNothingUntilItsButtonIsPressed() {
        club.packed().start("scenario:agincourt");
        club.ok("/order ready", "as Bob", "/order ready", "as Ann");
        assertThat(club.refused("/order longbows loose at the cavalry"))
                .contains("could be French Knights or Sergeants");
        assertThat(club.say("/order longbows loose at the cavalry").labels())
                .containsExactly("Longbows shoot Knights", "Longbows shoot Sergeants");
        assertThat(club.ok("press Longbows shoot Sergeants").text()).contains("shoot Sergeants");
    }

    @Test
    void aButtonOfAnEarlierDecisionDoesNothing() {
        club.start("scenario:duel");
        ControlId offer =
                club.asAwaited().say("/order shoot him").buttons().get(0).id();
        club.ok("/order hold");
        assertThat(club.press(offer).text()).contains("Play has moved on");
    }

    @Test
    void undoCanBeTyped() {
        club.ok("/game new scenario:agincourt table:own", "/game join", "/game join", "/game start", "/order next");
        assertThat(club.ok("/order undo").text()).contains("takes back the last step", "Slowest first");
    }

    @ParameterizedTest
    @ValueSource(strings = {"skirmish", "tavern"})
    void everyOptionTakesTheLabelsOfItsSuggestions(String scenario) {
        club.start("scenario:" + scenario);
        if (club.game().state().sealsOrders()) {
            club.ok("/order ready", "as Bob", "/order ready", "as Ann");
        }
        for (Choice choice :
                club.complete("map", "focus", "1").stream().limit(3).toList()) {
            assertThat(club.ok("/map text:true focus:" + choice.label()).text())
                    .isEqualTo(club.ok("/map text:true focus:" + choice.value()).text());
        }
        Choice figure = club.complete("umpire set", "figure", "2").get(0);
        club.ok("/umpire set state:dead figure:" + figure.label());
        assertThat(club.game().state().inAction()).doesNotContain(new FigureId(figure.value()));
    }

    @Test
    void aQuestionFindsItsRuling() {
        assertThat(club.ok("/rules can I shoot into melee").text()).contains("MA12");
        assertThat(club.ok("/rules do my men get pistols?").text()).contains("SA4");
        assertThat(club.refused("/rules what is the weather in Calais")).contains("No rule mentions");
    }
}
