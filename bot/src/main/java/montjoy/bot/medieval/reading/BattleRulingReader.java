package montjoy.bot.medieval.reading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.narrate.Words;
import montjoy.bot.quick.QuickCall;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.NameIndex;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Readings;
import montjoy.bot.reader.Term;
import montjoy.bot.reader.TypedLine;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.stated.Declaration;
import montjoy.engine.medieval.tables.BattleTables;
import montjoy.engine.medieval.tables.SaveCause;
import montjoy.engine.medieval.tables.Troop;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** Reads a line of {@code /resolve} by the medieval rules. With no game, its names are those of troop types. */
public final class BattleRulingReader {
    private static final Map<Enum<?>, SaveCause> TESTS = Map.of(
            DeclarationKind.ROUT,
            SaveCause.ROUT,
            DeclarationKind.RALLY,
            SaveCause.RALLY,
            DeclarationKind.GREED,
            SaveCause.GREED,
            DeclarationKind.CAUGHT,
            SaveCause.BURST,
            BattleCue.CHARGED,
            SaveCause.CHARGED);

    /** So many of a type, as an option or a line gives them. */
    public record Party(Troop troop, @Nullable Integer count) {
        private Party counted(Phrase<Troop> phrase, Optional<Integer> apart) {
            if (count != null && apart.isPresent() && !apart.get().equals(count)) {
                phrase.doubt("That gives two counts of the " + troop.plural() + ".");
            }
            return new Party(troop, apart.orElse(count));
        }

        String label() {
            return count == null ? troop.name() : count + " " + (count == 1 ? troop.name() : troop.plural());
        }
    }

    private final BattleTables tables;
    private final NameIndex<Troop> names = new NameIndex<>(StatedFacts.WORDS, id -> List.of());

    public BattleRulingReader(BattleTables tables) {
        this.tables = tables;
        for (Troop troop : tables.troops()) {
            TroopNames.of(troop).forEach(name -> names.alias(troop, name, NameIndex.Fit.TYPE));
            names.name(troop, troop.name());
            names.name(troop, troop.plural());
        }
    }

    public Readings<QuickCall.Labelled> read(String line) {
        return new TypedLine<>(line, names).read(this::ruling);
    }

    /** An option that holds a type, and perhaps a count: "8 longbows". It is empty unless it has just those. */
    public Optional<Party> party(String typed) {
        return new TypedLine<>(typed, names)
                .read(phrase -> {
                    Term<Troop> term =
                            phrase.names().stream().findFirst().orElseThrow(() -> new BadInput("Name a troop type."));
                    Party party = party(phrase, term);
                    return party.count() != null
                            ? party
                            : new Party(
                                    party.troop(),
                                    phrase.numbers().stream()
                                            .findFirst()
                                            .map(phrase::takeWhole)
                                            .orElse(null));
                })
                .sure();
    }

    private QuickCall.Labelled ruling(Phrase<Troop> phrase) {
        boolean odds = phrase.take(Common.ODDS) || (phrase.has(BattleCue.HOW_MANY) && !phrase.has(Common.ROLLED));
        if (odds) {
            phrase.take(Common.IF);
        }
        phrase.names().stream()
                .skip(2)
                .filter(it -> phrase.precedes(it, Common.ROLLED))
                .forEach(phrase::take);
        boolean attack = phrase.names().size() > 1
                || phrase.has(BattleCue.SHOOT, BattleCue.FIGHT, BattleCue.ATTACK, BattleCue.STRIKE);
        StatedCounts counts = StatedCounts.take(phrase, false);
        List<Term<Troop>> types = phrase.names();
        QuickCall.Labelled ruling = phrase.take(BattleCue.CASUALTY)
                ? casualty(phrase)
                : attack ? attack(phrase, types, odds, counts) : test(phrase, counts);
        if (odds && !attack) {
            phrase.doubt("I give the odds of volleys and melees. A test passes on the type's save.");
        }
        if (odds && (counts.hits() != null || !counts.dice().faces().isEmpty())) {
            phrase.doubt("Odds take no real dice.");
        }
        return counts.dice().faces().isEmpty()
                ? ruling
                : new QuickCall.Labelled(
                        ruling.label() + counts.dice().typed(),
                        ruling.call().with("rolled", counts.dice().digits()));
    }

    private QuickCall.Labelled casualty(Phrase<Troop> phrase) {
        phrase.names().forEach(phrase::take);
        phrase.take(BattleCue.TEST, BattleCue.PERSONALITY);
        int count = phrase.numbers().stream().findFirst().map(phrase::takeWhole).orElse(1);
        return new QuickCall.Labelled(
                "Casualty table for " + count, QuickCall.of("casualty", false).with("count", count));
    }

    private QuickCall.Labelled test(Phrase<Troop> phrase, StatedCounts counts) {
        Party party = party(
                phrase,
                phrase.names().stream()
                        .findFirst()
                        .orElseThrow(() -> new BadInput("Name the troops, such as `longbows` or `knights`.")));
        Optional<SaveCause> named = phrase.terms().stream()
                .flatMap(it -> it.cues().stream())
                .filter(TESTS::containsKey)
                .findFirst()
                .filter(phrase::take)
                .map(TESTS::get);
        Optional<Term<Troop>> word = phrase.find(BattleCue.SAVE, BattleCue.SAVED);
        boolean saves = phrase.take(BattleCue.SAVE, BattleCue.SAVED) || counts.hits() != null;
        phrase.take(
                BattleCue.TEST,
                Common.VERSUS,
                Common.NEAR,
                BattleCue.OPEN,
                BattleCue.MOUNTED,
                BattleCue.HIT,
                BattleCue.HITS);
        SaveCause cause = named.orElseGet(() -> saves
                ? SaveCause.HIT
                : phrase.pick(List.of(SaveCause.ROUT, SaveCause.HIT, SaveCause.CHARGED), "Which test is it?"));
        Integer count = counts.hits() != null && party.count() == null
                ? counts.hits()
                : party.count() != null
                        ? party.count()
                        : word.flatMap(phrase::takeCount).orElse(null);
        if (counts.hits() != null && !counts.hits().equals(count)) {
            count = phrase.pick(List.of(counts.hits(), requireNonNull(count)), "I roll one save for each figure.");
        }
        if (cause == SaveCause.ROUT) {
            count = survivors(phrase, count);
        }
        List<String> mods = taken(
                phrase,
                Map.of(
                        Declaration.Fact.GENERAL,
                        "general",
                        BattleCue.UNCONSCIOUS,
                        "unconscious",
                        DeclarationKind.PARRY,
                        "parry"));
        String faces = word.map(it -> phrase.after(it).numbers()).filter(it -> it.size() > 1).stream()
                .flatMap(List::stream)
                .map(it -> phrase.take(it).number().digits())
                .collect(Collectors.joining());
        return new QuickCall.Labelled(
                label(
                        new Party(party.troop(), count).label()
                                + (cause == SaveCause.HIT ? " save" : " test " + Names.word(cause)),
                        mods),
                QuickCall.of("save", false)
                        .with("troops", party.troop().name())
                        .with("count", count)
                        .with("test", Names.word(cause))
                        .with("mods", String.join(",", mods))
                        .with("rolled", faces));
    }

    /** Only those who are left test: "down to 4 from 10", "lost 4 out of 10". */
    private static @Nullable Integer survivors(Phrase<Troop> phrase, @Nullable Integer count) {
        Optional<Integer> left = StatedCounts.count(phrase, BattleCue.STANDING);
        Optional<Integer> lost = StatedCounts.count(phrase, BattleCue.DEAD);
        boolean countIsLeft = left.isEmpty() && count != null && phrase.take(BattleCue.STANDING);
        if (left.isEmpty() && lost.isEmpty() && !countIsLeft) {
            return count;
        }
        Optional<Integer> before = phrase.numbers().stream().findFirst().map(phrase::takeWhole);
        if (left.isPresent() || countIsLeft) {
            return left.orElse(count);
        }
        int dead = lost.orElseThrow();
        if (before.isPresent() || count == null) {
            return before.map(it -> Math.max(1, it - dead)).orElse(null);
        }
        return phrase.pick(List.of(Math.max(1, count - dead), count), "How many are left to test?");
    }

    private QuickCall.Labelled attack(
            Phrase<Troop> phrase, List<Term<Troop>> types, boolean odds, StatedCounts counts) {
        if (types.size() < 2) {
            types.forEach(phrase::take);
            throw new BadInput("Name the type of troops on each side.");
        }
        Phrase<Troop> between = phrase.after(types.get(0)).before(types.get(1));
        boolean swapped = phrase.takeBefore(types.get(0), BattleCue.HOW_MANY)
                || between.has(Common.BY)
                || (between.has(DeclarationKind.PARRY)
                        && !between.has(
                                BattleCue.FIGHT, BattleCue.ATTACK, BattleCue.STRIKE, BattleCue.CHARGE, BattleCue.HIT));
        Term<Troop> attacker = types.get(swapped ? 1 : 0);
        Term<Troop> target = types.get(swapped ? 0 : 1);
        List<Integer> sides = StatedCounts.sides(phrase);
        Party by = party(phrase, attacker)
                .counted(phrase, sides.stream().skip(swapped ? 1 : 0).findFirst());
        Party at = party(phrase, target)
                .counted(phrase, sides.stream().skip(swapped ? 0 : 1).findFirst());
        boolean onFoot = phrase.has(BattleCue.OPEN);
        Set<Term<Troop>> mounted = phrase.where(it -> it.is(BattleCue.MOUNTED)).terms().stream()
                .map(it -> phrase.next(phrase.take(it), types::contains)
                        .or(() -> phrase.previous(it, types::contains))
                        .orElse(attacker))
                .collect(Collectors.toSet());
        boolean blows = phrase.has(
                BattleCue.FIGHT,
                BattleCue.STRIKE,
                BattleCue.CHARGE,
                Declaration.Fact.CHARGING,
                BattleCue.FLANK,
                BattleCue.REAR,
                DeclarationKind.PARRY);
        boolean ranged = !phrase.numbers().isEmpty()
                || phrase.has(
                        BattleCue.SHORT_RANGE, BattleCue.MEDIUM_RANGE, BattleCue.LONG_RANGE, Declaration.Fact.COVER);
        boolean shoots = phrase.take(BattleCue.SHOOT)
                || (!blows
                        && !by.troop().shots().isEmpty()
                        && (ranged || phrase.pick(List.of(false, true), "Is that a melee, or a volley?")));
        phrase.take(
                BattleCue.HOW_MANY,
                BattleCue.ATTACK,
                BattleCue.HIT,
                Common.VERSUS,
                odds ? BattleCue.DEAD : BattleCue.HIT,
                shoots ? BattleCue.SHOOT : BattleCue.FIGHT,
                shoots ? BattleCue.SHOOT : BattleCue.STRIKE);
        Set<Declaration.Fact> facts = StatedFacts.take(phrase, shoots ? DeclarationKind.SHOOT : DeclarationKind.FIGHT);
        List<String> mods =
                new ArrayList<>(Stream.of(Declaration.Fact.COVER, Declaration.Fact.FLANK, Declaration.Fact.REAR)
                        .filter(facts::contains)
                        .map(Names::word)
                        .toList());
        boolean knights = by.troop().has(Troop.Trait.CASUALTY_TABLE) && !onFoot;
        if (facts.contains(Declaration.Fact.CHARGING)
                && (mounted.contains(attacker)
                        || (knights && phrase.pick(List.of(true, false), "Are they mounted?")))) {
            mods.add("mounted charge");
        }
        mods.addAll(!shoots && mounted.contains(target) ? List.of("target mounted") : List.of());
        mods.addAll(facts.contains(Declaration.Fact.PARRIED) ? List.of("parry") : List.of());
        mods.addAll(phrase.take(BattleCue.PERSONALITY, Declaration.Fact.GENERAL) ? List.of("personality") : List.of());
        Inches range = shoots ? StatedFacts.takeRange(phrase, tables, by.troop()) : null;
        return new QuickCall.Labelled(
                label(
                        (odds ? "odds: " : "")
                                + by.label()
                                + (shoots ? " shoot " : " fight ")
                                + (at.count() == null ? at.troop().plural() : at.label())
                                + (range == null ? "" : " at " + range),
                        mods),
                QuickCall.of(shoots ? "shoot" : "melee", odds)
                        .with("troops", by.troop().name())
                        .with("count", by.count())
                        .with("target", at.troop().name())
                        .with("targets", at.count())
                        .with("range", range == null ? null : range.value())
                        .with("mods", String.join(",", mods))
                        .with("hits", counts.hits()));
    }

    private static Party party(Phrase<Troop> phrase, Term<Troop> term) {
        Troop troop = phrase.pick(term, phrase.take(term).best(Troop.class, it -> true), Troop::plural);
        return new Party(
                troop,
                StatedFacts.takeCount(phrase, term)
                        .map(phrase::takeWhole)
                        .orElse(phrase.follows(term, Common.ONE) ? Integer.valueOf(1) : null));
    }

    private static List<String> taken(Phrase<Troop> phrase, Map<Enum<?>, String> mods) {
        return mods.entrySet().stream()
                .filter(it -> phrase.take(it.getKey()))
                .map(Map.Entry::getValue)
                .sorted()
                .toList();
    }

    private static String label(String start, List<String> mods) {
        return Words.capital(Stream.concat(Stream.of(start), mods.stream()).collect(Collectors.joining(", ")));
    }
}
