package montjoy.bot.own;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Row;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;

/** Six players at one real table, each with their own dice, and an umpire who has no seat. */
class EveningTest extends ClubNight {
    private static final Map<String, String> CAST = new TreeMap<>(Map.of(
            "Ann",
            "Athos",
            "Bob",
            "Porthos",
            "Cat",
            "Aramis, D'Artagnan",
            "Dan",
            "Rochefort",
            "Eve",
            "Jussac",
            "Fay",
            "Bicarat"));

    private final Random table = new Random(1625);
    private final Set<String> throwers = new TreeSet<>();
    private Answer card;

    @Test
    void aTavernFightIsPlayedOutByTaps() {
        club.packed().ok("as Uma", "/game new scenario:tavern table:own dice:players turns:2");
        CAST.forEach((name, figures) -> club.ok("as " + name, "/game join figures:" + figures));
        card = club.ok("/game start");
        playUntil(() -> club.game().started());

        umpire("play");
        umpire("objective side:Guards text:take Athos alive");
        umpire("modifier figure:Athos by:-1 reason:too much wine lasts:until-removed");
        umpire("add side:Guards figures:2 watchmen, average");
        playUntil(() -> club.game().state().turn() == 2);
        club.restart();
        umpire("turns 2");
        playUntil(() -> club.game().over());

        assertThat(throwers).containsAll(CAST.keySet()).contains("Uma");
        assertThat(card.text()).contains("take Athos alive");
        assertThat(club.game().state().turn()).isGreaterThan(2);
        assertThat(details()).contains("-1 too much wine", "Watchman 2");
        assertThat(club.ok("/club history").text()).contains("not rated");
    }

    private void umpire(String command) {
        Answer answer = club.as("Uma").ok("/umpire " + command);
        card = answer.buttons().size() > 1 ? answer : card;
    }

    private void playUntil(BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            List<Player> awaited = club.game().awaited();
            club.as(awaited.get(table.nextInt(awaited.size())).name());
            if (club.game().throwing() != null) {
                throwers.add(club.caller().player().name());
                card = club.press(
                        card.button(table.nextInt(8) == 0 ? "Roll for me" : String.valueOf(1 + table.nextInt(6))));
            } else if (!card.menus().isEmpty()) {
                Row.Menu attacks = card.menus().get(0);
                card = club.press(attacks.id(), attacks.choices().get(0).value(), Press.Source.PUBLIC_MESSAGE);
            } else {
                card = club.press(card.buttons().get(0).id());
            }
            assertThat(card.ok()).as(card.text()).isTrue();
        }
    }
}
