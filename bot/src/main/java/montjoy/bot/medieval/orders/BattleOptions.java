package montjoy.bot.medieval.orders;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Signs;
import montjoy.bot.input.OrderOption;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.medieval.narrate.OrderWords;
import montjoy.bot.medieval.reading.DeploymentReading;
import montjoy.bot.narrate.OddsWords;
import montjoy.bot.narrate.Words;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.GroupOrders;
import montjoy.engine.medieval.play.LegalOrders;
import montjoy.engine.medieval.play.ObjectivePlaces;
import montjoy.engine.medieval.play.OrderTarget;
import montjoy.engine.medieval.play.Wait;
import org.apache.commons.numbers.fraction.BigFraction;

/** One group's orders in words, with their distances and warnings. */
public final class BattleOptions {
    private final BattleGame game;
    private final PlayerGroups.Own own;
    private final String name;
    private final LegalOrders menu;
    private final OrderWords spoken;
    private final GroupOrderSyntax typed;

    public BattleOptions(BattleGame game, LegalOrders menu, PlayerGroups.Own own, String name) {
        this.game = game;
        this.menu = menu;
        this.own = own;
        this.name = name;
        spoken = OrderWords.of(game.battle());
        typed = new GroupOrderSyntax(spoken.foe(), friend -> friend, spoken.place());
    }

    public OrderOption of(GroupOrder order) {
        String code = new BattleMapCodec(game)
                .write(new BattleOrder.Give(own.side(), own.group().name(), order));
        return new OrderOption(
                Words.capital(words(order)),
                "",
                note(order),
                code,
                name + " " + deployment(order).orElseGet(() -> order.accept(typed)));
    }

    /** The group's line on its sheet, in Markdown. */
    public String line() {
        return heading() + orders();
    }

    /** The same, with no notes but warnings. */
    public String briefLine() {
        return heading() + briefOrders();
    }

    /** The orders in force that matter now, each with what it will come to. */
    public String orders() {
        return orders(this::noted);
    }

    public String briefOrders() {
        return orders(
                order -> noted(order).contains(Signs.WARNING) ? words(order) + " " + Signs.WARNING : words(order));
    }

    private String orders(Function<GroupOrder, String> wording) {
        GroupOrders orders = own.group().orders();
        Step step = game.step();
        List<GroupOrder> shown = new ArrayList<>();
        if (step.compareTo(Step.MOVE) <= 0) {
            shown.add(orders.move());
            shown.addAll(
                    step == Step.DEPLOY || orders.reform()
                            ? List.of(
                                    orders.frontage() == null
                                            ? orders.form()
                                            : new GroupOrder.Frontage(orders.frontage()))
                            : List.of());
        }
        shown.addAll(orders.face().equals(GroupOrder.Face.AS_NEEDED) ? List.of() : List.of(orders.face()));
        shown.addAll(
                (step == Step.MOVE || step == Step.SHOOT)
                                && menu.fire(own.group()).findAny().isPresent()
                        ? List.of(orders.fire())
                        : List.of());
        shown.addAll(
                step == Step.CHARGE || (orders.charge().foe() != null && step.compareTo(Step.CHARGE) < 0)
                        ? List.of(orders.charge())
                        : List.of());
        shown.addAll(orders.strike().foe().equals(OrderTarget.NEAREST) ? List.of() : List.of(orders.strike()));
        for (GroupOrder.Habit.Topic topic : GroupOrder.Habit.Topic.values()) {
            boolean asked =
                    game.waiting().kind() == Wait.Kind.ONE_STEP && topic(step).contains(topic);
            GroupOrder.Habit habit = asked ? orders.now(topic) : orders.habit(topic);
            shown.addAll(
                    asked
                                    || habit != GroupOrder.Habit.usual(topic)
                                    || (habit == GroupOrder.Habit.LAP_ROUND
                                            && orders.habits().contains(habit))
                            ? List.of(habit)
                            : List.of());
        }
        return Markup.escape(
                shown.isEmpty()
                        ? "nothing to choose"
                        : shown.stream().map(wording).collect(joining("; ")));
    }

    private String heading() {
        List<Soldier> members = menu.activeGroup(own.group()).members();
        long resting = members.stream()
                .filter(it -> own.group().resting().contains(it.id()) && it.able())
                .count();
        int fighting = menu.fighting(own.group());
        return "**" + Markup.escape(own.group().name()) + "** (" + members.size() + BattleWords.troubles(members)
                + (fighting > 0 ? ", " + fighting + " in melee" : "")
                + (resting > 0 ? ", " + resting + " rallied and awaiting a new move" : "") + "): ";
    }

    /** The habits that decide a step. */
    public static List<GroupOrder.Habit.Topic> topic(Step step) {
        return switch (step) {
            case REACT -> List.of(GroupOrder.Habit.Topic.WHEN_CHARGED);
            case FIGHT -> List.of(GroupOrder.Habit.Topic.STANCE, GroupOrder.Habit.Topic.TARGET);
            case RALLY -> List.of(GroupOrder.Habit.Topic.AFTER_RALLY);
            case DEPLOY, MOVE, SHOOT, CHARGE, BACK_OFF, ROUT, GREED -> List.of();
        };
    }

    private String noted(GroupOrder order) {
        // Of moves and facings, only those with a catch need their note again.
        boolean plain = order instanceof GroupOrder.Habit
                || (order instanceof GroupOrder.Move move
                        && move.kind() != GroupOrder.Move.Kind.GUARD
                        && move.kind() != GroupOrder.Move.Kind.WITH)
                || (order instanceof GroupOrder.Face face && !face.wheel());
        String note = plain ? "" : note(order);
        return words(order) + (note.isEmpty() ? "" : " (" + note + ")");
    }

    public String words(GroupOrder order) {
        return deployment(order).orElseGet(() -> order.accept(spoken));
    }

    /** Before the first turn, a move is shown as it is typed: by the part of the zone. */
    private Optional<String> deployment(GroupOrder order) {
        if (game.step() == Step.DEPLOY
                && order instanceof GroupOrder.Move move
                && move.kind() == GroupOrder.Move.Kind.GO_TO) {
            int place = menu.places().indexOf(move.point());
            return Optional.of("deploy " + (place < 0 ? "at " + move.point() : DeploymentReading.placeName(place)));
        }
        return Optional.empty();
    }

    public String note(GroupOrder order) {
        if (order instanceof GroupOrder.Habit habit) {
            return meaning(habit.topic())
                    + (habit == GroupOrder.Habit.LAP_ROUND
                            ? " (the default, but for bows that are not attacking)"
                            : habit == GroupOrder.Habit.usual(habit.topic()) ? " (the default)" : "");
        }
        if (game.step() == Step.DEPLOY) {
            return order instanceof GroupOrder.Move move ? "at " + move.point() : "";
        }
        if (order instanceof GroupOrder.Move move) {
            return move.foe() != null
                    ? away(move.foe())
                    : move.point() == null
                            ? meaning(move.kind())
                            : "at " + move.point()
                                    + (ObjectivePlaces.of(game.battle(), own.side()).stream()
                                                    .anyMatch(it -> it.objective() instanceof BattleObjective.Loot
                                                            && it.at().equals(move.point()))
                                            ? ", to loot it"
                                            : "");
        }
        if (order instanceof GroupOrder.Face face && !face.equals(GroupOrder.Face.AS_NEEDED)) {
            return face.wheel() ? "the whole line swings about its middle" : "each man turns where he stands";
        }
        if (order instanceof GroupOrder.Fire fire && fire.aim() != GroupOrder.Fire.Aim.HOLD) {
            Inches within = fire.within();
            if (within != null
                    && menu.steady(own.group())
                            .gapTo(fire.foe())
                            .filter(gap -> !gap.within(within))
                            .isPresent()) {
                return away(fire.foe()) + ", so not yet";
            }
            int shooting = menu.shooting(own.group(), fire.foe(), true);
            OrderTarget second = fire.otherwise();
            if (shooting == 0 && second != null && menu.shooting(own.group(), second, true) > 0) {
                return menu.shooting(own.group(), second, true) + " with a shot at the second";
            }
            return away(fire.foe()) + ", "
                    + (shooting > 0
                            ? shooting + " with a shot"
                            : menu.shooting(own.group(), fire.foe(), false) > 0
                                    ? Signs.WARNING + " in cover, which leaves no dice at this range"
                                    : "no shot from here");
        }
        if (order instanceof GroupOrder.Charge charge && charge.foe() != null) {
            int reaching = menu.reaching(own.group(), charge.foe());
            int fighting = menu.fighting(own.group());
            if (reaching == 0
                    && fighting > 0
                    && fighting == menu.activeGroup(own.group()).members().size()) {
                return "once they are out of melee";
            }
            return away(charge.foe()) + ", "
                    + (reaching == 0
                            ? "none in reach yet"
                            : reaching + " in reach, " + odds(charge, charge.foe(), reaching))
                    + (charge.anyway()
                            ? ": " + Signs.WARNING + " any who fall short lose their next move and charge"
                            : "");
        }
        return "";
    }

    private String odds(GroupOrder.Charge charge, OrderTarget foe, int reaching) {
        BigFraction chance = menu.chanceToKill(own.group(), foe, charge.aspect(), reaching);
        boolean round = charge.aspect() == ChargeSide.FLANK || charge.aspect() == ChargeSide.REAR;
        return (chance.isZero() ? "0%" : OddsWords.percent(chance.doubleValue())) + " to kill"
                + (round && !charge.anyway() ? " if they get round" : "");
    }

    private String away(OrderTarget foe) {
        boolean gone = game.battle().soldiers().stream()
                .noneMatch(it -> it.target() && !it.side().equals(own.side()) && foe.includes(it));
        return gone
                ? Signs.WARNING + " none are left"
                : menu.steady(own.group()).gapTo(foe).map(gap -> gap + "″ away").orElse("");
    }

    private static String meaning(GroupOrder.Move.Kind kind) {
        return switch (kind) {
            case FOLLOW -> "go to them, and come along after them";
            case GUARD -> "stand between them and the enemy, and charge whoever comes close";
            case BEHIND -> "keep station just behind them";
            case BESIDE -> "keep station on their flank";
            case PACE -> "go forward only as far as they do";
            case WITH -> "join their rear rank, and charge when they do";
            default -> "";
        };
    }

    private static String meaning(GroupOrder.Habit.Topic topic) {
        return switch (topic) {
            case WHEN_CHARGED -> "What to do when charged";
            case STANCE -> "Stance in melee";
            case TARGET -> "Whom to strike in melee";
            case THROUGH_FRIENDS -> "If friends are in the way of a charge that would still reach";
            case AFTER_RALLY -> "What rallied figures do";
        };
    }
}
