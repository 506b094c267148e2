package montjoy.bot.action;

import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Player;
import montjoy.bot.input.Lookup;
import montjoy.bot.ruleset.OrderAdapter;
import montjoy.bot.ruleset.OrderResult;
import montjoy.bot.session.Game;
import montjoy.bot.session.PendingThrow;
import montjoy.bot.session.Seat;
import montjoy.engine.dice.CommittedDice;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.NotYours;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import org.jspecify.annotations.Nullable;

/** Gives a player's orders, and lets them act for an absent teammate: by saying "for Bob", or just by naming Bob's figures. */
record TeammateOrders(OrderAdapter<?, ?> adapter, Game game, Player player) {
    /** What came of the orders, and for whom they were given if not for the player. */
    record Done(
            OrderResult result,
            CommittedDice dice,
            @Nullable Player absent,
            PendingThrow.Order order) {}

    /** The same orders can be tried for several actors, each time with the game's dice as they were. */
    private record Orders(PendingThrow.Order.Kind kind, List<String> lines) {}

    Done typed(List<String> lines) {
        String first = lines.get(0);
        if (first.matches("(?is)for\\s.*") && (teammates().size() > 0 || !adapter.addressed(first, teamFigures()))) {
            return named(first.substring("for ".length()).strip(), lines.subList(1, lines.size()));
        }
        Orders orders = new Orders(PendingThrow.Order.Kind.TYPED, lines);
        Done own = attempt(orders, List.of(player), null);
        // A slip with an order that names nobody must not spend a teammate's go.
        return own.result().rejections().isEmpty()
                        || teammates().isEmpty()
                        || !lines.stream().allMatch(line -> adapter.addressed(line, teamFigures()))
                ? own
                : withTeammates(orders, own);
    }

    Done pressed(String code) {
        Orders orders = new Orders(PendingThrow.Order.Kind.PRESSED, List.of(code));
        Done own = attempt(orders, List.of(player), null);
        return own.result().rejections().stream().anyMatch(it -> it.why() instanceof NotYours)
                ? withTeammates(orders, own)
                : own;
    }

    private Done withTeammates(Orders orders, Done own) {
        Done best = own;
        for (Player mate : teammates()) {
            Done done = attempt(orders, List.of(player, mate), mate);
            if (done.result().rejections().size() < best.result().rejections().size()) {
                best = done;
            }
        }
        if (best.absent() != null || changes(own) || teammates().isEmpty()) {
            return best;
        }
        // Whose figures they are is not the real reason, so give the one that holds for the whole team.
        Done team = attempt(
                orders, Stream.concat(Stream.of(player), teammates().stream()).toList(), null);
        return changes(team) ? own : team;
    }

    private Set<FigureId> teamFigures() {
        return game.activeSeats().sidesOf(player).stream()
                .flatMap(side -> game.state().figuresOf(side).stream())
                .collect(toSet());
    }

    private List<Player> teammates() {
        List<SideId> sides = game.activeSeats().sidesOf(player);
        return game.seats().all().stream()
                .filter(seat -> sides.contains(seat.side()) && !seat.player().is(player))
                .map(Seat::player)
                .distinct()
                .toList();
    }

    /** The name runs to the longest run of words that one teammate answers to. */
    private Done named(String text, List<String> more) {
        Lookup<Player> lookup = Lookup.of("teammate", teammates(), Player::name);
        List<String> words = List.of(text.split("\\s+", -1));
        int split = words.size();
        while (split > 1 && !lookup.knows(String.join(" ", words.subList(0, split)))) {
            split--;
        }
        Player mate = lookup.find(String.join(" ", words.subList(0, split)));
        List<String> lines = Stream.concat(
                        Stream.of(String.join(" ", words.subList(split, words.size()))), more.stream())
                .filter(it -> !it.isEmpty())
                .toList();
        if (lines.isEmpty()) {
            throw new BadInput("Say what for, as in `for Bob auto`.");
        }
        return attempt(new Orders(PendingThrow.Order.Kind.TYPED, lines), List.of(mate), mate);
    }

    /** With the figures of those {@code owners}. A teammate may hold the other side too, and those figures are not lent. */
    private Done attempt(Orders orders, List<Player> owners, @Nullable Player absent) {
        List<SideId> sides = game.activeSeats().sidesOf(player);
        Set<FigureId> owned =
                owners.stream().flatMap(owner -> game.figuresOf(owner).stream()).collect(toSet());
        Set<FigureId> allowed = game.state().figures().stream()
                .filter(it -> owned.contains(it.id()) && sides.contains(it.side()))
                .map(FigureStatus::id)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        CommittedDice dice = game.dice().open();
        PendingThrow.Order order = new PendingThrow.Order(orders.kind(), orders.lines(), List.copyOf(allowed));
        return new Done(play(adapter, game, order, dice), dice, absent, order);
    }

    static OrderResult play(OrderAdapter<?, ?> adapter, Game game, PendingThrow.Order order, Dice dice) {
        Actor actor =
                new Actor(new LinkedHashSet<>(order.figures()), game.seats().opponent());
        return switch (order.kind()) {
            case START -> OrderResult.of(game.state().begin(dice), List.of());
            case TYPED -> adapter.typed(order.lines(), actor, dice);
            case PRESSED -> adapter.pressed(order.lines().get(0), actor, dice);
        };
    }

    private boolean changes(Done done) {
        return !done.result().step().equals(Transition.at(game.state()));
    }
}
