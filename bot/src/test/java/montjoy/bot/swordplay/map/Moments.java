package montjoy.bot.swordplay.map;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import montjoy.bot.club.Club;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Transition;
import montjoy.engine.json.Json;
import montjoy.engine.swordplay.computer.SwordRecruit;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordHouseRules;
import montjoy.engine.swordplay.phases.SwordSequence;
import montjoy.engine.swordplay.scenario.SwordScenario;
import montjoy.engine.swordplay.tables.SwordTables;

/** Fights as the computer plays them, for realistic things to draw. */
public final class Moments {
    private Moments() {}

    static Fight setUp(String scenario) {
        return setUp(fixed("scenarios/" + scenario, SwordScenario.class));
    }

    static Fight setUp(SwordScenario scenario) {
        SwordHouseRules switches =
                read("swordplay-house-rules", SwordHouseRules.class).with(scenario.houseRules());
        return scenario.setUp(read("swordplay", SwordTables.class), switches, scenario.turns());
    }

    /** Every state from the set-up to the end, each with all the events so far. */
    static List<Transition<Fight>> of(String scenario, int seed) {
        Dice dice = Dice.from(new SplittableRandom(seed));
        Fight setUp = setUp(scenario);
        Transition<Fight> now = SwordSequence.RULES.begin(setUp, dice);
        List<Transition<Fight>> moments = new ArrayList<>(List.of(Transition.at(setUp), now));
        while (now.state().verdict() == null) {
            SwordAction action =
                    new SwordRecruit().answer(now.state(), now.state().turn().pending());
            now = now.and(SwordSequence.RULES.answer(now.state(), action, dice).orElseThrow());
            moments.add(now);
        }
        return moments;
    }

    public static <T> T read(String name, Class<T> type) {
        try (InputStream in = Moments.class.getResourceAsStream("/config/" + name + ".json")) {
            return Json.mapper().readValue(in, type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One of the first release's files. */
    public static <T> T fixed(String name, Class<T> type) {
        try {
            return Json.mapper()
                    .readValue(Club.RELEASED_CONFIG.resolve(name + ".json").toFile(), type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
