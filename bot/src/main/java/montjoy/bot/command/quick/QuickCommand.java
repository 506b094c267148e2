package montjoy.bot.command.quick;

import java.util.List;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.quick.QuickCall;
import montjoy.bot.quick.QuickReplies;
import montjoy.bot.quick.QuickSpec;
import montjoy.bot.ruleset.Catalog;
import montjoy.engine.dice.Dice;

/** A subcommand of {@code /quick} or {@code /odds}. */
public record QuickCommand(CommandSpec spec, Catalog catalog, Dice dice) implements Command {

    @Override
    public boolean usesGame() {
        return false;
    }

    @Override
    public Reply run(Request request) {
        return new QuickReplies(catalog.quick(), dice)
                .rule(request.caller(), new QuickCall(spec.path(), request.options()));
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        return adjudication().complete(option, request.options().getOrDefault(option, ""));
    }

    /** By the tables as they are now. */
    private QuickSpec adjudication() {
        return catalog.quick().stream()
                .filter(it -> it.spec().path().equals(spec.path()))
                .findFirst()
                .orElseThrow();
    }
}
