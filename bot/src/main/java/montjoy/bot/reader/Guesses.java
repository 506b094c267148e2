package montjoy.bot.reader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The choices and doubts of one attempt to read a line. {@link TypedLine} makes further attempts with the other choices, so
 * the code that reads a line is written as if each choice had one answer.
 */
final class Guesses {
    /** A place at which the attempt could have gone another way. A {@code quiet} one raises no doubt. */
    record Fork(int ways, boolean quiet) {}

    private final List<Integer> given;
    private final List<Fork> forks = new ArrayList<>();
    private final Map<Object, Object> picked = new HashMap<>();
    private final Set<String> doubts = new LinkedHashSet<>();
    private double cost;

    /** {@code given} are the ways to go at the first forks. At the rest it takes the first. */
    Guesses(List<Integer> given) {
        this.given = given;
    }

    /** A {@code key} that has been asked about before gets the same answer, if that is on offer. */
    <X> X pick(Object key, List<X> options, Supplier<String> why) {
        int earlier = options.indexOf(picked.getOrDefault(key, this));
        if (options.size() == 1 || earlier >= 0) {
            return options.get(Math.max(0, earlier));
        }
        doubt(why.get(), 1);
        X choice = options.get(fork(options.size(), false));
        picked.put(key, choice);
        return choice;
    }

    /** The first, unless only the second leads to a sure reading. */
    <X> X prefer(X first, X second) {
        return fork(2, true) == 0 ? first : second;
    }

    void doubt(String why, double weight) {
        cost += doubts.add(why) ? weight : 0;
    }

    void weigh(long more) {
        cost += (double) more;
    }

    List<String> doubts() {
        return doubts.stream().filter(it -> !it.isEmpty()).toList();
    }

    double cost() {
        return cost;
    }

    List<Fork> forks() {
        return forks;
    }

    private int fork(int ways, boolean quiet) {
        int way = forks.size() < given.size() ? Math.min(ways - 1, given.get(forks.size())) : 0;
        forks.add(new Fork(ways, quiet));
        cost += 0.01 * way;
        return way;
    }
}
