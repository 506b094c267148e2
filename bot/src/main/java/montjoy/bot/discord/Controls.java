package montjoy.bot.discord;

import java.util.List;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Form;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Row;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.label.Label;
import net.dv8tion.jda.api.components.selections.SelectOption;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textinput.TextInput;
import net.dv8tion.jda.api.components.textinput.TextInputStyle;
import net.dv8tion.jda.api.modals.Modal;

/** Our buttons, menus and forms as JDA's. */
final class Controls {
    private Controls() {}

    static ActionRow row(Row row) {
        return row.either(
                it -> ActionRow.of(it.buttons().stream().map(Controls::button).toList()),
                it -> ActionRow.of(menu(it).build()));
    }

    static net.dv8tion.jda.api.components.buttons.Button button(Button button) {
        ButtonStyle style = switch (button.style()) {
            case MAIN -> ButtonStyle.PRIMARY;
            case PLAIN, DISABLED -> ButtonStyle.SECONDARY;
            case DANGER -> ButtonStyle.DANGER;
        };
        return net.dv8tion.jda.api.components.buttons.Button.of(
                        style, button.id().toString(), button.label())
                .withDisabled(button.style() == Button.Style.DISABLED);
    }

    static Modal modal(Form form) {
        List<Label> fields = form.menus().isEmpty()
                ? List.of(Label.of(
                        form.label(),
                        TextInput.create("text", TextInputStyle.PARAGRAPH)
                                .setPlaceholder(form.example())
                                .build()))
                : form.menus().stream()
                        .map(it -> Label.of(
                                it.prompt(),
                                menu(it).setDefaultValues(it.choices().get(0).value())
                                        .build()))
                        .toList();
        return Modal.create(form.id().toString(), form.title())
                .addComponents(fields)
                .build();
    }

    private static StringSelectMenu.Builder menu(Row.Menu menu) {
        return StringSelectMenu.create(menu.id().toString())
                .setPlaceholder(Markup.shorten(menu.prompt(), StringSelectMenu.PLACEHOLDER_MAX_LENGTH))
                .addOptions(menu.choices().stream()
                        .map(it -> SelectOption.of(it.label(), it.value())
                                .withDescription(it.detail().isEmpty() ? null : it.detail()))
                        .toList());
    }
}
