package montjoy.bot.announce;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.LazyList;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Row;
import montjoy.bot.chat.Signs;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.Panel;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.engine.game.SideId;

/** How a message ends: whom play waits for, and the controls with which they answer. */
public record WaitPrompt(GameService games, Game game) {
    /** The text and the controls with which a message ends, and the fewer that a card shows. */
    public record Prompt(String text, List<Row> rows, String brief, List<Row> likely) {
        Prompt(String text, List<Row> rows) {
            this(text, rows, text, rows);
        }
    }

    /** What play waits for, addressed to the awaited players: by a mention if {@code ping}, and otherwise by name. */
    public Prompt at(String view, boolean ping) {
        GameMessages messages = new GameMessages(games, game);
        if (game.over()) {
            Button rematch =
                    Button.plain(new ControlId(ControlVerbs.REMATCH, game.id().text(), 0, ""), "Rematch");
            return new Prompt(
                    messages.commitment(),
                    game.started() && game.fixture() == null && game.seats().players() > 0
                            ? Row.of(messages.details(), rematch)
                            : Row.of(messages.details()));
        }
        String deadline = new WaitStatus(games, game).deadlineLine();
        if (game.throwing() != null) {
            Prompt ask = new ThrowPanel(games.adapt(game), game, game.throwing()).prompt(ping);
            return new Prompt(ask.text() + deadline, ask.rows());
        }
        List<Player> awaited = game.awaited();
        List<SideId> vacant = game.awaitedSides().stream()
                .filter(side -> game.seats().on(side).isEmpty())
                .toList();
        if (awaited.isEmpty()) {
            return new Prompt(
                    "Play is waiting for "
                            + Words.and(vacant.stream().map(Words::side).toList()) + ", and nobody plays them.",
                    messages.joining(vacant, List.of(messages.details())));
        }
        Panel panel = games.ruleSets()
                .viewFor(game.state(), Set.of())
                .panel(
                        game.figuresOf(awaited.get(0)),
                        view.equals(Panel.MORE) ? "" : view,
                        game.control(ControlVerbs.ORDER, ""));
        List<Button> last = new ArrayList<>(
                List.of(messages.details(), Button.plain(game.control(ControlVerbs.TYPE, ""), "Type orders")));
        if (!game.state().sealsOrders()) {
            last.add(1, messages.ownPanelButton());
        }
        if (games.adapt(game) instanceof GameAdapter.OnMap
                && game.state().turn() > 1
                && vacant.size() < 2
                && (view.isEmpty() || view.equals(Panel.MORE))) {
            last.add(Button.plain(new ControlId(ControlVerbs.REPLAY, game.id().text(), 0, ""), "Replay"));
        }
        List<Row> rows = new LazyList<>(() ->
                withTable(Stream.concat(panel.controls().stream(), messages.joining(vacant, last).stream())
                        .toList()));
        String call = tips() + Signs.PROMPT + awaited(ping) + ": ";
        String text = call + PanelLayout.text(panel) + deadline;
        Panel.Front front = panel.front();
        return front == null || !view.isEmpty()
                ? new Prompt(text, rows)
                : new Prompt(
                        text,
                        rows,
                        call + PanelLayout.text(front) + deadline,
                        withTable(Stream.concat(
                                        front.controls().stream(),
                                        messages
                                                .joining(vacant, game.state().sealsOrders() ? last : List.of())
                                                .stream())
                                .toList()));
    }

    private String tips() {
        List<String> shown = game.chapter().tips();
        return shown.isEmpty()
                ? ""
                : games.adapt(game)
                        .tips()
                        .filter(it -> shown.contains(it.id()))
                        .map(it -> "-# 💡 " + it.text() + "\n")
                        .collect(Collectors.joining());
    }

    /** Those whom play waits for. In a sealed game it needs them all; otherwise any one will do. */
    public String awaited(boolean ping) {
        List<String> names = Stream.concat(
                        game.awaited().stream().map(player -> ping ? player.mention() : player.shown()),
                        game.awaitedSides().stream()
                                .filter(side -> game.seats().on(side).isEmpty()
                                        && game.activeSeats().on(side).isEmpty())
                                .map(side -> "someone to play " + Words.side(side)))
                .toList();
        if (game.throwing() != null) {
            return Words.and(names);
        }
        if (game.state().ownTable() && game.awaitedSides().size() > 1) {
            return ping ? Words.and(names) : "everyone";
        }
        return game.state().sealsOrders() ? Words.and(names) : Words.or(names);
    }

    /** Adds the Table button to the last row that has room for it, if the web table is on. */
    private List<Row> withTable(List<Row> rows) {
        if (games.links().site().isEmpty() || !(games.adapt(game) instanceof GameAdapter.OnMap)) {
            return rows;
        }
        return Row.adding(
                rows, Button.plain(new ControlId(ControlVerbs.TABLE, game.id().text(), 0, ""), "Table"));
    }
}
