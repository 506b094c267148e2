package montjoy.bot.session;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import montjoy.bot.ruleset.SetUp;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.GameState;
import montjoy.engine.game.SideId;

/**
 * Changes who sits where, and keeps each side's secret orders from anyone who was not on it when they were written. A
 * newcomer beside their writers sits out the present sheet. One who is alone on the side finds them wiped.
 */
public record SeatChanges(Game game) {
    Game seat(Seat seat) {
        Seats cleared = game.seats().clearedFor(seat);
        if (!cleared.equals(game.seats())) {
            return to(cleared).seating(seat);
        }
        boolean newcomer =
                game.started() && !game.activeSeats().sidesOf(seat.player()).contains(seat.side());
        Game ready = newcomer && crosses(seat) ? game.with(game.state().withoutAnyOrders(seat.side())) : game;
        return ready.with(game.seats()
                .with(
                        newcomer && game.state().sealsOrders()
                                ? seat.sittingOut(game.state().decisionNumber())
                                : seat));
    }

    /** Whether the seat's player has sat on the other side since the start. */
    public boolean crosses(Seat seat) {
        return game.started()
                && seat.player().human()
                && Stream.concat(game.former().stream(), game.seats().all().stream())
                        .anyMatch(it ->
                                it.player().is(seat.player()) && !it.side().equals(seat.side()));
    }

    Game to(Seats wanted) {
        Stream<Seat> stewards = game.umpiring().stewards().stream()
                .filter(it -> wanted.on(it.side()).equals(game.seats().on(it.side())));
        Game next = game.with(game.umpiring().withStewards(stewards))
                .holding(
                        wanted,
                        game.started()
                                ? Stream.concat(game.former().stream(), game.seats().all().stream())
                                        .map(Seat::bare)
                                        .distinct()
                                        .toList()
                                : List.of());
        for (SideId side : game.state().sides()) {
            if (game.started() && next.activeSeats().on(side).isEmpty()) {
                next = deserted(next, side);
            }
        }
        Map<List<Object>, List<FigureId>> hands = new LinkedHashMap<>();
        for (FigureStatus figure : game.state().figures()) {
            hands.computeIfAbsent(List.of(figure.side(), next.seats().owners(figure)), key -> new ArrayList<>())
                    .add(figure.id());
        }
        return next.with(next.state().withHands(List.copyOf(hands.values())));
    }

    /**
     * Nobody is left who wrote the side's present sheet, so it goes. Its standing orders stay while it is empty, in case
     * their writers come back, and go as soon as anyone else has the side.
     */
    private Game deserted(Game next, SideId side) {
        List<Seat> last = game.activeSeats().on(side).stream().map(Seat::bare).toList();
        List<Seat> readers = last.isEmpty() ? game.access().readersOf(side) : last;
        List<Seat> comers = next.seats().on(side);
        boolean strangers = comers.stream()
                .anyMatch(seat -> readers.stream().noneMatch(it -> it.player().is(seat.player())));
        Seats seats = new Seats(next.seats().all().stream()
                .map(seat -> seat.side().equals(side) ? seat.sittingOut(null) : seat)
                .toList());
        return next.holding(seats, next.former())
                .with(next.access().withReaders(side, comers.isEmpty() ? readers : List.of()))
                .with(
                        strangers
                                ? next.state().withoutAnyOrders(side)
                                : next.state().withoutSealedOrders(side));
    }

    /** With a state in which play has not gone on, though its decision has a new number. Whoever was sitting out still is. */
    public Game stillSittingOutIn(GameState next) {
        Integer was = game.state().decisionNumber();
        return game.holding(
                        new Seats(game.seats().all().stream()
                                .map(seat -> was.equals(seat.sitsOut()) ? seat.sittingOut(next.decisionNumber()) : seat)
                                .toList()),
                        game.former())
                .with(next);
    }

    /** Laid out afresh before the start. Ids may have shifted, so players keep their figures by name. */
    public Game laidOut(SetUp next, GameState fresh) {
        Function<FigureStatus, List<Object>> name = it -> List.of(it.side(), requireNonNullElse(it.group(), it.name()));
        List<FigureStatus> old = game.state().figures();
        boolean same = fresh.figures().stream()
                .map(name)
                .toList()
                .equals(old.stream().map(name).toList());
        List<Seat> kept = game.seats().all().stream()
                .map(seat -> {
                    Set<List<Object>> own = old.stream()
                            .filter(it -> seat.figures().contains(it.id()))
                            .map(name)
                            .collect(toSet());
                    return same
                            ? seat
                            : new Seat(
                                    seat.player(),
                                    seat.side(),
                                    fresh.figures().stream()
                                            .filter(it -> own.contains(name.apply(it)))
                                            .map(FigureStatus::id)
                                            .toList());
                })
                .toList();
        // A request names its figures by ids that may now be other figures'.
        return game.with(next)
                .with(fresh)
                .with(same ? game.access() : game.access().withoutClaims())
                .with(new Seats(kept));
    }

    /** With another scenario, before the start. Each seat goes to the side in the same place, and claims no figures. */
    public Game recast(SetUp next, GameState fresh) {
        List<Seat> seats = game.seats().all().stream()
                .map(it -> new Seat(
                        it.player(), fresh.sides().get(game.state().sides().indexOf(it.side())), List.of()))
                .toList();
        return game.with(next).with(fresh).with(new Seats(seats));
    }

    /**
     * With the table as it was then, and today's players, pace and dice. If the steps were within the {@code sameSheet},
     * what has been written on it since is kept. Otherwise the sheets are as they were, and whoever has sat down since is a
     * newcomer to them.
     */
    public Game rewoundTo(Game earlier, boolean sameSheet) {
        GameState now = game.state();
        GameState then = (earlier.state().pace() == now.pace()
                        ? earlier.state()
                        : earlier.state().at(now.pace()))
                .renumbered(now.decisionNumber() + 1)
                .remembering(now);
        Game rewound = sameSheet && then.figures().size() == now.figures().size()
                ? stillSittingOutIn(then.withOrdersOf(now))
                : reseated(earlier, then);
        return rewound.with(rewound.seats())
                .with(game.past().before(earlier.revision()))
                .with(rewound.umpiring().rewoundTo(earlier.umpiring()))
                .awaiting(earlier.throwing());
    }

    private Game reseated(Game earlier, GameState then) {
        Seats writers = new Seats(earlier.activeSeats().all().stream()
                .map(seat -> seat.sittingOut(null))
                .toList());
        Predicate<Seat> wasThere = seat -> writers.sidesOf(seat.player()).contains(seat.side());
        List<Seat> today =
                game.seats().all().stream().map(seat -> seat.sittingOut(null)).toList();
        Game rewound = game.with(then)
                .with(game.access().withReadersOf(earlier.access()))
                .holding(writers, game.former())
                .with(new Seats(today.stream().filter(wasThere).toList()));
        for (Seat seat : today.stream().filter(wasThere.negate()).toList()) {
            rewound = rewound.seating(seat);
        }
        List<Seat> order = today.stream().map(Seat::bare).toList();
        return rewound.holding(
                new Seats(rewound.seats().all().stream()
                        .sorted(Comparator.comparingInt(seat -> order.indexOf(seat.bare())))
                        .toList()),
                rewound.former());
    }
}
