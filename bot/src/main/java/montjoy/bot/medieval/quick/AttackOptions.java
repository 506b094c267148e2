package montjoy.bot.medieval.quick;

import static java.util.Objects.requireNonNullElse;

import java.util.function.Function;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Request;
import montjoy.bot.input.GeometryParser;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.medieval.reading.BattleRulingReader;
import montjoy.bot.narrate.Words;
import montjoy.bot.quick.ModifierList;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.tables.Arc;
import montjoy.engine.medieval.tables.Cover;
import montjoy.engine.medieval.tables.QuickAttack;
import montjoy.engine.medieval.tables.SaveFactors;
import montjoy.engine.medieval.tables.Troop;
import org.jspecify.annotations.Nullable;

/**
 * A volley or a round of blows, as a command's options state it.
 *
 * @param opening who attacks whom, and with how many dice
 * @param pooled the same volley with cover pooled, if cover has left this one with no dice and pooling would give some
 */
record AttackOptions(
        QuickAttack assault,
        String opening,
        String assumed,
        @Nullable QuickAttack pooled) {

    static AttackOptions volley(BattleConfig config, Request request) {
        BattleRulingReader.Party by = config.party(request, "troops", "count");
        BattleRulingReader.Party at = config.party(request, "target", "targets");
        Troop troop = by.troop();
        Inches range = range(request.text("range").orElse(""));
        Inches longest = config.tables().longestRange(troop);
        String name = Words.capital(Markup.escape(troop.plural()));
        if (longest.value() == 0 || !range.within(longest)) {
            throw new BadInput(name
                    + (longest.value() == 0
                            ? " have nothing to shoot with."
                            : " shoot no further than " + Words.inches(longest) + "."));
        }
        ModifierList mods = ModifierList.read(request, "mods", BattleConfig.SHOOT_MODS);
        SaveFactors target = new SaveFactors(at.troop(), mods.has("personality"), false, false, false);
        int count = requireNonNullElse(by.count(), 1);
        int targets = requireNonNullElse(at.count(), count);
        Function<@Nullable Cover, QuickAttack> under =
                cover -> QuickAttack.volley(config.saves(request), troop, count, range, cover, target, targets);
        Cover cover = mods.has("cover") ? config.houseRules(request).cover() : null;
        QuickAttack assault = under.apply(cover);
        int each = config.tables().shootingDice(troop, range);
        String halved =
                cover == null ? "" : cover == Cover.POOLED ? ", halved for cover at each target" : ", halved for cover";
        return new AttackOptions(
                assault,
                opening(assault, count, "shoot") + " at " + Words.inches(range) + ": " + Words.dice(each) + " each"
                        + halved + ", " + assault.diceInAll() + " in all.",
                assumed(assault, mods, "in the open"),
                assault.diceInAll() == 0 && cover != null
                        ? QuickAttack.volley(
                                config.saves(request),
                                troop,
                                count,
                                range,
                                Cover.POOLED,
                                target,
                                Math.max(1, Math.min(targets, count / 2)))
                        : null);
    }

    static AttackOptions melee(BattleConfig config, Request request) {
        BattleRulingReader.Party by = config.party(request, "troops", "count");
        BattleRulingReader.Party at = config.party(request, "target", "targets");
        Troop troop = by.troop();
        ModifierList mods = ModifierList.read(request, "mods", BattleConfig.MELEE_MODS);
        if (mods.has("flank") && mods.has("rear")) {
            throw new BadInput("An attack is in the flank or in the rear, not both (MA34).");
        }
        SaveFactors target = new SaveFactors(at.troop(), mods.has("personality"), false, mods.has("parry"), false);
        int count = requireNonNullElse(by.count(), 1);
        int each = config.tables()
                .meleeDice(
                        troop,
                        mods.has("target mounted"),
                        mods.has("mounted charge"),
                        mods.has("rear") ? Arc.REAR : mods.has("flank") ? Arc.FLANK : Arc.FRONT);
        QuickAttack assault = QuickAttack.melee(
                config.saves(request), troop, count, each, target, requireNonNullElse(at.count(), count));
        String crowded = assault.dice().size() < count
                ? " Only " + assault.dice().size() + " can strike: "
                        + config.tables().mostAttackers() + " at each figure (M24)."
                : "";
        return new AttackOptions(
                assault,
                opening(assault, count, "strike") + ": " + Words.dice(each) + " each, " + assault.diceInAll()
                        + " in all." + crowded,
                assumed(assault, mods, "from the front, at figures on foot"),
                null);
    }

    /** Why there are no dice, and how a club might read it otherwise. */
    String noDice() {
        String why = "Cover halves each figure's dice and drops the fraction, so one die becomes none (M40, MA15).";
        return pooled == null || pooled.diceInAll() == 0
                ? why + " Pooling, by `house-rules:cover=pooled`, gives a die for every two shooters at one target."
                : why + " Pooled, at " + Words.count(pooled.targets(), "target") + ", they would throw "
                        + Words.dice(pooled.diceInAll()) + ": add `house-rules:cover=pooled targets:" + pooled.targets()
                        + "`.";
    }

    private static String opening(QuickAttack assault, int count, String verb) {
        return "**" + BattleWords.troops(count, assault.attacker()) + " " + verb + (count == 1 ? "s " : " ")
                + BattleWords.troops(assault.targets(), assault.target().troop()) + "**";
    }

    private static String assumed(QuickAttack assault, ModifierList mods, String otherwise) {
        return "\n-# Assumed: "
                + (mods.words().isEmpty() ? otherwise : String.join(", ", mods.words()) + ", and nothing else")
                + (assault.targets() > 1 ? "; attackers are dealt to targets in turn." : ".");
    }

    private static Inches range(String typed) {
        return GeometryParser.distance(GeometryParser.fold(typed))
                .orElseThrow(() -> new BadInput("Give the range in inches, such as `10` or `7.5`."));
    }
}
