package montjoy.bot.quick;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Request;
import montjoy.bot.input.HouseRuleText;
import montjoy.bot.reader.RealDice;
import montjoy.engine.dice.Dice;
import montjoy.engine.dice.MixedDice;
import montjoy.engine.game.HouseRule;

/** One subcommand of {@code /quick} or {@code /odds}. */
public record QuickSpec(CommandSpec spec, Factory factory, BiFunction<Request, Dice, QuickResult> work) {
    public static final int MOST_FIGURES = 1000;
    public static final OptionSpec COUNT = OptionSpec.number("count", "How many; by default, 1", 1, MOST_FIGURES);

    private static final OptionSpec HOUSE_RULES =
            OptionSpec.suggested("house-rules", "Switches, as for /game new", 200);

    /**
     * Makes the subcommands of one rule set.
     *
     * @param completer suggests values for an option, from its name and what has been typed
     */
    public record Factory(List<HouseRule> switches, BiFunction<String, String, List<Choice>> completer) {
        /** {@code rolled} says in what order real dice are used. */
        public QuickSpec quick(
                String name,
                String description,
                String rolled,
                List<OptionSpec> options,
                BiFunction<Request, Dice, QuickResult> work) {
            return new QuickSpec(
                    new CommandSpec("quick " + name, description, options, true)
                            .with(List.of(
                                    OptionSpec.text("rolled", "Your real dice, in order: " + rolled, 2000),
                                    HOUSE_RULES)),
                    this,
                    work);
        }

        public QuickSpec odds(
                String name, String description, List<OptionSpec> options, Function<Request, QuickResult> work) {
            return new QuickSpec(
                    new CommandSpec("odds " + name, description, options, true).with(List.of(HOUSE_RULES)),
                    this,
                    (request, dice) -> work.apply(request));
        }
    }

    /** Uses any real dice first, and says which dice were whose. */
    public QuickResult rule(Request request, Dice source) {
        HouseRuleText.read(request.text(HOUSE_RULES.name()).orElse(""), factory.switches());
        String typed = request.text("rolled").orElse("");
        MixedDice dice = new MixedDice(RealDice.faces(typed), source);
        QuickResult ruling = work.apply(request, dice);
        return typed.isEmpty()
                ? ruling
                : new QuickResult(
                        ruling.text()
                                + ("\n-# " + list("Your dice", dice.theirs()) + list("Mine", dice.ours())
                                                + list("Not needed", dice.spare()))
                                        .stripTrailing(),
                        ruling.facts(),
                        ruling.next());
    }

    public List<Choice> complete(String option, String typed) {
        return option.equals(HOUSE_RULES.name())
                ? HouseRuleText.suggest(typed, factory.switches())
                : factory.completer().apply(option, typed);
    }

    private static String list(String whose, List<Integer> faces) {
        return faces.isEmpty()
                ? ""
                : whose + ": "
                        + Markup.shorten(faces.stream().map(String::valueOf).collect(joining(" ")), 140) + ". ";
    }
}
