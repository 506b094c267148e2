package montjoy.bot.web;

import static java.util.stream.Collectors.joining;

import java.util.List;
import montjoy.bot.action.Permissions;
import montjoy.bot.action.Voting;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.board.Position;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Words;
import montjoy.bot.report.Run;
import montjoy.bot.report.Scene;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.TableLink;
import montjoy.engine.game.SideId;
import org.jspecify.annotations.Nullable;

/**
 * All that the page shows of a game, to one viewer.
 *
 * @param stamp changes whenever an order given for this view would no longer be the same order
 * @param decision changes whenever play moves on
 * @param steps how many the game has had, of which {@code latest} is the last
 * @param vote a question that the viewer is asked to agree to
 */
record TableView(
        String game,
        String title,
        List<List<Run>> about,
        List<List<Run>> aim,
        Stage stage,
        String status,
        List<Team> sides,
        boolean umpire,
        Scene scene,
        Position position,
        String stamp,
        int decision,
        int steps,
        StepHistory.@Nullable Step latest,
        @Nullable Notice vote) {

    enum Stage {
        LOBBY,
        PLAY,
        OVER
    }

    /** @param limit how much it can lose before it is beaten */
    record Team(
            String name, List<String> players, boolean mine, boolean awaited, boolean invitable, int lost, int limit) {}

    static TableView of(GameService games, Visit visit, List<StepHistory.Step> steps) {
        Game game = visit.game();
        GameAdapter.OnMap seen = visit.seen(games.ruleSets());
        GameMessages messages = new GameMessages(games, game);
        Position position = visit.board(games.ruleSets()).position();
        return new TableView(
                game.id().text(),
                game.state().title(),
                Run.lines(messages.overview() + "\n" + messages.commitment()),
                Run.lines(aims(seen)),
                game.over() ? Stage.OVER : game.started() ? Stage.PLAY : Stage.LOBBY,
                Markup.plain(
                        game.over()
                                ? seen.progress()
                                : game.started()
                                        ? "Waiting for " + messages.prompt().awaited(false) + "."
                                        : "The game has not started."),
                game.state().sides().stream()
                        .map(side -> team(visit, side, seen))
                        .toList(),
                !visit.watching() && Permissions.umpires(game, visit.caller()),
                Scene.of(seen),
                position,
                stamp(game, position),
                game.state().decisionNumber(),
                steps.size(),
                steps.isEmpty() ? null : steps.get(steps.size() - 1),
                new Voting(games).question(game, visit.viewer()).map(Notice::of).orElse(null));
    }

    /** The other side's sealed orders and readiness are no part of it, so they neither show in it nor make an order stale. */
    static String stamp(Game game, Position position) {
        return WebAnswer.hash(
                List.of(game.id(), game.state().decisionNumber(), game.state().figures(), position));
    }

    private static Team team(Visit visit, SideId side, GameAdapter seen) {
        Game game = visit.game();
        GameAdapter.Loss loss = seen.losses().get(game.state().sides().indexOf(side));
        return new Team(
                side.name(),
                game.seats().on(side).stream().map(it -> it.player().name()).toList(),
                game.seats().sidesOf(visit.viewer()).contains(side),
                game.awaitedSides().contains(side),
                visit.held().link().role() == TableLink.Role.OWNER
                        && game.seats().people(side).contains(NewTable.guest(visit.channel())),
                loss.lost(),
                loss.limit());
    }

    private static String aims(GameAdapter seen) {

        return seen.game().sides().stream()
                        .filter(side -> !seen.aim(side).isEmpty())
                        .map(side -> "To win, " + Words.side(side) + " must " + seen.aim(side) + ".\n")
                        .collect(joining())
                + seen.howToWin();
    }
}
