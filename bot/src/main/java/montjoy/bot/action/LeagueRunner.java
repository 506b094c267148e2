package montjoy.bot.action;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import montjoy.bot.announce.LeagueCard;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.competition.ClubId;
import montjoy.bot.competition.ClubRecord;
import montjoy.bot.competition.Fixture;
import montjoy.bot.competition.League;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.StepCommitter;
import montjoy.engine.game.Verdict;

/** Starts a league's games as they fall due, and ends it. It works only from what is stored, so it can always be run again. */
public final class LeagueRunner {
    private final GameService games;
    private final Rooms rooms;

    /** The home channels of the leagues that may have something to do. */
    private final Map<ChannelId, ClubId> awake = new ConcurrentHashMap<>();

    public LeagueRunner(GameService games, Rooms rooms) {
        this.games = games;
        this.rooms = rooms;
    }

    public void wake(ClubId club, ClubRecord record) {
        League league = record.league();
        if (league != null && league.stage() == League.Stage.PLAYING) {
            awake.put(league.home(), club);
        }
    }

    void wakeAll() {
        games.store()
                .clubs()
                .all()
                .forEach(club -> wake(club, games.store().clubs().clubOrEmpty(club)));
    }

    public Set<ChannelId> awake() {
        return Set.copyOf(awake.keySet());
    }

    /** From the channel's queue. It gives what is to be posted there, which is usually nothing. */
    public List<Message> advance(ChannelId home) {
        ClubId club = awake.remove(home);
        if (club == null) {
            return List.of();
        }
        try {
            return advance(club, home);
        } catch (BadInput fault) {
            return List.of(Message.publicly(
                    "The league's next game cannot start. " + fault.why() + " `/club league` tries again."));
        }
    }

    private List<Message> advance(ClubId club, ChannelId home) {
        League league = games.store().clubs().club(club).league();
        if (league == null || league.stage() != League.Stage.PLAYING) {
            return List.of();
        }
        List<Message> messages = new ArrayList<>(clear(club, league));
        if (league.due().isEmpty()) {
            messages.add(new LeagueCard(change(club, League::ended)).message(Message.Delivery.PUBLIC, ""));
            return messages;
        }
        boolean placed = false;
        for (Fixture fixture : league.due()) {
            Optional<ChannelId> where = Optional.ofNullable(fixture.where())
                    .or(() -> rooms.openThread(
                            home,
                            Markup.oneLine(
                                    "League: " + league.player(fixture.first()).name() + " v "
                                            + league.player(fixture.second()).name())))
                    .or(() -> Optional.of(home)
                            .filter(it -> games.store().peek(it).map(Game::over).orElse(true)));
            if (where.isPresent() && fixture.where() == null) {
                change(club, it -> it.placing(fixture, where.get()));
                placed |= !where.get().equals(home);
            }
            if (where.equals(Optional.of(home))) {
                messages.addAll(start(club, league, fixture, home));
            } else {
                where.ifPresent(thread -> rooms.post(thread, () -> start(club, league, fixture, thread)));
            }
        }
        if (placed) {
            messages.add(0, new LeagueCard(change(club, it -> it)).message(Message.Delivery.PUBLIC, ""));
        }
        return messages;
    }

    /** A game whose result the organiser has settled must not keep the next from the league's own channel. */
    private List<Message> clear(ClubId club, League league) {
        return games.store()
                .peek(league.home())
                .filter(game -> !game.over()
                        && league.fixtures().stream()
                                .anyMatch(it ->
                                        it.result() != null && league.key(it).equals(game.fixture())))
                .map(game -> {
                    new StepCommitter(games)
                            .commit(
                                    club.caller(league.home(), Player.NOBODY),
                                    game,
                                    game.state().stop(false),
                                    game.dice().open());
                    return List.of(Message.publicly("The league game here is settled, so I have ended it."));
                })
                .orElse(List.of());
    }

    /** A game that was abandoned is played again. */
    private List<Message> start(ClubId club, League league, Fixture fixture, ChannelId where) {
        Caller host = club.caller(where, league.organiser());
        String key = league.key(fixture);
        Game there = games.store().load(where).orElse(null);
        boolean ours = there != null && key.equals(there.fixture());
        if (there != null && !there.over()) {
            return ours && !there.started() && there.throwing() == null
                    ? new GameStart(games).begin(host, there, null).messages()
                    : List.of();
        }
        if (there != null && ours && there.state().verdict().orElseThrow().reason() != Verdict.Reason.ABANDONED) {
            return List.of();
        }
        return GameTerms.ready(games, host, league.options())
                .play(
                        games,
                        host,
                        List.of(List.of(league.player(fixture.first())), List.of(league.player(fixture.second()))),
                        "your league game of round " + fixture.round()
                                + (ours ? " begins again, as it was abandoned." : " begins."),
                        game -> game.settling(key))
                .messages();
    }

    private League change(ClubId club, UnaryOperator<League> change) {
        return requireNonNull(games.store()
                .clubs()
                .change(club, it -> it.with(change.apply(requireNonNull(it.league()))))
                .league());
    }
}
