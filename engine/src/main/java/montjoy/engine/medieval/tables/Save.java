package montjoy.engine.medieval.tables;

import java.util.List;

/** MA20: one save. A parry has a second face if the first failed. One whose result a player stated has none. */
public record Save(List<Integer> faces, int bonus, int needs, boolean passed) {}
