package montjoy.bot.session;

import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.log.LogEntry;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.RuleSets;
import montjoy.bot.ruleset.SetUp;
import montjoy.engine.dice.CommittedDice;
import montjoy.engine.dice.DiceSecret;
import montjoy.engine.game.Event;
import montjoy.engine.game.GameState;
import montjoy.engine.game.HouseRule;
import montjoy.engine.game.SideId;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** Opens, finds and changes channels' games. Every change is durable before it is returned. */
public final class GameService {
    private static final Logger LOG = LoggerFactory.getLogger(GameService.class);

    private final GameStore store;
    private final RandomGenerator random;
    private final InstantSource clock;
    private final PendingResults pendingResults;
    private final Catalog catalog;
    private final TableLinks links;
    private final RuleSets ruleSets;
    private final List<CommitListener> listeners = new CopyOnWriteArrayList<>();

    public GameService(
            Catalog catalog,
            GameStore store,
            PendingResults pendingResults,
            RandomGenerator random,
            InstantSource clock) {
        this.catalog = catalog;
        ruleSets = catalog.ruleSets();
        this.pendingResults = pendingResults;
        this.store = store;
        this.random = random;
        this.clock = clock;
        links = new TableLinks(store, clock);
    }

    public TableLinks links() {
        return links;
    }

    /** False if games are played only on the web table, so that nobody would see a message's pictures. */
    public boolean hasChat() {
        return links.site().filter(it -> it.edge() == Caller.Edge.WEB).isEmpty();
    }

    public Catalog catalog() {
        return catalog;
    }

    public RuleSets ruleSets() {
        return ruleSets;
    }

    public GameAdapter adapt(Game game) {
        return ruleSets.adapt(game.state());
    }

    public void listen(CommitListener listener) {
        listeners.add(listener);
    }

    public GameStore store() {
        return store;
    }

    public PendingResults pendingResults() {
        return pendingResults;
    }

    public Instant now() {
        return clock.instant();
    }

    /** The channel's game, finished or not. */
    public Game current(ChannelId channel) {
        Game game = store.load(channel)
                .orElseThrow(() -> new BadInput("There is no game in this channel. `/game new` sets one up."));
        MDC.put("game", game.id().text());
        return game;
    }

    public Game unfinished(ChannelId channel) {
        Game game = current(channel);
        if (game.over()) {
            throw new BadInput("This game is over. `/game new` sets up another.");
        }
        return game;
    }

    /** The unfinished game that a control belongs to. */
    public Game unfinished(ChannelId channel, ControlId control) {
        if (!current(channel).id().text().equals(control.game())) {
            throw new BadInput("That belongs to an earlier game. `/game status` shows the present one.");
        }
        return unfinished(channel);
    }

    /** The game as it was at that revision, if it is kept and can be read. */
    public Optional<Game> earlier(ChannelId channel, GameId id, long revision) {
        try {
            return store.earlier(channel, id, revision);
        } catch (DamagedSave damage) {
            LOG.warn("An earlier state cannot be read: {}", damage.getMessage());
            return Optional.empty();
        }
    }

    /** The game's whole log. */
    public List<LogEntry> log(ChannelId channel, Game game) {
        return store.history(channel, game.id(), 1, game.revision()).entries();
    }

    /** {@code terms} may seat its players. */
    public Game open(Caller host, SetUp setUp, GameState state, UnaryOperator<Game> terms) {
        GameId id = vacancy(host.channel());
        DiceState dice = freshDice();
        Game game = terms.apply(Game.of(id, 0, host.player(), dice, setUp, DeadlineClock.NONE, state));
        List<Event> events = new ArrayList<>(List.of(new SessionEvent.Opened(
                state.title(),
                HouseRule.settings(ruleSets.adapt(state).switches()),
                dice.scheme(),
                dice.secret().commitment())));
        game.seats().all().forEach(it -> events.add(new SessionEvent.Joined(it.side(), List.of(), null)));
        return commit(host, game, events);
    }

    /** Takes in a game from elsewhere, with its log. A finished one brings its {@code dice}; any other gets fresh ones. */
    public Game adopt(
            Caller host, @Nullable SetUp setUp, GameState state, @Nullable DiceState dice, List<LogEntry> log) {
        GameId id = vacancy(host.channel());
        DiceState box = dice == null ? freshDice() : dice;
        Game game = Game.of(id, log.size(), host.player(), box, setUp, DeadlineClock.NONE, state)
                .revised(host);
        List<Event> events =
                dice == null ? List.of(new SessionEvent.Imported(box.secret().commitment())) : List.of();
        LogEntry arrival = new LogEntry(game.revision(), now().toString(), List.of(), events, null, List.of());
        Game adopted = game.with(game.seats());
        save(
                host.channel(),
                adopted,
                Stream.concat(log.stream(), Stream.of(arrival)).toList());
        return adopted;
    }

    /** Saves a change for which no dice were thrown. */
    public Game commit(Caller caller, Game changed, List<Event> events) {
        return commit(caller, changed, events, changed.dice().open());
    }

    public Game commit(Caller caller, Game changed, List<Event> events, CommittedDice dice) {
        Game game = changed.with(changed.dice().after(dice))
                .with(changed.timing()
                        .after(
                                changed.state().decisionNumber(),
                                !caller.player().is(Player.NOBODY),
                                now()))
                .revised(caller);
        List<SideId> seats = game.seats().sidesOf(caller.player());
        game = seats.isEmpty() ? game : game.with(game.past().acting(caller.player(), game.revision()));
        if (game.state().ownTable()
                && game.state().decisionNumber() != changed.timing().decision()) {
            game = game.with(
                    game.past().begunBy(seats.isEmpty() ? null : caller.player().id()));
        }
        List<Event> logged = new ArrayList<>(events);
        if (game.over()) {
            logged.add(new SessionEvent.Revealed(game.dice().secret()));
            game = game.with(game.past().withNoSteps()).awaiting(null);
        }
        String commitment =
                dice.thrown().isEmpty() ? null : game.dice().secret().commitment();
        save(
                caller.channel(),
                game,
                List.of(new LogEntry(game.revision(), now().toString(), seats, logged, commitment, dice.thrown())));
        return game;
    }

    /** Takes a person's name out of the channel's current game, finished or not. In a running game their seats fall free. */
    public void anonymise(ChannelId channel, Game game, PlayerId person) {
        Player player = new Player(person, "");
        List<Event> events = game.seats().sidesOf(player).stream()
                .filter(side -> !game.over())
                .<Event>map(SessionEvent.Left::new)
                .toList();
        Game vacated = events.isEmpty() ? game : game.with(game.seats().without(player));
        Game next = new PersonEraser(vacated).without(person).revised(Caller.nobody(channel));
        save(
                channel,
                next,
                List.of(new LogEntry(next.revision(), now().toString(), List.of(), events, null, List.of())));
    }

    private void save(ChannelId channel, Game game, List<LogEntry> entries) {
        MDC.put("game", game.id().text());
        if (entries.get(entries.size() - 1).events().stream()
                .anyMatch(it -> it instanceof SessionEvent.Joined
                        || it instanceof SessionEvent.Left
                        || it instanceof SessionEvent.Reseated)) {
            links.unseat(game);
        }
        PendingResultStore.Result result = new PendingResultStore.Result(channel, game.id(), game.revision());
        if (!entries.get(entries.size() - 1).events().isEmpty()) {
            pendingResults.note(result);
        }
        if (ends(game, entries)) {
            store.uncounted().add(result);
        }
        try {
            store.commit(channel, game, entries);
        } catch (RevisionConflict overtaken) {
            pendingResults.withdraw(result);
            throw overtaken;
        }
        LOG.debug("Saved revision {}", game.revision());
        for (CommitListener listener : listeners) {
            try {
                listener.committed(channel, game, entries);
            } catch (RuntimeException failure) {
                LOG.error("A listener failed after revision {} was saved", game.revision(), failure);
            }
        }
    }

    /** Whether that commit ends a game that people played. Only such a commit reveals the dice. */
    public static boolean ends(Game game, List<LogEntry> entries) {
        return game.started()
                && game.seats().players() > 0
                && entries.get(entries.size() - 1).events().stream().anyMatch(SessionEvent.Revealed.class::isInstance);
    }

    private DiceState freshDice() {
        return new DiceState(CommittedDice.SCHEME, DiceSecret.draw(random), List.of(), 0);
    }

    /** An id for a new game, if the channel is free for one. */
    private GameId vacancy(ChannelId channel) {
        try {
            if (store.load(channel).filter(game -> !game.over()).isPresent()) {
                throw new BadInput(
                        "This channel already has a game. `/game status` shows it, and `/game end` ends it.");
            }
        } catch (DamagedSave damage) {
            if (!damage.replaceable()) {
                throw damage;
            }
            LOG.warn("A new game in channel {} sets aside a damaged save: {}", channel, damage.getMessage());
        }
        GameId id = GameId.draw(random);
        while (store.find(channel, id).isPresent()) {
            id = GameId.draw(random);
        }
        return id;
    }
}
