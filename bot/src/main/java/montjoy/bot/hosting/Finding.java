package montjoy.bot.hosting;

/** What one of {@code montjoy doctor}'s checks found, in plain words. */
public record Finding(Weight weight, String subject, String words) {
    public enum Weight {
        OK,
        NOTE,
        MEND
    }

    public static Finding ok(String subject, String words) {
        return new Finding(Weight.OK, subject, words);
    }

    /** Worth knowing, though the bot will run. */
    public static Finding note(String subject, String words) {
        return new Finding(Weight.NOTE, subject, words);
    }

    public static Finding mend(String subject, String words) {
        return new Finding(Weight.MEND, subject, words);
    }
}
