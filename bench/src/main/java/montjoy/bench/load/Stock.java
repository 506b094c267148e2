package montjoy.bench.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.chat.ControlVerbs;

/** Fills a build's data folder with running games of every packed scenario in turn, in that build's own format. */
final class Stock {
    private static final List<String> SCENARIOS =
            List.of("duel", "agincourt", "tavern", "castillon", "bastion", "raid", "quay", "skirmish");

    private static final Pattern SECRET = Pattern.compile("(\"secret\" ?: ?\")\\p{XDigit}{64}");

    private final List<Path> files;
    private final List<Panel> panels = new ArrayList<>();
    private int stored = SCENARIOS.size();

    /** It starts one game of each through the bot itself. A duel has two people, and the others four. */
    Stock(Build build) throws IOException {
        try (Running bot = Running.montjoy(build.cold())) {
            for (int game = 0; game < SCENARIOS.size(); game++) {
                panels.add(start(bot.discord(), game));
            }
        }
        try (Stream<Path> all = Files.walk(build.data())) {
            files = all.filter(it -> Files.isRegularFile(it) && !it.toString().matches(".*/(undo|unposted)/.*"))
                    .toList();
        }
    }

    /** Copies the first games, with their entries in the index, until there are that many. */
    void fill(int games) throws IOException {
        for (; stored < games; stored++) {
            int template = stored % SCENARIOS.size();
            int game = stored;
            UnaryOperator<String> moved = text -> Club.moved(text, template, game)
                    .replace(panels.get(template).id(), panel(game).id());
            for (Path file : files) {
                if (file.toString().contains(Club.channel(template))) {
                    Path copy = Path.of(moved.apply(file.toString()));
                    Files.createDirectories(copy.getParent());
                    Files.writeString(copy, withOwnDice(moved.apply(Files.readString(file)), game));
                }
            }
        }
    }

    /** Or every copy of a game would end on the same press. */
    private static String withOwnDice(String save, int game) {
        return SECRET.matcher(save).replaceAll("$1%064x".formatted(game));
    }

    Panel panel(int game) {
        int template = game % SCENARIOS.size();
        return game == template ? panels.get(game) : panels.get(template).movedTo(game);
    }

    static boolean isDuel(int game) {
        return game % SCENARIOS.size() == 0;
    }

    private static Panel start(Loopback discord, int game) {
        String setUp = Payload.subcommand(
                "new",
                Payload.option("scenario", SCENARIOS.get(game)),
                "{\"type\":4,\"name\":\"turns\",\"value\":500}");
        Sent lobby = discord.slash(game, 0, "game", setUp, true);
        lobby.answered.join();
        for (int seat = 0; seat < (isDuel(game) ? 2 : Club.PEOPLE); seat++) {
            discord.press(game, seat, lobby.controls(ControlVerbs.JOIN).get(seat % 2), false)
                    .answered
                    .join();
        }
        Sent sent = discord.slash(game, 0, "game", Payload.subcommand("start"), true);
        sent.answered.join();
        Panel panel = sent.panel(game);
        if (panel.isBattle()) {
            // The armies deploy, and then every group is given orders, so that pressing Ready brings on a fight.
            for (String order : List.of("ready", "auto")) {
                List<Integer> seats = panel.awaited();
                for (int i = 0; i < seats.size(); i++) {
                    sent = discord.slash(
                            game, seats.get(i), "order", Payload.option("orders", order), i == seats.size() - 1);
                    sent.answered.join();
                }
                panel = sent.panel(game);
            }
        }
        return panel;
    }
}
