package montjoy.bot.discord;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.Response;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;

/** The stand-in's websocket: it greets each shard, describes its servers, and passes their events on. */
final class Gateway extends WebSocketListener {
    private static final int HEARTBEAT = 1;
    private static final int IDENTIFY = 2;
    private static final int RESUME = 6;

    /** Whether its servers are unavailable at login. */
    volatile boolean down;

    volatile int intents = -1;

    /** If set, the close code with which a login is turned away. */
    volatile int refusal;

    /** Those that the bot is in. */
    volatile List<String> servers = List.of(Place.SERVER);

    final AtomicInteger logins = new AtomicInteger();

    private final Supplier<String> address;
    private final Map<Integer, Session> sessions = new HashMap<>();
    private int shards = 1;

    /** With no socket, its events wait for it to resume. */
    private static final class Session {
        final List<String> events = new ArrayList<>();
        WebSocket socket;

        void send(String event, DataObject data) {
            events.add(DataObject.empty()
                    .put("op", 0)
                    .put("t", event)
                    .put("s", events.size() + 1)
                    .put("d", data)
                    .toString());
            if (socket != null) {
                socket.send(events.get(events.size() - 1));
            }
        }
    }

    Gateway(Supplier<String> address) {
        this.address = address;
    }

    @Override
    public void onOpen(WebSocket opened, Response response) {
        opened.send("{\"op\": 10, \"d\": {\"heartbeat_interval\": 45000}}");
    }

    @Override
    public synchronized void onMessage(WebSocket from, String text) {
        DataObject frame = DataObject.fromJson(text);
        if (frame.getInt("op") == HEARTBEAT) {
            from.send("{\"op\": 11}");
        } else if (frame.getInt("op") == IDENTIFY && refusal != 0) {
            from.close(refusal, "Refused");
        } else if (frame.getInt("op") == IDENTIFY) {
            identify(from, frame.getObject("d"));
        } else if (frame.getInt("op") == RESUME) {
            Session session = sessions.get(frame.getObject("d").getInt("session_id"));
            session.socket = from;
            session.events.stream().skip(frame.getObject("d").getInt("seq")).forEach(from::send);
            session.send("RESUMED", DataObject.empty());
        }
    }

    @Override
    public void onClosing(WebSocket from, int code, String reason) {
        from.close(code, reason);
    }

    /** To the shard of the server that it is about. */
    synchronized void dispatch(String event, DataObject data) {
        sessions.get(shardOf(data.getString(event.startsWith("GUILD") ? "id" : "guild_id", "0")))
                .send(event, data);
    }

    synchronized void drop() {
        for (Session session : sessions.values()) {
            session.socket.close(4000, "Unknown error");
            session.socket = null;
        }
    }

    private void identify(WebSocket from, DataObject login) {
        intents = login.getInt("intents");
        int shard = login.getArray("shard").getInt(0);
        shards = login.getArray("shard").getInt(1);
        Session session = new Session();
        session.socket = from;
        sessions.put(shard, session);
        List<String> own = servers.stream().filter(id -> shardOf(id) == shard).toList();
        DataArray listed = DataArray.empty();
        own.forEach(id -> listed.add(DataObject.empty().put("id", id).put("unavailable", true)));
        session.send("READY", DataObject.fromJson("""
                {"session_id": "%d", "resume_gateway_url": "%s", "user": %s, "application": {"id": "%s"},
                 "private_channels": [], "guilds": %s}""".formatted(
                        shard, address.get(), Person.BOT.user(), Person.BOT.id(), listed)));
        own.forEach(id -> session.send(
                down ? "GUILD_DELETE" : "GUILD_CREATE",
                down ? DataObject.empty().put("id", id).put("unavailable", true) : server(id)));
        logins.incrementAndGet();
    }

    private int shardOf(String server) {
        return (int) ((Long.parseLong(server) >> 22) % shards);
    }

    /** It lists no threads, as Discord lists none that are archived. */
    static DataObject server(String id) {
        return DataObject.fromJson("""
                        {"name": "Club", "owner_id": "1", "member_count": 1, "afk_timeout": 60, "features": [],
                         "emojis": [], "stickers": [], "threads": [], "voice_states": [], "guild_scheduled_events": []}""")
                .put("id", id)
                .put("members", DataArray.empty().add(Person.BOT.member()))
                .put(
                        "channels",
                        DataArray.fromCollection(Stream.of(Place.TEXT, Place.FORUM, Place.ABROAD)
                                .filter(it -> it.server.equals(id))
                                .map(it -> it.json().toMap())
                                .toList()))
                .put(
                        "roles",
                        DataArray.empty()
                                .add(role(
                                        id,
                                        Person.EVERYONE_MAY
                                                | Permission.getRaw(
                                                        Permission.CREATE_PUBLIC_THREADS,
                                                        Permission.MESSAGE_SEND_IN_THREADS)))
                                .add(role(Person.MANAGERS, Permission.MANAGE_SERVER.getRawValue())));
    }

    private static DataObject role(String id, long permissions) {
        return DataObject.fromJson("""
                {"id": "%s", "name": "role", "position": 0, "permissions": "%d", "colors": {"primary_color": 0}}""".formatted(id, permissions));
    }
}
