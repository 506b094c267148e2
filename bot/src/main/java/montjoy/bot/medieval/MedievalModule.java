package montjoy.bot.medieval;

import java.util.List;
import java.util.Optional;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.manual.RulesPages;
import montjoy.bot.medieval.quick.BattleConfig;
import montjoy.bot.medieval.quick.BattleQuickSpecs;
import montjoy.bot.medieval.reading.BattleRulingReader;
import montjoy.bot.ruleset.ConfiguredRuleSet;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.RuleSetModule;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Pace;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleHouseRules;
import montjoy.engine.medieval.owntable.OwnBattle;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.scenario.BattleScenario;
import montjoy.engine.medieval.stated.StatedBattlefield;
import montjoy.engine.medieval.tables.BattleTables;

/** Simple Medieval Rules: battles of the Hundred Years War. */
public final class MedievalModule implements RuleSetModule {
    @Override
    public String name() {
        return "medieval";
    }

    @Override
    public Class<BattleScenario> scenarioType() {
        return BattleScenario.class;
    }

    @Override
    public List<Class<?>> storedTypes() {
        return List.of(
                BattleGame.class,
                OwnBattle.class,
                BattleEvent.class,
                MeasuredBattlefield.class,
                StatedBattlefield.class);
    }

    @Override
    public Optional<GameAdapter> adapt(GameState state) {
        if (state instanceof OwnBattle game) {
            return Optional.of(new OwnBattleAdapter(game));
        }
        return state instanceof BattleGame game ? Optional.of(new BattleMapAdapter(game)) : Optional.empty();
    }

    @Override
    public ConfiguredRuleSet configure(ConfigFiles config) {
        BattleTables tables = config.read("medieval", BattleTables.class);
        BattleHouseRules usual = config.read("medieval-house-rules", BattleHouseRules.class);
        return ConfiguredRuleSet.read(
                        config,
                        name(),
                        scenarioType(),
                        usual.switches(),
                        (scenario, setUp) -> {
                            BattleGame game = scenario.setUp(
                                    tables, usual.with(setUp.switches()), setUp.turnLimit(), setUp.pace());
                            return setUp.ownTable() ? OwnBattle.of(game.battle(), setUp.pace()) : game;
                        },
                        BattleQuickSpecs.of(new BattleConfig(tables, usual)))
                .resolving(line -> new BattleRulingReader(tables).read(line));
    }

    @Override
    public Optional<RulesPages.Source> rulesPage() {
        return Optional.of(
                new RulesPages.Source(name(), "*Simple Medieval Rules* by Mark Wheadon, adapted by Toby Shaw"));
    }

    @Override
    public Optional<Tutorial> tutorial() {
        return Optional.of(new Tutorial("skirmish", Pace.STANDARD, "a battle", "Teach me a battle"));
    }
}
