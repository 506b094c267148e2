package montjoy.bot.command.resolve;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Row;
import montjoy.bot.command.Command;
import montjoy.bot.quick.QuickCall;
import montjoy.bot.quick.QuickReplies;
import montjoy.bot.reader.Offer;
import montjoy.bot.reader.Readings;
import montjoy.bot.ruleset.Catalog;
import montjoy.engine.dice.Dice;

/** {@code /resolve}: a quick ruling in one line. It also answers the buttons of every quick ruling. */
public record Resolve(Catalog catalog, Dice dice) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                        "resolve",
                        "A quick ruling, in your own words",
                        OptionSpec.text(
                                        "line",
                                        "Such as: 8 longbows shoot 4 knights at 10 in cover. Or: skill 3 v skill 1 wounded",
                                        2000)
                                .needed())
                .anywhere();
    }

    @Override
    public boolean usesGame() {
        return false;
    }

    @Override
    public Reply run(Request request) {
        String line = request.text("line").orElse("");
        QuickReplies replies = new QuickReplies(catalog.quick(), dice);
        Readings<QuickCall.Labelled> best = catalog.configured().stream()
                .flatMap(it -> it.resolver().apply(line).stream())
                .min(Comparator.comparingDouble(Readings::cost))
                .orElseThrow();
        return best.sure().map(it -> replies.rule(request.caller(), it.call())).orElseGet(() -> {
            List<Row> offers =
                    replies.buttons(best.all().stream().limit(Offer.MOST).toList(), true);
            return Reply.of(Message.privately(best.doubt()
                                    + (offers.isEmpty()
                                            ? "\nRulings read like `8 longbows shoot 4 knights at 10 in cover`, `5 archers test rout` or `skill 3 v skill 1 wounded`."
                                            : "\nDid you mean:"))
                            .with(offers))
                    .refused();
        });
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(ControlVerbs.RULING, (press, id) -> new QuickReplies(catalog.quick(), dice).pressed(press, id));
    }
}
