package montjoy.bot.medieval.orders;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.medieval.narrate.DeclarationText;
import montjoy.bot.narrate.Words;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.owntable.DeclarationRefusal;
import montjoy.engine.medieval.owntable.Eligibility;
import montjoy.engine.medieval.owntable.OwnBattle;
import montjoy.engine.medieval.play.SheetEditor;

/** Why the roster rules a declaration out, in words. */
record DeclarationRefusalText(OwnBattle game, DeclarationRefusal why) {
    String reason() {
        BattleWords words = new BattleWords(game.battle());
        List<Soldier> among = why.party().among().stream().map(words::soldier).toList();
        Soldier sample = among.get(0);
        String them =
                among.size() == 1 && sample.name() != null ? words.figure(sample.id()) : words.theGroup(sample.who());
        BattleTerms terms = game.battle().terms();
        return switch (why.fault()) {
            case WRONG_PHASE ->
                "That belongs to the "
                        + Words.or(why.call().steps().stream()
                                .map(DeclarationText::phase)
                                .toList())
                        + " phase, and this is the " + DeclarationText.phase(game.step()) + " phase. `next` moves on."
                        + (why.call() == DeclarationKind.COUNTER
                                ? " Only those who pass their save for being charged may countercharge."
                                : "");
            case TOO_FEW ->
                (why.most() == 0
                                ? (among.size() == 1 ? Words.capital(them) + " cannot" : "None of " + them + " can")
                                : "Only " + why.most() + " of " + them + " can")
                        + " " + infinitive(why.call()) + " now"
                        + hindrances(among) + "." + remedy(among);
            case TOO_FEW_TARGETS ->
                why.most() == 0
                        ? "There is nobody left of " + them + " to attack."
                        : "Only " + why.most() + " of " + them + " can be attacked.";
            case NO_TARGET -> "Name an enemy.";
            case NO_RANGE -> "Give the range in inches, as in `at 10`.";
            case OUT_OF_RANGE ->
                Words.capital(them) + " shoot no further than " + Words.inches(terms.range(firstArmed(among))) + ".";
            case INTO_MELEE -> "That target is in melee, and the house rule `shoot-into-melee` is off.";
            case TOO_MANY_ATTACKERS ->
                "At most " + terms.tables().mostAttackers() + " can strike at one figure (M24), which leaves room for "
                        + (why.most() == 0 ? "no more" : why.most()) + " here.";
            case TOO_MANY_HITS -> Words.dice(why.most()) + " cannot score so many hits.";
            case TOO_MANY_SAVES -> "Give the hits, and how many of those were saved, as in `3 hits, 1 saved`.";
            case TOO_LATE_TO_PARRY ->
                "A parry is for those who are able, and is declared before they strike or are struck (MA35).";
            case DID_NOT_CHARGE -> "Not all of them charged home this turn.";
            case NO_PIKES -> "Only pikes strike without touching (M44).";
            case NO_BURST -> "No gun has burst in this phase.";
            case NO_DEATH -> "Nobody on their side has died this turn (M29). Routers `test to rally`.";
            case NO_GENERAL -> "They have no general, or he is down, dazed or routing (MA50).";
            case NOT_TEMPTED -> "Only a body of higher rank tempts them (MA59).";
            case LOOTED -> "That has been looted already (M37). Give another item another name.";
            case NO_SUCH_LOOT -> "No loot of that name is left for them to take.";
            case NAME_TAKEN -> "That side already has a group of that name.";
            case TOO_MANY_GROUPS -> "A side has at most " + SheetEditor.MOST_GROUPS + " groups.";
            case WHOLE_GROUP ->
                Words.capital(them)
                        + " are a unit of their own already. Say how many split off, as in `split 3 pikes as Guard`.";
            case NOT_A_FRIEND -> "A group can join only a friendly group that is not in its unit already.";
        };
    }

    /** What follows "can". It differs from the plural only where the verb is "to be". */
    private static String infinitive(DeclarationKind call) {
        return switch (call) {
            case CAUGHT -> "be caught in the burst";
            case KILLED -> "be killed";
            case BLOCKED -> "be blocked";
            case FLEE -> "be off the table";
            case PART -> "be clear of the enemy";
            case DELIVER -> "be home with the loot";
            case OCCUPY -> "be at the objective";
            case SHOOT,
                    CHARGE,
                    FALL_SHORT,
                    COUNTER,
                    FIGHT,
                    PARRY,
                    ROUT,
                    RALLY,
                    GREED,
                    LOOT,
                    GIVE_UP,
                    EXIT,
                    SPLIT,
                    JOIN -> DeclarationText.verb(call, true);
        };
    }

    private Soldier firstArmed(List<Soldier> among) {
        return Collections.max(among, Comparator.comparing(game.battle().terms()::range));
    }

    /** ": 2 are dead, 1 is dazed". */
    private String hindrances(List<Soldier> among) {
        Eligibility eligibility = new Eligibility(game);
        Map<String, Integer> counts = new LinkedHashMap<>();
        among.stream()
                .filter(it -> !eligibility.may(why.call(), it))
                .forEach(it -> counts.merge(hindrance(eligibility, it), 1, Integer::sum));
        return counts.isEmpty()
                ? ": that is all there are"
                : counts.entrySet().stream()
                        .map(it -> (among.size() == 1 ? "he" : it.getValue())
                                + (it.getValue() == 1 ? " is " : " are ")
                                + it.getKey())
                        .collect(joining(", ", ": ", ""));
    }

    private String hindrance(Eligibility eligibility, Soldier soldier) {
        DeclarationKind call = why.call();
        if (!soldier.standing()) {
            return soldier.life() == Soldier.Life.FLED
                    ? "off the table"
                    : BattleWords.condition(soldier.conditions().get(0));
        }
        if (!eligibility.calls(soldier).isEmpty()) {
            return eligibility.calls(soldier).contains(DeclarationKind.PARRY) ? "parrying" : "done for this phase";
        }
        if (soldier.dazed()) {
            return "dazed";
        }
        String unmet = switch (call) {
            case FLEE, RALLY -> "not routing";
            case LOOT, GIVE_UP -> "not on the way to any loot";
            case BLOCKED -> "not backing off";
            case DELIVER -> "not carrying loot";
            case EXIT ->
                game.battle().army(soldier.side()).wants(BattleObjective.Exit.class)
                        ? ""
                        : "without an edge to leave by";
            case OCCUPY -> "without a place to hold";
            case PART -> "not in melee";
            case CAUGHT -> "dead, or past the burst";
            case COUNTER -> "not among those who reacted in time";
            default -> "";
        };
        if (!unmet.isEmpty() || soldier.has(Soldier.Mark.ROUTING)) {
            return unmet.isEmpty() ? "routing" : unmet;
        }
        if (call == DeclarationKind.SHOOT
                && game.battle().terms().range(soldier).value() == 0) {
            return "without anything to shoot with";
        }
        if (call == DeclarationKind.PARRY && soldier.obedient()) {
            return "already struck at (MA35)";
        }
        return !soldier.obedient()
                ? "after loot"
                : eligibility.engaged(soldier) ? "in melee" : "blown by a failed charge";
    }

    private String remedy(List<Soldier> among) {
        Eligibility eligibility = new Eligibility(game);
        return List.of(DeclarationKind.SHOOT, DeclarationKind.CHARGE, DeclarationKind.GREED)
                                .contains(why.call())
                        && among.stream().anyMatch(it -> it.able() && eligibility.engaged(it))
                ? " If they no longer touch an enemy, say that they are `clear`."
                : "";
    }
}
