package montjoy.bot.command.club;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import montjoy.bot.action.GameOptions;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.competition.ClubId;
import montjoy.bot.competition.ClubRecord;
import montjoy.bot.session.GameService;
import montjoy.engine.game.Scenario;

/** A command about the caller's club. */
interface ClubCommand extends Command {
    /** The terms of a challenge or a league, after its scenario. */
    List<OptionSpec> TERMS = GameOptions.named("pace", "deadline", "table", "dice");

    GameService games();

    default ClubId id(Caller caller) {
        return ClubId.of(caller)
                .orElseThrow(() -> new BadInput("A club belongs to a server that I am in, so there is none here."));
    }

    default ClubRecord club(Caller caller) {
        return games().store().clubs().club(id(caller));
    }

    default ClubRecord change(Caller caller, UnaryOperator<ClubRecord> change) {
        return games().store().clubs().change(id(caller), change);
    }

    /** The scenario, by its own name, and whichever terms were given. */
    default Map<String, String> terms(Request request) {
        Map<String, Scenario> scenarios = games().catalog().scenarios();
        Map<String, String> options = new TreeMap<>(request.options());
        options.keySet().retainAll(TERMS.stream().map(OptionSpec::name).toList());
        options.put(
                "scenario",
                GameOptions.scenarios(scenarios.entrySet().stream())
                        .find(request.text("scenario").orElse(""))
                        .getKey());
        return options;
    }

    @Override
    default List<Choice> complete(Request request, String option) {
        return Choice.matching(
                request.text(option).orElse(""),
                games().catalog().scenarios().entrySet().stream().map(GameOptions::choice));
    }
}
