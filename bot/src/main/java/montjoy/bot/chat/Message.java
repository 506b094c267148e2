package montjoy.bot.chat;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One message, in Discord's Markdown. Nobody is notified but those in {@code pings}.
 *
 * @param marked its text, with {@link DiceMarks}
 */
public record Message(
        Delivery delivery,
        String marked,
        List<Row> rows,
        List<Attachment> files,
        List<Player> pings,
        @Nullable Card card) {
    public static final int LONGEST = 2000;

    public enum Delivery {
        PUBLIC,
        /** Seen only by the caller. */
        PRIVATE,
        /** Takes the place of the message whose control was used. */
        REPLACE,
        /** Changes only the controls of that message. If it is a card, that retires it. */
        CONTROLS
    }

    public static Message of(Delivery delivery, String text) {
        return new Message(delivery, text, List.of(), List.of(), List.of(), null);
    }

    public static Message publicly(String text) {
        return of(Delivery.PUBLIC, text);
    }

    public static Message privately(String text) {
        return of(Delivery.PRIVATE, text);
    }

    public static Message controls(List<Row> rows) {
        return of(Delivery.CONTROLS, "").with(rows);
    }

    public String text() {
        return DiceMarks.plain(marked);
    }

    public boolean edits() {
        return delivery == Delivery.REPLACE || delivery == Delivery.CONTROLS;
    }

    public Message with(List<Row> more) {
        return new Message(
                delivery,
                marked,
                rows.isEmpty()
                        ? more
                        : Stream.concat(rows.stream(), more.stream()).toList(),
                files,
                pings,
                card);
    }

    public Message attaching(List<Attachment> more) {
        return new Message(
                delivery,
                marked,
                rows,
                Stream.concat(files.stream(), more.stream()).toList(),
                pings,
                card);
    }

    /** With its slow files made. */
    public Message finished() {
        return new Message(delivery, marked, rows, Attachment.allMade(files), pings, card);
    }

    public Message pinging(List<Player> players) {
        return new Message(delivery, marked, rows, files, players, card);
    }

    public Message laidOut(@Nullable Card next) {
        return new Message(delivery, marked, rows, files, pings, next);
    }

    public Message delivered(Delivery next) {
        return new Message(next, marked, rows, files, pings, card);
    }

    /** As Discord gets it: what its card has for the record goes first, by itself. */
    public List<Message> parts() {
        if (card == null || card.earlier().isEmpty()) {
            return List.of(this);
        }
        Card record = Card.record(card.place(), card.earlier(), card.details());
        return List.of(
                publicly(card.earlier()).with(record.rows()).laidOut(record),
                new Message(delivery, card.text(), rows, files, pings, card.alone()));
    }

    /** Text that is too long for one message loses its middle, and goes whole into a file. */
    public Message fitted() {
        String text = text();
        if (text.length() <= LONGEST) {
            return this;
        }
        String last = Markup.shorten(text.substring(text.lastIndexOf('\n') + 1), LONGEST / 4);
        String gap = "\n… (the attached file has it all)\n";
        String shown = Pages.of(text.lines().toList(), LONGEST - gap.length() - last.length())
                        .get(0)
                + gap
                + last;
        return new Message(delivery, shown, rows, files, pings, card)
                .attaching(List.of(Attachment.text("message.txt", Markup.plain(text), "The whole message")));
    }
}
