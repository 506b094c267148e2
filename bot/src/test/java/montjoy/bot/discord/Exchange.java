package montjoy.bot.discord;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** One interaction, and what the bot did with its token. */
final class Exchange {
    static final int MESSAGE = 4;
    static final int DEFER = 5;
    static final int DEFER_UPDATE = 6;
    static final int UPDATE = 7;

    final Place place;
    /** The message whose control was used, if one was. */
    final Post source;

    /** The first attempt at an acknowledgement, even if that was refused. */
    final CompletableFuture<Call> heard = new CompletableFuture<>();

    final CompletableFuture<Call> acknowledgement = new CompletableFuture<>();
    /** What it posted or edited, in order. */
    final List<Post> posts = new CopyOnWriteArrayList<>();

    volatile Post original;

    Exchange(Place place, Post source) {
        this.place = place;
        this.source = source;
    }

    Call acknowledged() {
        return StandIn.await(acknowledgement);
    }

    int response() {
        return acknowledged().body().getInt("type");
    }

    boolean answeredPublicly() {
        return posts.stream().anyMatch(post -> !post.isPrivate);
    }

    Post post() {
        return posts.get(0);
    }
}
