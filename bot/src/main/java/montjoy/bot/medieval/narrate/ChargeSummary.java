package montjoy.bot.medieval.narrate;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Narration;
import montjoy.bot.narrate.Words;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.FigureRef;

/** One group's charge: at whom, and whether it got there. */
record ChargeSummary(BattleWords words, Narration story) {
    void tell(List<BattleEvent.Charger> group) {
        FigureRef first = group.get(0).who();
        long failed = group.stream().filter(charger -> !charger.home()).count();
        boolean allFailed = failed == group.size();
        Optional<String> barrier = group.stream()
                .flatMap(charger -> Stream.ofNullable(charger.stoppedAt()))
                .findFirst();
        String result = (failed == 0
                        ? ""
                        : allFailed
                                ? ", but fall short"
                                : ", though " + failed + (failed == 1 ? " falls" : " fall") + " short")
                + barrier.map(it -> " at " + Markup.escape(Words.the(it))).orElse("");
        String chargers = words.group(first)
                + (first.group().equals(words.soldier(first.id()).name()) ? " charges " : " charge ");
        List<FigureRef> targets =
                group.stream().map(BattleEvent.Charger::target).toList();
        story.detail(chargers + words.groups(targets)
                + (group.stream().anyMatch(BattleEvent.Charger::slowed) ? " through their friends" : "") + result
                + ".");

        // A straggler or two who join a melee are no news, and on their own table the players have just said as much.
        if (!words.ownTable() && (group.size() >= BattleNarrator.A_BODY || 2 * group.size() >= words.strength(first))) {
            String charge = chargers
                    + words.theGroup(
                            Collections.max(words.byGroup(targets, who -> who), Comparator.comparingInt(List::size))
                                    .get(0));
            story.say(charge + (allFailed ? result + ", and are winded for a turn" : barrier.isPresent() ? result : "")
                    + ".");
            story.headline(Narration.Weight.CHARGE, group.size(), charge + (allFailed ? result : ""));
        }
    }
}
