package montjoy.bot.session;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.chat.Player;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;

/**
 * An order that is waiting for the players' own dice. It is played again from the start as each lot comes in, and only
 * the last time changes the table.
 *
 * @param dice those that are in, of which the present lot begins at {@code lotFrom}
 * @param drawn what the bot has thrown for it unasked, such as roll-offs and cards
 * @param asked the dice of the present lot that are still to come
 * @param lot tells this lot's controls from those of any other
 * @param soFar what is certain to happen, whatever is thrown next
 */
public record PendingThrow(
        Order order, List<Die> dice, int lotFrom, List<Integer> drawn, List<Throw> asked, long lot, List<Event> soFar) {
    /** @param figures those that its giver commands */
    public record Order(Kind kind, List<String> lines, List<FigureId> figures) {
        public static final Order START = new Order(Kind.START, List.of(), List.of());

        public enum Kind {
            START,
            TYPED,
            PRESSED
        }
    }

    /** @param face or {@link Throw#PASSED} or {@link Throw#FAILED}, if only a count was given */
    public record Die(Throw what, int face, boolean real) {}

    /** The dice that the same people are asked for, for one group, and that need the same face. Nobody owns those of a side with no player. */
    public record Ask(List<Player> owners, List<Throw> dice) {}

    public static PendingThrow of(Order order) {
        return new PendingThrow(order, List.of(), 0, List.of(), List.of(), 0, List.of());
    }

    /** Those that one player has to themselves come before those that they share. */
    public List<Ask> asks(Game game) {
        Function<Throw, List<Player>> owners = owners(game);
        Map<String, String> groups = game.state().figures().stream()
                .collect(Collectors.toMap(it -> it.id().text(), it -> requireNonNullElse(it.group(), "")));
        return asked.stream()
                .collect(Collectors.groupingBy(
                        it -> List.of(owners.apply(it), it.needs(), groups.getOrDefault(it.by(), "")),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(it -> new Ask(owners.apply(it.get(0)), it))
                .sorted(Comparator.comparingInt(it -> it.owners().size()))
                .toList();
    }

    public Function<Throw, List<Player>> owners(Game game) {
        Seats seats = game.activeSeats();
        Map<String, FigureStatus> figures = game.state().figures().stream()
                .collect(Collectors.toMap(it -> it.id().text(), it -> it));
        return it -> seats.owners(requireNonNull(figures.get(it.by())));
    }

    public List<Die> ofThisLot() {
        return dice.subList(lotFrom, dice.size());
    }

    public PendingThrow answering(List<Die> more) {
        List<Throw> left = new ArrayList<>(asked);
        more.forEach(it -> left.remove(it.what()));
        return new PendingThrow(
                order, Stream.concat(dice.stream(), more.stream()).toList(), lotFrom, drawn, left, lot, soFar);
    }

    /** Asks again for some of this lot's dice, ahead of the rest. */
    public PendingThrow withdrawing(Predicate<Die> wrong) {
        return new PendingThrow(
                order,
                Stream.concat(dice.stream().limit(lotFrom), ofThisLot().stream().filter(wrong.negate()))
                        .toList(),
                lotFrom,
                drawn,
                Stream.concat(ofThisLot().stream().filter(wrong).map(Die::what), asked.stream())
                        .toList(),
                lot,
                soFar);
    }
}
