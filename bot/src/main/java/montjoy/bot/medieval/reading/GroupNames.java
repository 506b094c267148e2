package montjoy.bot.medieval.reading;

import java.util.regex.Pattern;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.engine.text.Names;

/** The names that players give to groups. Each must be something that an order can hold. */
public final class GroupNames {
    private static final int LONGEST = 40;

    private GroupNames() {}

    private static final Pattern SOUND =
            Pattern.compile("(?!(all|everyone|nearest|general|[a-z]\\d+|group .*)$)[^,;]*\\p{L}[^,;]*");

    /** A list's name for a group. One that an order could not hold, such as "2" or "General", is put after its {@code troops}. */
    public static String mended(String typed, String troops) {
        String name = typed.replaceAll("[,;] ?", " ").strip();
        return checked(
                SOUND.matcher(Names.fold(name)).matches() ? name : troops + " " + name.replaceFirst("(?i)^group ", ""));
    }

    /** Without its quote marks. */
    public static String checked(String typed) {
        String name =
                Markup.oneLine(typed).replaceAll("^[\"“‘']+|[\"”’']+$", "").strip();
        if (name.length() > LONGEST || !SOUND.matcher(Names.fold(name)).matches()) {
            throw new BadInput(
                    Markup.quote(name) + " will not do as a name. Give one as in `detach 4 pikes as Guard`: up to "
                            + LONGEST + " characters, with no comma, and not a figure's id.");
        }
        return name;
    }
}
