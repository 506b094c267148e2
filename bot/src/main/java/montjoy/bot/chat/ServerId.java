package montjoy.bot.chat;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** A Discord server. */
public record ServerId(@JsonValue String text) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public ServerId {
        if (!text.matches("\\d{1,19}")) {
            throw new IllegalArgumentException("a server's id is up to 19 digits");
        }
    }

    /** What Discord divides by the number of shards, to find the server's own. */
    public long shardKey() {
        return Long.parseUnsignedLong(text) >>> 22;
    }

    @Override
    public String toString() {
        return text;
    }
}
