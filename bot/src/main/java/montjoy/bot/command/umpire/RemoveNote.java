package montjoy.bot.command.umpire;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.action.Improvisation;
import montjoy.bot.action.Permissions;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.announce.UmpireNotes;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Umpiring;
import montjoy.engine.game.Transition;
import montjoy.engine.game.UmpireModifier;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** {@code /umpire remove}. */
public record RemoveNote(GameService games) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "umpire remove",
                "Take away a modifier, a note or a secret objective",
                OptionSpec.suggested("what", "Its reason or its text", Choice.LONGEST)
                        .needed());
    }

    @Override
    public Reply run(Request request) {
        Improvisation umpire = Improvisation.by(games, request.caller());
        String typed = Names.fold(request.text("what").orElse(""));
        Game game = umpire.game();
        UmpireNotes notes = new UmpireNotes(games.adapt(game), game);
        List<String> all = entries(game).toList();
        List<String> meant = all.stream()
                .filter(it -> Names.fold(it).contains(typed))
                .distinct()
                .toList();
        if (meant.size() != 1) {
            throw new BadInput(
                    all.isEmpty()
                            ? "There is nothing to remove."
                            : "Which?\n- "
                                    + Markup.shorten(
                                            (meant.isEmpty() ? all : meant)
                                                    .stream()
                                                            .map(Markup::escape)
                                                            .collect(joining("\n- ")),
                                            1800));
        }
        int place = all.indexOf(meant.get(0));
        if (place >= notes.modifiers().size()) {
            Umpiring.Note note = removable(game).get(place - notes.modifiers().size());
            return umpire.aside(
                    game.umpiring().without(note),
                    removal(note.open() ? note.text() : null),
                    GameMessages.asUmpire(request.caller()),
                    null);
        }
        List<UmpireModifier> left = new ArrayList<>(notes.modifiers());
        UmpireModifier gone = left.remove(place);
        return umpire.change(
                new Transition<>(
                        umpire.terms().amended(umpire.terms().turnLimit(), left), List.of(removal(gone.reason()))),
                "");
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        return Choice.matching(
                request.text(option).orElse(""),
                games
                        .store()
                        .peek(request.caller().channel())
                        .filter(it -> Permissions.umpires(it, request.caller()))
                        .stream()
                        .flatMap(this::entries)
                        .map(it -> Choice.of(Markup.cut(it, Choice.LONGEST))));
    }

    /** The modifiers, and then the notes. */
    private Stream<String> entries(Game game) {
        UmpireNotes notes = new UmpireNotes(games.adapt(game), game);
        return Stream.concat(
                        notes.modifiers().stream().map(notes::words),
                        removable(game).stream().map(notes::words))
                .map(Markup::plain);
    }

    private static List<Umpiring.Note> removable(Game game) {
        return game.umpiring().notes().stream()
                .filter(it -> it.kind() != Umpiring.Kind.ROLL)
                .toList();
    }

    private static SessionEvent.Improvised removal(@Nullable String text) {
        return new SessionEvent.Improvised(SessionEvent.Invention.REMOVAL, List.of(), null, 0, text);
    }
}
