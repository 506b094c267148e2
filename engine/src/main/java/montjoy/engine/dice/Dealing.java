package montjoy.engine.dice;

import java.util.Arrays;

/** Shares attackers, or hits, among targets: one to each in turn, passing over any that has no room left. */
public final class Dealing {
    private Dealing() {}

    /** The index of the target that each goes to. Those for which there is no room are left out. */
    public static int[] targets(int count, int[] room) {
        int[] targets =
                new int[(int) Math.min(count, Arrays.stream(room).asLongStream().sum())];
        for (int round = 0, dealt = 0; dealt < targets.length; round++) {
            for (int target = 0; target < room.length && dealt < targets.length; target++) {
                if (round < room[target]) {
                    targets[dealt++] = target;
                }
            }
        }
        return targets;
    }

    /** How many each target gets. */
    public static int[] shares(int count, int[] room) {
        int[] shares = new int[room.length];
        for (int target : targets(count, room)) {
            shares[target]++;
        }
        return shares;
    }
}
