package montjoy.bot.action;

import java.util.List;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.announce.StepAnnouncer;
import montjoy.bot.announce.UmpireNotes;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Row;
import montjoy.bot.input.Lookup;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.session.CommittedStep;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.StepCommitter;
import montjoy.bot.session.Umpiring;
import montjoy.engine.game.Amendable;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GameState;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import org.jspecify.annotations.Nullable;

/** G9: something that the umpire invents. It is announced and logged, and can be undone. */
public record Improvisation(GameService games, Caller caller, Game game) {
    public static final int LONGEST_TEXT = 200;

    private static final int MOST = 30;

    public static Improvisation by(GameService games, Caller caller) {
        return new Improvisation(
                games,
                caller,
                Permissions.started(Permissions.umpiring(games.unfinished(caller.channel()), caller, "do that")));
    }

    public Amendable terms() {
        if (game.state() instanceof Amendable amendable) {
            return amendable;
        }
        throw new BadInput("These rules have no such thing.");
    }

    public SideId side(String typed) {
        return Lookup.of("side", game.state().sides(), SideId::name).find(typed);
    }

    public List<FigureId> figures(String typed) {
        return games.adapt(game).corrections().figures(typed);
    }

    public void checkRoom() {
        if (new UmpireNotes(games.adapt(game), game).modifiers().size()
                        + game.umpiring().notes().stream()
                                .filter(it -> it.kind() != Umpiring.Kind.ROLL)
                                .count()
                >= MOST) {
            throw new BadInput(
                    "A game holds " + MOST + " modifiers, notes and objectives. `/umpire remove` takes one away.");
        }
    }

    /** A change to the table or its terms, after which the live card is shown afresh. */
    public Reply change(Transition<? extends GameState> step, String note) {
        // Whoever's figures have changed, the game must know who holds them.
        Game now = game.with(step.state());
        CommittedStep committed = new StepCommitter(games)
                .commit(
                        caller,
                        game,
                        new Transition<>(now.with(now.seats()).state(), step.events()),
                        game.dice().open());
        return new StepAnnouncer(games, GameMessages.asUmpire(caller) + note).announce(committed);
    }

    /** A change to his notes, which takes one line in the channel. {@code reading} is a note for it to offer. */
    public Reply aside(Umpiring notes, SessionEvent.Improvised event, String who, Umpiring.@Nullable Note reading) {
        Game next = new StepCommitter(games)
                .commitAside(
                        caller, game.with(notes), List.of(event), game.dice().open());
        List<Row> rows = reading == null || reading.open()
                ? List.of()
                : Row.of(Button.plain(
                        new ControlId(ControlVerbs.NOTE, game.id().text(), reading.number(), ""), "Read it"));
        return new GameMessages(games, next)
                .reply(Message.publicly(who + " "
                                + games.adapt(next).tell(List.of(event)).summary())
                        .with(rows));
    }

    /** What is secret stays out of the log. */
    public Reply note(Umpiring.Kind kind, List<FigureId> figures, @Nullable SideId side, String text) {
        checkRoom();
        Umpiring.Note note =
                new Umpiring.Note(game.umpiring().serial() + 1, kind, figures, side, null, Markup.oneLine(text));
        return aside(
                game.umpiring().with(note),
                new SessionEvent.Improvised(
                        kind == Umpiring.Kind.NOTE ? SessionEvent.Invention.NOTE : SessionEvent.Invention.OBJECTIVE,
                        note.open() ? figures : List.of(),
                        side,
                        0,
                        note.open() ? note.text() : null),
                GameMessages.asUmpire(caller),
                note);
    }
}
