package montjoy.bot.announce;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Row;
import montjoy.bot.competition.Fixture;
import montjoy.bot.competition.League;
import montjoy.bot.narrate.Words;
import montjoy.engine.text.Names;

/** A league in one message: who has signed up, or its table and the games to be played. */
public record LeagueCard(League league) {
    public static final String ENTER = "enter";
    public static final String WITHDRAW = "withdraw";
    public static final String BEGIN = "begin";

    private static final int LONGEST_NAME = 32;

    /** {@code news} is a line to go first, and may be empty. */
    public Message message(Message.Delivery delivery, String news) {
        List<String> lines = new ArrayList<>(List.of(news));
        if (league.stage() == League.Stage.SIGN_UP) {
            lines.add("**League sign-up**: everyone plays everyone once, at " + Markup.escape(league.title()) + ".");
            lines.add(
                    league.entrants().isEmpty()
                            ? "Nobody has signed up yet."
                            : "Signed up: "
                                    + Words.and(league.entrants().stream()
                                            .map(it -> name(it.player()))
                                            .toList()) + ".");
            lines.add("-# " + name(league.organiser()) + " starts it.");
            return Message.of(delivery, String.join("\n", lines).strip())
                    .with(Row.of(
                            Button.main(id(ENTER), "Sign up"),
                            Button.plain(id(WITHDRAW), "Withdraw"),
                            Button.plain(id(BEGIN), "Start the league")));
        }
        lines.add(league.stage() == League.Stage.OVER ? ending() : "**The league**");
        List<League.Standing> table = league.table();
        for (int i = 0; i < table.size(); i++) {
            League.Standing it = table.get(i);
            lines.add((i + 1) + ". " + name(it.entrant().player()) + ": **" + it.points() + "** · "
                    + record(it.won(), it.drawn(), it.lost()) + (it.entrant().dropped() ? " · dropped out" : ""));
        }
        league.due()
                .forEach(it -> lines.add("Round " + it.round() + ": " + name(league.player(it.first())) + " v "
                        + name(league.player(it.second()))
                        + (it.where() == null
                                ? ", when " + league.home().mention() + " is free"
                                : ", in " + it.where().mention())));
        league.due().stream()
                .map(Fixture::round)
                .min(Integer::compare)
                .ifPresent(round -> IntStream.range(0, table.size())
                        .filter(place ->
                                league.fixtures().stream().noneMatch(it -> it.round() == round && it.has(place)))
                        .forEach(place ->
                                lines.add("Round " + round + ": " + name(league.player(place)) + " has a bye.")));
        lines.add("-# A win is worth 2 points, and a draw 1.");
        return Message.of(delivery, String.join("\n", lines).strip());
    }

    /** The {@code result} of the console's JSON. */
    public Map<String, Object> facts() {
        return Map.of(
                "stage",
                Names.word(league.stage()),
                "table",
                league.table().stream()
                        .map(it -> Map.of(
                                "name",
                                it.entrant().player().name(),
                                "points",
                                it.points(),
                                "won",
                                it.won(),
                                "drawn",
                                it.drawn(),
                                "lost",
                                it.lost()))
                        .toList());
    }

    public static String record(int won, int drawn, int lost) {
        return "won " + won + (drawn == 0 ? "" : ", drew " + drawn) + ", lost " + lost;
    }

    private String ending() {
        List<League.Standing> table = league.table();
        if (league.fixtures().isEmpty() || league.fixtures().stream().anyMatch(it -> it.result() == null)) {
            return "**The league was ended early.**";
        }
        List<String> best = table.stream()
                .filter(it -> !it.entrant().dropped()
                        && it.points() == table.get(0).points()
                        && it.won() == table.get(0).won())
                .map(it -> name(it.entrant().player()))
                .toList();
        return best.isEmpty()
                ? "**The league is over.**"
                : "🏆 **" + Words.and(best) + (best.size() == 1 ? " wins" : " share") + " the league.**";
    }

    private ControlId id(String what) {
        return new ControlId(ControlVerbs.LEAGUE, "", league.number(), what);
    }

    private static String name(Player player) {
        return Markup.escape(Markup.shorten(player.name(), LONGEST_NAME));
    }
}
