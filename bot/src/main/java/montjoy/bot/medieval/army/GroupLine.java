package montjoy.bot.medieval.army;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import montjoy.bot.army.RawEntry;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.engine.medieval.model.LeaderNames;

/** One line of a medieval list: {@code 4 mounted knights "The Van" (general: Clisson)}. */
final class GroupLine {
    private static final String HORSE = "mounted|horse|on horse(?:back)?|cavalry|mtd\\.?";
    private static final String FOOT = "dismounted|unmounted|(?:on )?foot|infantry";
    private static final Pattern MOUNT =
            Pattern.compile("(?i)^(" + HORSE + "|" + FOOT + ") | (" + HORSE + "|" + FOOT + ")$");
    private static final Pattern QUOTED = Pattern.compile("[\"“„«]([^\"“”»]+)[\"“”»]|(?<!\\S)['‘](.+)['’](?![^\\s,(])");
    private static final Pattern HEADED = Pattern.compile("([^:,(\\d][^:,(]*): ?(.*\\p{L}{2}.*)");
    private static final Pattern NOTES =
            Pattern.compile("(?i)[,()\\[\\]=]| [-–—] |: (?=x? ?\\d)| (?=(?:with|led by) )");
    private static final Pattern COUNTED = Pattern.compile(
            "(?i)(-?\\d[\\d.]*)(?: ?[x×](?= |\\p{Lu})| ?×)? ?(\\D.*)|(.+?)(?: [x×]? ?|×)(\\d[\\d.]*)x?");
    private static final Pattern GENERAL =
            Pattern.compile("(?i)(?:(?:with|incl\\.?|including) )?(?:the )?general(?::? (.+))?|led by (.+)");
    private static final Pattern OTHERS = Pattern.compile("(?i)(?:with|personalit(?:y|ies):?) (.+)");
    private static final Pattern PRICE = Pattern.compile("(?i)@? ?\\d+ ?(?:pts?|points?)\\b\\.?(?: each)?");
    private static final Pattern LEADING_NUMBER = Pattern.compile("(\\d+) ?(?:[-–—:,=] |[:,])(?=.*\\p{L})(.+)");
    private static final String LEADER = "(?i)general|warlord|commander";

    private GroupLine() {}

    static RawEntry read(String line) {
        RawEntry rawEntry = new RawEntry();
        Matcher quoted = QUOTED.matcher(line);
        if (quoted.find()) {
            rawEntry.with(RawEntry.Part.NAME, requireNonNullElse(quoted.group(1), quoted.group(2)));
        }
        String rest = quoted.replaceFirst(",").replaceFirst("^[,: ]+", "");
        rawEntry.with(
                RawEntry.Part.POINTS,
                PRICE.matcher(rest)
                        .results()
                        .map(MatchResult::group)
                        .findFirst()
                        .orElse(""));
        rest = PRICE.matcher(rest)
                .replaceAll(",")
                .replaceAll(" [-–—] ?,", ",")
                .replaceAll("[(\\[], ?[)\\]]", ",")
                .replaceFirst("^[-–—,: ]+(?!\\d)|^[,:][-–—,: ]*", "")
                .replaceFirst(": ?(?=" + LEADER + "$)", ",");
        Matcher leading = LEADING_NUMBER.matcher(rest);
        if (leading.matches()) {
            rawEntry.with(RawEntry.Part.NUMBER, leading.group(1));
            rest = leading.group(2).strip();
        }
        Matcher headed = HEADED.matcher(rest);
        if (headed.matches()) {
            boolean leads = headed.group(1).equalsIgnoreCase(LeaderNames.GENERAL);
            rawEntry.with(leads ? RawEntry.Part.GENERAL : RawEntry.Part.NAME, headed.group(1));
            rest = headed.group(2);
        }
        List<String> parts = NOTES.splitAsStream(rest)
                .map(String::strip)
                .filter(it -> !it.matches("[-–—:]?"))
                .toList();
        String first = parts.isEmpty() ? "" : parts.get(0);
        Matcher counted = COUNTED.matcher(first);
        if (counted.matches()) {
            rawEntry.with(RawEntry.Part.COUNT, requireNonNullElse(counted.group(1), counted.group(4)));
            first = requireNonNullElse(counted.group(2), counted.group(3));
        }
        rawEntry.with(RawEntry.Part.TYPE, first);
        parts.stream().skip(1).forEach(note -> note(rawEntry, note));
        return rawEntry;
    }

    /** "Mounted knights" are knights, and mounted. */
    static String withoutMount(RawEntry rawEntry, String type) {
        Matcher mount = MOUNT.matcher(type);
        if (!mount.find()) {
            return type;
        }
        String said = requireNonNullElse(mount.group(1), mount.group(2));
        if (!rawEntry.has(RawEntry.Part.MOUNTED) || mounted(rawEntry.get(RawEntry.Part.MOUNTED)) != mounted(said)) {
            rawEntry.with(RawEntry.Part.MOUNTED, said);
        }
        return mount.replaceFirst("");
    }

    static boolean mounted(String said) {
        if (!said.matches(RawEntry.YES + "|" + HORSE) && !said.matches(RawEntry.NO + "|" + FOOT)) {
            throw new BadInput("Mounted is yes or no, which " + Markup.quote(said) + " is not.");
        }
        return said.matches(RawEntry.YES + "|" + HORSE);
    }

    private static void note(RawEntry rawEntry, String note) {
        Matcher general = GENERAL.matcher(note);
        Matcher others = OTHERS.matcher(note);
        if (note.matches("(?i)" + HORSE + "|" + FOOT)) {
            rawEntry.with(RawEntry.Part.MOUNTED, note);
        } else if (note.matches("\\d+(?:\\.0)?")) {
            // Of two bare numbers, the first is the count.
            if (rawEntry.has(RawEntry.Part.NUMBER) && !rawEntry.has(RawEntry.Part.COUNT)) {
                rawEntry.with(RawEntry.Part.COUNT, rawEntry.remove(RawEntry.Part.NUMBER));
            }
            rawEntry.with(RawEntry.Part.NUMBER, note);
        } else if (note.matches("(?i)[x×]? ?\\d+(?:\\.0)?(?:x| ?(?:figures?|figs|models?|men))?")) {
            rawEntry.with(RawEntry.Part.COUNT, note.replaceFirst("(?i) ?(?:figures?|figs|models?|men)$", ""));
        } else if (note.matches(LEADER)) {
            rawEntry.with(RawEntry.Part.GENERAL, LeaderNames.GENERAL);
        } else if (general.matches()) {
            rawEntry.with(
                    RawEntry.Part.GENERAL,
                    requireNonNullElse(general.group(1), requireNonNullElse(general.group(2), LeaderNames.GENERAL)));
        } else if (others.matches()) {
            rawEntry.with(RawEntry.Part.PERSONALITIES, others.group(1));
        } else {
            throw new BadInput(
                    "I do not know what " + Markup.quote(note)
                            + " means here. Put a group's name in double quotes, and its leaders as in `(general: Talbot)` or `(with York and Exeter)`.");
        }
    }
}
