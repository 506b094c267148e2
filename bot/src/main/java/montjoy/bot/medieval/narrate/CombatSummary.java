package montjoy.bot.medieval.narrate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import montjoy.bot.chat.DiceMarks;
import montjoy.bot.narrate.Narration;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.FigureRef;
import montjoy.engine.medieval.tables.Fate;
import montjoy.engine.medieval.tables.Injury;
import montjoy.engine.medieval.tables.Save;

/** A phase's shooting or melee, told group by group. */
record CombatSummary(BattleWords words, Narration story) {

    /** A larger pool is told by its totals alone. */
    private static final int MOST_PICTURED = 6;

    enum Attack {
        VOLLEY("loose", "🏹 ", " shoot ", " shoot down "),
        MELEE("strike", "⚔️ ", " on ", " cut down ");
        private final String verb;
        private final String sign;
        private final String joint;
        private final String kill;

        Attack(String verb, String sign, String joint, String kill) {
            this.verb = verb;
            this.sign = sign;
            this.joint = joint;
            this.kill = kill;
        }
    }

    /** One line for each group that was attacked. */
    void tell(Attack attack, List<BattleEvent.Blow> blows, List<BattleEvent.Hurt> hurt) {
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
                    .filter(factor -> words.ownTable()
                            || onGroup.stream().allMatch(blow -> blow.factors().contains(factor)))
                    .map(factor ->
                            (onGroup.stream().allMatch(blow -> blow.factors().contains(factor)) ? "" : "some ")
                                    + BattleDetailText.factor(factor))
                    .collect(Collectors.toCollection(ArrayList::new));
            if (words.ownTable() && saves.stream().anyMatch(save -> save.faces().size() > 1)) {
                factors.add("parried");
            }
            // On a map, a nameless knight's fate is one more of the count. On the players' own table they must find
            // him.
            Predicate<FigureId> byName =
                    id -> !requireNonNull(injuries.get(id)).tableRolls().isEmpty()
                            && (words.ownTable() || words.soldier(id).name() != null);
            List<Fate> fates = struck.stream()
                    .filter(byName.negate())
                    .map(id -> requireNonNull(injuries.get(id)).fate())
                    .toList();
            long killed = fates.stream().filter(Fate::deadly).count();
            long stunned = fates.stream()
                    .filter(it -> it == Fate.UNCONSCIOUS || it == Fate.DAZED)
                    .count();
            long saved = saves.stream().filter(Save::passed).count();
            String result = hits == 0
                    ? "no hits"
                    : Words.count(hits, "hit")
                            + (words.ownTable() ? ", " + saved + " saved" : saved == hits ? ", saved" : "")
                            + (stunned > 0 ? ", " + stunned + " stunned" : "")
                            + (killed > 0 ? ", **" + killed + " killed**" : "");
            String how = factors.isEmpty() ? "" : " (" + String.join(", ", factors) + ")";
            FigureRef target = onGroup.get(0).at();
            story.paragraph();
            story.say(
                    words.ownTable()
                            ? Words.and(by) + " " + attack.verb + " " + pool(onGroup, dice) + " at "
                                    + words.theGroup(target) + how + ": " + result + "."
                            : attack.sign + Words.and(by) + attack.joint + words.group(target) + how + ": "
                                    + pool(onGroup, dice) + ", " + result + ".");
            if (killed > 1) {
                story.headline(
                        Narration.Weight.BLOW,
                        (int) killed,
                        Words.and(by) + attack.kill + words.count((int) killed, target));
            }
            struck.stream().filter(byName).forEach(id -> fate(id, requireNonNull(injuries.get(id))));
        }
        story.paragraph();
    }

    private static String pool(List<BattleEvent.Blow> blows, int dice) {
        // Only a 6 hits (M8, M21).
        return dice > MOST_PICTURED
                ? Words.dice(dice)
                : DiceMarks.of(
                        Words.dice(dice),
                        blows.stream()
                                .flatMap(it -> it.faces().stream())
                                .sorted(Comparator.reverseOrder())
                                .map(it -> new DiceMarks.Face(it, it == 6))
                                .toList());
    }

    private void fate(FigureId id, Injury injury) {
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
        if (injury.fate().deadly() || injury.fate() == Fate.UNCONSCIOUS) {
            story.headline(
                    words.soldier(id).general() ? Narration.Weight.GENERAL : Narration.Weight.HERO,
                    1,
                    name + (injury.fate() == Fate.KILLED ? " is slain" : " is down"));
        }
    }
}
