package montjoy.bot.command.umpire;

import java.util.List;
import montjoy.bot.action.Improvisation;
import montjoy.bot.action.Permissions;
import montjoy.bot.action.UmpireSuggestions;
import montjoy.bot.army.ArmyEntry;
import montjoy.bot.army.ArmyListReader;
import montjoy.bot.army.ListParseResult;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.input.GeometryParser;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.ruleset.Corrections;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.session.GameService;
import montjoy.engine.game.Event;
import montjoy.engine.game.Scenario;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Point;

/** {@code /umpire add}. */
public record AddFigures(GameService games) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "umpire add",
                "Bring on reinforcements",
                OptionSpec.suggested("side", "Whose they are", 100).needed(),
                OptionSpec.text("figures", "As for /army add. Such as: 6 mounted knights. Or: 2 guards, good", 500)
                        .needed(),
                OptionSpec.suggested("at", "On a map: a landmark, or a point such as 12,8", 100));
    }

    @Override
    public Reply run(Request request) {
        Improvisation umpire = Improvisation.by(games, request.caller());
        GameAdapter game = games.adapt(umpire.game());
        SideId side = umpire.side(request.text("side").orElse(""));
        ListParseResult list = new ArmyListReader(game.forces())
                .entries(request.text("figures").orElse("").replaceAll("(?i)(?<=\\d )more ", ""), it -> it);
        int count = list.squads().stream().mapToInt(ArmyEntry::count).sum();
        if (game.game().figures().size() + count > Scenario.MOST_FIGURES) {
            throw new BadInput("A game holds at most " + Scenario.MOST_FIGURES + " figures.");
        }
        Point at = game instanceof GameAdapter.OnMap map
                ? Corrections.place(
                        GeometryParser.fold(request.text("at")
                                .orElseThrow(() -> new BadInput(
                                        "Say where they come on with `at`: a landmark, or a point such as `12,8`."))),
                        null,
                        map.table())
                : null;
        if (at != null && game instanceof GameAdapter.OnMap map && !map.table().holds(at, 0)) {
            throw new BadInput("That is off the table.");
        }
        Event told = new SessionEvent.Improvised(SessionEvent.Invention.REINFORCEMENTS, List.of(), side, count, null);
        return umpire.change(
                new Transition<>(game.game(), List.of(told))
                        .and(game.corrections().add(side, list.squads(), at)),
                list.readAs());
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        return option.equals("side")
                ? Permissions.sides(games, request)
                : Choice.matching(
                        request.text(option).orElse(""),
                        games.store().peek(request.caller().channel()).stream()
                                .flatMap(game -> UmpireSuggestions.landmarks(games.adapt(game))));
    }
}
