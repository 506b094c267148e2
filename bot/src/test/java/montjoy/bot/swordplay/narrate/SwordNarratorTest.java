package montjoy.bot.swordplay.narrate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import montjoy.bot.Montjoy;
import montjoy.bot.chat.Markup;
import montjoy.bot.club.Club;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.narrate.Narration;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.SetUp;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.tables.CombatFactors;
import org.junit.jupiter.api.Test;

class SwordNarratorTest {
    private static final Catalog RULES = new Catalog(Montjoy.RULE_SETS, new ConfigFiles(Club.RELEASED_CONFIG));

    private static final FigureId ATHOS = new FigureId("M1");
    private static final FigureId JUSSAC = new FigureId("G2");

    private final Fight fight = ((SwordGame)
                    RULES.configured().get(0).layOut(SetUp.of(RULES.scenarios().get("tavern"), false)))
            .fight();

    @Test
    void anExchangeCanBeCheckedByEye() {
        assertThat(Markup.plain(SwordNarrator.tell(fight, List.of(exchange(JUSSAC, 4, 2)))
                        .summary()))
                .isEqualTo("Athos (4+2=6) drives back Jussac (2+2=4).");
        assertThat(SwordNarrator.tell(fight, List.of(exchange(JUSSAC, 4, 2)))
                        .details()
                        .get(0))
                .isEqualTo(
                        "Athos 4 +3 skill -1 wound = 6 against Jussac 2 +2 skill = 4: Jussac is driven back 2 inches.");
    }

    @Test
    void aNumberedNameIsKeptApartFromItsDie() {
        assertThat(SwordNarrator.tell(fight, List.of(exchange(new FigureId("G6"), 3, 3)))
                        .details()
                        .get(0))
                .endsWith("against Guard 2 rolls 3 +2 skill = 5: blades lock, and they fight on.");
    }

    @Test
    void aBlockedPushNamesWhoWasStopped() {
        Event stopped = new SwordEvent.Moved(
                JUSSAC,
                SwordEvent.Manner.PUSHED,
                List.of(new Point(15, 10), new Point(15.5, 10)),
                new Inches(0.5),
                null,
                true);
        assertThat(SwordNarrator.tell(fight, List.of(exchange(JUSSAC, 4, 2), stopped))
                        .details()
                        .get(1))
                .startsWith("Jussac is stopped after 0.5 inches");
    }

    @Test
    void aLongStoryKeepsItsLatestLinesAndTheGistOfTheRest() {
        List<Event> events = new ArrayList<>(List.of(new SwordEvent.LeftTable(new FigureId("G1"))));
        for (int i = 0; i < 30; i++) {
            events.addAll(List.of(new SwordEvent.Activated(ATHOS), exchange(JUSSAC, 3, 3)));
        }
        Narration story = SwordNarrator.tell(fight, events);
        assertThat(story.summary(600))
                .hasSizeLessThanOrEqualTo(600)
                .startsWith("*Earlier, and in full under Details:* Rochefort has fled.")
                .contains(" locks blades with Jussac");
        assertThat(story.details()).hasSize(31);
    }

    private Event exchange(FigureId opponent, int athosRolls, int opponentRolls) {
        Iterator<Integer> faces = List.of(athosRolls, opponentRolls).iterator();
        CombatFactors wounded = new CombatFactors(3, 1, false, 0, false, false, false);
        return new SwordEvent.Exchanged(
                ATHOS,
                opponent,
                fight.tables().combat().exchange(wounded, fight.stance(opponent, ATHOS, false), sides -> faces.next()));
    }
}
