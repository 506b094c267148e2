package montjoy.bot.medieval.reading;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Term;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.OrderTarget;
import org.jspecify.annotations.Nullable;

/** Reads whom a group is to shoot and charge, and on what condition. {@code sentence} is all that it was told. */
record AttackReading(Addressee to, Phrase<BattleName> sentence) {
    private static final Inches CLOSE_BY = new Inches(3);

    /** {@code met} is whether there was a condition, and it was understood. */
    private record Condition(boolean met, @Nullable Inches within, boolean allReach) {}

    /** {@code usual} is the enemy whom the rest of the sentence names. */
    Optional<GroupOrder.Fire> fire(Phrase<BattleName> phrase, OrderTarget usual) {
        if (!phrase.has(BattleCue.SHOOT, BattleCue.HOLD_FIRE, BattleCue.CONCENTRATE, BattleCue.BEST_ODDS)) {
            return Optional.empty();
        }
        boolean holds = phrase.take(BattleCue.HOLD_FIRE, Common.NOT);
        boolean shoots = phrase.take(BattleCue.SHOOT);
        boolean concentrates = phrase.take(BattleCue.CONCENTRATE);
        Condition condition = condition(phrase, holds);
        if (holds && !condition.met()) {
            return Optional.of(GroupOrder.Fire.HOLD);
        }
        Optional<Term<BattleName>> otherwise = phrase.find(Common.ELSE);
        Phrase<BattleName> first = otherwise.map(phrase::before).orElse(phrase);
        GroupOrder.Fire standing = to.group().orders().fire();
        GroupOrder.Fire fire = phrase.take(BattleCue.BEST_ODDS)
                ? GroupOrder.Fire.BEST_ODDS
                : ((holds && !shoots) || phrase.has(Common.AGAIN))
                                && first.names().isEmpty()
                                && standing.aim() != GroupOrder.Fire.Aim.HOLD
                        ? standing
                        : GroupOrder.Fire.at(takeSameFoe(first, usual), concentrates);
        Optional<OrderTarget> second = otherwise.flatMap(it -> to.takeFoe(phrase.after(it))
                .or(() -> Optional.of(OrderTarget.NEAREST)
                        .filter(foe -> phrase.after(it).has(Common.ENEMY))));
        if (second.isPresent()) {
            phrase.take(Common.ELSE);
            fire = second.get().equals(OrderTarget.NEAREST) ? fire : fire.orElse(second.get());
        }
        return Optional.of(condition.within() == null ? fire : fire.until(condition.within()));
    }

    /** A charge, with the move that an attack implies; or a choice of whom to strike. */
    List<GroupOrder> charge(Phrase<BattleName> phrase, OrderTarget usual) {
        // "No charge yet, but charge if within 3" is the second order.
        boolean excepted = phrase.has(Common.IF)
                && phrase.where(it -> it.is(BattleCue.CHARGE)).terms().size() > 1;
        boolean surrounds = phrase.take(BattleCue.SURROUND);
        boolean charges = phrase.take(BattleCue.CHARGE) || surrounds;
        boolean strikes = phrase.take(BattleCue.STRIKE);
        boolean fights = phrase.take(BattleCue.FIGHT);
        boolean attacks = phrase.take(BattleCue.ATTACK);
        boolean hits = phrase.take(BattleCue.HIT);
        boolean verb = charges || strikes || fights || attacks || hits;
        boolean holds = verb && phrase.take(Common.NOT) && !excepted;
        Condition condition = condition(phrase, holds);
        if (!condition.met() && (holds || !verb)) {
            return holds ? List.of(GroupOrder.Charge.STAND) : List.of();
        }
        OrderTarget foe = takeSameFoe(
                phrase,
                verb ? usual : requireNonNullElse(to.group().orders().charge().foe(), usual));
        ChargeSide side = surrounds
                ? ChargeSide.SURROUND
                : phrase.take(BattleCue.FLANK)
                        ? ChargeSide.FLANK
                        : phrase.take(BattleCue.REAR, BattleCue.BEHIND) ? ChargeSide.REAR : ChargeSide.FRONT;
        phrase.take(BattleCue.FRONT);
        phrase.take(Common.VERSUS);
        GroupOrder.Charge charge = new GroupOrder.Charge(
                foe, side, phrase.take(BattleCue.ANYWAY), condition.within(), condition.allReach());
        phrase.find(Common.ELSE)
                .filter(it -> condition.met() && phrase.precedes(it, BattleCue.HOLD, Common.NOT))
                .ifPresent(phrase::take);
        if (charges || condition.met()) {
            return List.of(charge);
        }
        List<GroupOrder> attack = attack(charge);
        List<GroupOrder> strike = List.of(new GroupOrder.Strike(foe));
        if (attacks || side != ChargeSide.FRONT || (hits && !to.shoots())) {
            return attack;
        }
        return hits
                ? phrase.pick(
                        List.of(List.of(GroupOrder.Fire.at(foe, false)), attack),
                        "Should they shoot, or close and charge?")
                : strikes || to.view().menu(to.side()).fighting(to.group()) > 0
                        ? strike
                        : phrase.pick(List.of(attack, strike), "They are not in melee yet.");
    }

    /** Whoever says "attack them" means more than a charge that may never be in reach. */
    static List<GroupOrder> attack(GroupOrder.Charge charge) {
        return List.of(GroupOrder.Move.on(GroupOrder.Move.Kind.CLOSE, requireNonNull(charge.foe())), charge);
    }

    /** He may be named twice, as in "charge the knights if the knights are within 3". */
    private OrderTarget takeSameFoe(Phrase<BattleName> phrase, OrderTarget usual) {
        OrderTarget foe = to.takeFoe(phrase, usual);
        phrase.names().stream()
                .filter(it -> to.foes(phrase, it).stream()
                        .map(BattleName.Troops::target)
                        .toList()
                        .equals(List.of(foe)))
                .forEach(phrase::take);
        return foe;
    }

    /** "Until" needs something to wait by, and "if" a positive order. Otherwise the words are left over. */
    private Condition condition(Phrase<BattleName> phrase, boolean holds) {
        boolean waits = holds
                || sentence.where(it -> it.is(BattleCue.HOLD, BattleCue.PACE)).mentioned();
        if (!(phrase.has(Common.UNTIL)
                ? waits
                : !holds && phrase.has(Common.IF, BattleCue.WITHIN, BattleCue.CAN, BattleCue.RANGE))) {
            return new Condition(false, null, false);
        }
        Inches within = NamedRanges.take(phrase, to.terms().tables(), to.terms().troop(to.sample()))
                .or(phrase::takeDistance)
                .orElse(null);
        if (within == null && phrase.take(Common.NEAR, BattleCue.CLOSE)) {
            phrase.doubt("How near is near?");
            within = CLOSE_BY;
        }
        boolean allReach = phrase.has(BattleCue.REACH, BattleCue.RANGE, BattleCue.CAN) && phrase.take(Common.ALL);
        boolean met = phrase.take(BattleCue.REACH, BattleCue.RANGE, BattleCue.CAN) || within != null;
        if (met) {
            phrase.take(Common.IF, Common.UNTIL, BattleCue.WITHIN);
            phrase.where(it -> it.is(BattleCue.GO)).takeAll();
        }
        return new Condition(met, within, allReach);
    }
}
