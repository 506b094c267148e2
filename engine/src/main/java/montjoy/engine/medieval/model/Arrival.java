package montjoy.engine.medieval.model;

import java.util.List;

/** MA79: a group that comes on at the start of a turn, and where each of it is to stand. */
public record Arrival(int turn, List<BattleEvent.Placed> figures) {}
