package montjoy.bot.console;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Form;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Responder;
import montjoy.bot.chat.Row;
import montjoy.bot.store.FileNames;
import org.jspecify.annotations.Nullable;

/** Plays the part of Discord's client: who is speaking, where, and what they can press. */
public final class ConsoleSession {
    private static final Pattern WORD =
            Pattern.compile("(as|in|press|pick|submit)(?:\\s+(.*))?", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final int LONGEST_NAME = 100;

    /** A reply, and for each of its messages whether only the speaker sees it. */
    public record Turn(Reply reply, boolean fromPrivate) {
        public boolean isPrivate(Message message) {
            return message.delivery() == Message.Delivery.PRIVATE || (message.edits() && fromPrivate);
        }
    }

    private final Responder bot;
    private final VisibleControls screen = new VisibleControls();
    private Caller caller = new Caller(new ChannelId("console"), player("player"), false);
    private @Nullable Form form;

    public ConsoleSession(Responder bot) {
        this.bot = bot;
    }

    public Caller caller() {
        return caller;
    }

    public Turn say(String typed) {
        // Text copied from a web page has no-break spaces.
        String line = typed.replace("\uFEFF", "").replaceAll("\\h", " ").strip();
        try {
            Matcher word = WORD.matcher(line);
            if (line.isEmpty() || line.startsWith("#")) {
                return new Turn(Reply.of(), false);
            }
            if (!word.matches()) {
                Request request = CommandLine.read(line, caller, bot.commands());
                List<Message> due = bot.tickBefore(request).join();
                return shown(bot.answer(request).join().after(due), null);
            }
            String verb = word.group(1).toLowerCase(Locale.ROOT);
            if (word.group(2) == null) {
                throw new BadInput("`" + verb + "` needs something after it.");
            }
            return obey(verb, word.group(2));
        } catch (BadInput bad) {
            return new Turn(Reply.refusal(bad.why()), false);
        }
    }

    /** What could follow the start of a line, for the Tab key. */
    List<String> complete(String line) {
        if (line.startsWith("/order ")) {
            Request request = new Request(caller, "order", Map.of("orders", line.substring("/order ".length())));
            return bot.complete(request, "orders").join().stream()
                    .map(choice -> "/order " + choice.value())
                    .toList();
        }
        return bot.commands().stream().map(spec -> "/" + spec.path()).toList();
    }

    private Turn obey(String verb, String rest) {
        return switch (verb) {
            case "as" -> become(new Caller(caller.channel(), player(name(rest)), false));
            case "in" ->
                become(new Caller(new ChannelId(name(rest).replaceFirst("^#(?=.)", "")), caller.player(), false));
            case "press" -> use(refreshed().button(caller, rest));
            case "pick" -> use(refreshed().option(caller, rest));
            default -> submit(CommandLine.unquoted(rest));
        };
    }

    private Turn become(Caller next) {
        caller = next;
        form = null;
        return new Turn(Reply.of(), false);
    }

    /** A new console has no messages to scroll back to, so it fetches the game's present panel. */
    private VisibleControls refreshed() {
        if (screen.blankFor(caller)) {
            screen.show(
                    caller,
                    bot.answer(new Request(caller, "game status", Map.of()))
                            .join()
                            .messages(),
                    null);
        }
        return screen;
    }

    private Turn use(VisibleControls.Control control) {
        return shown(
                bot.answer(new Press(
                                caller,
                                control.id().toString(),
                                control.value(),
                                control.on().source(),
                                control.on().text()))
                        .join(),
                control.on());
    }

    private Turn submit(String text) {
        if (form == null) {
            throw new BadInput("No form is open.");
        }
        return shown(
                bot.answer(new Press(caller, form.id().toString(), text, Press.Source.FORM))
                        .join(),
                null);
    }

    private Turn shown(Reply answer, VisibleControls.@Nullable Posted source) {
        Reply reply = answer.finished();
        form = reply.form();
        if (form != null && !form.menus().isEmpty()) {
            ControlId id = form.id();
            return shown(
                    Reply.of(Message.privately(Markup.escape(form.title()))
                            .with(form.menus().stream()
                                    .<Row>map(it -> new Row.Menu(id, it.prompt(), it.choices()))
                                    .toList())),
                    null);
        }
        if (form != null) {
            return new Turn(Reply.of(Message.privately(form.title() + ": type `submit` and then the text.")), false);
        }
        screen.show(caller, reply.messages(), source);
        return new Turn(reply, source != null && source.source() == Press.Source.PRIVATE_MESSAGE);
    }

    static String name(String typed) {
        String name = Markup.oneLine(typed.replaceFirst("^\"(.+)\"$", "$1"));
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new BadInput("A name has 1 to " + LONGEST_NAME + " characters.");
        }
        return name;
    }

    static Player player(String name) {
        return new Player(new PlayerId(FileNames.of(name.toLowerCase(Locale.ROOT))), name);
    }
}
