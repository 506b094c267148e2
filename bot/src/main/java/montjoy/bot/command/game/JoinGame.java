package montjoy.bot.command.game;

import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import montjoy.bot.action.Admission;
import montjoy.bot.action.Permissions;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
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
import montjoy.bot.input.Lookup;
import montjoy.bot.narrate.Words;
import montjoy.bot.session.Access;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Joining;
import montjoy.bot.session.Seat;
import montjoy.bot.session.Seats;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.SideId;

/** {@code /game join}, and the Join buttons. */
public record JoinGame(GameService games) implements Command {

    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "game join",
                "Take a side in this channel's game",
                OptionSpec.suggested("side", "Which side; by default, the one with fewest players", 100),
                OptionSpec.text("figures", "The figures or groups that are to be yours alone, such as: Athos, M2", 500),
                OptionSpec.text("salt", "Any public text, mixed into the dice; only before the start", 64));
    }

    @Override
    public Reply run(Request request) {
        Game game = games.unfinished(request.caller().channel());
        Optional<SideId> named =
                request.text("side").map(Lookup.of("side", game.state().sides(), SideId::name)::find);
        List<FigureStatus> figures = request.text("figures")
                .map(typed -> figures(game, typed, named))
                .orElse(List.of());
        if (request.options().isEmpty() && mustAskEitherWay(request.caller(), game)) {
            GameMessages messages = new GameMessages(games, game);
            return messages.reply(messages.whichSide()).refused();
        }
        SideId side = named.or(() -> figures.stream().map(FigureStatus::side).findFirst())
                .orElseGet(() -> emptiest(game, request.caller().player()));
        for (FigureStatus figure : figures) {
            if (!figure.side().equals(side)) {
                throw new BadInput(Markup.escape(figure.name()) + " is not one of " + Words.side(side) + ".");
            }
        }
        Seat seat = new Seat(
                request.caller().player(),
                side,
                figures.stream().map(FigureStatus::id).toList());
        return new Admission(games)
                .join(
                        request.caller(),
                        game,
                        new Access.JoinRequest(
                                seat, request.text("salt").map(Markup::oneLine).orElse(null)),
                        Message.Delivery.PUBLIC);
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(
                ControlVerbs.ADMIT,
                new Admission(games)::admit,
                ControlVerbs.DECLINE,
                new Admission(games)::decline,
                ControlVerbs.JOIN,
                (press, id) -> {
                    Game game = games.unfinished(press.caller().channel(), id);
                    Seat seat = new Seat(
                            press.caller().player(),
                            game.state().sides().get(Integer.parseInt(id.argument())),
                            List.of());
                    if (game.seats().sidesOf(seat.player()).contains(seat.side())) {
                        throw new BadInput("You already play " + Words.side(seat.side()) + ".");
                    }
                    boolean inPlace = press.source() == Press.Source.PUBLIC_MESSAGE;
                    return new Admission(games)
                            .join(
                                    press.caller(),
                                    game,
                                    new Access.JoinRequest(seat, null),
                                    inPlace ? Message.Delivery.REPLACE : Message.Delivery.PUBLIC);
                });
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        return Permissions.sides(games, request);
    }

    /** Someone who is seated already takes a second side only if it is empty, and nobody else plays. */
    private static SideId emptiest(Game game, Player player) {
        SideId fewest = Collections.min(
                game.state().sides(),
                Comparator.comparingInt(side -> game.seats().opponent().plays(side)
                        ? Seats.MOST_PLAYERS
                        : game.seats().on(side).size()));
        List<SideId> held = game.seats().sidesOf(player);
        return held.isEmpty()
                        || (game.seats().on(fewest).isEmpty() && game.seats().players() == 1)
                ? fewest
                : held.get(0);
    }

    private static List<FigureStatus> figures(Game game, String typed, Optional<SideId> side) {
        List<FigureStatus> all = game.state().figures();
        Lookup<FigureId> lookup = Lookup.figures(all);
        Set<FigureId> likely = all.stream()
                .filter(it -> side.orElse(it.side()).equals(it.side()))
                .map(FigureStatus::id)
                .collect(toSet());
        Lookup<String> groups = Lookup.of(
                "group",
                all.stream()
                        .filter(it -> likely.contains(it.id()))
                        .flatMap(it -> Stream.ofNullable(it.group()))
                        .distinct()
                        .toList(),
                name -> name);
        Set<FigureId> named = new HashSet<>();
        for (String part : typed.split("[,;]| and ", -1)) {
            if (groups.knows(part)) {
                String group = groups.find(part);
                List<FigureStatus> members = all.stream()
                        .filter(it -> likely.contains(it.id()) && group.equals(it.group()))
                        .toList();
                if (members.stream().map(FigureStatus::side).distinct().count() > 1) {
                    throw new BadInput("Both sides have " + Markup.escape(group) + ". Name a `side` too.");
                }
                members.forEach(member -> named.add(member.id()));
            } else if (!part.isBlank()) {
                (lookup.knows(part)
                                ? Stream.of(part)
                                : Arrays.stream(part.strip().split(" +")))
                        .forEach(name -> named.add(lookup.find(name, likely::contains)));
            }
        }
        return all.stream().filter(figure -> named.contains(figure.id())).toList();
    }

    /** A guess at the side would then ping someone for nothing. */
    private static boolean mustAskEitherWay(Caller caller, Game game) {
        return game.access().joining(caller) == Joining.ASK
                && game.seats().sidesOf(caller.player()).isEmpty()
                && game.state().sides().stream()
                        .noneMatch(side -> game.seats().people(side).isEmpty());
    }
}
