package montjoy.engine.dice.odds;

import java.math.BigInteger;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import montjoy.engine.dice.notation.Critical;
import montjoy.engine.dice.notation.Die;
import montjoy.engine.dice.notation.Expression;
import montjoy.engine.dice.notation.Stage;

/** The odds of a volley: those of one die, followed to the end of its chain, and then of the sum of so many. */
record VolleyOdds(Expression.Volley volley) {
    /** What {@link #distribution} would take, given the bounds of the count and of the damage. */
    CostBound effort(CostBound count, CostBound damage) {
        Die die = volley.handful().die();
        boolean pool = volley.handful().target() != null;
        double successes =
                volley.criticals().stream().mapToDouble(it -> 1.0 + it.extra()).reduce(1, (a, b) -> a * b);
        double lowest = Math.min(0, pool ? successes * damage.lowest() : die.lowest());
        double highest = Math.max(0, pool ? successes * damage.highest() : die.highest());
        double dice = Math.max(0, count.highest());
        double bits = Math.max(1, dice)
                        * successes
                        * (2 * (volley.links().size() + 1) * Math.log(die.sides() + 1.0) / Math.log(2) + damage.bits())
                + count.bits();
        double width = highest - lowest + 1;
        double totals = dice * (width - 1) + 1;
        double steps =
                count.totals() * totals * (width + 4) + volley.links().size() * (4.0 * die.sides() + 4 * width * width);
        return new CostBound(
                dice * lowest,
                dice * highest,
                totals,
                bits,
                count.work()
                        + damage.work()
                        + steps * CostBound.words(bits) * CostBound.words(bits / Math.max(1, dice)));
    }

    Distribution distribution(Distribution count, Distribution damage) {
        Distribution one =
                volley.links().isEmpty() ? new HandfulOdds(volley.handful(), 0).distribution() : from(damage);
        int most = (int) Math.max(0, count.ways().lastKey());
        SortedMap<Long, BigInteger> tally = new TreeMap<>();
        count.ways()
                .forEach((dice, ways) -> one.times((int) Math.max(0, dice))
                        .addTo(tally, ways.multiply(one.outOf().pow(most - (int) Math.max(0, dice)))));
        return new Distribution(tally, count.outOf().multiply(one.outOf().pow(most)));
    }

    /** Works back from the end of the chain, finding what one success that reaches each link is worth. */
    private Distribution from(Distribution damage) {
        Die die = volley.handful().die();
        Distribution next = damage;
        Distribution afterNext = damage;
        for (int link = volley.links().size() - 1; link >= 0; link--) {
            Stage stage = volley.links().get(link);
            Critical critical = volley.critical(link);
            Weights weights = new Weights(die, stage.reroll());
            long top = stage.survives(die.highest()) && !critical.equals(new Critical(link, 0, false))
                    ? weights.of(die.highest())
                    : 0;
            long passes = weights.where(stage::survives);
            Distribution best = (critical.skips() ? afterNext : next).combine(next.times(critical.extra()), Long::sum);
            afterNext = next;
            next = mixed(
                    List.of(Distribution.certain(0), next, best), List.of(weights.total() - passes, passes - top, top));
        }
        return next;
    }

    private static Distribution mixed(List<Distribution> parts, List<Long> weights) {
        BigInteger common = parts.stream()
                .map(Distribution::outOf)
                .reduce(BigInteger.ONE, (a, b) -> a.divide(a.gcd(b)).multiply(b));
        SortedMap<Long, BigInteger> tally = new TreeMap<>();
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).addTo(tally, common.divide(parts.get(i).outOf()).multiply(BigInteger.valueOf(weights.get(i))));
        }
        tally.values().removeIf(ways -> ways.signum() == 0);
        return new Distribution(
                tally,
                common.multiply(
                        BigInteger.valueOf(weights.stream().mapToLong(it -> it).sum())));
    }
}
