package montjoy.engine.game;

import java.util.List;

/** How a game between computer players ended, and what was counted on the way. */
public record Playout<S>(S end, List<Measure> measures) {}
