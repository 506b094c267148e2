package montjoy.bot.club;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Card;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.DiceMarks;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Row;

/** What Discord would reject. The club holds every reply of every test to it. */
final class MessageLimits {
    private MessageLimits() {}

    static void check(Reply reply) {
        for (Message message : reply.messages()) {
            assertThat(message.text()).hasSizeLessThanOrEqualTo(2000).doesNotContain("Something went wrong");
            assertThat(message.text().isBlank())
                    .as("only a change of controls has no text")
                    .isEqualTo(message.delivery() == Message.Delivery.CONTROLS);
            assertThat(message.rows()).hasSizeLessThanOrEqualTo(5);
            assertThat(message.files())
                    .hasSizeLessThanOrEqualTo(10)
                    .allSatisfy(file -> assertThat(file.description()).hasSizeLessThanOrEqualTo(1024));
            assertThat(message.rows().stream()
                            .flatMap(row -> row.either(MessageLimits::ids, MessageLimits::ids))
                            .map(ControlId::toString))
                    .doesNotHaveDuplicates()
                    .allSatisfy(id -> assertThat(id).hasSizeBetween(1, 100));
            message.parts().stream().map(Message::card).filter(Objects::nonNull).forEach(MessageLimits::check);
            if (!message.pings().isEmpty()) {
                assertThat(message.delivery())
                        .as("only a new public message notifies")
                        .isEqualTo(Message.Delivery.PUBLIC);
            }
        }
    }

    /** For a menu or for autocomplete. */
    static void check(List<Choice> choices) {
        assertThat(choices).hasSizeLessThanOrEqualTo(25).allSatisfy(choice -> {
            assertThat(choice.label()).hasSizeBetween(1, 100);
            assertThat(choice.value()).hasSizeBetween(1, 100);
            assertThat(choice.detail()).hasSizeLessThanOrEqualTo(100);
        });
        assertThat(choices.stream().map(Choice::value)).doesNotHaveDuplicates();
    }

    private static void check(Card card) {
        assertThat(DiceMarks.plain(card.story()
                        + card.news()
                        + card.prompt()
                        + card.lines().stream().map(Card.Line::text).collect(joining())))
                .hasSizeBetween(1, 4000);
        List<ControlId> ids = card.controls().stream()
                .flatMap(row -> row.either(MessageLimits::ids, MessageLimits::ids))
                .toList();
        assertThat(ids).doesNotHaveDuplicates();
        // Its container, three texts and up to three files are parts too.
        assertThat(ids.size()
                        + card.rows().size()
                        + 2 * card.lines().size()
                        + (card.lines().isEmpty() ? 7 : 4))
                .isLessThanOrEqualTo(40);
    }

    private static Stream<ControlId> ids(Row.Buttons row) {
        assertThat(row.buttons())
                .hasSizeBetween(1, 5)
                .allSatisfy(button -> assertThat(button.label()).hasSizeBetween(1, 80));
        return row.buttons().stream().map(Button::id);
    }

    private static Stream<ControlId> ids(Row.Menu menu) {
        assertThat(menu.prompt()).hasSizeBetween(1, 150);
        assertThat(menu.choices()).isNotEmpty();
        check(menu.choices());
        return Stream.of(menu.id());
    }
}
