package montjoy.bot.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.Montjoy;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Outbox;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.ServerId;
import montjoy.bot.club.ClubNight;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.log.LogEntry;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameId;
import montjoy.bot.session.GameService;
import montjoy.bot.session.PendingResultStore;
import montjoy.bot.session.PendingResults;
import montjoy.bot.session.PersonEraser;
import montjoy.bot.session.PlayHistory;
import montjoy.bot.session.Profile;
import montjoy.bot.session.RevisionConflict;
import montjoy.engine.game.FigureStatus;
import org.junit.jupiter.api.Test;

/** What both stores must do. */
abstract class StoreContract extends ClubNight {
    static final ChannelId CONSOLE = new ChannelId("console");
    static final ServerId SERVER = new ServerId("4194304");
    private static final PlayerId ANN = new PlayerId("ann");
    private static final Duration DAY = Duration.ofDays(1);

    /** Every name and every byte that the store holds. */
    abstract String everything() throws Exception;

    /** Overwrites the snapshot of #console. */
    abstract void overwrite(String snapshot) throws Exception;

    /** Makes commits fail after they have written their log line, or lets them succeed again. */
    abstract void breakWriting(boolean broken) throws Exception;

    @Test
    void aGameIsPlayedUndoneFinishedAndArchivedAcrossRestarts() {
        ControlId details = club.start("scenario:duel turns:3").button("Details");
        List<FigureStatus> before = club.game().state().figures();
        club.asAwaited().ok("/order auto");
        club.restart();
        club.ok("/game undo", "as Bob", "/game undo");
        assertThat(club.game().state().figures()).isEqualTo(before);
        club.playOut();
        Game finished = club.game();
        assertThat(club.ok("/game verify").result()).containsEntry("holds", true);

        club.ok("/game new scenario:skirmish");
        club.restart();

        assertThat(club.store().archived(CONSOLE)).containsExactly(finished.id());
        assertThat(club.store().find(CONSOLE, finished.id())).contains(finished);
        assertThat(club.press(details).text()).contains("Turn 1. Initiative");
        assertThat(club.store().channels()).containsExactly(CONSOLE);
    }

    @Test
    void onlyTheStatesThatCanBeGoneBackToAreKept() {
        club.start("scenario:duel turns:50");
        long first = club.game().revision();
        for (int step = 0; step <= PlayHistory.MOST_STEPS; step++) {
            club.asAwaited().ok("/order hold");
        }

        assertThat(club.store().earlier(CONSOLE, club.game().id(), first)).isEmpty();
        assertThat(club.store().earlier(CONSOLE, club.game().id(), first + 1))
                .map(Game::revision)
                .contains(first + 1);
    }

    @Test
    void aChangeToAnOlderRevisionIsRefusedAndSoIsANewGameOverARunningOne() {
        club.ok("in other", "/game new scenario:duel");
        Game stranger = club.game();
        club.ok("in console", "/game new scenario:duel");
        Game stale = club.game();
        club.ok("/game join");
        Game stored = club.game();
        // A data folder has room for one writer, which is now to be the test.
        club.restart();

        assertThatThrownBy(() -> games().commit(club.caller(), stale, List.of()))
                .isInstanceOf(RevisionConflict.class);
        assertThatThrownBy(() -> club.store().commit(CONSOLE, stranger, games().log(new ChannelId("other"), stranger)))
                .isInstanceOf(RevisionConflict.class);
        assertThat(club.game()).isEqualTo(stored);
        assertThat(games().log(CONSOLE, stored)).extracting(LogEntry::revision).containsExactly(1L, 2L);
    }

    @Test
    void aFailedCommitLeavesNoTrace() throws Exception {
        club.start("scenario:duel");
        breakWriting(true);
        assertThat(club.asAwaited().refused("/order hold")).startsWith("I could not save that");
        assertThat(logged()).doesNotContain(club.game().dice().secret().hex());

        breakWriting(false);
        club.ok("/order hold");

        assertThat(games().log(CONSOLE, club.game()))
                .extracting(LogEntry::revision)
                .containsExactly(1L, 2L, 3L, 4L, 5L);
    }

    @Test
    void aDamagedSaveIsReportedAndThenSetAsideWhole() throws Exception {
        club.ok("/game new scenario:duel");
        overwrite("{torn");

        assertThat(club.say("/game status").text()).startsWith("This channel's saved game is damaged");
        club.ok("/game new scenario:duel", "/me forget", "press Forget me");
        assertThat(everything()).contains("{torn");
        assertThat(club.store().archived(CONSOLE)).isEmpty();
    }

    @Test
    void aTimerFiresOnceAndANoticeIsGivenOnce() {
        club.start("scenario:duel");
        club.restart();

        assertThat(club.after(DAY.minusSeconds(1)).messages()).isEmpty();
        assertThat(club.after(Duration.ofSeconds(1), Optional.of(new Outbox.Undelivered("No leave.", false)))
                        .text())
                .contains("has been waiting");
        assertThat(club.after(Duration.ofHours(1)).messages()).isEmpty();
        assertThat(club.ok("/roll d6").text()).doesNotContain("No leave.");
        assertThat(club.ok("/game status").text()).contains("No leave.");
        assertThat(club.ok("/game status").text()).doesNotContain("No leave.");
        assertThat(club.after(DAY.multipliedBy(2)).messages()).hasSize(1);
    }

    @Test
    void aTimerThatIsPassedOverLeavesItsPlaceToTheNext() {
        club.after(Duration.ZERO);
        club.ok("in The Old Inn");
        club.start("scenario:duel");
        ChannelId first = club.caller().channel();
        club.after(Duration.ofMinutes(1));
        club.ok("in tent");
        club.start("scenario:duel");

        assertThat(club.store().timers().due(club.now().plus(DAY), 1, Set.of(first)))
                .containsExactly(new ChannelId("tent"));
    }

    @Test
    void aHistoryReservesItsSize() {
        club.start("scenario:duel");
        AtomicLong reserved = new AtomicLong();
        club.store().beforeHistory(reserved::set);

        club.store().history(CONSOLE, club.game().id(), 1, 1);
        long firstEntry = reserved.get();
        club.store().history(CONSOLE, club.game().id(), 1, club.game().revision());

        assertThat(firstEntry).isPositive().isLessThan(reserved.get());
    }

    @Test
    void usersTextStaysText() {
        String odd = "Robert'); DROP TABLE log;-- ../é🗡";
        club.ok("as " + odd, "in " + odd, "/game new scenario:duel", "/game join salt:a\0b", "/army save " + odd);
        club.restart();

        assertThat(club.as(odd).ok("/me games").text()).contains("DROP TABLE");
        assertThat(club.store().profiles().profile(club.caller().player().id()).armies())
                .hasSize(1);
        assertThat(club.store().profiles().everyone())
                .containsExactly(club.caller().player().id());
    }

    @Test
    void changesToAProfileFromManyThreadsAreAllKept() {
        Profile.Career win = new Profile.Career(1, 0, 0, Profile.Career.NONE.faces(), List.of());

        IntStream.range(0, 20).parallel().forEach(i -> club.store().profiles().change(ANN, it -> it.after(win)));

        assertThat(club.store().profiles().profile(ANN).record().won()).isEqualTo(20);
    }

    @Test
    void unpostedResultsAreKeptUntilTheyAreRemoved() {
        PendingResultStore.Result first = new PendingResultStore.Result(CONSOLE, new GameId("g"), 1);
        PendingResultStore.Result second = new PendingResultStore.Result(CONSOLE, new GameId("g"), 2);
        Stream.of(first, second, second).forEach(club.store().unposted()::add);

        club.store().unposted().remove(first);

        assertThat(club.store().unposted().all()).containsExactly(second);
    }

    @Test
    void aPersonWhoIsForgottenIsNowhereAndTheirGamesGoOn() throws Exception {
        club.ok("as Zebedee", "/game new scenario:duel", "/game join", "as Bob", "/game join", "/game start");
        club.ok("/game concede", "press Concede", "as Zebedee", "/army save mine", "/me away");
        club.ok("/game new scenario:duel", "/game join", "as Bob", "/game join", "/game start");
        club.asAwaited().ok("/order hold");
        club.asAwaited().ok("/order hold");
        club.ok("as Zebedee", "/game settings pace:strict", "in second", "/game new scenario:duel", "in third");
        assertThat(everything()).containsIgnoringCase("Zebedee");

        club.ok("/me forget", "press Forget me");

        assertThat(everything()).doesNotContainIgnoringCase("Zebedee").contains("a former player");
        assertThat(club.ok("as Bob", "in console", "/game status").text())
                .contains("A player leaves the Musketeers", "Musketeers, played by nobody yet");
        assertThat(club.ok("/me stats").result()).containsEntry("lost", 1);
        club.ok("/umpire seat player:Cat side:Musketeers", "/game undo", "as Cat", "/game undo");
        club.ok("in second", "/game end", "press Abandon");
        assertThat(everything()).doesNotContainIgnoringCase("Zebedee");
    }

    @Test
    void aServersGamesGoThirtyDaysAfterTheBotIsRemovedAndNotIfItComesBack() throws Exception {
        club.ok("/game new scenario:duel");
        openIn(SERVER, "pavilion");
        club.bot().attend(server -> true, Set.of()).join();
        club.after(DAY.multipliedBy(20));
        club.bot().attend(SERVER::equals, Set.of(SERVER)).join();
        club.after(DAY.multipliedBy(20));
        club.bot().attend(SERVER::equals, Set.of()).join();
        club.after(DAY.multipliedBy(29));
        club.restart();
        club.bot().attend(server -> true, Set.of()).join();
        club.after(Duration.ofHours(23));
        assertThat(club.store().channels()).hasSize(2);

        club.after(Duration.ofHours(1));

        assertThat(club.store().channels()).containsExactly(CONSOLE);
        assertThat(everything()).doesNotContain(SERVER.text(), "pavilion", "yvette");
    }

    @Test
    void aServerThatTheBotIsInIsNeverDeletedWhateverTheStoreWasLastTold() {
        openIn(SERVER, "pavilion");
        club.bot().attend(server -> true, Set.of(SERVER)).join();
        club.store().servers().left(SERVER, club.now());

        club.after(DAY.multipliedBy(31));

        assertThat(club.store().channels()).hasSize(1);
        assertThat(club.store().servers().departures()).isEmpty();
    }

    @Test
    void aSaveThatIsMendedKeepsItsTimerAndCanThenBeMadeToForget() throws Exception {
        club.start("scenario:duel");
        String sound = new String(
                new SaveFormat(Montjoy.RULE_SETS).write(new SaveFormat.Snapshot(club.game(), 1 << 20)), UTF_8);
        overwrite("{torn");
        club.after(DAY);
        assertThat(club.ok("/me forget", "press Forget me").text()).contains("a damaged save");

        overwrite(sound);

        assertThat(club.after(Duration.ofMinutes(10)).text()).contains("has been waiting");
        assertThat(club.ok("/me forget", "press Forget me").text()).isEqualTo("Done. I keep nothing about you now.");
        assertThat(new PersonEraser(club.game()).all()).doesNotContain(ANN);
    }

    /** Starts a game there that has a timer. */
    void openIn(ServerId server, String channel) {
        Caller caller = new Caller(server, new ChannelId(channel), new Player(new PlayerId("yvette"), "Yvette"), false);
        assertThat(club.bot()
                        .answer(new Request(caller, "game learn", Map.of()))
                        .join()
                        .ok())
                .isTrue();
    }

    private GameService games() {
        return new GameService(
                new Catalog(Montjoy.RULE_SETS, new ConfigFiles(null)),
                club.store(),
                new PendingResults(PendingResultStore.NOT_KEPT, club::now),
                new SplittableRandom(1),
                club::now);
    }
}
