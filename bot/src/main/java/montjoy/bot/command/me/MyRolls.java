package montjoy.bot.command.me;

import java.util.List;
import montjoy.bot.action.SavedRolls;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.session.GameService;

/** {@code /me rolls}. */
public record MyRolls(GameService games) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "me rolls",
                "List the rolls that you have saved",
                OptionSpec.suggested("remove", "One to remove", Choice.LONGEST));
    }

    @Override
    public boolean usesGame() {
        return false;
    }

    @Override
    public Reply run(Request request) {
        PlayerId player = request.caller().player().id();
        SavedRolls saved = new SavedRolls(games);
        request.text("remove")
                .map(name -> saved.find(player, name)
                        .orElseThrow(() -> new BadInput("You have no roll called " + Markup.quote(name) + ".")))
                .ifPresent(roll -> games.store().profiles().change(player, profile -> profile.without(roll)));
        List<String> lines = saved.of(player).stream()
                .map(it -> "- " + Markup.escape(it.name()) + ": " + Markup.code(it.dice()))
                .toList();
        return Reply.of(Message.privately(
                lines.isEmpty()
                        ? "You have no saved rolls. `/roll dice:20d6 3+ save:bolters` saves one."
                        : "**Your rolls**\n" + String.join("\n", lines)));
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        return new SavedRolls(games)
                .suggest(request.caller().player().id(), request.options().getOrDefault(option, ""));
    }
}
