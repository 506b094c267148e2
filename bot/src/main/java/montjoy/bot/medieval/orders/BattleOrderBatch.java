package montjoy.bot.medieval.orders;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.input.GeometryParser;
import montjoy.bot.medieval.narrate.BattleRefusalText;
import montjoy.bot.ruleset.OrderResult;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Transition;
import montjoy.engine.medieval.computer.BattleComputer;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleMapRules;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.LegalOrders;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** Reads one player's batch of typed battle orders, and writes each on their sheet. Each line stands or falls whole. */
final class BattleOrderBatch {

    private static final Pattern DETACH = Pattern.compile("(?is)\\s*detach\\s+(.+?)(?:\\s+as\\s+(.+))?");
    private static final Pattern SOME_OF = Pattern.compile("(\\d{1,4}) (?:of |from )?(.+)");
    private static final Pattern JOIN = Pattern.compile("(.+) (?:re)?joins? (.+)");

    private final Actor actor;
    private final Dice dice;

    private BattleGame game;
    private @Nullable Boolean ready;

    BattleOrderBatch(BattleGame game, Actor actor, Dice dice) {
        this.game = game;
        this.actor = actor;
        this.dice = dice;
    }

    OrderResult obey(List<String> lines) {
        List<OrderResult.Rejection> rejections = new ArrayList<>();
        for (String line : lines) {
            BattleGame before = game;
            try {
                write(line);
            } catch (BadInput bad) {
                game = before;
                rejections.add(OrderResult.Rejection.of(line, bad));
            }
        }
        OrderResult written = OrderResult.of(Transition.at(game), rejections);
        if (ready == null) {
            return written;
        }
        // Ready comes last wherever it was typed, as it may set the turn going.
        return ready && !rejections.isEmpty()
                ? written.notMarkedReady()
                : OrderResult.of(
                        apply(new BattleOrder.Ready(actor.figures(), ready)).orElseThrow(), rejections);
    }

    private void write(String line) {
        String text = GeometryParser.fold(line);
        Matcher detach = DETACH.matcher(line);
        Matcher join = JOIN.matcher(text);
        if (text.matches("ready|done|stand ?by|not ready|unready")) {
            ready = !text.matches("not ready|unready");
        } else if (text.equals("auto")) {
            BattleComputer.sheetFor(game, actor.figures()).forEach(this::instruct);
            ready = true;
        } else if (detach.matches()) {
            detach(Names.fold(detach.group(1)), detach.group(2));
        } else if (join.matches() && own().knows(join.group(1))) {
            PlayerGroups.Own from = alone(own().find(join.group(1)));
            PlayerGroups.Own into = own().find(join.group(2));
            instruct(new BattleOrder.Merge(
                    from.side(),
                    from.group().name(),
                    into.side().equals(from.side())
                            ? into.group().name()
                            : from.group().name()));
        } else {
            command(text);
        }
    }

    private void command(String text) {
        refuseReserves(text);
        BattleSentence sentence = BattleSentence.read(text, own());
        if (sentence.subjects().isEmpty()) {
            own().all().forEach(group -> give(group, sentence.clauses(), true));
        }
        sentence.subjects().forEach(name -> give(alone(own().find(name)), sentence.clauses(), false));
    }

    /** The names that orders know are those of groups on the table. */
    private void refuseReserves(String text) {
        game.battle().soldiers().stream()
                .filter(it -> it.life() == Soldier.Life.RESERVE
                        && actor.figures().contains(it.id())
                        && text.startsWith(Names.fold(it.group()) + " ")
                        && !own().knows(Names.fold(it.group())))
                .findFirst()
                .ifPresent(it -> instruct(new BattleOrder.Give(it.side(), it.group(), GroupOrder.Move.HOLD)));
    }

    /** An order to {@code everyone} to shoot passes over those who cannot. */
    private void give(PlayerGroups.Own own, List<String> clauses, boolean everyone) {
        List<GroupOrder> orders = OrderCondition.orders(clauses, new BattleNames(game, own.side(), own.group()));
        // A move cancels a facing, so it is written first.
        Stream.concat(
                        orders.stream().filter(GroupOrder.Move.class::isInstance),
                        orders.stream().filter(order -> !(order instanceof GroupOrder.Move)))
                .filter(order -> !(everyone && order instanceof GroupOrder.Fire)
                        || new LegalOrders(game, own.side())
                                .fire(own.group())
                                .findAny()
                                .isPresent())
                .forEach(order ->
                        instruct(new BattleOrder.Give(own.side(), own.group().name(), order)));
    }

    private void detach(String whom, @Nullable String typedName) {
        Matcher some = SOME_OF.matcher(whom);
        List<PlayerGroups.Own> parts = some.matches()
                ? List.of(own().find(some.group(2)))
                : (own().knows(whom) ? Stream.of(whom) : Arrays.stream(whom.split(" and |[, ]+")))
                        .map(own()::find)
                        .toList();
        PlayerGroups.Own from = parts.get(0);
        List<Soldier> standing =
                from.group().standing(new WorkingRoster(game.battle().soldiers()));
        int count = some.matches() ? Math.min(standing.size(), Integer.parseInt(some.group(1))) : 0;
        List<FigureId> figures = some.matches()
                ? standing.subList(standing.size() - count, standing.size()).stream()
                        .map(Soldier::id)
                        .toList()
                : parts.stream()
                        .flatMap(part -> Stream.ofNullable(part.figure()))
                        .distinct()
                        .toList();
        if (typedName == null) {
            throw new BadInput("Name the new group, as in `detach 4 pikes as Guard`.");
        }
        String name = GroupNames.checked(typedName);
        instruct(new BattleOrder.Detach(from.side(), from.group().name(), figures, name));
    }

    /** One man who is given an order of his own becomes a group of one. */
    private PlayerGroups.Own alone(PlayerGroups.Own own) {
        FigureId figure = own.figure();
        WorkingRoster roster = new WorkingRoster(game.battle().soldiers());
        if (figure == null || own.group().standing(roster).size() == 1) {
            return own;
        }
        instruct(new BattleOrder.Detach(
                own.side(),
                own.group().name(),
                List.of(figure),
                requireNonNullElse(roster.get(figure).name(), figure.text())));
        return own().containing(figure).orElseThrow();
    }

    private void instruct(BattleOrder instruction) {
        game = apply(instruction).either(Transition::state, why -> {
            throw new BadInput(BattleRefusalText.reason(game.battle(), why));
        });
    }

    private Outcome<Transition<BattleGame>> apply(BattleOrder instruction) {
        return BattleMapRules.RULES.apply(game, actor, List.of(instruction), dice);
    }

    private PlayerGroups own() {
        return new PlayerGroups(game, actor.figures());
    }
}
