package montjoy.bot.announce;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Player;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.session.Game;
import montjoy.bot.session.Seats;
import montjoy.bot.session.Umpiring;
import montjoy.engine.game.Amendable;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.SideId;
import montjoy.engine.game.UmpireModifier;

/** The umpire's notes and modifiers, in words. */
public record UmpireNotes(GameAdapter adapter, Game game) {
    /** What that reader may know of, a line each. */
    public List<String> lines(Player reader, boolean umpire) {
        return Stream.concat(
                        modifiers().stream().map(this::words),
                        game.umpiring().notes().stream()
                                .filter(it -> umpire || it.readableBy(reader, game.seats()))
                                .map(this::words))
                .toList();
    }

    public List<UmpireModifier> modifiers() {
        return game.state() instanceof Amendable amendable ? amendable.modifiers() : List.of();
    }

    public String words(UmpireModifier modifier) {
        return adapter.names(modifier.figures()) + ": " + Words.signed(modifier.value()) + " for "
                + Markup.quote(modifier.reason()) + (modifier.once() ? ", once." : ", until removed.");
    }

    public String words(Umpiring.Note note) {
        SideId side = note.side();
        return switch (note.kind()) {
            case NOTE ->
                (note.figures().isEmpty() ? "" : adapter.names(note.figures()) + ": ")
                        + Markup.escape(note.text())
                        + (side == null ? "" : " (only " + Words.side(side) + " know)");
            case OBJECTIVE ->
                "Secret objective of " + Words.side(requireNonNull(side)) + ": " + Markup.escape(note.text());
            case ROLL -> note.text();
        };
    }

    /** For the roster card, in plain text: first who owns those figures, and then what everyone may know of them. */
    List<String> remarks(List<FigureStatus> figures) {
        Set<FigureId> ids = figures.stream().map(FigureStatus::id).collect(toSet());
        Seats seats = game.activeSeats();
        String owners = figures.stream()
                .flatMap(it -> seats.owners(it).stream())
                .map(Player::name)
                .distinct()
                .collect(joining(", "));
        return Stream.of(
                        Stream.of(owners),
                        modifiers().stream()
                                .filter(it -> !Collections.disjoint(it.figures(), ids))
                                .map(it -> Words.signed(it.value()) + " " + it.reason()),
                        game.umpiring().notes().stream()
                                .filter(it -> it.open() && !Collections.disjoint(it.figures(), ids))
                                .map(Umpiring.Note::text))
                .flatMap(it -> it)
                .toList();
    }
}
