package montjoy.bench.load;

import java.util.List;
import montjoy.bot.chat.ControlId;

/** A game's newest message: the seats that it waits for, and the ids of its buttons that give orders. */
record Panel(int game, List<Integer> awaited, List<String> orders) {
    private static final String READY = ":ready";

    boolean isOver() {
        return awaited.isEmpty() || orders.isEmpty();
    }

    boolean isBattle() {
        return choice().endsWith(READY);
    }

    /** Ready in a battle, and in a fight the first button, which attacks or closes in. */
    String choice() {
        return orders.stream().filter(it -> it.endsWith(READY)).findFirst().orElse(orders.get(0));
    }

    /** Whether the next press moves the game on, and so is answered with a map. */
    boolean isLastPress() {
        return !isBattle() || awaited.size() == 1;
    }

    Panel withOneReady() {
        return new Panel(game, awaited.subList(1, awaited.size()), orders);
    }

    /** The game's own id, which each of its buttons has. */
    String id() {
        return ControlId.parse(choice()).orElseThrow().game();
    }

    /** As it would be in a copy of the game, whose id is as long. */
    Panel movedTo(int other) {
        String id = id().substring(0, id().length() - 5) + "%05d".formatted(other);
        return new Panel(
                other, awaited, orders.stream().map(it -> it.replace(id(), id)).toList());
    }
}
