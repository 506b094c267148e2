package montjoy.engine.dice.notation;

/**
 * What the highest face does, when it succeeds at one link of a chain. The first throw is link 0.
 *
 * @param extra the further successes that it is worth
 * @param skips whether it passes the next link with no roll
 */
public record Critical(int link, int extra, boolean skips) {
    static Critical none(int link) {
        return new Critical(link, 0, false);
    }

    @Override
    public String toString() {
        return (extra == 0 ? "" : " sustained " + extra) + (skips ? " sixes skip" : "");
    }
}
