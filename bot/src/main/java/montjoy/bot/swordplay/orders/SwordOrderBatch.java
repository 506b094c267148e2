package montjoy.bot.swordplay.orders;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Readings;
import montjoy.bot.reader.TypedLine;
import montjoy.bot.ruleset.LineOutcomes;
import montjoy.bot.ruleset.OrderResult;
import montjoy.bot.swordplay.reading.FightReader;
import montjoy.engine.game.Actor;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Level;
import montjoy.engine.outcome.Refusal;
import montjoy.engine.swordplay.model.SwordRefusal;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.SwordOrder;
import montjoy.engine.swordplay.play.SwordOrderRun;

/** Gives one player's batch of typed orders in a fight on a map, each when it can be carried out. Each stands or falls alone. */
final class SwordOrderBatch {
    private static final Common[] READY = {Common.READY, Common.DONE, Common.STAND_BY, Common.AUTO};

    private final SwordOrderRun run;
    private final Actor actor;
    private final Set<FigureId> mine;
    private final FightReader reader;
    private final int turn;
    private final List<SwordOrder> accepted = new ArrayList<>();
    private final LineOutcomes outcomes = new LineOutcomes();

    /** The figures whose actions were refused. */
    private final Set<FigureId> unordered = new HashSet<>();

    private record Typed(int index, TypedLine<Object> line, FightReader.Outlook outlook) {}

    SwordOrderBatch(SwordOrderRun run, Actor actor) {
        this.run = run;
        this.actor = actor;
        mine = actor.figures();
        reader = new FightReader(run.game(), mine);
        turn = run.game().turn();
    }

    /** At postal pace. "Auto" drafts the plan first, and "ready" comes last, wherever they were typed. */
    OrderResult plan(List<String> lines) {
        Map<Boolean, List<String>> marked = lines.stream()
                .collect(Collectors.partitioningBy(it ->
                        TypedLine.plain(it).isOnly(READY) || TypedLine.plain(it).isOnly(Common.NOT_READY)));
        List<TypedLine<Void>> marks = marked.getOrDefault(true, List.of()).stream()
                .map(TypedLine::plain)
                .toList();
        if (marks.stream().anyMatch(it -> it.isOnly(Common.AUTO))
                && !run.game().run(mine).isEmpty()) {
            give(new SwordOrder.Auto(mine, Level.VETERAN));
        }
        OrderResult written = obey(marked.getOrDefault(false, List.of()));
        if (marks.isEmpty()) {
            return written;
        }
        boolean ready = marks.get(marks.size() - 1).isOnly(READY);
        if (ready && !written.rejections().isEmpty()) {
            return written.notMarkedReady();
        }
        give(new SwordOrder.Ready(mine, ready));
        return outcomes.result(run.progress()).noting(written.notes());
    }

    OrderResult obey(List<String> lines) {
        List<Typed> waiting = new ArrayList<>();
        // Standing orders come first and all together: any one of them may set off turns of play.
        run.expectOrdersFor(mine);
        for (int index = 0; index < lines.size(); index++) {
            TypedLine<Object> line = reader.line(lines.get(index));
            Typed typed = new Typed(index, line, reader.outlook(line));
            if (typed.outlook().standing()) {
                attempt(typed);
            } else {
                waiting.add(typed);
            }
        }
        // An order that is out of turn gets another chance if the others move play on.
        SwordGame before;
        do {
            before = run.game();
            for (Typed line : List.copyOf(waiting)) {
                waiting.remove(line);
                run.expectOrdersFor(named(waiting));
                if (!attempt(line)) {
                    waiting.add(line);
                }
            }
            run.expectOrdersFor(named(waiting));
            run.resume();
        } while (!waiting.isEmpty() && !run.game().equals(before));
        run.expectOrdersFor(Set.of());
        run.resume();
        SwordAdvice advice = new SwordAdvice(run.game(), mine);
        OrderResult result = outcomes.result(run.progress()).noting(advice.notes(accepted));
        return result.advising(
                result.rejections().isEmpty() || !result.offers().isEmpty()
                        ? List.of()
                        : advice.whatIsLegal(unordered));
    }

    /** False if the order is only early, and may yet be carried out. */
    private boolean attempt(Typed typed) {
        SwordGame game = run.game();
        String text = typed.line().text();
        outcomes.forget(typed.index());
        if (game.pending().isEmpty()) {
            outcomes.refuse(typed.index(), text, null, "The fight is over.", Stream.empty());
            return true;
        }
        Readings<List<SwordOrder>> readings = reader.read(typed.line(), game);
        if (readings.sure().isEmpty()) {
            unordered.addAll(typed.outlook().named());
            outcomes.refuse(
                    typed.index(),
                    text,
                    null,
                    readings.doubt(),
                    readings.all().stream().flatMap(new SwordOffers(game, actor)::of));
            return true;
        }
        List<SwordOrder> orders = readings.sure().get();
        for (SwordOrder order : orders) {
            if (order instanceof SwordOrder.Act && run.game().turn() != turn) {
                outcomes.refuse(
                        typed.index(),
                        text,
                        null,
                        "Turn " + turn + " ended before this order came up.",
                        Stream.empty());
                return true;
            }
            Optional<Refusal> refusal = give(order);
            if (refusal.isPresent()) {
                unordered.addAll(order instanceof SwordOrder.Act ? order.figures() : Set.of());
                outcomes.refuse(
                        typed.index(),
                        text,
                        refusal.get(),
                        new SwordAdvice(run.game(), mine).reason(refusal.get()),
                        new SwordOffers(run.game(), actor).of(List.of(order)));
                return orders.indexOf(order) > 0
                        || !(refusal.get() instanceof SwordRefusal why
                                && why.fault() == SwordRefusal.Fault.OUT_OF_TURN);
            }
            unordered.removeAll(order instanceof SwordOrder.Act ? order.figures() : Set.of());
        }
        outcomes.obeyed(typed.line(), byId -> new SwordOrderSyntax(game, mine, byId).lines(orders), "");
        return true;
    }

    private Optional<Refusal> give(SwordOrder order) {
        Optional<Refusal> refusal = run.give(order);
        if (refusal.isEmpty()) {
            accepted.add(order);
        }
        return refusal;
    }

    /** The figures that those lines are addressed to. */
    private Set<FigureId> named(List<Typed> lines) {
        return lines.stream().flatMap(line -> line.outlook().named().stream()).collect(Collectors.toSet());
    }
}
