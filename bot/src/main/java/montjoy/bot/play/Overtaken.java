package montjoy.bot.play;

/** A change that was made to an older revision than the one stored, and so did not happen. */
public final class Overtaken extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Overtaken() {
        super("another process changed the game first");
    }
}
