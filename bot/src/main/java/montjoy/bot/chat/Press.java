package montjoy.bot.chat;

import org.jspecify.annotations.Nullable;

/** A button pressed, a menu's choice, or a form's text. The last two have a {@code value}. The controls of one that is {@code onCard} cannot be changed apart from its text. */
public record Press(
        Caller caller, String controlId, @Nullable String value, Source source, String messageText, boolean onCard) {
    public Press(Caller caller, String controlId, @Nullable String value, Source source, String messageText) {
        this(caller, controlId, value, source, messageText, false);
    }

    /** For a control whose message does not matter. */
    public Press(Caller caller, String controlId, @Nullable String value, Source source) {
        this(caller, controlId, value, source, "");
    }

    /** Where the control was. */
    public enum Source {
        PUBLIC_MESSAGE,
        PRIVATE_MESSAGE,
        FORM
    }
}
