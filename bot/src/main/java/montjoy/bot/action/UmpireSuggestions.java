package montjoy.bot.action;

import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.Request;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.engine.game.FigureStatus;

/** What the umpire's options can be. */
public final class UmpireSuggestions {
    private UmpireSuggestions() {}

    /** For an option that is a side, or else figures. */
    public static List<Choice> of(GameService games, Request request, String option) {
        return option.equals("side")
                ? Permissions.sides(games, request)
                : Choice.matching(
                        request.text(option).orElse(""),
                        games.store().peek(request.caller().channel()).stream().flatMap(UmpireSuggestions::figures));
    }

    /** The groups, and then each figure. */
    public static Stream<Choice> figures(Game game) {
        List<FigureStatus> figures = game.state().figures();
        return Stream.concat(
                figures.stream().filter(it -> it.group() != null).map(it -> Choice.of(it.side() + " " + it.group())),
                figures.stream()
                        .map(it -> new Choice(it.id() + " " + it.name(), it.id().text(), "")));
    }

    public static Stream<Choice> landmarks(GameAdapter game) {
        return game instanceof GameAdapter.OnMap map
                ? map.table().landmarks().stream()
                        .map(it -> Choice.of(it.piece().label()))
                : Stream.empty();
    }
}
