package montjoy.bot.session;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.ServerId;
import montjoy.bot.competition.ClubId;
import montjoy.bot.ruleset.SetUp;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.GameState;
import montjoy.engine.game.SideId;
import org.jspecify.annotations.Nullable;

/**
 * A channel's game: all that is saved, apart from its log.
 *
 * @param server whose removing the bot will end in its deletion
 * @param former who has sat on which side since the start
 * @param setUp only until it starts
 * @param fixture the key of the league's pairing that it settles
 * @param playersThrow whether the players are asked for their own dice
 */
public record Game(
        GameId id,
        @Nullable ServerId server,
        long revision,
        Player host,
        Seats seats,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Seat> former,
        @JsonSetter(nulls = Nulls.SET) Access access,
        DiceState dice,
        ShownEvents chapter,
        @Nullable SetUp setUp,
        @Nullable PendingVote motion,
        @JsonSetter(nulls = Nulls.SET) DeadlineClock timing,
        @JsonSetter(nulls = Nulls.SET) PlayHistory past,
        @Nullable ClubId club,
        @Nullable String fixture,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean playersThrow,

        @Nullable PendingThrow throwing,
        @JsonSetter(nulls = Nulls.SET) Umpiring umpiring,
        GameState state) {
    public Game {
        access = requireNonNullElse(access, Access.NONE);
        timing = requireNonNullElse(timing, DeadlineClock.NONE);
        past = requireNonNullElse(past, PlayHistory.NONE);
        umpiring = requireNonNullElse(umpiring, Umpiring.NONE);
    }

    static Game of(
            GameId id,
            long revision,
            Player host,
            DiceState dice,
            @Nullable SetUp setUp,
            DeadlineClock timing,
            GameState state) {
        return new Game(
                id,
                null,
                revision,
                host,
                new Seats(List.of()),
                List.of(),
                Access.NONE,
                dice,
                new ShownEvents(revision + 1, List.of()),
                setUp,
                null,
                timing,
                PlayHistory.NONE,
                null,
                null,
                false,
                null,
                Umpiring.NONE,
                state);
    }

    public boolean started() {
        return state.started();
    }

    /** Whether it is still being set up. */
    public boolean inLobby() {
        return !started() && !over() && throwing == null;
    }

    public boolean over() {
        return state.verdict().isPresent();
    }

    /** The figures that a player may give orders to. */
    public Set<FigureId> figuresOf(Player player) {
        Seats active = activeSeats();
        return state.figures().stream()
                .filter(figure -> active.owners(figure).stream().anyMatch(player::is))
                .map(FigureStatus::id)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Those who can answer what play is waiting for. */
    public List<Player> awaited() {
        Seats active = activeSeats();
        return awaitedFigures()
                .flatMap(figure -> active.owners(figure).stream())
                .distinct()
                .toList();
    }

    /** The seats whose players may act now, with the umpire's places if he plays any figures. */
    public Seats activeSeats() {
        Seats active = seats.active(state.decisionNumber());
        return umpiring.stewards().isEmpty() ? active : new UnheldFigures(this).besides(active);
    }

    public List<SideId> awaitedSides() {
        return awaitedFigures().map(FigureStatus::side).distinct().toList();
    }

    /** The host and the players. */
    public List<Player> people() {
        return Stream.concat(Stream.of(host), seats.everyone().stream()).toList();
    }

    /** When a reminder or the deadline next falls due, if one will. */
    public Optional<Instant> due() {
        return started() && !over() ? timing.next() : Optional.empty();
    }

    /** A control that answers the present decision. */
    public ControlId control(String verb, String argument) {
        return new ControlId(verb, id.text(), state.decisionNumber(), argument);
    }

    /** With that seat taken. {@link SeatChanges} says what becomes of sealed orders. */
    public Game seating(Seat seat) {
        return new SeatChanges(this).seat(seat);
    }

    public Game with(Seats wanted) {
        return new SeatChanges(this).to(wanted);
    }

    public Game with(Access next) {
        return changed(it -> it.access = next);
    }

    /** A game whose host has been forgotten is anybody's to umpire, but only until someone sits down. */
    public Game hostedIfVacantBy(Player player) {
        return host.is(Player.FORGOTTEN) ? hostedBy(player) : this;
    }

    Game hostedBy(Player player) {
        return changed(it -> it.host = player);
    }

    /** With those seats and nothing else changed. */
    Game holding(Seats next, List<Seat> everSeated) {
        return changed(it -> {
            it.seats = next;
            it.former = everSeated;
        });
    }

    /** Any dice that were asked for were for the old one's figures. */
    Game with(SetUp next) {
        return changed(it -> it.setUp = next).awaiting(null);
    }

    public Game with(DiceState next) {
        return changed(it -> it.dice = next);
    }

    public Game with(ShownEvents next) {
        return changed(it -> it.chapter = next);
    }

    public Game with(DeadlineClock next) {
        return changed(it -> it.timing = next);
    }

    public Game with(PlayHistory next) {
        return changed(it -> it.past = next);
    }

    public Game with(Umpiring next) {
        return changed(it -> it.umpiring = next);
    }

    public Game with(GameState next) {
        return changed(it -> {
            it.setUp = next.started() ? null : setUp;
            it.state = next;
        });
    }

    public Game moving(@Nullable PendingVote next) {
        return changed(it -> it.motion = next);
    }

    public Game awaiting(@Nullable PendingThrow next) {
        return changed(it -> it.throwing = next);
    }

    public Game withPlayersDice(boolean on) {
        return changed(it -> it.playersThrow = on);
    }

    public Game settling(String key) {
        return changed(it -> it.fixture = key);
    }

    /** The next revision, as changed by that caller. */
    Game revised(Caller caller) {
        return changed(it -> {
            it.revision = revision + 1;
            it.server = caller.server() == null ? server : caller.server();
            it.club =
                    caller.player().is(Player.NOBODY) ? club : ClubId.of(caller).orElse(club);
        });
    }

    private Stream<FigureStatus> awaitedFigures() {
        Set<FigureId> awaited = Set.copyOf(
                throwing == null
                        ? state.awaited()
                        : throwing.asked().stream()
                                .map(it -> new FigureId(it.by()))
                                .toList());
        return state.figures(awaited::contains).stream();
    }

    private Game changed(Consumer<Parts> change) {
        Parts it = new Parts();
        change.accept(it);
        return new Game(
                id,
                it.server,
                it.revision,
                it.host,
                it.seats,
                it.former,
                it.access,
                it.dice,
                it.chapter,
                it.setUp,
                it.motion,
                it.timing,
                it.past,
                it.club,
                it.fixture,
                it.playersThrow,
                it.throwing,
                it.umpiring,
                it.state);
    }

    /** A copy that can be changed. */
    private final class Parts {
        @Nullable
        ServerId server = server();

        long revision = revision();
        Player host = host();
        Seats seats = seats();
        List<Seat> former = former();
        Access access = access();
        DiceState dice = dice();
        ShownEvents chapter = chapter();

        @Nullable
        SetUp setUp = setUp();

        @Nullable
        PendingVote motion = motion();

        DeadlineClock timing = timing();
        PlayHistory past = past();

        @Nullable
        ClubId club = club();

        @Nullable
        String fixture = fixture();

        boolean playersThrow = playersThrow();

        @Nullable
        PendingThrow throwing = throwing();

        Umpiring umpiring = umpiring();
        GameState state = state();
    }
}
