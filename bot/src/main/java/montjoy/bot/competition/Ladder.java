package montjoy.bot.competition;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.PlayerId;

/** Elo ratings, apart for each rule set. A team plays at the mean of its players' ratings, and each gains or loses the same. */
public record Ladder(List<Rung> rungs) {
    public static final int START = 1500;

    private static final int K = 32;

    public record Rung(String rules, Player player, double rating, int won, int drawn, int lost) {}

    /** Best first. */
    public List<Rung> of(String rules) {
        return rungs.stream()
                .filter(it -> it.rules().equals(rules))
                .sorted(Comparator.comparingDouble(it -> -it.rating()))
                .toList();
    }

    Ladder after(PlayedGame game) {
        List<List<Rung>> teams = game.teams().stream()
                .map(team -> team.players().stream()
                        .map(it -> rung(game.rules(), it))
                        .toList())
                .toList();
        List<Rung> next = new ArrayList<>(rungs);
        Integer winner = game.winner();
        for (int side = 0; side < 2; side++) {
            double expected = 1 / (1 + Math.pow(10, (mean(teams.get(1 - side)) - mean(teams.get(side))) / 400));
            int drawn = winner == null ? 1 : 0;
            int won = winner != null && winner == side ? 1 : 0;
            for (Rung was : teams.get(side)) {
                next.removeIf(
                        it -> it.rules().equals(was.rules()) && it.player().is(was.player()));
                next.add(new Rung(
                        was.rules(),
                        was.player(),
                        was.rating() + K * (won + drawn / 2.0 - expected),
                        was.won() + won,
                        was.drawn() + drawn,
                        was.lost() + 1 - won - drawn));
            }
        }
        return new Ladder(next);
    }

    Ladder without(PlayerId person) {
        return new Ladder(
                rungs.stream().filter(it -> !it.player().id().equals(person)).toList());
    }

    /** Under the name that they go by now. */
    private Rung rung(String rules, Player player) {
        return rungs.stream()
                .filter(it -> it.rules().equals(rules) && it.player().is(player))
                .findFirst()
                .map(it -> new Rung(rules, player, it.rating(), it.won(), it.drawn(), it.lost()))
                .orElse(new Rung(rules, player, START, 0, 0, 0));
    }

    private static double mean(List<Rung> team) {
        return team.stream().mapToDouble(Rung::rating).average().orElseThrow();
    }
}
