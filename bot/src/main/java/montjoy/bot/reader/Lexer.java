package montjoy.bot.reader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import org.jspecify.annotations.Nullable;

/** Finds the words, names and numbers of one line. At each place, the longest phrase that is known wins. */
final class Lexer<T> {
    private static final int LONGEST_PHRASE = 8;
    private static final int MOST_WORDS = 150;
    private static final int MOST_MENDED = 8;

    private final String line;
    private final NameIndex<T> names;
    private final Vocabulary vocabulary;
    private final Map<Token, String> doubts = new HashMap<>();
    private final Map<String, Map<T, NameIndex.Fit>> partly = new HashMap<>();
    private final List<Term<T>> terms = new ArrayList<>();
    private int mended;

    private Lexer(String line, NameIndex<T> names) {
        this.line = line;
        this.names = names;
        vocabulary = names.vocabulary();
    }

    /** @throws BadInput if the line has too many words to be one order */
    static <T> List<Term<T>> terms(String line, NameIndex<T> names) {
        List<Token> tokens = names.vocabulary().tokens(line);
        if (tokens.stream()
                        .filter(it -> it.number() == null && !it.text().equals(Token.STOP))
                        .count()
                > MOST_WORDS) {
            throw new BadInput("One order has at most " + MOST_WORDS + " words. Split it with `;`.");
        }
        Lexer<T> lexer = new Lexer<>(line, names);
        lexer.scan(tokens.stream().map(lexer::mend).toList(), true);
        return lexer.terms;
    }

    private Token mend(Token token) {
        String word = token.text();
        if (token.number() != null
                || word.equals(Token.STOP)
                || vocabulary.knows(word)
                || names.words().contains(word)
                || !names.find(word, vocabulary.stem(word)).isEmpty()
                || partly(word).containsValue(NameIndex.Fit.START)
                || ++mended > MOST_MENDED) {
            return token;
        }
        return Slips.mend(word, names.words(), vocabulary)
                .map(slip -> {
                    Token meant = token.reading(slip.word());
                    Vocabulary.Entry entry = vocabulary.find(slip.word(), "");
                    boolean filler = entry != null && entry.cues().contains(Common.FILLER);
                    if (!slip.sure() || filler) {
                        doubts.put(
                                meant, "I do not know " + Markup.quote(line.substring(token.from(), token.to())) + ".");
                    }
                    return slip.sure() || partly(word).isEmpty() ? meant : token;
                })
                .orElse(token);
    }

    /** Words that stand for others are put in their place only if {@code rewrite}, so that none can go round in a ring. */
    private void scan(List<Token> tokens, boolean rewrite) {
        for (int at = 0; at < tokens.size(); ) {
            Token token = tokens.get(at);
            if (token.text().equals(Token.STOP)) {
                boolean amongNumbers = at > 0
                        && at + 1 < tokens.size()
                        && tokens.get(at - 1).number() != null
                        && tokens.get(at + 1).number() != null
                        && !counts(tokens, at + 2);
                terms.add(new Term<>(
                        token.from(),
                        token.to(),
                        amongNumbers ? Set.of(Common.FILLER) : Set.of(Common.FILLER, Common.BREAK),
                        Map.of(),
                        null,
                        null));
                at++;
            } else {
                at += longest(tokens.subList(at, Math.min(tokens.size(), at + LONGEST_PHRASE)), rewrite);
            }
        }
    }

    /** Whether a name stands there, so that the number before it is a count. */
    private boolean counts(List<Token> tokens, int at) {
        return at < tokens.size()
                && tokens.get(at).number() == null
                && !vocabulary.knows(tokens.get(at).text())
                && names.words().contains(tokens.get(at).text());
    }

    /** Adds the term that those tokens begin with, and says how many it took. */
    private int longest(List<Token> tokens, boolean rewrite) {
        // No phrase begins with two numbers, and a roll may have thousands.
        boolean dice = tokens.size() > 1
                && tokens.get(0).number() != null
                && (tokens.get(1).number() != null || tokens.get(1).text().equals(Token.STOP));
        List<String> words = tokens.stream()
                .limit(dice ? 1 : LONGEST_PHRASE)
                .map(Token::text)
                .toList();
        List<String> stems = words.stream().map(vocabulary::stem).toList();
        for (int length = words.size(); length > 0; length--) {
            String phrase = String.join(" ", words.subList(0, length));
            String stemmed = String.join(" ", stems.subList(0, length));
            Vocabulary.Entry entry = vocabulary.find(phrase, stemmed);
            Map<T, NameIndex.Fit> named = names.find(phrase, stemmed);
            if (entry != null && entry.other() != null && (!rewrite || named.containsValue(NameIndex.Fit.EXACT))) {
                entry = null;
            }
            if (entry != null || !named.isEmpty() || length == 1) {
                add(tokens.subList(0, length), entry, named);
                return length;
            }
        }
        throw new IllegalArgumentException("no tokens");
    }

    private void add(List<Token> tokens, Vocabulary.@Nullable Entry entry, Map<T, NameIndex.Fit> named) {
        Token first = tokens.get(0);
        int to = tokens.get(tokens.size() - 1).to();
        String doubt = tokens.stream()
                .map(doubts::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (entry != null && entry.other() != null) {
            String why = entry.doubt() != null ? entry.doubt() : doubt;
            if (why != null) {
                terms.add(new Term<>(first.from(), first.from(), Set.of(Common.FILLER), Map.of(), null, why));
            }
            scan(
                    vocabulary.tokens(entry.other()).stream()
                            .map(it -> new Token(it.text(), first.from(), to, it.number()))
                            .toList(),
                    false);
            return;
        }
        Set<Enum<?>> cues = entry == null ? Set.of() : entry.cues();
        Numeral number = entry != null && entry.number() != null
                ? Numeral.of(entry.number())
                : tokens.size() == 1 ? first.number() : null;
        boolean mayBeginAName = named.isEmpty()
                && tokens.size() == 1
                && number == null
                && (entry == null || terms.isEmpty() || first.text().length() > 2);
        Term<T> term = new Term<>(first.from(), to, cues, mayBeginAName ? partly(first.text()) : named, number, doubt);
        if (!extendNumber(term, entry != null && entry.number() != null)) {
            terms.add(term);
        }
    }

    /** "Twenty five", "two and a half" and "4 inches" are each one number. */
    private boolean extendNumber(Term<T> term, boolean spelt) {
        Term<T> last = terms.isEmpty() ? null : terms.get(terms.size() - 1);
        if (last == null || last.number == null || last.number.inches()) {
            return false;
        }
        double value = last.number.value();
        Numeral longer = term.is(Common.INCHES)
                ? last.number.inInches()
                : term.is(Common.AND_A_HALF)
                        ? Numeral.of(value + 0.5)
                        : spelt
                                        && value >= 20
                                        && value % 10 == 0
                                        && term.number().value() < 10
                                ? Numeral.of(value + term.number().value())
                                : null;
        if (longer != null) {
            terms.set(terms.size() - 1, new Term<>(last.from, term.to, Set.of(), Map.of(), longer, last.doubt));
        }
        return longer != null;
    }

    private Map<T, NameIndex.Fit> partly(String word) {
        return partly.computeIfAbsent(word, it -> names.partly(it, !vocabulary.knows(it)));
    }
}
