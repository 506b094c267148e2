package montjoy.bot.discord;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** A message of the bot's, as it now stands. */
final class Post {
    private static final int EPHEMERAL = 64;
    private static final int CARD = 1 << 15;

    final String id;
    final Place place;
    final boolean isPrivate;
    /** Whom it notified on being posted. */
    final List<String> pinged;

    volatile String text = "";
    volatile List<String> files = List.of();
    private volatile DataArray rows = DataArray.empty();
    volatile boolean isCard;
    volatile boolean deleted;

    Post(String id, Place place, Call call) {
        this.id = id;
        this.place = place;
        isPrivate = (call.message().getInt("flags", 0) & EPHEMERAL) != 0;
        write(call);
        pinged = allowedUsers(call).stream()
                .filter(user -> text.contains("<@" + user + ">"))
                .toList();
    }

    static List<String> allowedUsers(Call call) {
        return call.message().optObject("allowed_mentions").flatMap(it -> it.optArray("users")).stream()
                .flatMap(users -> users.stream(DataArray::getString))
                .toList();
    }

    void write(Call call) {
        DataObject message = call.message();
        isCard |= (message.getInt("flags", 0) & CARD) != 0;
        rows = message.optArray("components").orElse(rows);
        text = isCard
                ? parts(rows)
                        .filter(it -> it.hasKey("content"))
                        .map(it -> it.getString("content"))
                        .collect(Collectors.joining("\n"))
                : message.getString("content", text);
        files = message.hasKey("attachments") ? call.files() : files;
    }

    List<String> labels() {
        return controls().map(Post::label).toList();
    }

    /** The first button or menu whose label or prompt begins so. */
    DataObject control(String start) {
        return controls()
                .filter(control -> label(control).startsWith(start))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + start + " among " + labels() + " under: " + text));
    }

    DataObject json() {
        return DataObject.fromJson("""
                        {"type": 0, "attachments": [], "embeds": [], "mentions": [], "mention_roles": [], "components": []}""")
                .put("id", id)
                .put("channel_id", place.id())
                .put("author", Person.BOT.user())
                .put("content", isCard ? "" : text)
                .put("flags", (isPrivate ? EPHEMERAL : 0) | (isCard ? CARD : 0))
                .put("components", numberedRows());
    }

    /** Discord gives each component a number, and JDA needs it. */
    private DataArray numberedRows() {
        DataArray numbered = DataArray.fromJson(rows.toString());
        AtomicInteger count = new AtomicInteger();
        parts(numbered).forEach(part -> {
            part.put("id", part.getInt("id", count.incrementAndGet()));
            Stream.concat(
                            part.optObject("file").stream(),
                            part.optArray("items").stream()
                                    .flatMap(it -> it.stream(DataArray::getObject))
                                    .map(it -> it.getObject("media")))
                    .forEach(media -> media.put(
                                    "url", media.getString("url").replace("attachment://", "http://127.0.0.1/files/"))
                            .put("proxy_url", media.getString("url"))
                            .put("width", 1)
                            .put("height", 1)
                            .put("content_type", "image/png"));
        });
        return numbered;
    }

    private Stream<DataObject> controls() {
        return parts(numberedRows()).filter(it -> it.hasKey("custom_id"));
    }

    private static Stream<DataObject> parts(DataArray components) {
        return components.stream(DataArray::getObject)
                .flatMap(it -> Stream.of(
                                Stream.of(it),
                                it.optArray("components").stream().flatMap(Post::parts),
                                it.optObject("accessory").stream())
                        .flatMap(each -> each));
    }

    private static String label(DataObject control) {
        return control.getString("label", control.getString("placeholder", ""));
    }
}
