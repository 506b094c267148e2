package montjoy.bot.input;

import montjoy.bot.chat.Button;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Signs;

/**
 * A legal order, ready to be a button, a menu entry or a suggestion. All its text is plain.
 *
 * @param brief what fits on a button after the label, such as "3.9″ · 58%"
 * @param code as a control carries it
 * @param typed as a player would type it, with names
 */
public record OrderOption(String label, String brief, String detail, String code, String typed) {

    public Button button(ControlId id, Button.Style style) {
        return new Button(id.with(id.verb(), code), brief.isEmpty() ? label : label + Signs.ASIDE + brief, style);
    }

    public OrderOption worded(String otherLabel, String otherBrief) {
        return new OrderOption(otherLabel, otherBrief, detail, code, typed);
    }

    public Choice choice() {
        return new Choice(label, code, detail);
    }
}
