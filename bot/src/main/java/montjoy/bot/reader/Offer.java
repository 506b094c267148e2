package montjoy.bot.reader;

/**
 * Something that a line may have meant, for a button. Its {@code label} is plain text.
 *
 * @param code what the button carries: for orders, the line to type, with ids for names
 */
public record Offer(String label, String code) {
    public static final int MOST = 3;
}
