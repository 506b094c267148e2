package montjoy.bot.routing;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.engine.text.Names;

/** A phone may send the label of a suggestion in place of its value. Every option takes either. */
final class SuggestionLabels {
    private SuggestionLabels() {}

    /** A request that is refused has changed nothing, so it can be tried again with the values that its labels stand for. */
    static Reply run(Command command, Request request) {
        try {
            return command.run(request);
        } catch (BadInput refused) {
            Map<String, String> options = new HashMap<>(request.options());
            for (OptionSpec option : command.spec().options()) {
                request.text(option.name())
                        .filter(typed -> option.completes())
                        .flatMap(typed -> value(command, request, option.name(), typed))
                        .ifPresent(value -> options.put(option.name(), value));
            }
            if (options.equals(request.options())) {
                throw refused;
            }
            return command.run(new Request(request.caller(), request.command(), options, request.files()));
        }
    }

    private static Optional<String> value(Command command, Request request, String option, String typed) {
        try {
            return command.complete(request, option).stream()
                    .filter(it -> Names.fold(it.label()).equals(Names.fold(typed)))
                    .map(Choice::value)
                    .findFirst();
        } catch (BadInput noSuggestions) {
            return Optional.empty();
        }
    }
}
