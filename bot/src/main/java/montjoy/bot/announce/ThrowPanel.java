package montjoy.bot.announce;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Row;
import montjoy.bot.chat.Signs;
import montjoy.bot.narrate.ThrowWords;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.session.Game;
import montjoy.bot.session.PendingThrow;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.FigureId;

/** Asks each player for their dice. They share the buttons, and a tap answers the tapper's own first line. */
public record ThrowPanel(GameAdapter adapter, Game game, PendingThrow pending) {
    public static final String AGAIN = "start again";

    private static final int MOST_COUNTED = 7;
    private static final int MOST_ASKS = 10;
    private static final int MOST_FACES = 24;
    private static final int LONGEST_STORY = 500;
    private static final int LONGEST_NAMES = 100;

    /** What the order has done so far, with the dice that are in but have yet to show in it. */
    String soFar() {
        List<Throw.Made> uses = List.of();
        for (PendingThrow.Die die : pending.dice()) {
            boolean told =
                    !die.what().purpose().counted() && !pending.ofThisLot().contains(die);
            uses = told ? uses : Throw.Made.adding(uses, die.what(), die.face());
        }
        String story = adapter.tell(pending.soFar()).summary(LONGEST_STORY);
        return (story
                        + (uses.isEmpty()
                                ? ""
                                : "\n-# Thrown so far: "
                                        + Markup.shorten(
                                                ThrowWords.uses(uses, adapter::names, MOST_FACES), LONGEST_STORY)))
                .strip();
    }

    WaitPrompt.Prompt prompt(boolean ping) {
        List<PendingThrow.Ask> asks = pending.asks(game);
        String lines = asks.stream().limit(MOST_ASKS).map(this::line).collect(joining("\n"));
        Throw.Purpose purpose = pending.asked().get(0).purpose();
        int most = asks.stream().mapToInt(it -> it.dice().size()).max().orElseThrow();
        boolean counts = purpose.counted() && most > 1;
        List<Button> answers = counts
                ? IntStream.rangeClosed(0, Math.min(most, MOST_COUNTED))
                        .mapToObj(it -> Button.plain(id(it + " passed"), ThrowWords.count(purpose, it)))
                        .toList()
                : IntStream.rangeClosed(1, 6)
                        .mapToObj(it -> Button.plain(id("rolled " + it), String.valueOf(it)))
                        .toList();
        List<Button> rest = new ArrayList<>(List.of(Button.main(id("roll"), "Roll for me")));
        if (most > 1) {
            rest.add(Button.plain(game.control(ControlVerbs.TYPE, ""), "Type them"));
        }
        if (pending.ofThisLot().stream().anyMatch(PendingThrow.Die::real)) {
            rest.add(Button.plain(id(AGAIN), "Change mine"));
        }
        // A phone has room for four in a row.
        int half = answers.size() <= 4 ? answers.size() : (answers.size() + 1) / 2;
        List<Row> rows = new ArrayList<>(Row.of(answers.subList(0, half)));
        rows.addAll(Row.of(answers.subList(half, answers.size())));
        if (counts && most > MOST_COUNTED && !purpose.toHit()) {
            rows = new ArrayList<>(List.of(new Row.Menu(
                    id(""),
                    "How many passed?",
                    IntStream.rangeClosed(0, most)
                            .mapToObj(it -> new Choice(ThrowWords.count(purpose, it), it + " passed", ""))
                            .limit(Choice.MOST)
                            .toList())));
        }
        rows.addAll(Row.of(rest));
        String how = counts ? "Tap how many succeeded" : most > 1 ? "Tap each face in turn" : "Tap the face";
        return new WaitPrompt.Prompt(
                lines + "\n-# "
                        + (ping
                                ? game.awaited().stream()
                                        .map(it -> it.mention() + " ")
                                        .collect(joining())
                                : "") + how
                        + (most > 1
                                ? ", or type " + ThrowWords.examples(asks.get(0).dice())
                                : "") + ".",
                rows);
    }

    private String line(PendingThrow.Ask ask) {
        String who = ask.owners().isEmpty()
                ? "The umpire"
                : Words.or(ask.owners().stream().map(Player::shown).toList());
        String figures = adapter.names(
                ask.dice().stream().map(it -> new FigureId(it.by())).distinct().toList());
        return Signs.PROMPT + who + ": " + ThrowWords.ask(ask.dice()) + " (" + Markup.shorten(figures, LONGEST_NAMES)
                + ")";
    }

    private ControlId id(String answer) {
        return new ControlId(ControlVerbs.THROW, game.id().text(), pending.lot(), answer);
    }
}
