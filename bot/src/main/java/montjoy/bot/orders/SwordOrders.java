package montjoy.bot.orders;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.SwordObjections;
import montjoy.bot.narrate.SwordStandingWords;
import montjoy.bot.narrate.SwordWords;
import montjoy.engine.computer.Opponent;
import montjoy.engine.computer.SwordVeteran;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Policy;
import montjoy.engine.swordplay.Destination;
import montjoy.engine.swordplay.Fight;
import montjoy.engine.swordplay.Objection;
import montjoy.engine.swordplay.SwordAction;
import montjoy.engine.swordplay.orders.HoldAndDefend;
import montjoy.engine.swordplay.orders.StandingOrders;
import montjoy.engine.swordplay.orders.SwordGame;
import montjoy.engine.swordplay.orders.Umpire;

/** Carries out one player's batch of Sword Play orders. Each stands or falls alone. */
public final class SwordOrders {

    private final Umpire umpire;
    private final Set<FigureId> mine;
    private final Lookup<FigureId> figures;
    private final int turn;
    private final List<String> notes = new ArrayList<>();
    private final Set<FigureId> instructed = new LinkedHashSet<>();
    private final Map<Integer, String> refusals = new TreeMap<>();

    /** The figures whose orders were refused. */
    private final Set<FigureId> unordered = new HashSet<>();

    private SwordOrders(SwordGame game, Set<FigureId> mine, Dice dice, Opponent opponent) {
        this.mine = mine;
        umpire = new Umpire(game, dice, opponent.swordsmen());
        figures = Lookup.figures(game.figures());
        turn = game.turn();
    }

    public static Obeyed obey(SwordGame game, List<String> orders, Set<FigureId> mine, Dice dice, Opponent opponent) {
        return new SwordOrders(game, mine, dice, opponent).obey(orders);
    }

    /** Finds a landmark or figure by name. */
    public static Destination place(SwordGame game, String typed) {
        return SwordPhrases.places(game).find(typed);
    }

    private record Typed(int index, String text, SwordSentence sentence) {}

    private Obeyed obey(List<String> orders) {
        List<Typed> waiting = new ArrayList<>();
        // Standing orders come first and all together: any one of them may set off turns of play.
        umpire.expectOrdersFor(mine);
        for (int index = 0; index < orders.size(); index++) {
            try {
                Typed order = new Typed(index, orders.get(index), SwordSentence.read(orders.get(index), figures));
                if (order.sentence().first().verb() == SwordVerb.ALWAYS) {
                    attempt(order);
                } else {
                    waiting.add(order);
                }
            } catch (BadInput bad) {
                refuse(index, orders.get(index), bad.why());
            }
        }
        // An order that is out of turn gets another chance if the others move play on.
        SwordGame before;
        do {
            before = umpire.game();
            for (Typed order : List.copyOf(waiting)) {
                waiting.remove(order);
                umpire.expectOrdersFor(named(waiting));
                if (!attempt(order)) {
                    waiting.add(order);
                }
            }
            umpire.expectOrdersFor(named(waiting));
            umpire.resume();
        } while (!waiting.isEmpty() && !umpire.game().equals(before));
        umpire.expectOrdersFor(Set.of());
        umpire.resume();

        List<String> refused = new ArrayList<>(refusals.values());
        if (!refused.isEmpty() && !umpire.game().sealsOrders()) {
            refused.addAll(new SwordAdvice(umpire.game(), mine).whatIsLegal(unordered));
        }
        instructed.forEach(id -> note(new SwordStandingWords(umpire.game()).describe(id)));
        noteLodged();
        return new Obeyed(umpire.progress().map(game -> game), notes, refused);
    }

    /** False if the order is only early, and may yet be carried out. */
    private boolean attempt(Typed order) {
        refusals.remove(order.index());
        try {
            if (umpire.game().pending().isEmpty()) {
                throw new BadInput("The fight is over.");
            }
            Optional<Objection> objection = general(order.sentence()) ? Optional.empty() : act(order.sentence());
            objection.ifPresent(why -> refuse(
                    order.index(),
                    order.text(),
                    new SwordObjections(umpire.game().fight()).reason(why) + SwordAdvice.remedy(why)));
            return objection
                    .filter(why -> why.fault() == Objection.Fault.OUT_OF_TURN)
                    .isEmpty();
        } catch (BadInput bad) {
            refuse(order.index(), order.text(), bad.why());
            return true;
        }
    }

    private void refuse(int index, String text, String why) {
        refusals.put(index, Markup.quote(text) + ": " + why);
    }

    /** The figures that those orders are addressed to. */
    private Set<FigureId> named(List<Typed> orders) {
        return orders.stream()
                .flatMap(order -> figures.candidates(order.sentence().subject()))
                .filter(mine::contains)
                .collect(toSet());
    }

    /** Carries out an order that is not one figure's action, and says whether it was one. */
    private boolean general(SwordSentence sentence) {
        SwordVerb.Phrase phrase = sentence.first();
        switch (phrase.verb()) {
            case AUTO -> delegate(subjects(sentence, mine), new SwordVeteran());
            case STAND_BY -> delegate(subjects(sentence, mine), new HoldAndDefend());
            case FIGHT_ON -> {
                umpire.fightOn(subjects(sentence, mine), true);
                note("Fighting on until a wound, a fall, a flight or a new opponent. `/order stop` calls it off.");
            }
            case STOP -> {
                umpire.fightOn(subjects(sentence, mine), false);
                note("No longer fighting on.");
            }
            case ALWAYS -> instruct(subjects(sentence, mine), phrase.rest());
            case GUARD ->
                instruct(
                        sentence.subject().isEmpty() ? Set.of(awaited()) : subjects(sentence, mine),
                        ("guard " + phrase.rest()).strip());
            default -> {
                if (!sentence.subject().equals(SwordSentence.EVERYONE)) {
                    return false;
                }
                if (phrase.verb() != SwordVerb.HOLD) {
                    throw new BadInput(
                            "`all` goes only with `hold`, `guard` and `always`. Name a figure, or say `auto`.");
                }
                delegate(mine, new HoldAndDefend());
            }
        }
        return true;
    }

    private Optional<Objection> act(SwordSentence sentence) {
        if (umpire.game().turn() != turn) {
            throw new BadInput("Turn " + turn + " ended before this order came up.");
        }
        FigureId figure = sentence.subject().isEmpty() ? awaited() : own(sentence.subject());
        if (!umpire.game().fight().fighter(figure).inAction()) {
            return Optional.of(new Objection(Objection.Fault.OUT_OF_ACTION, figure, null, null));
        }
        unordered.add(figure);
        List<SwordAction> actions = sentence.phrases().stream()
                .map(new SwordPhrases(umpire.game(), figure)::action)
                .toList();
        Optional<Objection> objection = umpire.order(actions, mine).map(Objection.class::cast);
        if (objection.isEmpty()) {
            unordered.remove(figure);
        }
        return objection;
    }

    private void delegate(Set<FigureId> whose, Policy<Fight, SwordAction> policy) {
        if (umpire.game().run(whose).isEmpty()) {
            throw new BadInput("Nothing is waiting on you.");
        }
        umpire.delegate(whose, policy);
    }

    private void instruct(Set<FigureId> whom, String text) {
        List<FigureId> able = whom.stream()
                .filter(id -> umpire.game().fight().fighter(id).inAction())
                .toList();
        if (able.isEmpty()) {
            throw new BadInput("Figures that are out of the fight take no orders.");
        }
        // Read for every figure before any is changed, so that a refusal leaves them all as they were.
        Map<FigureId, UnaryOperator<StandingOrders>> changes = new LinkedHashMap<>();
        able.forEach(id -> changes.put(id, new SwordPhrases(umpire.game(), id).standing(text)));
        changes.forEach((id, change) -> umpire.instruct(List.of(id), change));
        instructed.addAll(able);
    }

    private Set<FigureId> subjects(SwordSentence sentence, Set<FigureId> all) {
        return sentence.subject().isEmpty() || sentence.subject().equals(SwordSentence.EVERYONE)
                ? all
                : Set.of(own(sentence.subject()));
    }

    private FigureId own(String name) {
        FigureId figure = figures.find(name, mine::contains);
        if (!mine.contains(figure)) {
            throw new BadInput(words().name(figure) + " is not your figure.");
        }
        return figure;
    }

    private FigureId awaited() {
        return umpire.game().run(mine).stream().findFirst().orElseThrow(() -> new BadInput("It is not your go."));
    }

    private void noteLodged() {
        List<FigureId> lodged = mine.stream()
                .filter(id -> !umpire.game().brief(id).lodged().isEmpty())
                .toList();
        if (!lodged.isEmpty() && !umpire.game().sealsOrders()) {
            note("Noted for " + words().names(lodged) + ", who must wait for "
                    + words().names(umpire.game().awaited()) + ".");
        }
    }

    private void note(String note) {
        notes.add(note);
    }

    private SwordWords words() {
        return new SwordWords(umpire.game().fight());
    }
}
