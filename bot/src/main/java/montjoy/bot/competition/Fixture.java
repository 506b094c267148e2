package montjoy.bot.competition;

import java.util.ArrayList;
import java.util.List;
import montjoy.bot.chat.ChannelId;
import org.jspecify.annotations.Nullable;

/**
 * One pairing of a league. {@code first} and {@code second} are places among its entrants, and play the scenario's sides
 * in that order.
 *
 * @param where the channel or thread of its game, once it has been given one
 */
public record Fixture(
        int round,
        int first,
        int second,
        @Nullable ChannelId where,
        @Nullable Result result) {
    public enum Result {
        FIRST_WON,
        SECOND_WON,
        DRAWN
    }

    /** By the circle method, in which everyone takes each side as nearly equally as can be. With an odd number, each has one bye. */
    static List<Fixture> roundRobin(int entrants) {
        int circle = entrants % 2 == 0 ? entrants - 1 : entrants;
        List<Fixture> fixtures = new ArrayList<>();
        for (int round = 0; round < circle; round++) {
            if (circle < entrants) {
                fixtures.add(pairing(round, round, circle, round % 2 == 0));
            }
            for (int step = 1; step <= circle / 2; step++) {
                fixtures.add(pairing(round, (round + step) % circle, (round - step + circle) % circle, step % 2 == 1));
            }
        }
        return fixtures;
    }

    public boolean has(int entrant) {
        return first == entrant || second == entrant;
    }

    public boolean wonBy(int entrant) {
        return has(entrant) && result == winFor(entrant);
    }

    Result winFor(int entrant) {
        return entrant == first ? Result.FIRST_WON : Result.SECOND_WON;
    }

    Fixture with(Result next) {
        return new Fixture(round, first, second, where, next);
    }

    private static Fixture pairing(int round, int one, int other, boolean inOrder) {
        return new Fixture(round + 1, inOrder ? one : other, inOrder ? other : one, null, null);
    }
}
