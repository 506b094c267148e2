package montjoy.bot.swordplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.chat.Button;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;

class PushOfferTest extends ClubNight {
    @Test
    void anAttackByButtonStopsForAPushThatMattersAndATypedOneNever() {
        assertThat(pushesAsked("press Attack"))
                .isNotEmpty()
                .allSatisfy(labels -> assertThat(labels).anyMatch(it -> it.matches("Push (into|off) .*")));
        assertThat(pushesAsked("/order attack nearest")).isEmpty();
    }

    /** The card's buttons, each time that a fight stopped for a push. */
    private List<List<String>> pushesAsked(String attack) {
        List<List<String>> asked = new ArrayList<>();
        club.ok("in " + attack.length());
        Answer card = club.start(TAVERN + " turns:6");
        while (!club.game().over()) {
            if (card.text().contains("Which way?")) {
                asked.add(card.first().card().rows().stream()
                        .flatMap(row -> row.either(it -> it.buttons().stream(), menu -> Stream.<Button>empty()))
                        .map(Button::label)
                        .toList());
            }
            card = club.asAwaited()
                    .ok(
                            card.labels().stream()
                                                    .filter(it -> it.startsWith("Attack"))
                                                    .count()
                                            == 1
                                    ? attack
                                    : "/order auto");
        }
        return asked;
    }
}
