package montjoy.bot.ruleset;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.reader.Offer;
import montjoy.engine.dice.Dice;
import montjoy.engine.dice.MixedDice;
import montjoy.engine.dice.TrialDice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.Event;
import montjoy.engine.game.GameState;
import montjoy.engine.game.GeneralRefusal;
import montjoy.engine.game.Transition;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.outcome.Refusal;

/** Carries out a batch of typed orders on the players' own table, in the order typed. Each line stands or falls whole. */
public final class OwnTableBatch<S extends GameState, O> {
    /** One line can play a whole turn of the largest game, so the number of lines does not bound the work. */
    private static final int MOST_EVENTS = 4000;

    private final Function<S, OrderAdapter<S, O>> adapt;
    private final Function<S, OwnTableWords<O>> words;
    private final Actor actor;
    private final LineOutcomes outcomes = new LineOutcomes();
    private Transition<S> progress;

    /** {@code adapt} and {@code words} are given the game as it stands before each line. */
    public OwnTableBatch(
            S game, Function<S, OrderAdapter<S, O>> adapt, Function<S, OwnTableWords<O>> words, Actor actor) {
        this.adapt = adapt;
        this.words = words;
        this.actor = actor;
        progress = Transition.at(game);
    }

    public OrderResult obey(List<String> lines, Dice dice) {
        for (String line : lines) {
            if (!progress.state().inPlay()) {
                outcomes.refuse(
                        line, null, adapt.apply(progress.state()).reason(GeneralRefusal.NOT_IN_PLAY), Stream.empty());
            } else if (progress.events().size() > MOST_EVENTS) {
                outcomes.refuse(
                        line, null, "That is as much as one request can play. Send this order again.", Stream.empty());
            } else {
                obey(line, words.apply(progress.state()), dice);
            }
        }
        return outcomes.result(progress);
    }

    private void obey(String line, OwnTableWords<O> now, Dice dice) {
        OwnTableWords.Read<O> read = now.read(line);
        Optional<OwnTableWords.Said<O>> sure = read.readings().sure();
        if (sure.isEmpty()) {
            outcomes.refuse(
                    line,
                    null,
                    read.readings().doubt(),
                    read.readings().all().stream().flatMap(it -> offers(it.orders(), now)));
            return;
        }
        List<Declared<O>> orders = sure.get().orders();
        // No die may be thrown for a line of which a later part is refused.
        Optional<Refusal> foreseen =
                orders.size() > 1 ? play(orders, new TrialDice()).refusal() : Optional.empty();
        Outcome<Transition<S>> outcome =
                foreseen.<Outcome<Transition<S>>>map(Outcome::refused).orElseGet(() -> play(orders, dice));
        outcome.refusal()
                .ifPresent(why ->
                        outcomes.refuse(line, why, adapt.apply(progress.state()).reason(why), offers(orders, now)));
        outcome.accepted().ifPresent(step -> {
            outcomes.obeyed(
                    read.line(), byId -> written(orders, now, byId), sure.get().note());
            progress = progress.and(step);
        });
    }

    private Stream<Offer> offers(List<Declared<O>> orders, OwnTableWords<O> now) {
        Optional<Refusal> refusal = play(orders, new TrialDice()).refusal();
        Stream<List<Declared<O>>> legal = refusal.isEmpty()
                ? Stream.of(orders)
                : now.instead(orders.get(0), refusal.get())
                        .filter(it -> play(it, new TrialDice()).accepted().isPresent())
                        .limit(1);
        return legal.filter(it -> !it.isEmpty())
                .map(it -> new Offer(
                        String.join("; ", written(it, now, false)), String.join(";", written(it, now, true))));
    }

    private List<String> written(List<Declared<O>> orders, OwnTableWords<O> now, boolean byId) {
        return orders.stream()
                .map(it -> now.write(it.order(), byId) + it.dice().typed())
                .toList();
    }

    private Outcome<Transition<S>> play(List<Declared<O>> orders, Dice dice) {
        Outcome<Transition<S>> outcome = Outcome.of(Transition.at(progress.state()));
        for (Declared<O> said : orders) {
            outcome = outcome.then(before -> play(before.state(), said, dice).map(before::and));
        }
        return outcome;
    }

    private Outcome<Transition<S>> play(S game, Declared<O> said, Dice dice) {
        List<Integer> faces = said.dice().faces();
        MixedDice mixed = said.dice().opposed() ? MixedDice.forOpposedThrow(faces, dice) : new MixedDice(faces, dice);
        return adapt.apply(game)
                .rules()
                .apply(game, actor, List.of(said.order()), mixed)
                .map(step -> faces.isEmpty() && said.hits() == null
                        ? step
                        : new Transition<>(
                                        game,
                                        List.<Event>of(new SessionEvent.Threw(
                                                mixed.theirs(),
                                                said.hits(),
                                                said.saved(),
                                                mixed.spare(),
                                                mixed.uses(),
                                                false)))
                                .and(step));
    }
}
