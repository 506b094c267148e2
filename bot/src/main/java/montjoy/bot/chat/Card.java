package montjoy.bot.chat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How Discord lays a message out, in Markdown. Its message's own text and controls say the same more plainly, for the
 * console and for when a card is refused. Any text may be empty.
 *
 * @param earlier goes into the channel's record, as a message ahead of this one
 * @param story is shown first, and is what stays behind when a newer card takes this one's place
 * @param news is shown with it, and does not stay
 * @param prompt goes under the picture
 * @param details opens every die of the story
 */
public record Card(
        Kind kind,
        Place place,
        int colour,
        String earlier,
        String story,
        String news,
        String prompt,
        List<Line> lines,
        List<Row> rows,
        @Nullable Button details) {
    public static final int NO_COLOUR = 0x8A7A5C;
    /** Discord allows a card 40 parts, of which each line takes three. */
    public static final int MOST_LINES = 8;

    public enum Kind {
        LOBBY,
        LIVE,
        /** What stays behind. */
        RECORD,
        /** The end of a game, which no card replaces. */
        RESULT,
        /** One that only its caller sees. */
        PRIVATE
    }

    /** Where it stands in its game. Two cards of one {@code chapter} tell the same story, or the later tells more of it. */
    public record Place(String game, long chapter, long revision) {
        public static final Place NOWHERE = new Place("", -1, -1);

        public boolean sameChapter(Place other) {
            return game.equals(other.game) && chapter == other.chapter;
        }

        public boolean before(Place other) {
            return game.equals(other.game) && revision < other.revision;
        }
    }

    /** Text with a button beside it. */
    public record Line(String text, Button button) {}

    /** A message that has no card of its own, for editing one that had: Discord never turns a card back. */
    public static Card of(Message message) {
        return new Card(
                Kind.PRIVATE, Place.NOWHERE, NO_COLOUR, "", "", message.marked(), "", List.of(), message.rows(), null);
    }

    public static Card record(Place place, String text, @Nullable Button details) {
        return new Card(
                Kind.RECORD,
                place,
                NO_COLOUR,
                "",
                text,
                "",
                "",
                List.of(),
                details == null ? List.of() : Row.of(details),
                details);
    }

    /** The record of this card's story and then the next's. */
    public Card followedBy(Card next) {
        Button both = details == null || next.details == null
                ? (details == null ? next.details : details)
                : new Button(
                        details.id().with(details.id().verb(), next.details.id().argument()),
                        details.label(),
                        details.style());
        return record(next.place, story + "\n" + next.story, both);
    }

    /** Without what goes ahead of it. */
    Card alone() {
        return new Card(kind, place, colour, "", story, news, prompt, lines, rows, details);
    }

    String text() {
        return (Stream.of(story, news).filter(it -> !it.isEmpty()).collect(Collectors.joining("\n")) + "\n\n" + prompt)
                .strip();
    }

    /** Its lines' buttons too. */
    public List<Row> controls() {
        return Stream.concat(Row.of(lines.stream().map(Line::button).toList()).stream(), rows.stream())
                .toList();
    }
}
