package montjoy.bot.medieval.quick;

import java.util.List;
import java.util.Optional;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.Request;
import montjoy.bot.input.FuzzyLookup;
import montjoy.bot.input.HouseRuleText;
import montjoy.bot.medieval.reading.BattleRulingReader;
import montjoy.bot.medieval.reading.TroopNames;
import montjoy.bot.quick.ModifierList;
import montjoy.bot.quick.QuickSpec;
import montjoy.engine.medieval.model.BattleHouseRules;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.tables.BattleTables;
import montjoy.engine.medieval.tables.Saves;

/** The medieval tables and {@code usual} house rules, as the host has configured them. */
public record BattleConfig(BattleTables tables, BattleHouseRules usual) {
    static final ModifierList.Allowed SHOOT_MODS = ModifierList.Allowed.of("cover", "personality");
    static final ModifierList.Allowed MELEE_MODS =
            ModifierList.Allowed.of("mounted charge", "flank", "rear", "target mounted", "parry", "personality");
    static final ModifierList.Allowed SAVE_MODS = ModifierList.Allowed.of("general", "unconscious", "parry");

    BattleHouseRules houseRules(Request request) {
        return usual.with(HouseRuleText.read(request.text("house-rules").orElse(""), usual.switches()));
    }

    Saves saves(Request request) {
        return new BattleTerms("", tables, houseRules(request), null).saves();
    }

    /** The type in one option, and how many: from the {@code counted} option, or from a number beside the type. */
    BattleRulingReader.Party party(Request request, String option, String counted) {
        String typed = request.text(option).orElse("");
        BattleRulingReader.Party party = tables.findTroop(typed)
                .map(it -> new BattleRulingReader.Party(it, null))
                .or(() -> new BattleRulingReader(tables).party(typed))
                .orElseGet(() ->
                        new BattleRulingReader.Party(TroopNames.find(FuzzyLookup.FORGIVING, tables, typed), null));
        Integer beside = party.count();
        Optional<Integer> given = request.number(counted);
        if (beside != null && given.filter(it -> !it.equals(beside)).isPresent()) {
            throw new BadInput("`" + option + "` says " + beside + ", and `" + counted + "` says " + given.get()
                    + ". Give one number.");
        }
        if (beside != null) {
            QuickSpec.COUNT.checkNumber(beside.toString());
        }
        return new BattleRulingReader.Party(party.troop(), given.orElse(beside));
    }

    List<Choice> complete(String option, String typed, ModifierList.Allowed mods) {
        if (!option.equals("troops") && !option.equals("target")) {
            return ModifierList.suggest(typed, mods);
        }
        List<Choice> all =
                tables.troops().stream().map(troop -> Choice.of(troop.plural())).toList();
        List<Choice> begun = Choice.matching(typed, all.stream());
        return begun.isEmpty() ? all : begun;
    }
}
