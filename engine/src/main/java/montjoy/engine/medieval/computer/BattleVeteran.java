package montjoy.engine.medieval.computer;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import montjoy.engine.game.ArgMax;
import montjoy.engine.game.SideId;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleOrder;

/**
 * Plans a sheet by playing the next few turns on a rough model, once for each thing that each group could do. Its orders
 * depend only on its own sheet and the public table.
 */
public final class BattleVeteran {
    /** As a share of an army: how much better than the plain thing another must look, as the model is rough. */
    private static final double CONVICTION = 0.02;

    /** Pairs of markers times tactics tried. It bounds the work, however many groups there are. */
    private static final int MOST_WORK = 30_000;

    private final LookaheadModel table;
    private final Doctrine doctrine;
    private final List<Tactic> plan;
    private int work;

    private BattleVeteran(LookaheadModel table) {
        this.table = table;
        doctrine = new Doctrine(table);
        plan = new ArrayList<>(
                IntStream.range(0, table.size).mapToObj(doctrine::plain).toList());
    }

    public static List<BattleOrder.Give> orders(BattleGame game, SideId side) {
        if (game.step() == Step.DEPLOY) {
            return List.of();
        }
        LookaheadModel table = new LookaheadModel(game, side);
        // If one army is all in flight, there is nothing to weigh.
        return table.own == 0 || table.own == table.size
                ? BattleRecruit.orders(game, side)
                : new BattleVeteran(table).orders(side);
    }

    private List<BattleOrder.Give> orders(SideId side) {
        // Twice round, so that the first groups can answer what the later ones chose.
        IntStream.range(0, 2 * table.own)
                .takeWhile(turn -> work < MOST_WORK)
                .forEach(turn -> improve(turn % table.own));
        Lookahead lookahead = new Lookahead(table, plan);
        return IntStream.range(0, table.own)
                .boxed()
                .flatMap(one -> new TacticOrders(table, table.markers.get(one), plan.get(one))
                        .orders(lookahead.target(one), doctrine.waits(table.markers.get(one)))
                        .map(order -> new BattleOrder.Give(
                                side, table.markers.get(one).name(), order)))
                .toList();
    }

    private void improve(int one) {
        List<Tactic> choices = doctrine.choices(one).toList();
        if (choices.size() > 1) {
            plan.set(one, ArgMax.of(choices.stream(), tactic -> {
                plan.set(one, tactic);
                return worth() + (tactic.equals(choices.get(0)) ? CONVICTION : 0);
            }));
        }
    }

    /** The enemy may do the plain thing, or come on with everyone, or wait. */
    private double worth() {
        work += table.size * table.size;
        return 0.35 * new Lookahead(table, plan).balance()
                + 0.4 * against(Tactic.close(Tactic.NEAREST))
                + 0.25 * against(Tactic.hold(true));
    }

    private double against(Tactic theirs) {
        List<Tactic> both = new ArrayList<>(plan);
        both.subList(table.own, table.size).replaceAll(plain -> theirs);
        return new Lookahead(table, both).balance();
    }
}
