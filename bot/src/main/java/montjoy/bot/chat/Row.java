package montjoy.bot.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** One row of controls under a message: up to five buttons, or a menu. */
public sealed interface Row {

    <R> R either(Function<Buttons, R> buttons, Function<Menu, R> menu);

    record Buttons(List<Button> buttons) implements Row {
        public static final int MOST = 5;

        @Override
        public <R> R either(Function<Buttons, R> ifButtons, Function<Menu, R> ifMenu) {
            return ifButtons.apply(this);
        }
    }

    record Menu(ControlId id, String prompt, List<Choice> choices) implements Row {
        public Menu {
            choices = Choice.fitting(choices);
        }

        @Override
        public <R> R either(Function<Buttons, R> ifButtons, Function<Menu, R> ifMenu) {
            return ifMenu.apply(this);
        }
    }

    /** As many rows as the buttons need, which may be none. */
    static List<Row> of(List<Button> buttons) {
        List<Row> rows = new ArrayList<>();
        for (int from = 0; from < buttons.size(); from += Buttons.MOST) {
            rows.add(new Buttons(List.copyOf(buttons.subList(from, Math.min(buttons.size(), from + Buttons.MOST)))));
        }
        return rows;
    }

    static List<Row> of(Button... buttons) {
        return of(List.of(buttons));
    }

    /** The rows with one more button, in the last of them that has room for it. With no room, they are as they were. */
    static List<Row> adding(List<Row> rows, Button button) {
        List<Row> grown = new ArrayList<>(rows);
        for (int i = rows.size() - 1; i >= 0; i--) {
            if (rows.get(i) instanceof Buttons row && row.buttons().size() < Buttons.MOST) {
                grown.set(
                        i,
                        new Buttons(Stream.concat(row.buttons().stream(), Stream.of(button))
                                .toList()));
                break;
            }
        }
        return grown;
    }
}
