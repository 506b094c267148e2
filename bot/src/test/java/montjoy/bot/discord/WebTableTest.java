package montjoy.bot.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import montjoy.bot.club.Page;
import montjoy.bot.club.Phone;
import montjoy.engine.geometry.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Anne plays by touch on the web table, and Ben by the buttons in Discord. */
class WebTableTest {
    @RegisterExtension
    final DiscordClub club = new DiscordClub();

    @Test
    void aWholeFightIsPlayedBetweenThePageAndTheChannel(@TempDir Path data) {
        try (Phone phone = new Phone(data)) {
            club.start(data);
            club.serveTheWebTable();
            Client anne = club.as(Person.ANNE, Place.TEXT);
            Client ben = club.as(Person.BEN, Place.TEXT);
            anne.slash("game new", "scenario:duel");
            anne.slash("game join");
            ben.slash("game join");
            anne.slash("game start");
            Post link = anne.press(newest(), "Table").post();
            assertThat(link.isPrivate).isTrue();
            Page page = new Page(link.text.replaceFirst("(?s).*<(http[^>]+)>.*", "$1"));
            phone.open(page.link());

            int attacks = 0;
            int pushes = 0;
            for (JsonNode view = page.view(); !view.get("stage").asText().equals("over"); view = page.view()) {
                phone.await(".table[data-decision='" + view.get("decision") + "']");
                phone.settle();
                if (view.at("/sides/1/awaited").asBoolean()) {
                    phone.until(
                            "card for Ben",
                            () -> newest().isCard && !newest().labels().isEmpty());
                    ben.press(newest(), newest().labels().get(0));
                    continue;
                }
                String before = newest().text;
                Point enemy = Page.place(view, "G1", false);
                if (phone.text(".asked").contains("the way that you push")) {
                    pushes++;
                    phone.drag(enemy, new Point(enemy.x() + 2, enemy.y()));
                } else {
                    phone.tap(enemy);
                    String order = phone.text(".main-button");
                    attacks += order.contains("% to win") ? 1 : 0;
                    phone.press(order.lines().findFirst().orElseThrow());
                }
                phone.until("post in the channel", () -> !newest().text.equals(before));
            }

            phone.await("[data-stage=over]");
            phone.until("result in the channel", () -> newest().files.contains("report.html"));
            assertThat(attacks).isPositive();
            assertThat(pushes).isPositive();
            assertThat(newest().text).contains(phone.text(".asked h2").substring(0, 12));
            phone.assertSound();
            assertThat(club.log()).allMatch(line -> line.startsWith("INFO") && !line.contains(page.token()));
        }
    }

    private Post newest() {
        List<Post> posts = club.discord.publicPosts(Place.TEXT);
        return posts.get(posts.size() - 1);
    }
}
