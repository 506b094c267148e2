package montjoy.bot.command.club;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Row;
import montjoy.bot.competition.ClubRecord;
import montjoy.bot.competition.PlayedGame;
import montjoy.bot.narrate.Words;
import montjoy.bot.session.GameId;
import montjoy.bot.session.GameService;

/** {@code /club history}, and its menu of reports. */
public record ShowHistory(GameService games) implements ClubCommand {
    private static final int A_PAGE = 8;

    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "club history",
                "See the club's past games, and get their reports",
                OptionSpec.person("player", "Only this player's"),
                OptionSpec.number("page", "For older games", 1, ClubRecord.MOST_GAMES));
    }

    @Override
    public boolean usesGame() {
        return false;
    }

    @Override
    public Reply run(Request request) {
        Optional<Player> player = request.player("player");
        List<PlayedGame> all = club(request.caller()).history().stream()
                .filter(it -> player.map(it::includes).orElse(true))
                .toList();
        int page = request.number("page").orElse(1);
        List<PlayedGame> shown =
                all.stream().skip((page - 1L) * A_PAGE).limit(A_PAGE).toList();
        Map<String, Object> facts = Map.of(
                "games",
                shown.stream()
                        .map(it ->
                                Map.of("title", it.title(), "outcome", Markup.plain(outcome(it)), "rated", it.rated()))
                        .toList());
        if (shown.isEmpty()) {
            return Reply.of(Message.privately(
                            "There are no " + (all.isEmpty() ? "" : "more ") + "finished games to show."))
                    .with(facts);
        }
        String lines = shown.stream()
                .map(it -> "- " + Markup.time(Instant.ofEpochSecond(it.ended()), 'd') + " **"
                        + Markup.escape(Markup.shorten(it.title(), 50)) + "**: " + outcome(it)
                        + (it.rated() ? "" : " (not rated)"))
                .collect(joining("\n"));
        List<Choice> reports = shown.stream()
                .map(it -> new Choice(
                        (all.size() - all.indexOf(it)) + ". " + Markup.oneLine(Markup.plain(outcome(it))),
                        it.key(),
                        Markup.oneLine(it.title())))
                .toList();
        return Reply.of(Message.privately(lines
                                + (all.size() > page * A_PAGE ? "\n-# `page:" + (page + 1) + "` has older games." : ""))
                        .with(List.of(new Row.Menu(
                                ControlId.of(ControlVerbs.PAST_REPORT, ""), "Get a battle report…", reports))))
                .with(facts);
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(
                ControlVerbs.PAST_REPORT,
                (press, id) -> club(press.caller()).history().stream()
                        .filter(it -> it.key().equals(press.value()))
                        .findFirst()
                        .flatMap(played -> games.store()
                                .find(played.channel(), new GameId(played.game()))
                                .map(game -> Reply.of(Message.privately("The report of **"
                                                + Markup.escape(played.title()) + "**. Open it in any browser.")
                                        .attaching(List.of(new GameMessages(games, game).report(played.channel()))))))
                        .orElseThrow(() -> new BadInput("I no longer have that game.")));
    }

    private static String outcome(PlayedGame game) {
        int first = requireNonNullElse(game.winner(), 0);
        return team(game.teams().get(first))
                + (game.winner() == null ? " drew with " : " beat ")
                + team(game.teams().get(1 - first));
    }

    private static String team(PlayedGame.Team team) {
        return Markup.escape(Markup.shorten(
                team.players().isEmpty()
                        ? team.side()
                        : Words.and(team.players().stream().map(Player::name).toList()),
                60));
    }
}
