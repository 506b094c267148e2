package montjoy.engine.geometry;

import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what the bare terrain does to recent lines, as searches try the same ones again and again. It is one table of
 * fixed size for all games. Whether a line is remembered changes nothing but the time taken.
 */
final class KnownLegs {
    private static final int SLOTS = 1 << 15;

    /** A line that is measured more cheaply than this is not worth keeping. */
    private static final int LEAST_WORK = 12;

    /** A line that crosses more than this is not worth its memory. */
    private static final int MOST_CROSSED = 6;

    /** {@code table} stands for the terrain without keeping it alive. {@code work} is what the measuring cost. */
    record Known(Object table, double radius, Leg leg, long work) {}

    private static final AtomicReferenceArray<@Nullable Known> RECENT = new AtomicReferenceArray<>(SLOTS);

    private KnownLegs() {}

    static Known of(Terrain terrain, double radius, Point from, Point to) {
        int slot = slot(from, to);
        Known known = RECENT.get(slot);
        if (known != null
                && known.table.equals(terrain.token())
                && known.radius == radius
                && same(known.leg.line().from(), from)
                && same(known.leg.line().to(), to)) {
            return known;
        }
        MovementSpace bare = new MovementSpace(terrain, radius, List.of(), List.of());
        Leg leg = bare.measureIfOpen(new Segment(from, to));
        Known found = new Known(terrain.token(), radius, leg, bare.work());
        if (found.work >= LEAST_WORK && leg.hurdles().size() + leg.rises().size() <= MOST_CROSSED) {
            RECENT.lazySet(slot, found);
        }
        return found;
    }

    private static boolean same(Point one, Point other) {
        return one.x() == other.x() && one.y() == other.y();
    }

    private static int slot(Point from, Point to) {
        long mixed = (long) (from.x() * 7_919_113 + from.y() * 104_729_531 + to.x() * 1_299_709 + to.y() * 15_485_863);
        return (int) ((mixed * 0x9E3779B97F4A7C15L) >>> 40) & (SLOTS - 1);
    }
}
