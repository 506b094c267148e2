package montjoy.bot.command;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Player;
import montjoy.bot.orders.Lookup;
import montjoy.bot.orders.Obeyed;
import montjoy.bot.play.Game;
import montjoy.bot.play.Seat;
import montjoy.bot.rulebook.Desk;
import montjoy.engine.dice.CommittedDice;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.Progress;
import montjoy.engine.game.SideId;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** Lets a player act for an absent teammate: by saying "for Bob", or just by naming Bob's figures. */
record Deputy(Game game, Player player) {
    /** Orders for no figure in particular. A slip with one of these must not spend a teammate's go. */
    private static final Pattern SWEEPING = Pattern.compile(
            "(?:auto|ready|done|stand ?by|stop|all|everyone|always|attack|fight|charge|leap|hold|pass|wait|move|go|close|obstacle|next)(?: .*)?");

    /** What came of the orders, and for whom they were given if not for the player. */
    record Done(Obeyed obeyed, CommittedDice dice, @Nullable Player absent) {}

    Done obey(List<String> orders) {
        String first = orders.get(0);
        if (first.matches("(?is)for\\s.*")) {
            return named(first.substring("for ".length()).strip(), orders.subList(1, orders.size()));
        }
        Done own = attempt(orders, game.figuresOf(player), null);
        if (own.obeyed().refusals().isEmpty()
                || orders.stream()
                        .anyMatch(it -> SWEEPING.matcher(Names.fold(it)).matches())) {
            return own;
        }
        Done best = own;
        for (Player mate : teammates()) {
            Set<FigureId> both = new LinkedHashSet<>(game.figuresOf(player));
            both.addAll(game.figuresOf(mate));
            Done done = attempt(orders, both, mate);
            if (done.obeyed().refusals().size() < best.obeyed().refusals().size()) {
                best = done;
            } else if (best.absent() == null
                    && !changes(done)
                    && !changes(own)
                    && !done.obeyed().refusals().equals(own.obeyed().refusals())) {
                // That they are a teammate's is not the real reason.
                best = new Done(done.obeyed(), done.dice(), null);
            }
        }
        return best;
    }

    List<Player> teammates() {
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
        List<String> orders = Stream.concat(
                        Stream.of(String.join(" ", words.subList(split, words.size()))), more.stream())
                .filter(it -> !it.isEmpty())
                .toList();
        if (orders.isEmpty()) {
            throw new BadInput("Say what for, as in `for Bob auto`.");
        }
        return attempt(orders, game.figuresOf(mate), mate);
    }

    /** A teammate may hold the other side too, and those figures are not lent. */
    private Done attempt(List<String> orders, Set<FigureId> figures, @Nullable Player absent) {
        List<SideId> sides = game.activeSeats().sidesOf(player);
        Set<FigureId> allowed = game.state().figures().stream()
                .filter(it -> figures.contains(it.id()) && sides.contains(it.side()))
                .map(FigureStatus::id)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        CommittedDice dice = game.dice().open();
        return new Done(
                Desk.of(game.state()).obey(orders, allowed, dice, game.seats().opponent()), dice, absent);
    }

    private boolean changes(Done done) {
        return !done.obeyed().progress().equals(Progress.at(game.state()));
    }
}
