package montjoy.bot.swordplay.reading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import montjoy.bot.chat.BadInput;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.NameIndex;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.RealDice;
import montjoy.bot.reader.Term;
import montjoy.bot.reader.TypedLine;
import montjoy.bot.reader.Vocabulary;
import montjoy.bot.ruleset.Declared;
import montjoy.bot.ruleset.OwnTableWords;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.StatedFact;
import montjoy.engine.swordplay.model.StatedModifier;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.owntable.OwnFightOrder;
import montjoy.engine.swordplay.owntable.OwnFightPlay;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.stated.StatedArena;

/** Reads one player's typed lines in a fight on the players' own table. */
public final class OwnFightReader {
    static final Vocabulary WORDS = new Vocabulary(
            Map.of("", SwordCue.class, "tick.", StatedModifier.class), "swordplay", "swordplay-declarations");

    private final SwordGame game;
    private final Fight fight;
    private final Set<FigureId> mine;
    private final NameIndex<Object> names;

    public OwnFightReader(SwordGame game, Set<FigureId> mine) {
        this.game = game;
        this.mine = mine;
        fight = game.fight();
        names = SwordNames.index(fight, WORDS);
    }

    public OwnTableWords.Read<OwnFightOrder> read(String text) {
        TypedLine<Object> line = new TypedLine<>(text, names);
        return new OwnTableWords.Read<>(line, line.read(phrase -> {
            if (phrase.has(SwordCue.HIT_DICE)) {
                throw new BadInput(
                        "Give the faces instead, as in `rolled 6 2 5`: any morale test, then each fighter, then any hit dice.");
            }
            phrase.takeIgnored(SwordNames::isFigure);
            RealDice dice = RealDice.take(phrase, it -> false);
            if (dice.faces().isEmpty()) {
                dice = RealDice.takeOpposed(phrase);
            }
            return OwnTableWords.Said.of(new Declared<>(order(phrase), dice, null, null));
        }));
    }

    public boolean addressed(String text) {
        return new TypedLine<>(text, names)
                .read(phrase -> subject(phrase).isPresent())
                .all()
                .contains(true);
    }

    private static Optional<Term<Object>> subject(Phrase<Object> phrase) {
        return phrase.terms().stream()
                .filter(it -> !it.slight() && !it.is(Common.BREAK))
                .findFirst()
                .filter(SwordNames::isFigure);
    }

    private OwnFightOrder order(Phrase<Object> phrase) {
        if (phrase.take(Common.AUTO, Common.STAND_BY)) {
            return new OwnFightOrder.StandBy();
        }
        if (phrase.has(SwordCue.FIGHT_ON, SwordCue.PUSH, SwordCue.SWAP, Common.ALWAYS)) {
            throw new BadInput(
                    "That is for the map. On your own table you move, swap and push the figures yourselves.");
        }
        StatedArena.Shift shift = ((StatedArena) fight.ground()).shift();
        boolean attacks = phrase.has(SwordCue.ATTACK, SwordCue.DUEL, Common.VERSUS);
        boolean crosses = phrase.has(SwordCue.CLIMB, SwordCue.LEAP, SwordCue.SWING);
        boolean ofShift = shift != null
                && !attacks
                && !crosses
                && phrase.has(SwordCue.OVER, SwordCue.OFF_TABLE, SwordCue.STILL, SwordCue.TOUCHING);
        List<Term<Object>> figures =
                phrase.names().stream().filter(SwordNames::isFigure).toList();
        boolean alone = figures.size() == 1;
        boolean own = alone
                && !SwordNames.figures(figures.get(0), mine::contains).stream()
                        .filter(mine::contains)
                        .toList()
                        .isEmpty();
        // "Jussac is cornered, stab him" begins with its target, and "that's it for Athos" ends with its subject.
        Optional<Term<Object>> subject = own
                        && !attacks
                        && phrase.has(Common.DONE, Common.READY, SwordCue.MOVE, SwordCue.HOLD)
                ? Optional.of(figures.get(0))
                : figures.stream()
                        .filter(it -> figures.size() > 1
                                && phrase.follows(it, Common.BREAK)
                                && phrase.precedes(it, SwordCue.ATTACK)
                                && phrase.before(it).find(SwordCue.ATTACK).isEmpty())
                        .findFirst()
                        .or(() -> subject(phrase))
                        .filter(it -> !alone
                                || own
                                || phrase.find(SwordCue.ATTACK)
                                        .filter(verb -> phrase.precedes(verb, Common.THEM))
                                        .isEmpty());
        FigureId figure = subject.map(it -> one(phrase, it, mine::contains))
                .orElseGet(() -> ofShift
                        ? requireNonNull(shift).figure()
                        : game.awaited().get(0));

        boolean enemyNamed = phrase.names().stream().anyMatch(SwordNames::isFigure);
        if (attacks || (enemyNamed && !phrase.has(SwordCue.STILL, SwordCue.TOUCHING, SwordCue.CLEAR))) {
            return attack(phrase, figure, attacks || crosses);
        }
        if (crosses || phrase.has(SwordCue.OVER, StatedModifier.OBSTACLE)) {
            if (phrase.has(Common.AT)
                    && phrase.has(SwordCue.LEAP, SwordCue.SWING)
                    && !phrase.precedes(phrase.find(Common.AT).orElseThrow(), SwordCue.FURNITURE)) {
                phrase.doubt("If that is an attack, name the enemy.");
            }
            boolean pushed = !crosses && phrase.has(SwordCue.OVER);
            phrase.take(
                    SwordCue.CLIMB,
                    SwordCue.LEAP,
                    SwordCue.SWING,
                    SwordCue.OVER,
                    StatedModifier.OBSTACLE,
                    SwordCue.FURNITURE,
                    SwordCue.OFF_TABLE,
                    SwordCue.PUSHED,
                    SwordCue.MOVE);
            phrase.names().forEach(phrase::take);
            phrase.passOverUnknownAfter(Common.ONE, SwordCue.OVER, SwordCue.CLIMB, SwordCue.LEAP);
            return OwnFightOrder.obstacle(game, figure, pushed);
        }
        return report(phrase, figure).orElseGet(() -> go(phrase, figure));
    }

    private Optional<OwnFightOrder> report(Phrase<Object> phrase, FigureId figure) {
        if (phrase.take(SwordCue.OFF_TABLE)) {
            return Optional.of(OwnFightOrder.Tell.of(StatedFact.Kind.LEAVES_TABLE, figure));
        }
        boolean parts = phrase.take(SwordCue.CLEAR);
        if (parts || phrase.take(SwordCue.STILL, SwordCue.TOUCHING)) {
            FigureId other = takeEnemy(phrase, figure).orElse(null);
            return Optional.of(
                    !parts && other == null
                            ? new OwnFightOrder.StillTouching(figure)
                            : new OwnFightOrder.Tell(new StatedFact(
                                    parts ? StatedFact.Kind.PARTS : StatedFact.Kind.TOUCHES, figure, other, null)));
        }
        if (!OwnFightPlay.places(fight, figure).isEmpty() && phrase.take(SwordCue.LEAVE)) {
            phrase.names().forEach(phrase::take);
            return Optional.of(OwnFightOrder.Tell.of(StatedFact.Kind.STANDS, figure));
        }
        return Optional.empty();
    }

    /** The end of his go, or the answer to a small choice. */
    private OwnFightOrder go(Phrase<Object> phrase, FigureId figure) {
        if (phrase.take(SwordCue.FOLLOW)) {
            return OwnFightOrder.Act.of(new SwordAction.FollowUp(figure, !phrase.take(Common.NOT)));
        }
        Optional<String> place = phrase.names().stream()
                .findFirst()
                .map(term -> phrase.pick(
                                term,
                                phrase.take(term).best(Destination.Landmark.class, it -> true),
                                Destination.Landmark::name)
                        .name());
        boolean ends = phrase.take(SwordCue.HOLD, SwordCue.MOVE, Common.DONE, Common.READY);
        boolean next = phrase.take(SwordCue.GO_NEXT, Common.NEXT);
        if (phrase.take(SwordCue.REACH) || (place.isPresent() && !ends)) {
            return new OwnFightOrder.Tell(new StatedFact(
                    StatedFact.Kind.STANDS,
                    figure,
                    null,
                    place.filter(OwnFightPlay.places(fight, figure)::contains)
                            .orElseThrow(() -> new BadInput("No objective depends on that, so just say `done`."))));
        }
        if (ends && OwnFightPlay.places(fight, figure).isEmpty()) {
            // Where he went matters to nobody but the players.
            phrase.take(SwordCue.FURNITURE);
            phrase.passOverUnknownAfter(Common.TO, Common.AT);
        }
        if (!ends && !next) {
            phrase.doubt(
                    "On your own table, orders read like `attack G2 above`, `obstacle`, `done` or `G2 touching M1`.");
        }
        if (place.isPresent() && mine.contains(figure) && OwnFightPlay.mayEndAtPlace(game, figure)) {
            return new OwnFightOrder.DoneAt(figure, place.get());
        }
        return OwnFightOrder.Act.of(
                !ends && game.pending().orElseThrow() instanceof SwordDecision.WhoNext
                        ? new SwordAction.GoNext(figure)
                        : new SwordAction.Hold(figure));
    }

    /** A tick is the attacker's until the foe is spoken of. */
    private OwnFightOrder attack(Phrase<Object> phrase, FigureId figure, boolean said) {
        if (!said && !phrase.has(Common.AT)) {
            phrase.doubt("Say what to do.");
        }
        Optional<Term<Object>> first =
                phrase.names().stream().filter(SwordNames::isFigure).findFirst();
        FigureId target = takeEnemy(phrase, figure).orElseGet(() -> {
            List<Fighter> touching = fight.situation().enemiesTouching(figure);
            return phrase.pick(
                    (touching.isEmpty() ? fight.roster().enemiesOf(figure) : touching)
                            .stream().map(Fighter::id).toList(),
                    "Say whom to attack.");
        });
        Map<FigureId, List<StatedModifier>> ticks = new HashMap<>();
        Optional<Term<Object>> verb = phrase.find(SwordCue.ATTACK);
        FigureId whose = figure;
        for (Term<Object> term : phrase.terms()) {
            if (first.isPresent()
                    && verb.isPresent()
                    && phrase.after(first.get()).before(verb.get()).terms().contains(term)
                    && !phrase.after(first.get()).before(term).has(Common.ME)) {
                whose = target;
            } else if (verb.equals(Optional.of(term))) {
                whose = figure;
            }
            boolean afterTarget =
                    first.filter(it -> phrase.before(it).terms().contains(term)).isEmpty();
            if (term.isName()
                    && term.all(FigureId.class, List.of(figure, target)::contains)
                                    .size()
                            == 1) {
                whose = phrase.take(term)
                        .all(FigureId.class, List.of(figure, target)::contains)
                        .get(0);
            } else if (term.is(SwordCue.IS)
                    && first.filter(it -> phrase.previous(term, it::equals).isPresent())
                            .isPresent()) {
                whose = target;
            } else if (term.is(Common.ME)
                    || (afterTarget
                            && term.is(SwordCue.FOE, Common.VERSUS)
                            && !phrase.precedes(term, SwordCue.ATTACK))) {
                whose = term.is(Common.ME) ? figure : target;
            }
            FigureId owner = whose;
            tick(phrase, term)
                    .ifPresent(tick -> ticks.computeIfAbsent(
                                    tick == StatedModifier.OBSTACLE ? figure : owner, id -> new ArrayList<>())
                            .add(tick));
        }
        ticks.replaceAll((id, some) -> some.stream().distinct().toList());
        phrase.take(
                SwordCue.ATTACK,
                SwordCue.DUEL,
                Common.VERSUS,
                SwordCue.MOVE,
                SwordCue.OVER,
                fight.fighter(target).prone() ? SwordCue.PRONE : SwordCue.ATTACK);
        return new OwnFightOrder.Act(new SwordAction.Attack(figure, target, false), ticks);
    }

    /** "From the table" is above, "over the table" an obstacle, and "jumps off the table" impetus. */
    private static Optional<StatedModifier> tick(Phrase<Object> phrase, Term<Object> term) {
        Optional<StatedModifier> named = phrase.part(List.of(term)).takeOne(StatedModifier.class);
        boolean leaps = phrase.where(it -> it.is(SwordCue.LEAP, SwordCue.SWING)).mentioned();
        if (term.is(SwordCue.LEAP, SwordCue.SWING, SwordCue.CLIMB)) {
            phrase.take(term);
            return Optional.of(
                    term.is(SwordCue.CLIMB) || phrase.precedes(term, SwordCue.OVER)
                            ? StatedModifier.OBSTACLE
                            : StatedModifier.IMPETUS);
        }
        if (named.isPresent() || !term.is(SwordCue.FURNITURE, SwordCue.OFF_TABLE)) {
            return named;
        }
        if (phrase.follows(term, SwordCue.CLIMB)
                && (phrase.follows(term, Common.AT, SwordCue.UP) || !phrase.follows(term, SwordCue.OVER))) {
            phrase.take(term);
            return Optional.of(StatedModifier.ABOVE).filter(it -> phrase.follows(term, Common.AT, SwordCue.UP));
        }
        if (!leaps && phrase.follows(term, Common.AT) && phrase.follows(term, Common.ME, SwordCue.FOE, SwordCue.IS)) {
            phrase.take(term);
            return Optional.of(StatedModifier.ABOVE);
        }
        boolean over = phrase.follows(term, SwordCue.OVER);
        if (over || leaps || phrase.follows(term, Common.FROM, StatedModifier.ABOVE, StatedModifier.RESTRICTED)) {
            phrase.take(term);
        }
        return over
                ? Optional.of(StatedModifier.OBSTACLE)
                : Optional.of(StatedModifier.ABOVE).filter(it -> !leaps && phrase.follows(term, Common.FROM));
    }

    private Optional<FigureId> takeEnemy(Phrase<Object> phrase, FigureId figure) {
        return phrase.names().stream()
                .filter(SwordNames::isFigure)
                .findFirst()
                .map(it -> one(phrase, it, other -> fight.fighter(figure).opposes(fight.fighter(other))));
    }

    private FigureId one(Phrase<Object> phrase, Term<Object> term, Predicate<FigureId> likely) {
        return phrase.pick(phrase.take(term), SwordNames.figures(term, likely), it -> SwordNames.shown(fight, it));
    }
}
