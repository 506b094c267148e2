package montjoy.bench.load;

/**
 * Who is where. Each server has {@value #CHANNELS} channels, and each channel {@value #PEOPLE} people of its own, as one
 * person gets only a share of the bot. All ids of a kind are equally long, so a stored game can be copied as text.
 */
final class Club {
    static final int GAMES = 10_000;
    static final int CHANNELS = 20;
    static final int SERVERS = GAMES / CHANNELS;
    static final int PEOPLE = 4;

    private Club() {}

    static String channel(int game) {
        return String.valueOf(700_000_000_000L + game);
    }

    /** Games that are near in number are in different servers. */
    static String server(int game) {
        return String.valueOf(800_000_000_000L + game % SERVERS);
    }

    static String player(int game, int seat) {
        return String.valueOf(900_000_000_000L + (long) game * PEOPLE + seat);
    }

    /** The text with one game's people, channel and server changed for another's. */
    static String moved(String text, int from, int to) {
        String moved = text.replace(channel(from), channel(to)).replace(server(from), server(to));
        for (int seat = 0; seat < PEOPLE; seat++) {
            moved = moved.replace(player(from, seat), player(to, seat));
        }
        return moved;
    }
}
