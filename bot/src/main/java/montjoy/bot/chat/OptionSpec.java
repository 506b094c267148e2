package montjoy.bot.chat;

import java.util.List;

/** One option of a command. For a number, {@code least} and {@code most} bound its value; for text, its length; for a file, its bytes. */
public record OptionSpec(
        String name,
        String description,
        Type type,
        boolean required,
        boolean completes,
        List<String> choices,
        int least,
        int most) {

    public enum Type {
        TEXT,
        NUMBER,
        FLAG,
        /** Someone in the server. */
        PERSON,
        FILE
    }

    public static OptionSpec text(String name, String description, int longest) {
        return new OptionSpec(name, description, Type.TEXT, false, false, List.of(), 1, longest);
    }

    /** Text with autocomplete. */
    public static OptionSpec suggested(String name, String description, int longest) {
        return new OptionSpec(name, description, Type.TEXT, false, true, List.of(), 1, longest);
    }

    public static OptionSpec oneOf(String name, String description, List<String> choices) {
        return new OptionSpec(name, description, Type.TEXT, false, false, choices, 1, Choice.LONGEST);
    }

    public static OptionSpec number(String name, String description, int least, int most) {
        return new OptionSpec(name, description, Type.NUMBER, false, false, List.of(), least, most);
    }

    public static OptionSpec flag(String name, String description) {
        return new OptionSpec(name, description, Type.FLAG, false, false, List.of(), 0, 1);
    }

    public static OptionSpec person(String name, String description) {
        return new OptionSpec(name, description, Type.PERSON, false, false, List.of(), 1, Choice.LONGEST);
    }

    public static OptionSpec file(String name, String description, int largest) {
        return new OptionSpec(name, description, Type.FILE, false, false, List.of(), 0, largest);
    }

    /** @throws BadInput unless the text is a whole number within the bounds */
    public String checkNumber(String value) {
        if (!value.matches("-?\\d{1,9}") || Integer.parseInt(value) < least || Integer.parseInt(value) > most) {
            throw new BadInput("`" + name + "` takes a whole number from " + least + " to " + most + ".");
        }
        return value;
    }

    public OptionSpec needed() {
        return new OptionSpec(name, description, type, true, completes, choices, least, most);
    }
}
