package montjoy.bot.command.club;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import montjoy.bot.action.GameOptions;
import montjoy.bot.announce.LeagueCard;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.competition.Ladder;
import montjoy.bot.ruleset.ConfiguredRuleSet;
import montjoy.bot.session.GameService;

/** {@code /club standings}. */
public record ShowStandings(GameService games) implements ClubCommand {
    private static final int MOST_SHOWN = 12;

    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "club standings", "See the club's ladders", GameOptions.rules(games.catalog(), "Only this rule set's"));
    }

    @Override
    public boolean usesGame() {
        return false;
    }

    @Override
    public Reply run(Request request) {
        Ladder ladder = club(request.caller()).ladder();
        List<String> lines = new ArrayList<>();
        List<Map<String, Object>> standings = new ArrayList<>();
        for (ConfiguredRuleSet rules : games.catalog().configured()) {
            List<Ladder.Rung> rungs = request.text("rules").orElse(rules.name()).equals(rules.name())
                    ? ladder.of(rules.name())
                    : List.of();
            if (!rungs.isEmpty()) {
                lines.add("**The " + rules.name() + " ladder**");
            }
            for (int i = 0; i < rungs.size(); i++) {
                Ladder.Rung it = rungs.get(i);
                if (i < MOST_SHOWN || it.player().is(request.caller().player())) {
                    // With a full stop, Discord would number the list for itself.
                    lines.add((i + 1) + ") " + it.player().shown() + ": **" + Math.round(it.rating()) + "** · "
                            + LeagueCard.record(it.won(), it.drawn(), it.lost()));
                }
                standings.add(Map.of(
                        "name",
                        it.player().name(),
                        "rules",
                        it.rules(),
                        "rating",
                        Math.round(it.rating()),
                        "won",
                        it.won(),
                        "drawn",
                        it.drawn(),
                        "lost",
                        it.lost()));
            }
        }
        lines.add(
                lines.isEmpty()
                        ? "No rated game has been finished here yet. `/club challenge` offers one."
                        : "-# Elo ratings, from " + Ladder.START
                                + ". Games against the computer or yourself, or with an umpire's changes, are not rated.");
        return Reply.of(Message.publicly(String.join("\n", lines))).with(Map.of("standings", standings));
    }
}
