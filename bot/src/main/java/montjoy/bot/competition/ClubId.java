package montjoy.bot.competition;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Optional;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.ServerId;

/** A server's club, or the console's. */
public record ClubId(@JsonValue String text) {
    public static final ClubId CONSOLE = new ClubId("console");

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public ClubId {
        if (!text.matches("console|\\d{1,19}")) {
            throw new IllegalArgumentException("a club is a server's, or the console's");
        }
    }

    public static ClubId of(ServerId server) {
        return new ClubId(server.text());
    }

    /** A DM has none. */
    public static Optional<ClubId> of(Caller caller) {
        ServerId server = caller.server();
        return server != null
                ? Optional.of(of(server))
                : Optional.of(CONSOLE).filter(it -> caller.edge() == Caller.Edge.CONSOLE);
    }

    public Optional<ServerId> server() {
        return equals(CONSOLE) ? Optional.empty() : Optional.of(new ServerId(text));
    }

    /** That person, in one of this club's channels. */
    public Caller caller(ChannelId channel, Player player) {
        return server().map(it -> new Caller(it, channel, player, false))
                .orElseGet(() -> new Caller(channel, player, false));
    }
}
