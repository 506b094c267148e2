package montjoy.bot.quick;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Row;
import montjoy.engine.dice.Dice;
import org.jspecify.annotations.Nullable;

/** Makes a quick ruling, and gives it buttons for what comes next. They keep nothing: each carries its whole command. */
public record QuickReplies(List<QuickSpec> specs, Dice dice) {
    private static final int MOST_IN_A_MENU = 12;
    private static final int MOST_MENUS = 2;

    public Reply rule(Caller caller, QuickCall call) {
        QuickSpec spec = spec(call).orElseThrow();
        spec.spec().options().forEach(option -> check(option, call.options().get(option.name())));
        QuickResult result = spec.rule(new Request(caller, call.path(), call.options()), dice);
        QuickCall fresh = call.with("rolled", null).with("hits", null);
        List<QuickCall.Labelled> next = result.next().stream()
                .map(it -> new QuickCall.Labelled(
                        it.label(), it.call().with("house-rules", call.options().get("house-rules"))))
                .toList();
        Stream<QuickCall.Labelled> same = call.equals(call.odds())
                ? Stream.of(new QuickCall.Labelled(
                        "Roll it", new QuickCall(call.path().replaceFirst("odds", "quick"), call.options())))
                : Stream.of(new QuickCall.Labelled("Again", fresh), new QuickCall.Labelled("Odds", fresh.odds()));
        List<Row> rows =
                new ArrayList<>(buttons(Stream.concat(next.stream(), same).toList(), !next.isEmpty()));
        next.stream()
                .filter(it -> it.call().options().containsKey("test"))
                .limit(MOST_MENUS)
                .map(this::menu)
                .forEach(rows::addAll);
        return Reply.of(ResultShortener.of(result.text()).with(rows)).with(result.facts());
    }

    /** A press of one of its buttons, or a choice from one of its menus. */
    public Reply pressed(Press press, ControlId id) {
        return rule(
                press.caller(),
                QuickCall.read(requireNonNullElse(press.value(), id.argument()), specs)
                        .orElseThrow(() -> new BadInput("I no longer know that ruling.")));
    }

    /** Those that could not be carried in a button are left out. */
    public List<Row> buttons(List<QuickCall.Labelled> calls, boolean firstIsMain) {
        Map<String, Button> buttons = new LinkedHashMap<>();
        calls.forEach(it -> code(it.call())
                .ifPresent(code -> buttons.putIfAbsent(
                        code,
                        new Button(
                                ControlId.of(ControlVerbs.RULING, code),
                                it.label(),
                                firstIsMain && buttons.isEmpty() ? Button.Style.MAIN : Button.Style.PLAIN))));
        return Row.of(List.copyOf(buttons.values()));
    }

    /** Only the players know how many must test. */
    private List<Row> menu(QuickCall.Labelled test) {
        List<Choice> counts = IntStream.rangeClosed(2, MOST_IN_A_MENU)
                .boxed()
                .flatMap(
                        count -> code(test.call().with("count", count))
                                .map(code -> new Choice(count + " figures", code, ""))
                                .stream())
                .toList();
        return counts.isEmpty() || test.call().options().containsKey("count")
                ? List.of()
                : List.of(new Row.Menu(
                        ControlId.of(ControlVerbs.RULING, test.call().options().getOrDefault("test", "")),
                        test.label() + " for more…",
                        counts));
    }

    private Optional<String> code(QuickCall call) {
        return spec(call).flatMap(it -> call.code(it.spec()));
    }

    private Optional<QuickSpec> spec(QuickCall call) {
        return specs.stream().filter(it -> it.spec().path().equals(call.path())).findFirst();
    }

    /** Discord checks a command's numbers, but not those of a line or a button. */
    private static void check(OptionSpec option, @Nullable String value) {
        if (value != null && option.type() == OptionSpec.Type.NUMBER) {
            option.checkNumber(value);
        }
    }
}
