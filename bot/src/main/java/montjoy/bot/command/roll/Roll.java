package montjoy.bot.command.roll;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.action.SavedRolls;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.quick.DiceInput;
import montjoy.bot.quick.DiceOddsReply;
import montjoy.bot.quick.RollReply;
import montjoy.bot.session.Profile;
import montjoy.engine.dice.notation.Formula;

/** {@code /roll}. It reads a person's {@code saved} rolls only for a line that is not dice, so dice need no store. */
public record Roll(RollReply replies, SavedRolls saved) implements Command {
    private static final int LONGEST_LABEL = 100;

    /** At the end of a line, these ask for what the option does. */
    private static final Pattern SECRET = Pattern.compile(
            "(?i)[\\h,]+\\(?(?:in |roll )?(?:secret(?:ly)?|private(?:ly)?|hidden|blind|whisper|gm)(?: roll| only)?\\)?[.!]?$");

    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                        "roll",
                        "Roll dice",
                        OptionSpec.suggested(
                                        "dice",
                                        "Such as 2d6+1, 10d6 4+ or 20d6 3+ reroll misses, save 5+; or a roll that you saved",
                                        6000)
                                .needed(),
                        OptionSpec.text("label", "What the roll is for", LONGEST_LABEL),
                        OptionSpec.flag("secret", "Show it only to me, until I reveal it"),
                        OptionSpec.text(
                                "save",
                                "Keep these dice under a name, to roll by that name later",
                                SavedRolls.LONGEST_NAME))
                .anywhere();
    }

    @Override
    public boolean usesGame() {
        return false;
    }

    @Override
    public Reply run(Request request) {
        Player player = request.caller().player();
        String typed = request.text("dice").orElse("");
        String open = SECRET.matcher(typed).replaceFirst("");
        Optional<Profile.NamedRoll> named = saved.find(player.id(), open);
        List<Formula> formulas =
                DiceInput.read(named.map(Profile.NamedRoll::dice).orElse(open));
        String note = request.text("save")
                .map(name -> "\n-# Saved: "
                        + Markup.code("/roll "
                                + saved.save(
                                        player.id(),
                                        name,
                                        named.map(Profile.NamedRoll::dice).orElse(open)))
                        + " rolls it.")
                .orElse("");
        String label = Stream.of(
                        request.text("label").orElse(""),
                        named.map(Profile.NamedRoll::name).orElse(""),
                        formulas.get(formulas.size() - 1).label())
                .filter(text -> !text.isEmpty())
                .collect(joining(", "));
        return replies.roll(
                player,
                formulas,
                label.isEmpty() ? "" : " for " + Markup.escape(Markup.shorten(label, LONGEST_LABEL)),
                DiceInput.labelNote(formulas) + note,
                request.flag("secret") || !open.equals(typed));
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        return saved.suggest(request.caller().player().id(), request.options().getOrDefault(option, ""));
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(
                ControlVerbs.AGAIN,
                        (press, id) -> replies.roll(
                                press.caller().player(),
                                DiceInput.read(dice(press, id)),
                                rolled(press).rest(),
                                "",
                                press.source() == Press.Source.PRIVATE_MESSAGE),
                ControlVerbs.ODDS, (press, id) -> DiceOddsReply.of(dice(press, id), Message.Delivery.PRIVATE),
                ControlVerbs.REVEAL, (press, id) -> replies.reveal(press));
    }

    private static String dice(Press press, ControlId id) {
        return id.argument().isEmpty() ? rolled(press).code() : id.argument();
    }

    /** The dice are the message's first code span, as a name's backticks are escaped. The label follows them. */
    private static Markup.CodeSpan rolled(Press press) {
        return Markup.firstCode(press.messageText())
                .orElseThrow(() -> new BadInput("I cannot find the dice in that message. Use `/roll` again."));
    }
}
