package montjoy.bot.announce;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Card;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Row;
import montjoy.bot.draw.Picture;
import montjoy.bot.draw.SideStyle;
import montjoy.bot.input.DurationText;
import montjoy.bot.narrate.Words;
import montjoy.bot.report.GameReport;
import montjoy.bot.report.TurnHistory;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.Panel;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Seat;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;

/** The parts of messages that several commands share. */
public record GameMessages(GameService games, Game game) {

    private static final int MOST_IDS = 6;

    public GameAdapter adapter() {
        return games.adapt(game);
    }

    public WaitPrompt prompt() {
        return new WaitPrompt(games, game);
    }

    public GamePictures pictures() {
        return new GamePictures(games, game);
    }

    /** What goes before anything that the caller does as umpire. */
    public static String asUmpire(Caller caller) {
        return "**" + caller.player().shown() + ", as umpire:**";
    }

    /** The title, the terms, and each side with its players and figures. */
    public String overview() {
        List<String> lines =
                new ArrayList<>(List.of("**" + Markup.escape(game.state().title()) + "** (" + terms() + ")"));
        for (SideId side : game.state().sides()) {

            lines.add("**" + Markup.escape(side.name()) + "**, played by "
                    + players(side) + ": "
                    + adapter().force(side));
        }
        lines.add(adapter().howToWin());
        return String.join("\n", lines);
    }

    public String terms() {
        long deadline = game.timing().deadline();
        return adapter().terms()
                + (game.playersThrow() ? ", players' own dice" : "")
                + (deadline == 0 ? "" : ", deadline " + DurationText.words(Duration.ofSeconds(deadline)));
    }

    String players(SideId side) {
        List<String> players = game.seats().on(side).stream().map(this::seat).toList();
        return players.isEmpty() ? "nobody yet" : Words.and(players);
    }

    /** The side's token, as near as an emoji comes. */
    String badge(SideId side) {
        return SideStyle.ofSide(game.state().sides().indexOf(side)).emoji();
    }

    int colour(SideId side) {
        return SideStyle.ofSide(game.state().sides().indexOf(side)).accent();
    }

    public Message lobby(Message.Delivery delivery, String news) {
        return new Lobby(this).message(delivery, news);
    }

    public Message whichSide() {
        return Message.privately("Which side would you like to join? "
                        + game.state().sides().stream()
                                .map(side -> Words.capital(Words.side(side)) + ": "
                                        + Words.and(game.seats().people(side).stream()
                                                .map(Player::shown)
                                                .toList()) + ".")
                                .collect(Collectors.joining(" ")))
                .with(joining(game.state().sides(), List.of()));
    }

    public String commitment() {
        String line = "-# Dice commitment (SHA-256): `" + game.dice().secret().commitment() + "`";
        return game.over() ? line + "\n-# Dice secret: `" + game.dice().secret().hex() + "`" : line;
    }

    /** A player's standing orders or sealed sheet. It is never public. */
    public Message ownPanel(Player player, String page, String opening, Message.Delivery delivery) {
        Set<FigureId> theirs = game.figuresOf(player);
        Panel panel = games.ruleSets()
                .viewFor(game.state(), theirs)
                .ownPanel(theirs, page, game.control(ControlVerbs.STANDING, ""));
        Supplier<Picture> picture = panel.picture();
        Panel.Front front = panel.front();
        String brief = front == null ? "" : PanelLayout.text(front);
        Card card = front == null
                ? null
                : new Card(
                        Card.Kind.PRIVATE,
                        new Card.Place(game.id().text(), game.chapter().from(), game.revision()),
                        colour(game.activeSeats().sidesOf(player).stream()
                                .findFirst()
                                .orElse(game.state().sides().get(0))),
                        "",
                        "",
                        Markup.shorten(opening, 1200),
                        brief,
                        front.lines(),
                        front.controls(),
                        null);
        return Message.of(delivery, (opening + "\n\n" + PanelLayout.text(panel)).strip())
                .laidOut(card)
                .with(panel.controls())
                .attaching(picture == null ? List.of() : pictures().attach(picture));
    }

    /** Where the game stands, with the panel if it is the viewer's go. */
    public Message standing(Player viewer, String opening) {
        if (game.inLobby()) {
            return lobby(Message.Delivery.PRIVATE, opening);
        }
        WaitPrompt.Prompt prompt = prompt().at("", false);
        boolean theirGo = game.throwing() != null
                || game.awaited().isEmpty()
                || game.awaited().stream().anyMatch(viewer::is);
        boolean seated = !game.seats().sidesOf(viewer).isEmpty();
        List<Row> waiting = seated ? Row.of(details(), ownPanelButton()) : Row.of(details());
        return Message.privately(
                        (opening + "\n" + (game.over() ? adapter().progress() + "\n" : "") + prompt.text()).strip())
                .with(theirGo ? prompt.rows() : waiting);
    }

    public Button details() {
        // The revision counts the edits to sealed sheets, which is nobody's business.
        long to = game.state().sealsOrders() ? game.chapter().from() : game.revision();
        return Button.plain(
                new ControlId(
                        ControlVerbs.DETAILS, game.id().text(), game.chapter().from(), String.valueOf(to)),
                "Details");
    }

    /** Who is away, and what the umpire has made known to that reader, a line each. */
    public String asides(Player reader, boolean umpire) {
        return new WaitStatus(games, game).absences()
                + Markup.shorten(
                        new UmpireNotes(adapter(), game)
                                .lines(reader, umpire).stream()
                                        .map(it -> "📝 " + it + "\n")
                                        .collect(Collectors.joining()),
                        800);
    }

    /** The {@code result} of the console's JSON. */
    public Map<String, Object> facts() {
        return GameFacts.of(game, new WaitStatus(games, game).deadline());
    }

    public Attachment report(ChannelId channel) {
        return GameReport.of(game, adapter(), new TurnHistory(games.log(channel, game)));
    }

    /** Tells of a change of seats in a running game, with the panel if that changes who is awaited. */
    public Message seatsChanged(Game before, String news) {
        return game.awaited().equals(before.awaited()) ? Message.publicly(news) : new LiveCard(this).after(news);
    }

    public Reply reply(Message... messages) {
        return Reply.of(messages).with(facts());
    }

    Button ownPanelButton() {
        return Button.plain(game.control(ControlVerbs.STANDING, ""), adapter().ownPanelName());
    }

    List<Row> joining(List<SideId> sides, List<Button> more) {
        Stream<Button> joins = sides.stream()
                .map(side -> Button.plain(
                        game.control(
                                ControlVerbs.JOIN,
                                String.valueOf(game.state().sides().indexOf(side))),
                        "Join " + side.name()));
        return Row.of(Stream.concat(joins, more.stream()).toList());
    }

    private String seat(Seat seat) {
        return seat.player().shown() + (seat.figures().isEmpty() ? "" : " (" + figures(seat) + ")");
    }

    /** Those that the seat claims. A group that is all theirs goes by its name. */
    public String figures(Seat seat) {
        Set<FigureId> own = Set.copyOf(seat.figures());
        Set<String> shared = game.state().figures().stream()
                .filter(it -> it.side().equals(seat.side()) && !own.contains(it.id()))
                .flatMap(it -> Stream.ofNullable(it.group()))
                .collect(toSet());
        List<String> names = game.state().figures().stream()
                .filter(it -> own.contains(it.id()))
                .map(it -> it.group() == null || shared.contains(it.group())
                        ? it.id().text()
                        : Markup.escape(it.group()))
                .distinct()
                .toList();
        return names.size() > MOST_IDS ? Words.count(own.size(), "figure") : String.join(", ", names);
    }
}
