package montjoy.bot.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Upload;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.TableLink;
import montjoy.bot.session.TableLinks;
import montjoy.bot.simulate.Simulation;
import montjoy.bot.text.JsonText;
import montjoy.engine.game.Scenario;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** Starts a game from the page, with the commands that a player would give in a chat. */
record NewTable(GameService games, TableOrders orders) {
    /** Whoever runs the table with no chat. No edge gives a person an id with a colon. */
    static final Caller OWNER = new Caller(
            Caller.Edge.WEB, null, new ChannelId("web"), new Player(new PlayerId("web:owner"), "Host"), false);

    private static final String PREFIX = "web-";
    private static final SecureRandom RANDOM = new SecureRandom();

    /** Who takes the other side. */
    enum Seating {
        RECRUIT,
        VETERAN,
        BOTH,
        FRIEND
    }

    /** @param link for a seat, unless the link that asked opens the game already */
    record Opened(String game, @Nullable String link) {}

    /** Whether the channel stands for a game that has no chat. */
    static boolean isOwn(ChannelId channel) {
        return channel.text().matches(PREFIX + "[0-9a-f]{1,16}");
    }

    static Player guest(ChannelId channel) {
        return new Player(new PlayerId("web:guest:" + channel), "Guest");
    }

    /** @param side the place in the scenario of the side that the holder takes */
    CompletableFuture<Opened> start(TableLinks.Held held, Scenario scenario, Seating seating, int side) {
        Simulation.checkManned(scenario);
        boolean owner = held.link().role() == TableLink.Role.OWNER;
        ChannelId channel = new ChannelId(
                owner
                        ? PREFIX + Long.toHexString(RANDOM.nextLong())
                        : held.link().channel());
        Caller host = new Caller(Caller.Edge.WEB, held.link().server(), channel, held.holder(), false);
        String mine = scenario.sides().get(side == 0 ? 0 : 1).name();
        String other = scenario.sides().get(side == 0 ? 1 : 0).name();
        byte[] file = JsonText.of(scenario).text().getBytes(UTF_8);
        List<Request> requests = new ArrayList<>(List.of(
                new Request(
                        host,
                        "game new",
                        Map.of(),
                        Map.of("file", new Upload("scenario.json", most -> CompletableFuture.completedFuture(file)))),
                join(host, mine)));
        // In a chat, a friend takes the other side for themselves.
        if (owner || seating != Seating.FRIEND) {
            requests.add(
                    switch (seating) {
                        case RECRUIT, VETERAN ->
                            new Request(host, "game computer", Map.of("side", other, "level", Names.word(seating)));
                        case BOTH -> join(host, other);
                        case FRIEND -> join(new Caller(Caller.Edge.WEB, null, channel, guest(channel), true), other);
                    });
            requests.add(new Request(host, "game start", Map.of()));
        }
        CompletableFuture<?> done = CompletableFuture.allOf();
        for (Request request : requests) {
            done = done.thenCompose(before -> orders.command(request));
        }
        return done.thenApply(started -> new Opened(
                channel.text(), owner ? null : games.links().issue(host, TableLink.Role.PLAY, games.current(channel))));
    }

    /** A link for the owner to hand on: to the guest's seat on that side, or with no side, to watch. */
    String invite(Visit visit, @Nullable Integer side) {
        Player guest = guest(visit.channel());
        Game game = visit.game();
        if (visit.held().link().role() != TableLink.Role.OWNER
                || (side != null
                        && game.seats().sidesOf(guest).stream()
                                .noneMatch(it -> game.state().sides().indexOf(it) == side))) {
            throw WebRefusal.notAllowed();
        }
        return games.links()
                .issue(
                        new Caller(Caller.Edge.WEB, null, visit.channel(), guest, false),
                        side == null ? TableLink.Role.WATCH : TableLink.Role.PLAY,
                        game);
    }

    private static Request join(Caller caller, String side) {
        return new Request(caller, "game join", Map.of("side", side));
    }
}
