package montjoy.bot.ruleset;

import java.util.List;
import java.util.function.Supplier;
import montjoy.bot.board.Action;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Card;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Row;
import montjoy.bot.draw.Picture;
import org.jspecify.annotations.Nullable;

/**
 * What a player is asked, and the controls that answer it. It says nothing of how they are laid out. Text is Markdown,
 * and any part may be empty.
 *
 * @param lines whatever the player needs to know to answer
 * @param note small print
 */
public record Panel(
        String heading,
        String prompt,
        List<String> lines,
        String note,
        List<Row> controls,
        @Nullable Supplier<Picture> picture,
        @Nullable Front front) {
    /** The page of a public panel that has all its controls, where its {@link Front} has only some. */
    public static final String MORE = "more";

    /** The likely choices and the fewest words, for a card that must fit a phone's screen. */
    public record Front(String prompt, String note, List<Card.Line> lines, List<Row> controls) {}

    public static Panel headed(String heading, List<Row> controls) {
        return new Panel(heading, "", List.of(), "", controls, null, null);
    }

    public static Panel asking(String prompt, List<Row> controls) {
        return new Panel("", prompt, List.of(), "", controls, null, null);
    }

    /** The public panel while everyone writes orders in secret. */
    public static Panel sealed(String heading, String note, ControlId id) {
        return headed(
                        heading,
                        Row.of(
                                Button.main(id.with(ControlVerbs.STANDING, ""), "My orders"),
                                readyButton(id, true),
                                Button.plain(id.with(ControlVerbs.ORDER, OrderCodec.AUTO), "Auto")))
                .noting(note);
    }

    /** The button that says that sealed orders are {@code ready}, or takes that back. */
    public static Button readyButton(ControlId id, boolean ready) {
        return ready
                ? Button.main(id.with(ControlVerbs.ORDER, OrderCodec.READY), "Ready")
                : Button.plain(id.with(ControlVerbs.ORDER, OrderCodec.NOT_READY), "Not ready");
    }

    public Panel listing(List<String> next) {
        return new Panel(heading, prompt, next, note, controls, picture, front);
    }

    public Panel fronted(Front next) {
        return new Panel(heading, prompt, lines, note, controls, picture, next);
    }

    public Panel noting(String next) {
        return new Panel(heading, prompt, lines, next, controls, picture, front);
    }

    public Panel showing(Supplier<Picture> next) {
        return new Panel(heading, prompt, lines, note, controls, next, front);
    }

    /** The Ready button, or its opposite, for the web table. */
    public static Action readyAction(boolean ready) {
        return action(readyButton(ControlId.of(ControlVerbs.ORDER, ""), ready));
    }

    public static Action autoAction() {
        return new Action("Auto", "plays all yours for you", OrderCodec.AUTO);
    }

    private static Action action(Button button) {
        return new Action(button.label(), "", button.id().argument());
    }
}
