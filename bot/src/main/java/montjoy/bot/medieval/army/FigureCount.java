package montjoy.bot.medieval.army;

import montjoy.bot.army.ArmyRules;
import montjoy.bot.army.RawEntry;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.engine.medieval.tables.Troop;

/** Works out how many figures an entry has, where its numbers may be prices. {@code each} is what one of them costs. */
record FigureCount(RawEntry rawEntry, Troop troop, int each, boolean plural) {
    /** Leaves the count in the entry. */
    void settle() {
        String said = rawEntry.remove(RawEntry.Part.NUMBER);
        long number = said.isEmpty() ? 0 : (long) Double.parseDouble(said);
        boolean priced = rawEntry.has(RawEntry.Part.POINTS);
        if (rawEntry.has(RawEntry.Part.COUNT)) {
            long count = rawEntry.count();
            if (!said.isEmpty() && number != count && number != each && number != count * each) {
                throw new BadInput("It has two numbers, " + count + " and " + number + ", and "
                        + BattleWords.troops((int) count, troop) + " cost " + count * each
                        + ". Give the count once, and write `pts` after a price.");
            }
        } else if (said.isEmpty()) {
            if (priced && plural) {
                throw new BadInput(
                        "That is a unit with a price, and no count of figures. Say how many there are, as in "
                                + Markup.code("6 " + troop.plural()) + ".");
            }
        } else if (!priced
                && number % each == 0
                && each > 1
                && (number * each > ArmyRules.USUAL_BUDGET || (number == each && !plural))) {
            if (number > each || plural) {
                throw new BadInput(
                        "Is " + number + " figures, or points? Write " + Markup.code(number + " " + troop.plural())
                                + " or " + Markup.code(number / each + " " + troop.plural()) + ".");
            }
        } else {
            rawEntry.with(RawEntry.Part.COUNT, said);
        }
    }
}
