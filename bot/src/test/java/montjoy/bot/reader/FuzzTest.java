package montjoy.bot.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.input.OrderText;
import montjoy.bot.quick.QuickReplies;
import montjoy.bot.ruleset.OrderResult;
import montjoy.engine.dice.TrialDice;
import montjoy.engine.game.Transition;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever is typed, reading never throws, a refusal changes nothing, and every button that is offered works. */
class FuzzTest {
    private static final int LINES = Integer.getInteger("lines", 80);
    private static final List<String> ODD = List.of(
            ",",
            ".",
            "0",
            "-3",
            "2,5",
            "1.5,2.5",
            "3/8",
            "99999999999",
            "1e9",
            "12,8",
            "6",
            "2",
            "4\"",
            "E1",
            "E11",
            "F1",
            "F1g",
            "M1",
            "G5",
            "R1",
            "😀",
            "\u202E",
            "`",
            "@",
            "é",
            "and",
            "as");

    static Stream<String> situations() {
        return Stream.of(
                "deploy",
                "english",
                "raid",
                "fight",
                "own-duel",
                "own-hold",
                "own-move",
                "own-shoot",
                "own-charge",
                "own-fight",
                "own-rout");
    }

    @ParameterizedTest
    @MethodSource("situations")
    void anyLineIsObeyedOrRefused(String situation) throws IOException {
        Situation now = Situation.called(situation);
        List<String> lines = new ArrayList<>(Files.readAllLines(Path.of("src/test/resources/hard-lines.txt")));
        lines.addAll(lines(situation));
        SoftAssertions all = new SoftAssertions();
        for (String line : lines) {
            all.assertThatCode(() -> {
                        OrderResult result = now.say(line);
                        result.offers().stream()
                                .flatMap(List::stream)
                                .forEach(offer -> assertThat(
                                                now.say(offer.code()).refusalLines())
                                        .as(offer.code())
                                        .isEmpty());
                        assertThat(result.rejections().isEmpty()
                                        || situation.equals("fight")
                                        || result.step().equals(Transition.at(now.state())))
                                .isTrue();
                    })
                    .as(line)
                    .doesNotThrowAnyException();
        }
        all.assertAll();
    }

    @Test
    void anyLineOfARulingIsReadOrRefused() throws IOException {
        QuickReplies replies = new QuickReplies(Situation.CATALOG.quick(), new TrialDice());
        SoftAssertions all = new SoftAssertions();
        for (String line : lines("own")) {
            all.assertThatCode(() -> Situation.CATALOG.configured().stream()
                            .flatMap(it -> it.resolver().apply(line).stream())
                            .flatMap(it -> it.all().stream())
                            .forEach(ruling -> {
                                Throwable thrown = catchThrowable(
                                        () -> replies.rule(Caller.nobody(new ChannelId("c")), ruling.call()));
                                assertThat(thrown == null || thrown instanceof BadInput)
                                        .as("%s", thrown)
                                        .isTrue();
                            }))
                    .as(line)
                    .doesNotThrowAnyException();
        }
        all.assertAll();
    }

    /** Real lines, with words swapped for those of others. */
    private static List<String> lines(String situation) throws IOException {
        List<String[]> rows = Files.readAllLines(Path.of("src/test/resources/phrases.tsv")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t", -1))
                .toList();
        List<String> seeds = rows.stream()
                .filter(it -> it[0].startsWith(situation.split("-", 2)[0]))
                .map(it -> it[1])
                .toList();
        List<String> words = new ArrayList<>(ODD);
        rows.forEach(it -> words.addAll(List.of(it[1].split(" ", -1))));
        Random random = new Random(situation.hashCode());
        return Stream.generate(() -> {
                    List<String> line = new ArrayList<>(
                            List.of(seeds.get(random.nextInt(seeds.size())).split(" ", -1)));
                    for (int edits = random.nextInt(4); edits >= 0; edits--) {
                        line.add(
                                random.nextInt(line.size() + 1),
                                random.nextInt(3) == 0
                                        ? ODD.get(random.nextInt(ODD.size()))
                                        : words.get(random.nextInt(words.size())));
                        if (random.nextBoolean()) {
                            line.remove(random.nextInt(line.size()));
                        }
                    }
                    return String.join(" ", line);
                })
                .filter(it -> !OrderText.split(it).isEmpty())
                .limit(LINES)
                .toList();
    }
}
