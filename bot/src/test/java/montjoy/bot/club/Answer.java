package montjoy.bot.club;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Card;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Row;

/** A reply, as a test reads it. */
public record Answer(Reply reply) {
    public boolean ok() {
        return reply.ok();
    }

    public List<Message> messages() {
        return reply.messages();
    }

    public Message first() {
        return messages().get(0);
    }

    public Map<String, Object> result() {
        return reply.result();
    }

    /** Every message as it reads, without the Markdown. */
    public String text() {
        return Markup.plain(markdown());
    }

    public String markdown() {
        return messages().stream().map(Message::text).collect(joining("\n"));
    }

    /** The messages that were delivered in that way. */
    public Answer only(Message.Delivery delivery) {
        return new Answer(Reply.of(
                messages().stream().filter(it -> it.delivery() == delivery).toList()));
    }

    /** A card's place only puts cards in order, and is never sent. */
    private static List<Object> shown(Card card) {
        return card == null
                ? List.of()
                : Arrays.asList(
                        card.kind(),
                        card.colour(),
                        card.earlier(),
                        card.story(),
                        card.news(),
                        card.prompt(),
                        card.lines(),
                        card.rows(),
                        card.details());
    }

    /** All that it shows, pictures included, for comparing two answers. */
    public String whole() {
        return ok() + " " + result()
                + messages().stream()
                        .map(it -> it.delivery()
                                + it.text()
                                + it.rows()
                                + shown(it.card())
                                + it.pings()
                                + it.files().stream()
                                        .map(file -> file.name()
                                                + file.description()
                                                + file.inText().text()
                                                + Arrays.hashCode(file.bytes()))
                                        .toList())
                        .toList();
    }

    public List<String> pinged() {
        return messages().stream()
                .flatMap(it -> it.pings().stream())
                .map(Player::name)
                .toList();
    }

    public List<Button> buttons() {
        return rows().flatMap(row -> row.either(it -> it.buttons().stream(), menu -> Stream.<Button>empty()))
                .toList();
    }

    public List<String> labels() {
        return buttons().stream().map(Button::label).toList();
    }

    public List<Row.Menu> menus() {
        return rows().flatMap(row -> row.either(it -> Stream.<Row.Menu>empty(), Stream::of))
                .toList();
    }

    /** The id of the first button whose label starts so. */
    public ControlId button(String label) {
        return buttons().stream()
                .filter(it -> it.label().startsWith(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no " + label + " among " + labels()))
                .id();
    }

    public Attachment file(String name) {
        return messages().stream()
                .flatMap(it -> it.files().stream())
                .filter(it -> it.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no file " + name));
    }

    private Stream<Row> rows() {
        return messages().stream().flatMap(it -> it.rows().stream());
    }
}
