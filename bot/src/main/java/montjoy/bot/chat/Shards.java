package montjoy.bot.chat;

import java.util.List;

/** One process's share of the servers. DMs come to shard 0. */
public record Shards(int total, List<Integer> ids) {
    public static final Shards ALL = new Shards(1, List.of(0));

    public boolean holds(ServerId server) {
        return ids.contains((int) (server.shardKey() % total));
    }
}
