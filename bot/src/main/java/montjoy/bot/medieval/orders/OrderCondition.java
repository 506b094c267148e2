package montjoy.bot.medieval.orders;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.GroupOrders;

/** The typed forms that qualify another order: one in the same line, or else the one that the group has already. */
enum OrderCondition {
    UNTIL("(?:but )?hold (?:your )?fire (?:until|till) (?:within )?(.+)"),
    WITHIN("(?:(?:only )?(?:if|when) )?within (\\d.*)"),
    ALL_REACH("(?:only )?(?:if|when) all (?:can )?reach"),
    ELSE("(?:or )?(?:else|otherwise)(?: shoot)?(?: at)? (.+)"),
    VIA("(?:via|by way of) (.+)");

    private static final Pattern START = Pattern.compile(
            "(?<!only|if|when|until|till|or) (?=(?:(?:only )?(?:if|when) )?within \\d|(?:only )?(?:if|when) all |(?:or )?(?:else|otherwise) |via |by way of )");

    private final Pattern form;

    OrderCondition(String form) {
        this.form = Pattern.compile(form);
    }

    /** Whether the text is a condition, or an order with conditions after it. */
    static boolean reads(String text) {
        List<String> parts = parts(text).toList();
        return parts.size() > 1 ? parts.stream().allMatch(BattleClause::reads) : of(text).isPresent();
    }

    /** The orders of one line, with its conditions worked into them. */
    static List<GroupOrder> orders(List<String> clauses, BattleNames names) {
        List<GroupOrder> orders = new ArrayList<>();
        Map<String, Integer> conditions = new LinkedHashMap<>();
        for (String clause : clauses.stream()
                .flatMap(OrderCondition::parts)
                .flatMap(BattleSentence::speltOut)
                .toList()) {
            if (of(clause).isPresent()) {
                conditions.put(clause, orders.size());
            } else {
                orders.add(BattleClause.read(clause, names));
            }
        }
        conditions.forEach((text, before) -> of(text).orElseThrow()
                .qualify(text, orders, before > 0 && orders.get(before - 1) instanceof GroupOrder.Fire, names));
        return orders;
    }

    private static Stream<String> parts(String text) {
        return START.splitAsStream(text);
    }

    private static Optional<OrderCondition> of(String text) {
        return Arrays.stream(values())
                .filter(it -> it.form.matcher(text).matches())
                .findFirst();
    }

    private void qualify(String text, List<GroupOrder> orders, boolean afterFire, BattleNames names) {
        String rest = this == ALL_REACH ? "" : form.matcher(text).replaceFirst("$1");
        GroupOrders standing = names.standingOrders();
        switch (this == WITHIN && afterFire ? UNTIL : this) {
            case UNTIL ->
                change(orders, GroupOrder.Fire.class, standing.fire(), it -> it.until(BattleClause.length(rest)));
            case ELSE -> change(orders, GroupOrder.Fire.class, standing.fire(), it -> it.orElse(names.foe(rest)));
            case WITHIN ->
                change(
                        orders,
                        GroupOrder.Charge.class,
                        standing.charge(),
                        it -> it.ifWithin(BattleClause.length(rest)));
            case ALL_REACH -> change(orders, GroupOrder.Charge.class, standing.charge(), GroupOrder.Charge::ifAllReach);
            case VIA ->
                change(
                        orders,
                        GroupOrder.Move.class,
                        standing.move(),
                        it -> it.by(names.place(rest)
                                .orElseThrow(
                                        () -> new BadInput("A waypoint is a point, such as `12,8`, or a landmark."))));
        }
    }

    /** A condition that follows other orders must have its own among them, but for holding fire, which is an order in itself. */
    private <T extends GroupOrder> void change(
            List<GroupOrder> orders, Class<T> kind, T standing, UnaryOperator<T> change) {
        if (orders.stream().noneMatch(kind::isInstance)) {
            if (!orders.isEmpty() && this != UNTIL) {
                throw new BadInput(
                        "Conditions read like `charge knights if within 4`, `shoot knights else spears` or `go to 12,8 via 5,8`.");
            }
            orders.add(standing);
        }
        orders.replaceAll(it -> kind.isInstance(it) ? change.apply(kind.cast(it)) : it);
    }
}
