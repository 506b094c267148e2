package montjoy.bot.competition;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * A round robin.
 *
 * @param home the channel that it was opened in
 * @param options those of {@code /game new}, for each of its games
 */
public record League(
        int number,
        Player organiser,
        ChannelId home,
        String title,
        Map<String, String> options,
        Stage stage,
        List<Entrant> entrants,
        List<Fixture> fixtures) {
    public static final int MOST_ENTRANTS = 16;

    public enum Stage {
        SIGN_UP,
        PLAYING,
        OVER
    }

    public record Entrant(Player player, boolean dropped) {}

    /** A line of the table. */
    public record Standing(Entrant entrant, int won, int drawn, int lost) {
        public int points() {
            return 2 * won + drawn;
        }
    }

    public int placeOf(Player player) {
        return IntStream.range(0, entrants.size())
                .filter(i -> player(i).is(player))
                .findFirst()
                .orElse(-1);
    }

    public Player player(int place) {
        return entrants.get(place).player();
    }

    /** What the fixture's game carries, to say which it is. */
    public String key(Fixture fixture) {
        return number + ":" + fixture.first() + ":" + fixture.second();
    }

    /** Those that can be played now, as neither player has an earlier one to finish. */
    public List<Fixture> due() {
        List<Fixture> open = fixtures.stream()
                .filter(it -> stage == Stage.PLAYING && it.result() == null)
                .toList();
        return open.stream()
                .filter(it -> open.stream()
                        .noneMatch(other ->
                                other.round() < it.round() && (other.has(it.first()) || other.has(it.second()))))
                .toList();
    }

    /** By points, and then by wins. Those who dropped out come last. */
    public List<Standing> table() {
        return IntStream.range(0, entrants.size())
                .mapToObj(this::standing)
                .sorted(Comparator.comparing((Standing it) -> it.entrant().dropped())
                        .thenComparingInt(it -> -it.points())
                        .thenComparingInt(it -> -it.won()))
                .toList();
    }

    public League entering(Player player) {
        return with(
                Stream.concat(entrants.stream(), Stream.of(new Entrant(player, false)))
                        .toList(),
                fixtures);
    }

    public League started() {
        return new League(
                number, organiser, home, title, options, Stage.PLAYING, entrants, Fixture.roundRobin(entrants.size()));
    }

    public League ended() {
        return new League(number, organiser, home, title, options, Stage.OVER, entrants, fixtures);
    }

    public League placing(Fixture fixture, ChannelId where) {
        return changing(it -> key(it).equals(key(fixture))
                ? new Fixture(it.round(), it.first(), it.second(), where, it.result())
                : it);
    }

    /** The organiser's word, in place of any earlier result. */
    public League ruling(int winner, int loser, boolean drawn) {
        return changing(
                it -> it.has(winner) && it.has(loser) ? it.with(drawn ? Fixture.Result.DRAWN : it.winFor(winner)) : it);
    }

    /** Once it has begun, their results stand, and the games that they have yet to finish go to their opponents. */
    public League dropping(int place) {
        List<Entrant> next = new ArrayList<>(entrants);
        Entrant gone = next.remove(place);
        if (stage != Stage.SIGN_UP) {
            next.add(place, new Entrant(gone.player(), true));
        }
        return with(next, fixtures)
                .changing(it -> stage == Stage.PLAYING && it.has(place) && it.result() == null
                        ? it.with(it.winFor(it.first() + it.second() - place))
                        : it);
    }

    League played(String key, @Nullable Integer winner) {
        return changing(it -> stage == Stage.PLAYING && key(it).equals(key) && it.result() == null
                ? it.with(
                        winner == null
                                ? Fixture.Result.DRAWN
                                : winner == 0 ? Fixture.Result.FIRST_WON : Fixture.Result.SECOND_WON)
                : it);
    }

    League forgetting(PlayerId person) {
        int place = placeOf(new Player(person, ""));
        League left = place < 0 || stage == Stage.OVER ? this : dropping(place);
        return new League(
                number,
                organiser.id().equals(person) ? Player.FORGOTTEN : organiser,
                home,
                title,
                options,
                stage,
                left.entrants.stream()
                        .map(it -> it.player().id().equals(person) ? new Entrant(Player.FORGOTTEN, it.dropped()) : it)
                        .toList(),
                left.fixtures);
    }

    private Standing standing(int place) {
        List<Fixture> done = fixtures.stream()
                .filter(it -> it.has(place) && it.result() != null)
                .toList();
        int won = (int) done.stream().filter(it -> it.wonBy(place)).count();
        int drawn = (int)
                done.stream().filter(it -> it.result() == Fixture.Result.DRAWN).count();
        return new Standing(entrants.get(place), won, drawn, done.size() - won - drawn);
    }

    private League changing(UnaryOperator<Fixture> change) {
        return with(entrants, fixtures.stream().map(change).toList());
    }

    private League with(List<Entrant> nextEntrants, List<Fixture> nextFixtures) {
        return new League(number, organiser, home, title, options, stage, nextEntrants, nextFixtures);
    }
}
