package montjoy.bot.medieval.reading;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Words;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Term;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Outline;
import montjoy.engine.medieval.model.Soldier;

/** Answers "how far from the longbows to the knights". Of two with one name, the first is the player's, and the second the enemy's. */
record Measuring(SheetView view, Phrase<BattleName> line) {
    String answer() {
        List<Term<BattleName>> names = line.names();
        if (view.deploying() || names.isEmpty()) {
            throw new BadInput(
                    view.deploying()
                            ? "The armies are not on the table yet."
                            : "Name what to measure, as in `how far from the longbows to the knights`.");
        }
        line.takeAll();
        Term<BattleName> last = names.get(names.size() - 1);
        List<BattleName> from = names.size() > 1 ? meant(names.get(0), true) : List.copyOf(view.commanded());
        return from.stream()
                .flatMap(one -> meant(last, false).stream()
                        .filter(other -> !other.equals(one))
                        .map(other -> measured(one, other)))
                .limit(12)
                .collect(Collectors.joining("\n", "", "\nNothing has changed."));
    }

    private List<BattleName> meant(Term<BattleName> term, boolean usuallyMine) {
        boolean mine = line.follows(term, Common.MINE) || (usuallyMine && !line.follows(term, Common.THEIRS));
        List<BattleName> all = term.best(BattleName.class, it -> true);
        List<BattleName> likely = all.stream()
                .filter(it -> it instanceof BattleName.Troops troops && view.friendly(troops) == mine)
                .toList();
        return likely.isEmpty() ? all : likely;
    }

    /** G1: between the nearest edges. */
    private String measured(BattleName one, BattleName other) {
        List<Outline> ones = outlines(one);
        List<Outline> others = outlines(other);
        OptionalDouble gap = (one instanceof BattleName.Place ? others : ones)
                .stream()
                        .flatMapToDouble(base -> (one instanceof BattleName.Place ? ones : others)
                                .stream().mapToDouble(it -> it.distanceTo(base.centre()) - base.radius()))
                        .min();
        return "From " + shown(one) + " to " + shown(other) + ": "
                + (gap.isEmpty()
                        ? "one of them is not on the table."
                        : "**" + Words.inches(new Inches(Math.max(0, gap.getAsDouble()))) + "**.");
    }

    private List<Outline> outlines(BattleName name) {
        if (name instanceof BattleName.Place place) {
            return List.of(requireNonNull(place.outline()));
        }
        BattleName.Troops troops = (BattleName.Troops) name;
        return (view.friendly(troops) ? view.names.onSheet(troops) : view.names.onTable(troops))
                .stream()
                        .filter(Soldier::standing)
                        .map(it -> Outline.disc(
                                requireNonNull(view.game.field().poses().get(it.id()))
                                        .at(),
                                view.game.battle().terms().base(it).value() / 2))
                        .toList();
    }

    private String shown(BattleName name) {
        return Markup.escape(
                name instanceof BattleName.Place place
                        ? Words.the(place.name())
                        : view.names.shown((BattleName.Troops) name));
    }
}
