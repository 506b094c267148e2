package montjoy.bot.console;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Card;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Row;
import montjoy.bot.chat.Signs;
import montjoy.bot.input.Lookup;
import org.jspecify.annotations.Nullable;

/** The messages with controls that a console user could scroll back to. */
final class VisibleControls {
    private static final int MOST_KEPT = 200;
    private static final String NUMBER = "\\d{1,3}";

    /** A message where it was posted. Only {@code owner} sees it, if it is private. */
    static final class Posted {
        private final ChannelId channel;
        private final @Nullable Player owner;
        private List<Row> rows;
        private String text = "";
        /** Those of its card, which a label finds though they are not listed. */
        private List<Row> unlisted = List.of();

        private Posted(ChannelId channel, @Nullable Player owner, List<Row> rows) {
            this.channel = channel;
            this.owner = owner;
            this.rows = rows;
        }

        String text() {
            return text;
        }

        Press.Source source() {
            return owner == null ? Press.Source.PUBLIC_MESSAGE : Press.Source.PRIVATE_MESSAGE;
        }
    }

    /** A button, or one entry of a menu. */
    record Control(
            Posted on, String label, ControlId id, @Nullable String value) {}

    /** Newest first. */
    private final Deque<Posted> posted = new ArrayDeque<>();

    static List<Button> buttons(List<Row> rows) {
        return rows.stream()
                .flatMap(row -> row.either(it -> it.buttons().stream(), menu -> Stream.<Button>empty()))
                .filter(button -> button.style() != Button.Style.DISABLED)
                .toList();
    }

    static List<Row.Menu> menus(List<Row> rows) {
        return rows.stream()
                .flatMap(row -> row.either(it -> Stream.<Row.Menu>empty(), Stream::of))
                .toList();
    }

    /** Edits come first, so that a new panel ends up in front of the one that it retires. */
    void show(Caller caller, List<Message> messages, @Nullable Posted source) {
        for (Message message : messages) {
            if (message.edits() && source != null) {
                source.rows = message.rows();
                source.unlisted = unlisted(message);
                if (messages.stream()
                        .allMatch(other -> other.edits() || other.rows().isEmpty())) {
                    posted.remove(source);
                    posted.addFirst(source);
                }
            } else if (!message.rows().isEmpty()) {
                posted.addFirst(new Posted(
                        caller.channel(),
                        message.delivery() == Message.Delivery.PRIVATE ? caller.player() : null,
                        message.rows()));
                posted.getFirst().text = message.text();
                posted.getFirst().unlisted = unlisted(message);
            }
        }
        while (posted.size() > MOST_KEPT) {
            posted.removeLast();
        }
    }

    boolean blankFor(Caller caller) {
        return visible(caller).findAny().isEmpty();
    }

    Control button(Caller caller, String wanted) {
        return find(
                caller,
                "button",
                wanted,
                on -> buttons(on, wanted).stream()
                        .map(it -> new Control(on, it.label(), it.id(), null))
                        .toList());
    }

    /** A card's own button is found only by its whole label, and only if no listed one answers to that. */
    private static List<Button> buttons(Posted on, String wanted) {
        List<Button> listed = buttons(on.rows);
        boolean answered = wanted.matches(NUMBER)
                || listed.stream().flatMap(it -> names(it.label()).stream()).anyMatch(wanted::equalsIgnoreCase);
        return answered
                ? listed
                : Stream.concat(
                                listed.stream(),
                                buttons(on.unlisted).stream()
                                        .filter(it -> it.label().equalsIgnoreCase(wanted))
                                        .limit(1))
                        .toList();
    }

    Control option(Caller caller, String wanted) {
        return find(
                caller,
                "menu option",
                wanted,
                on -> menus(on.rows).stream()
                        .flatMap(menu ->
                                menu.choices().stream().map(it -> new Control(on, it.label(), menu.id(), it.value())))
                        .toList());
    }

    /** A number counts through the newest message that has such controls; a label is looked for in older ones too. */
    private Control find(Caller caller, String kind, String wanted, Function<Posted, List<Control>> controls) {
        List<List<Control>> messages =
                visible(caller).map(controls).filter(list -> !list.isEmpty()).toList();
        if (messages.isEmpty()) {
            throw new BadInput("There is no " + kind + " here.");
        }
        if (wanted.matches(NUMBER)) {
            int number = Integer.parseInt(wanted);
            if (number < 1 || number > messages.get(0).size()) {
                throw new BadInput(
                        "The " + kind + "s are numbered 1 to " + messages.get(0).size() + ".");
            }
            return messages.get(0).get(number - 1);
        }
        List<Lookup<Control>> lookups = messages.stream()
                .map(list -> new Lookup<>(
                        kind, list.stream().map(VisibleControls::entry).toList()))
                .toList();
        return lookups.stream()
                .filter(lookup -> lookup.knows(wanted))
                .findFirst()
                .orElse(lookups.get(0))
                .find(wanted);
    }

    /** "Attack G2 Jussac · 4″" also answers to "Attack G2 Jussac" and "Attack Jussac". */
    private static List<String> names(String label) {
        String head = label.split(Signs.ASIDE, 2)[0];
        return List.of(head, label, head.replaceFirst("\\b[A-Z]\\d+ |^" + Signs.TICKED + "|^" + Signs.UNTICKED, ""));
    }

    private static Lookup.Entry<Control> entry(Control control) {
        List<String> names = names(control.label());
        return new Lookup.Entry<>(control, names.get(0), names);
    }

    private Stream<Posted> visible(Caller caller) {
        return posted.stream()
                .filter(it ->
                        it.channel.equals(caller.channel()) && (it.owner == null || it.owner.is(caller.player())));
    }

    private static List<Row> unlisted(Message message) {
        Card card = message.card();
        return card == null ? List.of() : card.controls();
    }
}
