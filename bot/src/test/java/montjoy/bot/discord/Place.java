package montjoy.bot.discord;

import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** The stand-in's channels. */
enum Place {
    TEXT(0, Place.SERVER, null),
    FORUM(15, Place.SERVER, null),
    THREAD(11, Place.SERVER, TEXT),
    FORUM_POST(11, Place.SERVER, FORUM),
    DM(1, null, null),
    /** In a server that has the commands but not the bot. */
    ELSEWHERE(0, "501", null),
    /** With two shards, its server is on the second. */
    ABROAD(0, Place.SECOND_SERVER, null);

    static final String SERVER = "500";
    static final String SECOND_SERVER = "4194304";

    final String server;
    private final int type;
    private final Place parent;

    Place(int type, String server, Place parent) {
        this.type = type;
        this.server = server;
        this.parent = parent;
    }

    String id() {
        return String.valueOf(Math.abs((long) name().hashCode()));
    }

    DataObject json() {
        DataObject json = DataObject.empty()
                .put("id", id())
                .put("type", type)
                .put("guild_id", server)
                .put("name", name())
                .put("position", 0)
                .put("permission_overwrites", DataArray.empty());
        if (parent == null) {
            return json;
        }
        return json.put("parent_id", parent.id())
                .put("owner_id", "1")
                .put("member_count", 1)
                .put("message_count", 0)
                .put("thread_metadata", DataObject.fromJson("""
                        {"archived": false, "locked": false, "auto_archive_duration": 60,
                         "archive_timestamp": "2025-01-01T00:00:00Z"}"""));
    }
}
