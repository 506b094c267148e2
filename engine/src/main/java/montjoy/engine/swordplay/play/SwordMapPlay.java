package montjoy.engine.swordplay.play;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Policy;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.outcome.Refusal;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.model.SwordRefusal;
import montjoy.engine.swordplay.phases.PlannedActivation;
import montjoy.engine.swordplay.phases.SwordSequence;
import org.jspecify.annotations.Nullable;

/**
 * Takes players' orders for one request, and plays on by everyone's standing orders until somebody must be asked. A
 * refused order changes nothing.
 */
public final class SwordMapPlay {
    /** With everyone on standing orders and no turn limit, play could otherwise run for ever. */
    private static final int MOST_TURNS_UNASKED = 10;

    private final Dice dice;
    private final Map<SideId, Policy<Fight, SwordAction>> standIns;
    private final int firstTurn;
    private final List<Event> events = new ArrayList<>();
    private SwordGame game;
    private Set<FigureId> expected = Set.of();
    private boolean heldUp;
    private @Nullable FigureId pusher;

    /** Those played or planned in this request. */
    private int activations;

    public SwordMapPlay(SwordGame game, Dice dice) {
        this(game, dice, Map.of());
    }

    /** {@code standIns} make every choice of their sides. */
    public SwordMapPlay(SwordGame game, Dice dice, Map<SideId, Policy<Fight, SwordAction>> standIns) {
        this.game = game;
        this.standIns = standIns;
        this.dice = dice;
        firstTurn = game.turn();
    }

    public SwordGame game() {
        return game;
    }

    public Transition<SwordGame> progress() {
        return new Transition<>(game, events);
    }

    Transition<SwordGame> begin() {
        absorb(SwordSequence.RULES.begin(game.fight(), dice));
        playOn();
        return progress();
    }

    /**
     * Gives an order and its fallbacks. An order for a figure later in the player's run waits for its activation.
     *
     * @return the refusal, if none of them is legal
     */
    public Optional<Refusal> order(List<SwordAction> orders, Set<FigureId> mine) {
        FigureId figure = orders.get(0).figure();
        if (game.sealsOrders()) {
            Optional<Refusal> refusal = PostalPlans.check(game.fight(), orders);
            game = refusal.isPresent() ? game : game.briefing(List.of(figure), brief -> brief.lodging(orders));
            return refusal;
        }
        boolean up = game.pending()
                .filter(new SwordDecision.Activation(figure)::equals)
                .isPresent();
        boolean toCome = game.run(mine).contains(figure) && game.fight().turn().stillToGo(figure);
        Optional<Refusal> refusal = orders.get(0).activates() && !up && toCome ? lodge(orders) : firstLegal(orders);
        if (refusal.isEmpty()) {
            playOn();
        }
        return refusal;
    }

    public void instruct(Collection<FigureId> figures, UnaryOperator<StandingOrders> change) {
        game = game.briefing(figures, brief -> brief.with(change.apply(brief.standing())));
        playOn();
    }

    /** Every figure gets its new standing order before play goes on. */
    void instruct(Map<FigureId, StandingOrder> changes) {
        changes.forEach((figure, change) ->
                game = game.briefing(List.of(figure), brief -> brief.with(change.applyTo(brief.standing()))));
        playOn();
    }

    /** More orders are coming for these figures, so their standing orders must not spend their activations first. */
    public void expectOrdersFor(Set<FigureId> figures) {
        expected = Set.copyOf(figures);
    }

    /** Play stops at that figure's push, if it has the usual standing order and another way would do more. */
    void askOfPushBy(@Nullable FigureId figure) {
        pusher = figure;
    }

    /** Plays on, if play has stopped only for an order that was expected. */
    public void resume() {
        if (heldUp) {
            playOn();
        }
    }

    public void fightOn(Set<FigureId> mine, boolean on) {
        game = game.briefing(mine, brief -> brief.fightingOn(on));
        playOn();
    }

    /** Lets a policy answer whatever waits on the player, up to the end of this turn. */
    public void delegate(Set<FigureId> mine, Policy<Fight, SwordAction> policy) {
        if (game.sealsOrders()) {
            if (!workSpent()) {
                activations += game.run(mine).size();
                game = PostalPlans.planned(game, mine, policy);
            }
            return;
        }
        int turn = game.turn();
        while (game.turn() == turn && game.hasRun(mine)) {
            if (activates(game.pending().orElseThrow()) && workSpent()) {
                lull();
                return;
            }
            obey(policy.answer(game.fight(), game.pending().orElseThrow()));
            playOn();
        }
    }

    /** Marks a sealed plan as sent in, or not. The last one sets the turn going. */
    void ready(Set<FigureId> mine, boolean ready) {
        Set<FigureId> sentIn = new HashSet<>(game.ready());
        game = game.marking(PostalPlans.toCome(game.fight()).stream()
                .filter(id -> mine.contains(id) ? ready : sentIn.contains(id))
                .toList());
        if (game.awaited().isEmpty()) {
            game = game.marking(List.of());
            playOut();
        }
    }

    /** Plays the turn by everyone's sealed plans, and on to where the next turn's are needed. */
    private void playOut() {
        while (game.pending().isPresent()
                && (game.turn() == firstTurn || !activates(game.pending().orElseThrow()))) {
            SwordDecision decision = game.pending().orElseThrow();
            List<SwordAction> plan = decision instanceof SwordDecision.Activation
                    ? game.brief(decision.figure()).lodged()
                    : List.of();
            Optional<Refusal> spoiled = plan.isEmpty() ? Optional.empty() : firstLegal(plan);
            // Closing on a target who is out of reach is part of the plan, and needs no excuse.
            spoiled.map(SwordRefusal.class::cast)
                    .filter(why -> why.fault() != SwordRefusal.Fault.OUT_OF_REACH)
                    .ifPresent(why -> events.add(new SwordEvent.OrderSpoiled(why)));
            if (plan.isEmpty() || spoiled.isPresent()) {
                SwordAction action = standIn(decision).orElseGet(() -> PostalPlans.unasked(game, decision, plan));
                game = plan.isEmpty()
                        ? game
                        : game.briefing(
                                decision.figures(),
                                brief -> brief.carryingOn(RepeatingOrder.continuing(game.fight(), plan.get(0)))
                                        .lodging(List.of()));
                absorb(SwordSequence.RULES.answer(game.fight(), action, dice).orElseThrow());
            }
        }
    }

    private Optional<SwordAction> standIn(SwordDecision decision) {
        return Optional.ofNullable(
                        standIns.get(game.fight().fighter(decision.figure()).side()))
                // At postal pace it has sent in a plan like anyone else, and may not think again.
                .filter(policy -> !game.sealsOrders() || !activates(decision))
                .map(policy -> policy.answer(game.fight(), decision));
    }

    private static boolean activates(SwordDecision decision) {
        return decision instanceof SwordDecision.Activation || decision instanceof SwordDecision.WhoNext;
    }

    private Optional<Refusal> lodge(List<SwordAction> orders) {
        FigureId figure = orders.get(0).figure();
        Fight hoped = PostalPlans.hoped(game.fight(), figure);
        if (orders.stream()
                .allMatch(order -> PlannedActivation.of(hoped, order).accepted().isEmpty())) {
            return PlannedActivation.of(hoped, orders.get(0)).refusal();
        }
        game = game.briefing(List.of(figure), brief -> brief.lodging(orders));
        return Optional.empty();
    }

    /** G3. */
    private Optional<Refusal> firstLegal(List<SwordAction> orders) {
        List<Refusal> refusals = new ArrayList<>();
        for (SwordAction order : orders) {
            Outcome<Transition<Fight>> outcome = SwordSequence.RULES.answer(game.fight(), order, dice);
            if (outcome instanceof Outcome.Accepted<Transition<Fight>> accepted) {
                refusals.stream().limit(1).forEach(why -> events.add(new SwordEvent.OrderSpoiled((SwordRefusal) why)));
                remember(order);
                absorb(accepted.value());
                return Optional.empty();
            }
            refusals.add(outcome.refusal().orElseThrow());
        }
        return Optional.of(refusals.get(0));
    }

    private void obey(SwordAction action) {
        remember(action);
        absorb(SwordSequence.RULES.answer(game.fight(), action, dice).orElseThrow());
    }

    private void remember(SwordAction action) {
        if (action.activates()) {
            game = game.briefing(
                    List.of(action.figure()),
                    brief -> brief.carryingOn(RepeatingOrder.continuing(game.fight(), action))
                            .lodging(List.of()));
        }
    }

    /** Plays until somebody must be asked. */
    public void playOn() {
        heldUp = false;
        while (game.pending().isPresent() && !game.sealsOrders()) {
            SwordDecision decision = game.pending().orElseThrow();
            List<SwordAction> lodged = game.brief(decision.figure()).lodged();
            Optional<SwordAction> stoodIn = standIn(decision);
            if (stoodIn.isPresent()) {
                obey(stoodIn.get());
            } else if (decision instanceof SwordDecision.Activation && !lodged.isEmpty()) {
                Optional<Refusal> spoiled = firstLegal(lodged);
                if (spoiled.isPresent()) {
                    events.add(new SwordEvent.OrderSpoiled((SwordRefusal) spoiled.get()));
                    game = game.briefing(decision.figures(), brief -> brief.lodging(List.of()));
                    return;
                }
            } else {
                Optional<SwordAction> answer = decision.accept(new StandingOrderPolicy(game));
                if (answer.isEmpty()
                        || (decision instanceof SwordDecision.Push push
                                && push.figure().equals(pusher)
                                && game.turn() == firstTurn
                                && game.brief(push.figure()).standing().push() == PushStyle.BACK
                                && PushStyle.matters(game.fight(), push))) {
                    return;
                }
                if (decision instanceof SwordDecision.Activation && expected.contains(decision.figure())) {
                    heldUp = true;
                    return;
                }
                if (decision instanceof SwordDecision.Activation
                        && (game.turn() >= firstTurn + MOST_TURNS_UNASKED || workSpent())) {
                    lull();
                    return;
                }
                absorb(SwordSequence.RULES
                        .answer(game.fight(), answer.get(), dice)
                        .orElseThrow());
            }
        }
    }

    private boolean workSpent() {
        return activations > game.fight().effort().activationsPerRequest();
    }

    /** Told even if nobody said "fight on", or a player would be asked about a figure with orders and not know why. */
    private void lull() {
        game = game.briefing(game.briefs().keySet(), brief -> brief.fightingOn(false));
        Event lull = new SwordEvent.StoppedFightingOn(SwordEvent.Interruption.LULL);
        if (!events.contains(lull)) {
            events.add(lull);
        }
    }

    private void absorb(Transition<Fight> progress) {
        List<FigureId> acted = new ArrayList<>();
        game.pending().ifPresent(decision -> acted.add(decision.figure()));
        game = game.with(progress.state());
        for (Event event : progress.events()) {
            events.add(event);
            Interruptions.by(event)
                    .ifPresent(why -> interrupt(why, game.briefs().keySet()));
            if (event instanceof SwordEvent.Activated activated) {
                acted.add(activated.figure());
                activations++;
            }
            if (event instanceof SwordEvent.Exchanged exchange) {
                met(exchange.attacker(), exchange.defender());
            }
        }
        // An order lapses if its figure's activation has passed without a choice, or never came.
        boolean newTurn = progress.events().stream().anyMatch(SwordEvent.TurnBegan.class::isInstance);
        game = game.briefing(
                (newTurn ? game.briefs().keySet() : acted)
                        .stream()
                                .filter(id -> !game.brief(id).lodged().isEmpty() && (newTurn || hasGone(id)))
                                .toList(),
                brief -> brief.lodging(List.of()));
    }

    private void met(FigureId attacker, FigureId defender) {
        if (game.brief(defender).surprisedBy(attacker)) {
            newOpponentFor(defender);
        }
        if (game.brief(attacker).surprisedBy(defender) && !game.brief(attacker).picksItsOwnFights(game.fight())) {
            newOpponentFor(attacker);
        }
        game = game.briefing(List.of(attacker), brief -> brief.facing(defender))
                .briefing(List.of(defender), brief -> brief.facing(attacker));
    }

    private void newOpponentFor(FigureId figure) {
        game.fight().hands().stream()
                .filter(hand -> hand.contains(figure))
                .forEach(hand -> interrupt(SwordEvent.Interruption.NEW_OPPONENT, hand));
    }

    private boolean hasGone(FigureId figure) {
        return game.pending().filter(it -> it.figures().contains(figure)).isEmpty()
                && !game.fight().turn().stillToGo(figure);
    }

    private void interrupt(SwordEvent.Interruption why, Collection<FigureId> figures) {
        if (figures.stream().anyMatch(id -> game.brief(id).fightingOn())) {
            game = game.briefing(figures, brief -> brief.fightingOn(false));
            events.add(new SwordEvent.StoppedFightingOn(why));
        }
    }
}
