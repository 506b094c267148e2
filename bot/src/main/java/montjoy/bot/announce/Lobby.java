package montjoy.bot.announce;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Card;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Row;
import montjoy.bot.draw.Focus;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.SetUp;
import montjoy.bot.session.Game;
import montjoy.bot.session.Joining;
import montjoy.engine.game.Pace;
import montjoy.engine.game.SideId;
import montjoy.engine.text.Names;

/** The one message that stands for a game until it starts: who plays, and the host's menus. */
public record Lobby(GameMessages messages) {
    private static final int LONGEST_FORCE = 500;
    private static final int LONGEST_DESCRIPTION = 600;
    private static final List<String> DEADLINES = List.of("10 minutes", "1 day", "3 days");

    /** {@code news} is what has just changed. */
    public Message message(Message.Delivery delivery, String news) {
        Game game = messages.game();
        List<Row> rows = game.over()
                ? List.of()
                : Stream.concat(buttons().stream(), menus().stream()).toList();
        Message plain = Message.of(delivery, (news + "\n" + messages.overview() + "\n" + messages.commitment()).strip())
                .with(rows);
        return delivery == Message.Delivery.PRIVATE
                ? plain
                : plain.laidOut(card(news, rows)).attaching(messages.pictures().map(Focus.ACTION));
    }

    /** The computer is on offer while a side of a map game has nobody. */
    public List<Row> buttons() {
        Game game = messages.game();
        Button start = Button.main(game.control(ControlVerbs.START, ""), "Start");
        boolean room = !game.state().ownTable()
                && game.seats().opponent().seats().isEmpty()
                && game.state().sides().stream()
                        .anyMatch(side -> game.seats().on(side).isEmpty());
        return messages.joining(
                game.state().sides(),
                game.started()
                        ? List.of()
                        : room
                                ? List.of(
                                        start,
                                        Button.plain(game.control(ControlVerbs.COMPUTER, ""), "Add the computer"))
                                : List.of(start));
    }

    private Card card(String news, List<Row> rows) {
        Game game = messages.game();
        String story = "### " + Markup.escape(Markup.shorten(game.state().title(), 100))
                + game.state().sides().stream()
                        .map(side -> "\n" + messages.badge(side) + " **" + Markup.escape(side.name()) + "**: "
                                + Markup.shorten(messages.players(side), 300))
                        .collect(joining())
                + "\n" + messages.commitment();
        SetUp setUp = game.setUp();
        String description = setUp == null
                ? ""
                : Markup.escape(Markup.shorten(setUp.scenario().description(), LONGEST_DESCRIPTION));
        Stream<String> forces = game.state().sides().stream()
                .map(side -> messages.badge(side) + " " + Markup.shorten(force(side), LONGEST_FORCE));
        String terms = Stream.concat(forces, Stream.of(messages.terms() + "."))
                .map(it -> "\n-# " + it)
                .collect(joining());
        return new Card(
                game.over() ? Card.Kind.RESULT : Card.Kind.LOBBY,
                new Card.Place(game.id().text(), 0, game.revision()),
                Card.NO_COLOUR,
                "",
                story,
                Markup.shorten(description.isEmpty() ? news : news.replace(description, ""), 300)
                        .strip(),
                (description + terms).strip(),
                List.of(),
                rows,
                null);
    }

    private String force(SideId side) {
        int figures = messages.game().state().figuresOf(side).size();
        String aim = messages.adapter().aim(side);
        return figures == 0
                ? Words.capital(Words.NO_ARMY)
                : Words.count(figures, "figure") + (aim.isEmpty() ? "." : ", to " + aim + ".");
    }

    private List<Row> menus() {
        Game game = messages.game();
        if (game.started()) {
            return List.of();
        }
        List<Choice> scenarios = messages.games().catalog().scenarios().entrySet().stream()
                .map(it -> new Choice(
                        Markup.oneLine(it.getValue().title()),
                        "scenario=" + it.getKey(),
                        Markup.oneLine(it.getValue().description())))
                .toList();
        return Stream.<Row>of(
                        new Row.Menu(
                                game.control(ControlVerbs.SET_UP, "#scenario"), "Host: another scenario…", scenarios),
                        new Row.Menu(
                                game.control(ControlVerbs.SET_UP, "#settings"), "Host: change a setting…", settings()))
                .skip(scenarios.isEmpty() ? 1 : 0)
                .toList();
    }

    private List<Choice> settings() {
        Game game = messages.game();
        Stream<Choice> table = Stream.of(
                game.state().ownTable()
                        ? new Choice("Play on my map", "table=map", "I measure and draw")
                        : new Choice("Play on your own table", "table=own", "You move real figures, and I umpire"));
        Stream<Choice> paces = Stream.of(Pace.values())
                .filter(it -> it != game.state().pace())
                .map(it -> new Choice(
                        "Pace: " + Names.word(it),
                        "pace=" + Names.word(it),
                        switch (it) {
                            case STANDARD -> "Small choices are made for you";
                            case STRICT -> "You are asked everything";
                            case POSTAL -> "One sealed plan a turn";
                        }));
        Stream<Choice> deadlines = Stream.concat(
                        DEADLINES.stream(),
                        Stream.of("none").filter(it -> game.timing().deadline() > 0))
                .map(it -> new Choice("Deadline: " + it, "deadline=" + it, ""));
        Stream<Choice> joining = Stream.of(Joining.values())
                .map(Names::word)
                .map(it -> new Choice("Joining someone's side: " + it, "joining=" + it, ""));
        Stream<Choice> switches = messages.adapter().switches().stream()
                .flatMap(rule -> rule.settings().stream()
                        .filter(it -> !it.equals(rule.setting()))
                        .map(it -> new Choice(
                                "House rule " + rule.name() + ": " + it,
                                "house-rules=" + rule.name() + "=" + it,
                                "Now " + rule.setting())));
        Stream<Choice> dice = Stream.of(
                        game.playersThrow()
                                ? new Choice("Dice: I roll them", "dice=bot", "")
                                : new Choice("Dice: each throws their own", "dice=players", ""))
                .filter(it -> game.state().ownTable());
        return Stream.of(table, dice, paces, deadlines, joining, switches)
                .flatMap(it -> it)
                .toList();
    }
}
