package montjoy.bot.web;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.log.LogEntry;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.narrate.Narration;
import montjoy.bot.report.Run;
import montjoy.bot.ruleset.Beat;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameId;
import montjoy.bot.session.GameService;
import montjoy.engine.game.Event;
import montjoy.engine.game.TurnStart;

/**
 * A game's steps as the page plays them, read from its log. The list only grows: an undo is one more step. It holds
 * nothing that the channel was not told.
 */
final class StepHistory {
    private static final long MOST_PARTS = 100_000;

    /** @param spots the figures that the step changed, as it left them */
    record Step(
            int turn,
            List<Moment> moments,
            List<List<Run>> story,
            List<SessionEvent.Spot> spots,
            List<Integer> lost,
            @JsonIgnore long revision) {}

    /** @param caption the dice of its blows, in words */
    record Moment(Beat beat, List<List<Run>> caption) {}

    private record Key(ChannelId channel, GameId game) {}

    private record Known(long revision, List<Step> steps) {}

    private final Cache<Key, Known> known = Caffeine.newBuilder()
            .maximumWeight(MOST_PARTS)
            .weigher((Key key, Known read) -> read.steps().stream()
                    .mapToInt(
                            it -> 10 + 2 * it.spots().size() + 4 * it.moments().size())
                    .sum())
            .expireAfterAccess(Duration.ofMinutes(10))
            .executor(Runnable::run)
            .build();
    private final GameService games;

    StepHistory(GameService games) {
        this.games = games;
    }

    List<Step> of(ChannelId channel, Game game) {
        Key key = new Key(channel, game.id());
        Known before = requireNonNullElse(known.getIfPresent(key), new Known(0, List.of()));
        if (before.revision() >= game.revision()) {
            return before.steps().stream()
                    .filter(it -> it.revision() <= game.revision())
                    .toList();
        }
        List<Step> steps = new ArrayList<>(before.steps());
        GameAdapter adapter = games.ruleSets().viewFor(game.state(), Set.of());
        for (LogEntry entry : games.store()
                .history(channel, game.id(), before.revision() + 1, game.revision())
                .entries()) {
            int turn = steps.isEmpty() ? 0 : steps.get(steps.size() - 1).turn();
            entry.events().stream()
                    .filter(SessionEvent.Stood.class::isInstance)
                    .findFirst()
                    .ifPresent(stood -> steps.add(step(adapter, entry, (SessionEvent.Stood) stood, turn)));
        }
        known.put(key, new Known(game.revision(), List.copyOf(steps)));
        return steps;
    }

    /** The working of one step: every distance, die and modifier. */
    List<List<Run>> details(ChannelId channel, Game game, Step step) {
        List<Event> events = LogEntry.eventsOf(games.store()
                .history(channel, game.id(), step.revision(), step.revision())
                .entries());
        return Run.lines(String.join(
                "\n",
                games.ruleSets().viewFor(game.state(), Set.of()).tell(events).details()));
    }

    private static Step step(GameAdapter adapter, LogEntry entry, SessionEvent.Stood stood, int turnBefore) {
        int turn = entry.events().stream()
                .filter(TurnStart.class::isInstance)
                .mapToInt(it -> ((TurnStart) it).number())
                .max()
                .orElse(turnBefore);
        Narration story = adapter.tell(entry.events());
        return new Step(
                turn,
                adapter instanceof GameAdapter.OnMap map ? moments(map, entry.events()) : List.of(),
                Run.lines(story.summary() + "\n" + story.passing()),
                stood.figures(),
                stood.lost(),
                entry.revision());
    }

    private static List<Moment> moments(GameAdapter.OnMap map, List<Event> events) {
        List<Moment> moments = new ArrayList<>();
        for (int i = 0; i < events.size(); i++) {
            List<Event> from = events.subList(i, events.size());
            map.beat(events.get(i))
                    .filter(Beat::shows)
                    .ifPresent(beat ->
                            moments.add(new Moment(beat, beat.blows().isEmpty() ? List.of() : caption(map, from))));
        }
        return moments;
    }

    /** The first event, told with those that follow from it before anyone else moves or strikes. */
    private static List<List<Run>> caption(GameAdapter.OnMap map, List<Event> events) {
        Stream<Event> sequel = events.stream()
                .skip(1)
                .takeWhile(it -> !(it instanceof TurnStart)
                        && map.beat(it)
                                .filter(beat ->
                                        !beat.blows().isEmpty() || !beat.moves().isEmpty())
                                .isEmpty());
        return Run.lines(
                map.tell(Stream.concat(Stream.of(events.get(0)), sequel).toList())
                        .summary());
    }
}
