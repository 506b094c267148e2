package montjoy.bot.medieval.narrate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import montjoy.bot.narrate.Narration;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.tables.Injury;
import montjoy.engine.medieval.tables.Save;

/** A phase's shooting or melee, told group by group. */
record CombatSummary(BattleWords words, Narration story) {

    /** One line for each group that was attacked. {@code verb} is "loose" or "strike". */
    void tell(String verb, List<BattleEvent.Blow> blows, List<BattleEvent.Hurt> hurt) {
        Map<FigureId, Injury> injuries = new HashMap<>();
        hurt.forEach(one -> injuries.put(one.who().id(), one.injury()));
        for (List<BattleEvent.Blow> onGroup : words.byGroup(blows, BattleEvent.Blow::at)) {
            List<String> by = onGroup.stream()
                    .filter(blow -> !blow.faces().isEmpty())
                    .map(blow -> words.group(blow.by()))
                    .distinct()
                    .toList();
            if (by.isEmpty()) {
                story.paragraph();
                story.say(Words.and(onGroup.stream()
                                .map(blow -> words.group(blow.by()))
                                .distinct()
                                .toList()) + " cannot hurt "
                        + words.theGroup(onGroup.get(0).at())
                        + (onGroup.get(0).factors().contains(BattleEvent.Factor.COVER)
                                ? " at this range: cover halves their one die to none."
                                : "."));
                continue;
            }
            int dice = onGroup.stream().mapToInt(blow -> blow.faces().size()).sum();
            int hits = onGroup.stream().mapToInt(BattleEvent.Blow::hits).sum();
            List<FigureId> struck = onGroup.stream()
                    .map(blow -> blow.at().id())
                    .distinct()
                    .filter(injuries::containsKey)
                    .toList();
            List<Save> saves = struck.stream()
                    .flatMap(id -> requireNonNull(injuries.get(id)).saves().stream())
                    .toList();
            List<String> factors = onGroup.stream()
                    .flatMap(blow -> blow.factors().stream())
                    .distinct()
                    .sorted()
                    .map(factor ->
                            (onGroup.stream().allMatch(blow -> blow.factors().contains(factor)) ? "" : "some ")
                                    + BattleDetailText.factor(factor))
                    .collect(Collectors.toCollection(ArrayList::new));
            if (saves.stream().anyMatch(save -> save.faces().size() > 1)) {
                factors.add("parried");
            }
            long killed = struck.stream()
                    .map(injuries::get)
                    .filter(it -> requireNonNull(it).tableRolls().isEmpty()
                            && it.fate().deadly())
                    .count();
            String result = hits == 0
                    ? "no hits"
                    : Words.count(hits, "hit") + ", "
                            + saves.stream().filter(Save::passed).count() + " saved"
                            + (killed > 0 ? ", **" + killed + " killed**" : "");
            story.paragraph();
            story.say(Words.and(by) + " " + verb + " " + Words.dice(dice) + " at "
                    + words.theGroup(onGroup.get(0).at())
                    + (factors.isEmpty() ? "" : " (" + String.join(", ", factors) + ")") + ": " + result + ".");
            struck.forEach(id -> fate(id, requireNonNull(injuries.get(id))));
        }
        story.paragraph();
    }

    /** Only those who use the casualty table are told of by name. */
    private void fate(FigureId id, Injury injury) {
        if (injury.tableRolls().isEmpty()) {
            return;
        }
        String name = words.figure(id);
        story.say(
                switch (injury.fate()) {
                    case KILLED -> "**" + name + " is slain.**";
                    case LEFT_FOR_DEAD -> "**" + name + " falls, and is left for dead.**";
                    case UNCONSCIOUS -> "**" + name + " is knocked senseless.**";
                    case DAZED ->
                        name + " staggers back" + words.retreat() + ", dazed for " + Words.count(injury.daze(), "turn")
                                + ".";
                    case STAGGERED -> name + " staggers back" + words.retreat() + ".";
                    case UNHURT -> name + " reels, but takes no harm.";
                });
    }
}
