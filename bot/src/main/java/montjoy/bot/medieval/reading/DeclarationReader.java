package montjoy.bot.medieval.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.RealDice;
import montjoy.bot.reader.Term;
import montjoy.bot.reader.TypedLine;
import montjoy.bot.ruleset.Declared;
import montjoy.bot.ruleset.OwnTableWords;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.owntable.Eligibility;
import montjoy.engine.medieval.owntable.OwnBattle;
import montjoy.engine.medieval.owntable.OwnBattleOrder;
import montjoy.engine.medieval.stated.Declaration;

/** Reads one player's typed lines in a battle on the players' own table. */
public final class DeclarationReader {
    private static final Enum<?>[] ATTACKS = {
        BattleCue.SHOOT,
        BattleCue.CHARGE,
        BattleCue.FIGHT,
        BattleCue.STRIKE,
        BattleCue.ATTACK,
        BattleCue.HIT,
        Common.VERSUS
    };

    private final OwnBattle game;
    private final Set<FigureId> mine;
    private final BattleNames names;
    private final Eligibility eligibility;

    public DeclarationReader(OwnBattle game, Set<FigureId> mine) {
        this.game = game;
        this.mine = mine;
        names = new BattleNames(game.battle(), List.of(), StatedFacts.WORDS);
        eligibility = new Eligibility(game);
    }

    public OwnTableWords.Read<OwnBattleOrder> read(String text) {
        TypedLine<BattleName> line = names.line(text);
        return new OwnTableWords.Read<>(line, line.read(this::meaning));
    }

    public boolean addressed(String text) {
        return names.line(text).read(phrase -> !phrase.names().isEmpty()).all().contains(true);
    }

    private OwnTableWords.Said<OwnBattleOrder> meaning(Phrase<BattleName> line) {
        if (line.names().isEmpty()
                && (line.has(BattleCue.END_TURN, Common.NEXT, Common.DONE, Common.READY, Common.AUTO, Common.STAND_BY)
                        || (line.has(Common.NOT)
                                && !line.vague()
                                && line.numbers().isEmpty()))) {
            return OwnTableWords.Said.of(moveOn(line));
        }
        if (line.has(BattleCue.MOVED)
                && !line.has(ATTACKS)
                && !line.has(DeclarationKind.values())
                && !line.has(
                        BattleCue.DEAD,
                        BattleCue.DETACH,
                        BattleCue.JOIN,
                        BattleCue.LOOT,
                        BattleCue.TEST,
                        BattleCue.HITS,
                        Common.ROLLED)) {
            boolean known = !line.names().isEmpty();
            line.takeAll();
            line.passOverUnknown();
            return new OwnTableWords.Said<>(
                    List.of(),
                    (known ? "Noted. " : "")
                            + "On your own table you move the figures yourselves. Say `next` when everyone has moved.");
        }
        List<Phrase<BattleName>> sentences =
                line.split((part, term) -> term.is(Common.BREAK) && beginsASentence(line, line.part(part), term));
        List<Declared<OwnBattleOrder>> orders = new ArrayList<>();
        sentences.forEach(it -> orders.addAll(
                new DeclarationReading(new DeclaredParties(game, names, eligibility, mine, it)).orders()));
        return new OwnTableWords.Said<>(orders, "");
    }

    /** Both sides of the break have an attacker and his attack. */
    private static boolean beginsASentence(Phrase<BattleName> line, Phrase<BattleName> before, Term<BattleName> term) {
        Optional<Term<BattleName>> first = line.next(term, it -> it.isName() || it.isNumber())
                .flatMap(it -> it.isName() ? Optional.of(it) : line.next(it, Term::isName));
        return (before.has(ATTACKS) || before.has(BattleCue.RANGE))
                && !before.names().isEmpty()
                && first.filter(it ->
                                line.precedes(it, BattleCue.SHOOT, BattleCue.CHARGE, BattleCue.FIGHT, BattleCue.ATTACK)
                                        || line.next(it, word -> word.is(Common.AT))
                                                .flatMap(at -> line.next(at, Term::isName))
                                                .isPresent())
                        .isPresent();
    }

    /** "Done shooting" may name the phase that ends, or the one that comes. */
    private Declared<OwnBattleOrder> moveOn(Phrase<BattleName> line) {
        RealDice dice = RealDice.take(line, it -> line.precedes(it, BattleCue.HITS));
        boolean endsTurn = line.take(BattleCue.END_TURN);
        if (!(line.take(Common.NEXT, Common.DONE, Common.READY, Common.AUTO, Common.STAND_BY) || endsTurn)) {
            line.doubt("The other side may still have something to declare.");
        }
        line.take(
                Common.NOT,
                BattleCue.RANGE,
                BattleCue.MOVED,
                BattleCue.SHOOT,
                BattleCue.CHARGE,
                BattleCue.FIGHT,
                Declaration.Fact.CHARGING,
                DeclarationKind.ROUT,
                BattleCue.TEST,
                Common.ALL);
        return new Declared<>(
                endsTurn ? OwnBattleOrder.MoveOn.END_TURN : OwnBattleOrder.MoveOn.NEXT_PHASE, dice, null, null);
    }
}
