package montjoy.engine.swordplay.tables;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.engine.dice.Card;
import montjoy.engine.dice.Dice;
import org.jspecify.annotations.Nullable;

/** How one place in the order of a turn was won: by a die and any roll-offs, or by a card. */
public record InitiativeRoll<T>(
        T who, List<Integer> faces, @Nullable Card card) {

    /** S2, S3, SA1: high roll first, then high skill, then a roll-off. */
    public static <T> List<InitiativeRoll<T>> byDice(List<T> entrants, ToIntFunction<T> skill, Dice dice) {
        return byDice(entrants, skill, who -> dice, dice);
    }

    /** The same, with each entrant's {@code own} die. {@code dice} settle the ties. */
    public static <T> List<InitiativeRoll<T>> byDice(
            List<T> entrants, ToIntFunction<T> skill, Function<T, Dice> own, Dice dice) {
        List<InitiativeRoll<T>> rolled = entrants.stream()
                .map(who -> new InitiativeRoll<>(who, List.of(own.apply(who).d6()), null))
                .toList();
        Comparator<InitiativeRoll<T>> rank = Comparator.<InitiativeRoll<T>>comparingInt(InitiativeRoll::lastFace)
                .thenComparingInt(draw -> skill.applyAsInt(draw.who()));
        return settle(rolled, rank, dice);
    }

    /** S6, SA2: high card first. */
    public static <T> List<InitiativeRoll<T>> byCards(List<T> entrants, Dice dice) {
        List<Card> cards = Card.deal(entrants.size(), dice);
        return IntStream.range(0, entrants.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> -cards.get(i).rank()))
                .map(i -> new InitiativeRoll<>(entrants.get(i), List.of(), cards.get(i)))
                .toList();
    }

    private static <T> List<InitiativeRoll<T>> settle(
            List<InitiativeRoll<T>> draws, Comparator<InitiativeRoll<T>> rank, Dice dice) {
        Map<InitiativeRoll<T>, List<InitiativeRoll<T>>> ties = new TreeMap<>(rank.reversed());
        draws.forEach(
                draw -> ties.computeIfAbsent(draw, first -> new ArrayList<>()).add(draw));
        List<InitiativeRoll<T>> order = new ArrayList<>();
        for (List<InitiativeRoll<T>> tied : ties.values()) {
            order.addAll(
                    tied.size() == 1
                            ? tied
                            : settle(
                                    tied.stream()
                                            .map(draw -> draw.rollOff(dice))
                                            .toList(),
                                    rank,
                                    dice));
        }
        return List.copyOf(order);
    }

    private InitiativeRoll<T> rollOff(Dice dice) {
        return new InitiativeRoll<>(
                who, Stream.concat(faces.stream(), Stream.of(dice.d6())).toList(), null);
    }

    private int lastFace() {
        return faces.get(faces.size() - 1);
    }
}
