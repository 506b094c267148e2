package montjoy.bench.load;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The JSON that Discord sends, with the least in it that JDA accepts. */
final class Payload {
    static final String BOT = "100";

    private Payload() {}

    static String user(String id) {
        return "{\"id\":\"%s\",\"username\":\"%1$s\",\"discriminator\":\"0\"}".formatted(id);
    }

    static String ready(String gateway) {
        return """
                {"session_id":"s","resume_gateway_url":"%s","user":%s,"application":{"id":"%s"},"private_channels":[],
                 "guilds":[%s]}""".formatted(
                        gateway,
                        user(BOT),
                        BOT,
                        IntStream.range(0, Club.SERVERS)
                                .mapToObj(game -> "{\"id\":\"" + Club.server(game) + "\",\"unavailable\":true}")
                                .collect(Collectors.joining(",")));
    }

    /** The server of that game, in which everyone is an administrator. */
    static String server(int game) {
        return """
                {"id":"%s","name":"Club","owner_id":"1","afk_timeout":60,"verification_level":0,"member_count":1,
                 "default_message_notifications":0,"mfa_level":0,"explicit_content_filter":0,"members":[%s],"threads":[],
                 "emojis":[],"stickers":[],"voice_states":[],"guild_scheduled_events":[],"channels":[%s],
                 "roles":[{"id":"%1$s","name":"all","permissions":"8","position":0,"colors":{"primary_color":0}}]}""".formatted(
                        Club.server(game),
                        member(BOT),
                        IntStream.range(0, Club.CHANNELS)
                                .mapToObj(it -> channel(game + it * Club.SERVERS))
                                .collect(Collectors.joining(",")));
    }

    static String interaction(long id, int type, int game, String person, String data) {
        return """
                {"id":"%d","token":"t%1$d","type":%d,"context":0,"guild_id":"%s","guild":{"id":"%3$s"},"channel_id":"%s",
                 "member":%s,"channel":%s,"authorizing_integration_owners":{},"data":%s}""".formatted(id, type, Club.server(game), Club.channel(game), member(person), channel(game), data);
    }

    static String message(int game) {
        return """
                {"id":"1","type":0,"channel_id":"%s","author":%s,"content":"","attachments":[],"embeds":[],
                 "mentions":[],"mention_roles":[],"components":[{"type":1,"id":1,"components":[]}]}""".formatted(Club.channel(game), user(BOT));
    }

    /** The dice, as an application has them after its first start. */
    private static String emojis() {
        return IntStream.range(0, 12)
                .mapToObj(it -> "{\"id\":\"%d\",\"name\":\"%s%d\",\"user\":%s}"
                        .formatted(it + 1, it < 6 ? "die" : "hit", it % 6 + 1, user(BOT)))
                .collect(Collectors.joining(",", "{\"items\":[", "]}"));
    }

    static String option(String name, String value) {
        return "{\"type\":3,\"name\":\"" + name + "\",\"value\":\"" + value + "\"}";
    }

    static String subcommand(String name, String... options) {
        return "{\"type\":1,\"name\":\"" + name + "\",\"options\":[" + String.join(",", options) + "]}";
    }

    static String answer(String path) {
        if (path.startsWith("/applications")) {
            return path.endsWith("/emojis") ? emojis() : "[]";
        }
        return path.startsWith("/users") ? user(BOT) : path.endsWith("/callback") ? "{}" : message(0);
    }

    private static String member(String id) {
        return "{\"user\":" + user(id) + ",\"roles\":[],\"permissions\":\"8\",\"joined_at\":\"2020-01-01T00:00:00Z\"}";
    }

    private static String channel(int game) {
        return """
                {"id":"%s","type":0,"guild_id":"%s","name":"table","position":0,"permission_overwrites":[]}""".formatted(Club.channel(game), Club.server(game));
    }
}
