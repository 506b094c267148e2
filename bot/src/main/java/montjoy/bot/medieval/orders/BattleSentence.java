package montjoy.bot.medieval.orders;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Words;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** A typed line, split into whom it is for and what they are to do. No subjects means all the player's groups. */
record BattleSentence(List<String> subjects, List<String> clauses) {
    /** A comma between two numbers is part of a point. */
    private static final Pattern PARTS = Pattern.compile(" ?(?:(?<!\\d),|,(?! ?\\d)) ?(?:and |then )?| (?:and|then) ");

    private static final Pattern ATTACK = Pattern.compile("attacks? (.+)");
    private static final String ALL = "all|everyone";

    /** A group's name may hold a word that is also an order, so the longest name that fits is taken. */
    static BattleSentence read(String text, PlayerGroups own) {
        List<String> words = List.of(text.split(" ", -1));
        String stranger = null;
        for (int split = words.size() - 1; split > 0; split--) {
            String subject = subject(words, split);
            List<String> clauses = parts(String.join(" ", words.subList(split, words.size())));
            if (clauses.isEmpty() || !BattleClause.reads(clauses.get(0))) {
                continue;
            }
            if (known(subject, own)) {
                return new BattleSentence(
                        subject.matches(ALL) ? List.of() : own.knows(subject) ? List.of(subject) : parts(subject),
                        clauses);
            }
            stranger = subject;
        }
        throw fault(words, stranger, own);
    }

    /** {@code stranger} is what stood before a good order, if anything did. */
    private static BadInput fault(List<String> words, @Nullable String stranger, PlayerGroups own) {
        String text = String.join(" ", words);
        if (parts(text).stream().limit(1).anyMatch(BattleClause::reads)) {
            return new BadInput("Say which group that is for: "
                    + Words.or(Stream.concat(own.all().stream().map(own::name), Stream.of("all"))
                            .map(Markup::escape)
                            .toList())
                    + ".");
        }
        int named = words.size();
        while (named > 0 && !known(subject(words, named), own)) {
            named--;
        }
        if (named == words.size()) {
            return new BadInput("Add what they are to do, such as `hold`, `advance 4` or `charge nearest`.");
        }
        String subject = subject(words, named);
        boolean listGoesOn = named > 0
                && (words.get(named).equals("and") || words.get(named - 1).endsWith(","));
        boolean wholeName = subject.matches(ALL)
                || own.all().stream()
                        .anyMatch(it -> subject.endsWith(Names.fold(it.group().name())));
        if (stranger != null && (listGoesOn || !wholeName)) {
            // The lookup refuses the first name that it does not know, and says what there is.
            parts(stranger).forEach(own::find);
        }
        return BattleClause.unknown(String.join(" ", words.subList(named, words.size())));
    }

    /** Whoever says "attack them" means more than a choice of target in a melee that may never come. */
    static Stream<String> speltOut(String clause) {
        Matcher attack = ATTACK.matcher(clause);
        return attack.matches()
                ? Stream.of("close on " + attack.group(1), "charge " + attack.group(1))
                : Stream.of(clause);
    }

    private static boolean known(String subject, PlayerGroups own) {
        List<String> names = parts(subject);
        return subject.matches(ALL)
                || own.knows(subject)
                || (!names.isEmpty() && names.stream().allMatch(own::knows));
    }

    private static String subject(List<String> words, int length) {
        return String.join(" ", words.subList(0, length)).replaceFirst("[:,]$", "");
    }

    private static List<String> parts(String text) {
        return PARTS.splitAsStream(text).toList();
    }
}
