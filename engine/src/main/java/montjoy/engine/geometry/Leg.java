package montjoy.engine.geometry;

import java.util.List;

/**
 * What one straight move meets on its way.
 *
 * @param open how far it gets before something stops it
 */
record Leg(Segment line, double open, List<Hurdle> hurdles, List<Rise> rises) {
    /** On a longer journey, a chance of a fall is worth a detour of this many inches. */
    static final double DETOUR_WORTH_A_FALL = 2.5;

    /** A stretch over which the base is astride something. */
    record Hurdle(Crossing.Kind kind, String what, Span span) {}

    record Rise(double at, double height) {}

    static Leg shut(Segment line) {
        return new Leg(line, 0, List.of(), List.of());
    }

    boolean clear() {
        return open >= line.length();
    }

    /** The movement spent on going that far along. */
    double cost(double along) {
        double cost = along;
        for (int i = 0; i < rises.size(); i++) {
            Rise rise = rises.get(i);
            cost += rise.at() <= along ? rise.height() : 0;
        }
        return cost;
    }

    double cost() {
        return cost(line.length());
    }

    double costOnAJourney() {
        return cost() + DETOUR_WORTH_A_FALL * hurdles.size();
    }

    boolean swings() {
        return hurdles.stream().anyMatch(hurdle -> hurdle.kind() == Crossing.Kind.SWING);
    }

    boolean leaps() {
        return hurdles.stream().anyMatch(hurdle -> hurdle.kind().leap());
    }
}
