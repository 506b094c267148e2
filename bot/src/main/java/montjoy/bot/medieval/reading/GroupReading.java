package montjoy.bot.medieval.reading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.OrderTarget;

/** Reads all that one sentence tells one group. */
record GroupReading(Addressee to, Phrase<BattleName> sentence, List<Phrase<BattleName>> clauses) {
    private static final int MOST_SUGGESTED = 3;

    /** A move comes first, as it cancels a facing. {@code slowest} is the pace of the slowest of those addressed. */
    List<GroupOrder> orders(Inches slowest) {
        List<GroupOrder> others = new ArrayList<>(sentence.takeEvery(GroupOrder.Habit.class));
        others.addAll(ShapeReading.shapes(sentence));
        if (saysOnlyAttack()) {
            sentence.take(BattleCue.ATTACK);
            return List.of(GroupOrder.Habit.ATTACK);
        }
        Map<BattleCue.Topic, Phrase<BattleName>> topics = Topics.of(clauses);
        Function<BattleCue.Topic, Phrase<BattleName>> about = topic -> requireNonNull(topics.get(topic));
        Phrase<BattleName> moving = about.apply(BattleCue.Topic.MOVE);
        OrderTarget usual = namedOnce(about.apply(BattleCue.Topic.FIRE), about.apply(BattleCue.Topic.CHARGE), moving);
        AttackReading attacks = new AttackReading(to, sentence);
        List<GroupOrder> attack = attacks.charge(about.apply(BattleCue.Topic.CHARGE), usual);
        attacks.fire(about.apply(BattleCue.Topic.FIRE), usual).ifPresent(others::add);
        new ShapeReading(to).face(about.apply(BattleCue.Topic.FACE)).ifPresent(others::add);
        List<GroupOrder> orders = new ArrayList<>(
                to.view().deploying()
                        ? new DeploymentReading(to, moving).move().stream().toList()
                        : new MoveReading(to, moving, usual)
                                .orders(
                                        slowest,
                                        attack.stream()
                                                .filter(GroupOrder.Move.class::isInstance)
                                                .map(GroupOrder.Move.class::cast)
                                                .findFirst()
                                                .orElse(to.group().orders().move())));
        boolean moves = !orders.isEmpty();
        boolean shoots = others.stream().anyMatch(GroupOrder.Fire.class::isInstance);
        attack.stream()
                .filter(it ->
                        !(it instanceof GroupOrder.Move && (moves || to.view().deploying())))
                .filter(it -> !(it instanceof GroupOrder.Fire && shoots))
                .forEach(orders::add);
        orders.addAll(others);
        if (!orders.isEmpty()) {
            sentence.take(Common.ALWAYS);
        }
        return orders.isEmpty() ? withNoVerb() : orders;
    }

    /** With nothing else, "attack" is the stance in melee. */
    boolean saysOnlyAttack() {
        return sentence.where(it -> !it.is(BattleCue.ATTACK) && !it.is(Common.BREAK))
                        .terms()
                        .isEmpty()
                && sentence.has(BattleCue.ATTACK)
                && !sentence.where(it -> BattleCue.topic(it).isEmpty()
                                && !it.is(Common.BREAK)
                                && !it.isName()
                                && !it.is(Common.ALL))
                        .mentioned();
    }

    /** In "close on the knights and charge them", each verb has the same enemy. */
    @SafeVarargs
    private OrderTarget namedOnce(Phrase<BattleName>... topics) {
        for (Phrase<BattleName> topic : topics) {
            Phrase<BattleName> names = topic.part(topic.names());
            boolean friendly = topic.has(
                            BattleCue.GUARD,
                            BattleCue.PACE,
                            BattleCue.BEHIND,
                            BattleCue.BESIDE,
                            BattleCue.FOLLOW,
                            BattleCue.AWAY)
                    || (new FriendReading(to, topic).friend().isPresent()
                            && topic.has(BattleCue.GO, BattleCue.HOLD, BattleCue.BACK));
            Optional<OrderTarget> foe = friendly
                            || topic.has(Common.LEFT, Common.RIGHT, Common.NEAREST)
                            || !sentence.has(
                                    Common.THEM, BattleCue.RANGE, BattleCue.FLANK, BattleCue.CLOSE, BattleCue.SHOOT)
                    ? Optional.empty()
                    : to.takeFoe(names);
            names.restore();
            if (foe.isPresent()) {
                return foe.get();
            }
        }
        return OrderTarget.NEAREST;
    }

    private List<GroupOrder> withNoVerb() {
        Optional<OrderTarget> foe = to.takeFoe(sentence);
        sentence.take(Common.VERSUS);
        if (foe.isEmpty()) {
            return List.of(sentence.pick(
                    to.view()
                            .menu(to.side())
                            .moves(to.group())
                            .limit(MOST_SUGGESTED)
                            .toList(),
                    "Say what they are to do, such as `hold`, `advance 4` or `charge nearest`."));
        }
        List<GroupOrder> attack = AttackReading.attack(new GroupOrder.Charge(foe.get(), ChargeSide.FRONT, false));
        List<GroupOrder> other = List.of(to.shoots() ? GroupOrder.Fire.at(foe.get(), false) : attack.get(0));
        return sentence.pick(
                to.shoots() ? List.of(other, attack) : List.of(attack, other), "What are they to do to them?");
    }
}
