package montjoy.bot.announce;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import montjoy.bot.chat.Player;
import montjoy.bot.session.Game;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.Verdict;

/** A game as the {@code result} of the console's JSON gives it. */
public final class GameFacts {
    private GameFacts() {}

    static Map<String, Object> of(Game game, Optional<Instant> deadline) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("turn", game.state().turn());
        facts.put("over", game.over());
        game.state().verdict().map(Verdict::winner).ifPresent(winner -> facts.put("winner", winner.name()));
        facts.put("waitingFor", game.awaited().stream().map(Player::name).toList());
        deadline.ifPresent(at -> facts.put("deadline", at.toString()));
        facts.put("figures", game.state().figures().stream().map(GameFacts::of).toList());
        return facts;
    }

    private static Map<String, Object> of(FigureStatus figure) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("id", figure.id().text());
        facts.put("name", figure.name());
        facts.put("side", figure.side().name());
        if (figure.group() != null) {
            facts.put("group", figure.group());
        }
        facts.put("status", figure.status());
        if (figure.at() != null) {
            facts.put("x", figure.at().x());
            facts.put("y", figure.at().y());
        }
        return facts;
    }
}
