package montjoy.bot.competition;

import java.util.List;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * A game that was fought out.
 *
 * @param key tells it from any other game of the club's
 * @param ended in seconds since 1970
 * @param winner its place among the {@code teams}; absent in a draw
 */
public record PlayedGame(
        String key,
        ChannelId channel,
        String game,
        String title,
        String rules,
        long ended,
        List<Team> teams,
        @Nullable Integer winner,
        boolean rated) {
    public record Team(String side, List<Player> players) {}

    public boolean includes(Player player) {
        return teams.stream().flatMap(it -> it.players().stream()).anyMatch(player::is);
    }

    PlayedGame forgetting(PlayerId person) {
        return new PlayedGame(
                key,
                channel,
                game,
                title,
                rules,
                ended,
                teams.stream()
                        .map(team -> new Team(
                                team.side(),
                                team.players().stream()
                                        .map(it -> it.id().equals(person) ? Player.FORGOTTEN : it)
                                        .toList()))
                        .toList(),
                winner,
                rated);
    }
}
