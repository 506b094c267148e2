package montjoy.bot.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import montjoy.bot.Montjoy;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.input.OrderText;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.OrderResult;
import montjoy.bot.ruleset.SetUp;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Pace;

/** A packed scenario at some point of play, for trying typed lines on with no chat round it. Every die shows 4. */
record Situation(GameState state, Set<FigureId> mine) {
    static final Catalog CATALOG = new Catalog(Montjoy.RULE_SETS, new ConfigFiles(null));
    private static final Dice FOURS = sides -> sides == 6 ? 4 : sides;
    private static final Map<String, Situation> KNOWN = new ConcurrentHashMap<>();

    /** The names are those of the first column of phrases.tsv. */
    static Situation called(String name) {
        return KNOWN.computeIfAbsent(name, key -> switch (name) {
            case "deploy" -> of("agincourt", false);
            case "english" -> of("agincourt", false).deployed();
            case "french" -> of("agincourt", false).deployed().as(1);
            case "raid" -> of("raid", false).deployed();
            case "fight" -> of("tavern", false).after("athos next");
            case "own-duel" -> of("tavern", true).after("athos next");
            case "own-hold" -> of("bastion", true).after("athos next");
            case "own-move" -> of("agincourt", true);
            case "own-shoot" -> of("agincourt", true).after("next");
            case "own-charge" -> of("agincourt", true).after("next; next");
            case "own-fight" -> of("agincourt", true).after("next; next; next");
            case "own-rout" -> of("agincourt", true).after("next; 1 pike dead; 1 spear dead; end turn");
            default -> throw new IllegalArgumentException(name);
        });
    }

    OrderResult say(String text) {
        return Montjoy.RULE_SETS.adapt(state).orders().typed(OrderText.split(text), Actor.of(mine), FOURS);
    }

    Situation after(String text) {
        OrderResult result = say(text);
        assertThat(result.refusalLines()).as(text).isEmpty();
        return new Situation(result.step().state(), mine);
    }

    private static Situation of(String scenario, boolean ownTable) {
        Map<String, String> switches =
                Set.of("tavern", "bastion").contains(scenario) ? Map.of("initiative", "player-cards") : Map.of();
        GameState state = CATALOG.layOut(
                        new SetUp(CATALOG.scenario(scenario), ownTable, Pace.STANDARD, switches, null, null, List.of()))
                .begin(FOURS)
                .state();
        return new Situation(state, Set.of()).as(0);
    }

    private Situation as(int side) {
        return new Situation(state, state.figuresOf(state.sides().get(side)));
    }

    private Situation deployed() {
        return after("ready").as(1).after("ready").as(0);
    }
}
