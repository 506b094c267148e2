package montjoy.bot.discord;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Row;

/** What to send in place of a message that was refused. The result in it is already saved, so it has to be told. */
final class MessageFallback {
    private static final int MOST_ROWS = 5;
    private static final String NO_FILES =
            "\n-# I could not attach the file. `/map text:True` draws the map without one.";
    private static final String NO_CONTROLS = "\n-# I could not show the buttons. `/order` takes typed orders.";

    private MessageFallback() {}

    /** Each step gives up as little as it can: first a card's layout, then whatever breaks a limit, then the files, and last the controls. */
    static Optional<Message> than(Message refused) {
        if (refused.card() != null) {
            return Optional.of(refused.laidOut(null));
        }
        Message mended = changed(refused, "", sound(refused.rows()), refused.files());
        if (!mended.equals(refused)) {
            return Optional.of(mended);
        }
        if (!refused.files().isEmpty()) {
            return Optional.of(changed(refused, NO_FILES, refused.rows(), List.of()));
        }
        return refused.rows().isEmpty()
                ? Optional.empty()
                : Optional.of(changed(refused, NO_CONTROLS, List.of(), List.of()));
    }

    private static Message changed(Message message, String note, List<Row> rows, List<Attachment> files) {
        String text = Markup.shorten(message.text(), Message.LONGEST - note.length()) + note;
        return new Message(message.delivery(), text, rows, files, message.pings(), null);
    }

    /** The controls that JDA will build, with no id twice, in as many rows as fit. */
    private static List<Row> sound(List<Row> rows) {
        Set<String> ids = new HashSet<>();
        return rows.stream()
                .flatMap(row -> row.either(
                        buttons -> Row.of(buttons.buttons().stream()
                                        .filter(button -> builds(button)
                                                && ids.add(button.id().toString()))
                                        .toList())
                                .stream(),
                        menu -> Stream.of(row)
                                .filter(it -> builds(it) && ids.add(menu.id().toString()))))
                .limit(MOST_ROWS)
                .toList();
    }

    private static boolean builds(Button button) {
        return builds(new Row.Buttons(List.of(button)));
    }

    private static boolean builds(Row row) {
        try {
            Controls.row(row);
            return true;
        } catch (IllegalArgumentException | IllegalStateException refused) {
            return false;
        }
    }
}
