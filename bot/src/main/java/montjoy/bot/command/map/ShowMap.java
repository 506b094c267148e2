package montjoy.bot.command.map;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Pages;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.draw.Focus;
import montjoy.bot.input.GeometryParser;
import montjoy.bot.narrate.Words;
import montjoy.bot.report.Replay;
import montjoy.bot.report.TurnHistory;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameId;
import montjoy.bot.session.GameService;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.GameState;
import montjoy.engine.geometry.Point;

/** {@code /map}. */
public record ShowMap(GameService games) implements Command {

    private static final int MOST_NAMED = 12;

    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "map",
                "Show the table",
                OptionSpec.suggested("focus", "Zoom in on a figure, a group, a landmark or a point such as 12,8", 100),
                OptionSpec.flag("text", "Draw it in characters instead"));
    }

    @Override
    public Reply run(Request request) {
        Game game = games.current(request.caller().channel());
        GameMessages gameMessages = new GameMessages(games, game);
        Focus focus = request.text("focus")
                .flatMap(typed -> gameMessages.adapter() instanceof GameAdapter.OnMap map
                        ? Optional.of(locate(map, typed))
                        : Optional.empty())
                .map(Focus::on)
                .orElse(Focus.WHOLE_TABLE);
        List<Attachment> picture =
                request.flag("text") ? List.of() : gameMessages.pictures().map(focus);
        if (!picture.isEmpty()) {
            return gameMessages.reply(
                    Message.publicly("**" + Markup.escape(game.state().title()) + "**")
                            .attaching(picture));
        }
        String plan = gameMessages.pictures().textMap(focus);
        String block = "```\n" + plan.replace("@", "@\u200B").replace('`', '\'') + "\n```";
        return gameMessages.reply(
                block.length() <= Message.LONGEST
                        ? Message.publicly(block)
                        : Message.publicly("The map is too big for a message.")
                                .attaching(List.of(Attachment.text("map.txt", plan, "The map as text"))));
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(
                ControlVerbs.REPLAY,
                this::replay,
                ControlVerbs.TERRAIN,
                (press, id) -> terrain(games.current(press.caller().channel())));
    }

    private Reply replay(Press press, ControlId id) {
        ChannelId channel = press.caller().channel();
        Game game = games.store()
                .find(channel, new GameId(id.game()))
                .orElseThrow(() -> new BadInput("I no longer have that game."));
        Optional<Attachment> replay = games.adapt(game) instanceof GameAdapter.OnMap map
                ? new Replay(map, new TurnHistory(games.log(channel, game)))
                        .lastTurn()
                        .flatMap(Attachment::made)
                : Optional.empty();
        return Reply.of(Message.privately("**" + Markup.escape(game.state().title()) + "**: the last turn.")
                .attaching(
                        List.of(replay.orElseThrow(() -> new BadInput("Nobody moved or fought in the last turn.")))));
    }

    /** Pieces that do the same thing share a line. */
    private Reply terrain(Game game) {
        if (!(games.adapt(game) instanceof GameAdapter.OnMap map)) {
            throw new BadInput("This game is on your own table, which I cannot see.");
        }
        Map<String, Set<String>> pieces = new LinkedHashMap<>();
        map.table()
                .features()
                .forEach(it -> pieces.computeIfAbsent(map.effect(it.piece()), effect -> new LinkedHashSet<>())
                        .add(Markup.escape(it.piece().label())));
        pieces.remove("");
        List<String> lines = new ArrayList<>(
                List.of("**The terrain of " + Markup.escape(game.state().title()) + "**"));
        pieces.forEach((effect, names) -> lines.add("- **"
                + Words.capital(Words.and(names.stream().limit(MOST_NAMED).toList()))
                + (names.size() > MOST_NAMED ? ", and more" : "") + "**: " + effect + "."));
        lines.add(pieces.isEmpty() ? "It is all open ground." : "The rest is open ground.");
        return Reply.of(Pages.of(lines, Message.LONGEST).stream()
                .map(Message::privately)
                .toList());
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        Optional<GameState> state =
                games.store().peek(request.caller().channel()).map(Game::state);
        List<FigureStatus> placed = state.stream()
                .flatMap(it -> it.figures().stream())
                .filter(figure -> figure.at() != null)
                .toList();
        Stream<Choice> figures = Stream.of(
                        placed.stream()
                                .filter(figure -> figure.group() != null)
                                .map(figure -> Choice.of(figure.side() + " " + figure.group())),
                        state.stream()
                                .flatMap(it -> games.ruleSets().adapt(it) instanceof GameAdapter.OnMap map
                                        ? map.table().landmarks().stream()
                                        : Stream.empty())
                                .map(landmark -> Choice.of(landmark.piece().label())),
                        placed.stream()
                                .map(figure -> new Choice(
                                        figure.id() + " " + figure.name(),
                                        figure.id().text(),
                                        "")))
                .flatMap(choices -> choices);
        return Choice.matching(request.text(option).orElse(""), figures);
    }

    private static Point locate(GameAdapter.OnMap adapter, String typed) {
        Point point = GeometryParser.point(GeometryParser.fold(typed)).orElseGet(() -> adapter.locate(typed));
        if (!adapter.table().holds(point, 0)) {
            throw new BadInput("That is off the table.");
        }
        return point;
    }
}
