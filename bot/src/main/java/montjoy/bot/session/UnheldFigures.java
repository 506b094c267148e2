package montjoy.bot.session;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.chat.Player;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.SideId;

/** The figures that no player holds, which an umpire can play with no seat: a vacant side's, and those that a team has left unclaimed. */
public record UnheldFigures(Game game) {
    public Set<FigureId> all() {
        Set<FigureId> claimed =
                game.seats().all().stream().flatMap(it -> it.figures().stream()).collect(toSet());
        return game.state().figures().stream()
                .filter(it -> open(it.side()) && !claimed.contains(it.id()))
                .map(FigureStatus::id)
                .collect(toSet());
    }

    /** A vacant side's secret orders are wiped, unless he could read them already. */
    public Game takenUpBy(Player umpire) {
        Game next = game;
        for (SideId side : game.state().sidesOf(all())) {
            if (!game.activeSeats().sidesOf(umpire).contains(side)) {
                boolean reader = game.access().readersOf(side).stream()
                        .anyMatch(it -> it.player().is(umpire));
                Stream<Seat> others = next.umpiring().stewards().stream()
                        .filter(it -> !it.side().equals(side));
                next = next.with(reader ? next.state() : next.state().withoutAnyOrders(side))
                        .with(next.umpiring()
                                .changing()
                                .withStewards(Stream.concat(others, Stream.of(new Seat(umpire, side, List.of())))));
            }
        }
        return next;
    }

    /** Those seats, and the places of the umpire and of the team that shares the unclaimed figures with him. */
    Seats besides(Seats active) {
        Stream<Seat> places = game.umpiring().stewards().stream()
                .filter(it -> open(it.side()))
                .flatMap(it -> Stream.concat(active.on(it.side()).stream().map(Seat::bare), Stream.of(it)));
        return new Seats(Stream.concat(active.all().stream(), places).toList());
    }

    /** A team's sealed sheet is not his to read. */
    private boolean open(SideId side) {
        return game.seats().on(side).stream()
                .allMatch(it -> !it.figures().isEmpty() && !game.state().sealsOrders());
    }
}
