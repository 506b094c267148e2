package montjoy.bot.web;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.session.GameId;
import montjoy.bot.session.GameService;
import montjoy.bot.session.TableLink;

/** Each viewer's view of each game, made once for each revision however many ask. */
final class TableViews {
    private static final long MOST_BYTES = 16L << 20;

    /**
     * @param tag a hash of the view. The revision is never sent, as it counts the other side's sealed changes.
     */
    record Made(String tag, WebAnswer answer) {}

    private record Key(ChannelId channel, GameId game, long revision, PlayerId viewer, TableLink.Role role) {}

    private final Cache<Key, Made> made = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES)
            .weigher((Key key, Made view) -> view.answer().size())
            .expireAfterAccess(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();
    private final GameService games;
    private final StepHistory history;

    TableViews(GameService games, StepHistory history) {
        this.games = games;
        this.history = history;
    }

    Made of(Visit visit) {
        Key key = new Key(
                visit.channel(),
                visit.game().id(),
                visit.game().revision(),
                visit.viewer().id(),
                visit.held().link().role());
        Made known = made.getIfPresent(key);
        if (known != null) {
            return known;
        }
        List<StepHistory.Step> steps = history.of(visit.channel(), visit.game());
        return requireNonNull(made.get(key, absent -> {
            TableView view = TableView.of(games, visit, steps);
            String tag = WebAnswer.hash(view);
            return new Made(tag, WebAnswer.of(Map.of("tag", tag, "view", view)));
        }));
    }
}
