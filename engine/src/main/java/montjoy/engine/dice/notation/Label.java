package montjoy.engine.dice.notation;

import java.util.Set;
import java.util.regex.Pattern;

/** Reads what is left of a line as its label, unless it might be meant to change the roll. */
final class Label {
    /** A label may not begin with one of these: it is obeyed, or the line is refused. */
    private static final Set<String> DICE_WORDS = words("""
            k kh kl d df dh dl r ro rr e t x ie ir wh keep keeping drop dropping dropped
            reroll rerolling rerolls rerolled re explode explodes exploding exploded compounding penetrating
            adv advantage dis disadv disadvantage hits save saves highest lowest best worst
            plus minus times divided multiplied once twice thrice halved halve doubled doubles tripled squared
            rounded rounding until min max minimum maximum
            sorted sustained lethal devastating twin ward fnp invuln sv ap rend
            ones twos threes fours fives sixes sevens eights nines tens""");

    /** Dice words too, except in a compound such as "two-handed" or "half-elf". */
    private static final Set<String> AMOUNTS =
            words("one two three four five six seven eight nine ten half double triple");

    /** These are looked past, since they may lead up to a dice word: "and drop lowest", "hitting on fours". */
    private static final Set<String> LEADS = words("""
            and or but then with w at on a the of by add subtract take taking pick discard discarding remove ignore
            ignoring count counting need needs needing hit hitting wound wounds wounding saving roll rolled round""");

    /** Dice words only after a lead: "or more", "round up". */
    private static final Set<String> ENDINGS = words("more less higher lower better worse above below over under up");

    /** In a label, a number must plainly be part of a name, as in "Guard 2": not dice, a bonus or a target. */
    private static final Pattern RULE_IN_NUMBERS = Pattern.compile(
            "(?i)^\\P{L}|\\bd ?\\d|\\d(?:d|x|s\\b|[-+%]| [-+])|[-+*/<>=≤≥×x#] ?\\d|\\p{No}|\\d[ ,.]+\\d|\\b(?:\\p{L}{1,2}|for|the|and|target|damage|dmg|skill|save|beat|versus|against|bonus|modifier|mod|penalty|difficulty|leadership|strength|toughness|need|needs|needing|hit|hits|wound|wounds|reroll|rerolls|keep|drop|top|under|over|than|plus|minus|times|add|only|crit|crits) ?\\d");

    private Label() {}

    static String read(Cursor in, String typed) {
        boolean apart = in.afterSpace();
        int at = in.at;
        String rest = typed.substring(at).strip();
        if (in.peek() == 0 || rest.equals(".")) {
            return "";
        }
        if (in.peek() == '[' && rest.indexOf(']') == rest.length() - 1) {
            return rest.substring(1, rest.length() - 1).strip();
        }
        boolean sign = "+-*/<>=≤≥)!%^.,[".indexOf(in.peek()) >= 0;
        boolean loneLetter = apart && rest.matches("[A-Za-z]");
        if (!sign && (loneLetter || opensWithDiceWord(in))) {
            throw new NotationError.Stop(NotationError.Fault.STRAY_DICE_WORD, at);
        }
        if (!apart
                || sign
                || (rest.codePoints().anyMatch(Label::numeric)
                        && RULE_IN_NUMBERS.matcher(rest).find())) {
            throw new NotationError.Stop(NotationError.Fault.UNEXPECTED, at);
        }
        return rest;
    }

    private static boolean opensWithDiceWord(Cursor in) {
        boolean led = false;
        while (in.peek() != 0 && in.peek() != '@' && !in.atDigit()) {
            String word = in.word();
            in.at += Math.max(1, word.length());
            if (LEADS.contains(word)) {
                led = true;
            } else if (!word.isEmpty()) {
                return DICE_WORDS.contains(word)
                        || (word.equals("full") && in.takeWord("reroll", "rerolls"))
                        || (AMOUNTS.contains(word) && in.charAt(in.at) != '-')
                        || (led && ENDINGS.contains(word));
            }
        }
        return false;
    }

    private static boolean numeric(int character) {
        return Character.isDigit(character) || Character.getType(character) == Character.OTHER_NUMBER;
    }

    private static Set<String> words(String list) {
        return Set.of(list.split("\\s+", -1));
    }
}
