package montjoy.bot.session;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.PlayerId;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import org.jspecify.annotations.Nullable;

/**
 * What the umpire has added to a game that its rules know nothing of.
 *
 * @param serial the number of the last note
 * @param stewards for each side, the umpire who plays whichever of its figures nobody holds
 * @param changed whether he has done anything that keeps the game from being rated
 */
public record Umpiring(List<Note> notes, int serial, List<Seat> stewards, boolean changed) {
    public static final Umpiring NONE = new Umpiring(List.of(), 0, List.of(), false);

    private static final int MOST_ROLLS = 20;

    public enum Kind {
        NOTE,
        OBJECTIVE,
        ROLL
    }

    /**
     * @param side the only one that may read it, if it is for one
     * @param text plain, except for a roll's, which is Markdown
     */
    public record Note(
            int number,
            Kind kind,
            List<FigureId> figures,
            @Nullable SideId side,
            @Nullable PlayerId roller,
            String text) {
        public boolean open() {
            return kind == Kind.NOTE && side == null;
        }

        /** Apart from the umpire, who reads them all. */
        public boolean readableBy(Player player, Seats seats) {
            return open()
                    || player.id().equals(roller)
                    || (side != null && seats.sidesOf(player).contains(side));
        }
    }

    public List<Note> of(Kind kind) {
        return notes.stream().filter(it -> it.kind() == kind).toList();
    }

    /** The oldest roll makes way for a new one. */
    public Umpiring with(Note note) {
        List<Note> next = new ArrayList<>(notes);
        if (note.kind() == Kind.ROLL && of(Kind.ROLL).size() >= MOST_ROLLS) {
            next.remove(of(Kind.ROLL).get(0));
        }
        next.add(note);
        return new Umpiring(next, note.number(), stewards, changed || note.kind() != Kind.ROLL);
    }

    public Umpiring without(Note note) {
        return new Umpiring(notes.stream().filter(it -> !it.equals(note)).toList(), serial, stewards, changed);
    }

    Umpiring withStewards(Stream<Seat> next) {
        return new Umpiring(notes, serial, next.toList(), changed);
    }

    Umpiring changing() {
        return new Umpiring(notes, serial, stewards, true);
    }

    /** A note's number is never used twice, as an old button may carry it. */
    Umpiring rewoundTo(Umpiring earlier) {
        return new Umpiring(earlier.notes, serial, stewards, earlier.changed || !stewards.isEmpty());
    }

    Stream<PlayerId> people() {
        return Stream.concat(
                notes.stream().flatMap(it -> Stream.ofNullable(it.roller())),
                stewards.stream().map(it -> it.player().id()));
    }

    Umpiring without(PlayerId person) {
        return new Umpiring(
                notes.stream().filter(it -> !person.equals(it.roller())).toList(),
                serial,
                stewards.stream().filter(it -> !it.player().id().equals(person)).toList(),
                changed);
    }
}
