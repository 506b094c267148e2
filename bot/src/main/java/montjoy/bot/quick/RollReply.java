package montjoy.bot.quick;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Row;
import montjoy.bot.narrate.DiceReading;
import montjoy.bot.narrate.DiceWorking;
import montjoy.engine.dice.Dice;
import montjoy.engine.dice.notation.Expression;
import montjoy.engine.dice.notation.Formula;
import montjoy.engine.dice.notation.Rolled;

/** A line of dice, rolled and told. Its buttons keep nothing: they read the dice back from their own message. */
public record RollReply(Dice dice, RevealedRolls reveals) {
    private static final int LONGEST_WORKING = 900;
    private static final int LONGEST_READING = 500;
    private static final String ATTACHED = " Every die is in the file.";

    /** {@code label} is Markdown, ready to follow the dice, and {@code note} is small print. */
    public Reply roll(Player player, List<Formula> formulas, String label, String note, boolean secret) {
        String typed = DiceInput.typed(formulas);
        List<List<Rolled>> each = DiceInput.orRefuse(typed, Formula.rollAll(formulas, dice));
        List<Rolled> rolls = each.stream().flatMap(List::stream).toList();
        String opening = player.shown() + " rolls " + Markup.code(typed) + label + "\n";
        String working = IntStream.range(0, formulas.size())
                .boxed()
                .flatMap(i -> each.get(i).stream()
                        .map(roll -> (formulas.size() == 1
                                        ? ""
                                        : Markup.code(formulas.get(i).typed()) + " ")
                                + DiceWorking.of(formulas.get(i), roll)))
                .collect(joining("\n"));
        String reading = Markup.shorten(
                        formulas.stream()
                                .flatMap(it -> DiceReading.of(it).stream())
                                .distinct()
                                .map(text -> "\n-# " + text)
                                .collect(joining()),
                        LONGEST_READING + 4)
                + note;
        int room = Math.min(
                LONGEST_WORKING, Message.LONGEST - opening.length() - reading.length() - 2 * ATTACHED.length() - 50);
        Message.Delivery delivery = secret ? Message.Delivery.PRIVATE : Message.Delivery.PUBLIC;
        Message message;
        if (working.length() <= room) {
            message = Message.of(delivery, opening + working + reading);
        } else {
            String totals = rolls.size() == 1
                    ? DiceWorking.result(formulas.get(0).expression(), rolls.get(0))
                    : Markup.shorten(
                            rolls.stream()
                                    .map(roll -> String.valueOf(roll.total()))
                                    .collect(joining(", ", "Totals: ", "")),
                            Math.max(room, 100));
            String file = rolls.stream()
                    .map(roll -> roll.total() + " from " + DiceWorking.everyDie(roll) + "\n")
                    .collect(joining());
            message = Message.of(delivery, opening + totals + "." + ATTACHED + reading)
                    .attaching(List.of(
                            Attachment.text("dice.txt", file, "Every die; those rerolled or dropped are in brackets")));
        }
        return Reply.of(message.with(buttons(DiceInput.likelyMeant(formulas, ControlVerbs.AGAIN, "Roll"), secret)))
                .with(facts(formulas, each));
    }

    public Reply reveal(Press press) {
        Message spent = Message.controls(buttons(List.of(), false));
        if (!reveals.first(press)) {
            return Reply.of(spent);
        }
        String text = press.messageText().replace(ATTACHED, "") + "\n-# Rolled in secret, and now revealed.";
        return Reply.of(Message.publicly(text).with(buttons(List.of(), false)), spent);
    }

    /** Dice with words on them are tallied apart, and count in the totals only if there are no others. */
    private static Map<String, Object> facts(List<Formula> formulas, List<List<Rolled>> each) {
        Map<String, Object> facts = new HashMap<>();
        List<Long> totals = new ArrayList<>();
        for (int i = 0; i < formulas.size(); i++) {
            Rolled first = each.get(i).get(0);
            if (formulas.get(i).expression() instanceof Expression.Symbols symbols) {
                facts.put("symbols", DiceWorking.tally(symbols, first));
            } else {
                each.get(i).forEach(roll -> totals.add(roll.total()));
            }
            if (formulas.get(i).expression() instanceof Expression.Opposed
                    && each.size() == 1
                    && each.get(0).size() == 1) {
                facts.put("totals", List.of(requireNonNull(first.tested()), first.tested() - first.total()));
            }
        }
        facts.put(
                totals.size() > 1 ? "totals" : "total",
                totals.size() > 1
                        ? totals
                        : totals.isEmpty() ? Long.valueOf(each.get(0).get(0).total()) : totals.get(0));
        return facts;
    }

    private List<Row> buttons(List<Button> first, boolean secret) {
        List<Button> buttons = new ArrayList<>(first);
        buttons.addAll(List.of(
                Button.plain(ControlId.of(ControlVerbs.AGAIN, ""), "Again"),
                Button.plain(ControlId.of(ControlVerbs.ODDS, ""), "Odds")));
        if (secret) {
            buttons.add(Button.main(new ControlId(ControlVerbs.REVEAL, "", reveals.next(), ""), "Reveal"));
        }
        return Row.of(buttons);
    }
}
