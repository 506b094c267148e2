package montjoy.bot.swordplay;

import java.util.List;
import java.util.Optional;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.manual.RulesPages;
import montjoy.bot.ruleset.ConfiguredRuleSet;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.RuleSetModule;
import montjoy.bot.swordplay.quick.SwordConfig;
import montjoy.bot.swordplay.quick.SwordQuickSpecs;
import montjoy.bot.swordplay.reading.SwordRulingReader;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Pace;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.model.SwordHouseRules;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.scenario.SwordScenario;
import montjoy.engine.swordplay.stated.StatedArena;
import montjoy.engine.swordplay.tables.SwordTables;

/** Simple Sword Play: musketeer fights. */
public final class SwordPlayModule implements RuleSetModule {
    @Override
    public String name() {
        return "swordplay";
    }

    @Override
    public Class<SwordScenario> scenarioType() {
        return SwordScenario.class;
    }

    @Override
    public List<Class<?>> storedTypes() {
        return List.of(SwordGame.class, SwordEvent.class, MeasuredArena.class, StatedArena.class);
    }

    @Override
    public Optional<GameAdapter> adapt(GameState state) {
        return state instanceof SwordGame game
                ? Optional.of(game.ownTable() ? new OwnFightAdapter(game) : new SwordMapAdapter(game))
                : Optional.empty();
    }

    @Override
    public ConfiguredRuleSet configure(ConfigFiles config) {
        SwordTables tables = config.read("swordplay", SwordTables.class);
        SwordHouseRules usual = config.read("swordplay-house-rules", SwordHouseRules.class);
        return ConfiguredRuleSet.read(
                        config,
                        name(),
                        scenarioType(),
                        usual.switches(),
                        (scenario, setUp) -> {
                            Fight fight = scenario.setUp(tables, usual.with(setUp.switches()), setUp.turnLimit());
                            return SwordGame.of(setUp.ownTable() ? fight.with(StatedArena.EMPTY) : fight, setUp.pace());
                        },
                        SwordQuickSpecs.of(new SwordConfig(tables, usual)))
                .resolving(line -> new SwordRulingReader(tables).read(line));
    }

    @Override
    public Optional<RulesPages.Source> rulesPage() {
        return Optional.of(new RulesPages.Source(name(), "*Simple Sword Play Rules* by Allan Tidmarsh"));
    }

    /** At strict pace a fight stops after each exchange, so its rules come a few at a time. */
    @Override
    public Optional<Tutorial> tutorial() {
        return Optional.of(new Tutorial("duel", Pace.STRICT, "Sword Play", "Teach me a duel"));
    }
}
