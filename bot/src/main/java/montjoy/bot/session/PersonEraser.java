package montjoy.bot.session;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.PlayerId;

/** Every place in a game that names a person. */
public record PersonEraser(Game game) {
    public Set<PlayerId> all() {
        PendingVote motion = game.motion();
        return Stream.of(
                        game.people().stream().map(Player::id),
                        Stream.concat(game.former().stream(), game.access().seats())
                                .map(Seat::player)
                                .filter(Player::human)
                                .map(Player::id),
                        game.umpiring().people(),
                        game.past().acted().keySet().stream().map(PlayerId::new),
                        motion == null ? Stream.<PlayerId>empty() : motion.agreed().stream())
                .flatMap(it -> it)
                .filter(id -> !id.equals(Player.FORGOTTEN.id()))
                .collect(Collectors.toSet());
    }

    /** If they were the host of a game that goes on, its first other player takes over. */
    public Game without(PlayerId person) {
        Player heir = game.seats().everyone().stream()
                .filter(it -> !game.over() && !it.id().equals(person))
                .findFirst()
                .orElse(Player.FORGOTTEN);

        PendingVote motion = game.motion();
        return game.hostedBy(game.host().id().equals(person) ? heir : game.host())
                .holding(new Seats(blanked(game.seats().all(), person)), blanked(game.former(), person))
                .with(game.access().without(new Player(person, "")))
                .moving(motion != null && motion.agreed().contains(person) ? null : motion)
                .with(game.past().without(person))
                .with(game.umpiring().without(person));
    }

    private static List<Seat> blanked(List<Seat> seats, PlayerId person) {
        return seats.stream()
                .map(seat -> seat.player().id().equals(person)
                        ? new Seat(Player.FORGOTTEN, seat.side(), seat.figures(), seat.sitsOut())
                        : seat)
                .toList();
    }
}
