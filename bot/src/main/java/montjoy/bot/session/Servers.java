package montjoy.bot.session;

import java.time.Instant;
import java.util.Map;
import java.util.Set;
import montjoy.bot.chat.ServerId;

/** This process's servers that have games or a club, and when the bot was removed from any of them. */
public interface Servers {
    Set<ServerId> known();

    Map<ServerId, Instant> departures();

    /** An earlier departure stands. */
    void left(ServerId server, Instant at);

    void rejoined(ServerId server);

    /** Deletes all that is kept of its channels and its club. */
    void erase(ServerId server);
}
