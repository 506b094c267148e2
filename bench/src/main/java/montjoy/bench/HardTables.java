package montjoy.bench;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import montjoy.bot.Montjoy;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.console.ConsoleSession;
import montjoy.bot.session.PendingResultStore;
import montjoy.bot.store.FileStore;

/**
 * Plays games on tables at the limits through the whole bot, and prints the slowest answer to each command. It fails if any
 * took over 5 s. The arguments are a new folder and, if not all are wanted, a pattern for the names of the cases.
 */
public final class HardTables {
    private static final Duration PROMISED = Duration.ofSeconds(5);
    private static final int ROUNDS = Integer.getInteger("rounds", 12);
    private static final List<String> TROOPS = List.of("longbow", "pikeman", "knight", "spearman");

    /** The longest that a command took by the clock, and the most CPU time that the whole process spent on one. */
    private record Cost(long millis, long cpuMillis) {
        Cost worst(Cost other) {
            return new Cost(Math.max(millis, other.millis), Math.max(cpuMillis, other.cpuMillis));
        }
    }

    private final Map<String, Cost> costs = new LinkedHashMap<>();
    private final Montjoy montjoy;
    private final ConsoleSession talk;
    private Instant now = Instant.parse("2026-01-05T12:00:00Z");

    private HardTables(Path home, String scenario) throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve("config/scenarios")).resolve("hard.json"), scenario);
        montjoy = new Montjoy(
                Montjoy.RULE_SETS,
                FileStore.open(home.resolve("data"), Montjoy.RULE_SETS),
                PendingResultStore.NOT_KEPT,
                new ConfigFiles(home.resolve("config")),
                new SplittableRandom(1),
                () -> now);
        talk = new ConsoleSession(montjoy.responder());
    }

    public static void main(String[] args) throws IOException {
        boolean kept = true;
        for (Map.Entry<String, String> scenario : scenarios().entrySet()) {
            String name = scenario.getKey();
            if (args.length < 2 || name.matches(args[1])) {
                HardTables run = new HardTables(Path.of(args[0], name), scenario.getValue());
                run.play(name.startsWith("battle"), name.endsWith("own"));
                System.out.println(name + ": ms by the clock, and of CPU");
                run.costs.forEach(
                        (what, cost) -> System.out.printf("%7d %7d  %s%n", cost.millis(), cost.cpuMillis(), what));
                kept &= run.costs.values().stream().allMatch(cost -> cost.millis() <= PROMISED.toMillis());
            }
        }
        System.exit(kept ? 0 : 1);
    }

    private static Map<String, String> scenarios() {
        Map<String, String> all = new LinkedHashMap<>();
        add(all, "maze", 92, new HardTerrain(92).maze("wall"));
        add(all, "wide-maze", 240, new HardTerrain(240).maze("wall"));
        add(all, "mixed-maze", 92, new HardTerrain(92).maze("mixed"));
        add(all, "small-stars", 240, new HardTerrain(240).stars("mixed", 500, 3));
        add(all, "large-stars", 120, new HardTerrain(120).stars("mixed", 30, 12));
        add(all, "clutter", 48, new HardTerrain(48).stars("obstacle", 500, 0.2));
        add(all, "terraces", 60, new HardTerrain(60).stars("platform", 500, 4));
        add(all, "tangle", 240, new HardTerrain(240).tangle("mixed"));
        all.put("battle2000-maze", battle(92, new HardTerrain(92).maze("wall"), 1000));
        all.put("battle2000-open", battle(92, List.of(), 1000));
        all.put("battle2000-own", battle(92, List.of(), 1000));
        return all;
    }

    private static void add(Map<String, String> all, String name, int side, List<String> terrain) {
        all.put("sword10-" + name, fight(side, terrain));
        all.put("battle40-" + name, battle(side, terrain, 20));
    }

    private static String fight(int side, List<String> terrain) {
        List<String> figures = IntStream.range(0, 5)
                .mapToObj(i -> "{\"name\":\"Man\",\"skill\":2}")
                .toList();
        String team = "{\"name\":\"%s\",\"letter\":\"%<.1s\",\"deploy\":[%d,%d],\"figures\":%s}";
        return scenario(
                "swordplay",
                side,
                terrain,
                team.formatted("Reds", side / 2, 10, figures),
                team.formatted("Blues", side / 2, side - 10, figures));
    }

    private static String battle(int side, List<String> terrain, int aSide) {
        int groups = Math.max(4, aSide / 100);
        List<String> bodies = IntStream.range(0, groups)
                .mapToObj(i -> "{\"name\":\"Band %c\",\"troop\":\"%s\",\"count\":%d,\"ranks\":%d}"
                        .formatted('A' + i, TROOPS.get(i % TROOPS.size()), aSide / groups, Math.max(1, aSide / 100)))
                .toList();
        String army = "{\"name\":\"%s\",\"letter\":\"%<.1s\",\"edge\":\"%s\",\"deployWithin\":13,\"groups\":%s}";
        return scenario(
                "medieval",
                side,
                terrain,
                army.formatted("Reds", "south", bodies),
                army.formatted("Blues", "north", bodies));
    }

    private static String scenario(String rules, int side, List<String> terrain, String... sides) {
        return "{\"rules\":\"%s\",\"title\":\"Hard\",\"turns\":99,\"table\":{\"width\":%d,\"depth\":%d,\"terrain\":%s},\"sides\":%s}"
                .formatted(rules, side, side, terrain, List.of(sides));
    }

    /** Ann plays by orders, by Auto and by letting the deadline pass. The computer has the other side of a map. */
    private void play(boolean battle, boolean ownTable) {
        talk.say("as Ann");
        say("/game new scenario:hard deadline:1h" + (ownTable ? " table:own" : ""));
        say("/game join");
        say(ownTable ? "/game join side:Blues" : "/game computer");
        say("/game start");
        for (int round = 0; round < ROUNDS; round++) {
            say("/game status");
            time(
                    "autocomplete",
                    () -> montjoy.responder()
                            .complete(new Request(talk.caller(), "order", Map.of("orders", "")), "orders")
                            .join());
            if (ownTable) {
                say("/order next");
            } else if (battle) {
                say("/order all close on nearest");
                say("/order all charge nearest");
                say("/order ready");
                say("/order auto");
            } else {
                for (int figure = 0; figure < 5; figure++) {
                    say("/order auto");
                }
            }
            now = now.plus(Duration.ofHours(2));
            time(
                    "a deadline",
                    () -> montjoy.responder()
                            .tickBefore(new Request(talk.caller(), "game status", Map.of()))
                            .join());
        }
        montjoy.close();
    }

    /** A refusal is timed apart, so that a command that was never accepted cannot pass for a quick one. */
    private void say(String line) {
        Cost start = clocks();
        Reply reply = talk.say(line).reply();
        if (Boolean.getBoolean("verbose")) {
            reply.messages().forEach(message -> System.out.println(line + ": " + message.text()));
        }
        record(reply.ok() ? line : line + " (refused)", start);
    }

    private void time(String what, Runnable work) {
        Cost start = clocks();
        work.run();
        record(what, start);
    }

    private void record(String what, Cost start) {
        Cost end = clocks();
        costs.merge(what, new Cost(end.millis() - start.millis(), end.cpuMillis() - start.cpuMillis()), Cost::worst);
    }

    private static Cost clocks() {
        long cpu =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime();
        return new Cost(System.nanoTime() / 1_000_000, cpu / 1_000_000);
    }
}
