package montjoy.bot.board;

import org.jspecify.annotations.Nullable;

/** A troop type or a grade of swordsman. A scenario may give a grade by its {@code skill} in place of its name. */
public record FigureType(String name, @Nullable Integer skill) {}
