/** {@code /club}. */
@NullMarked
package montjoy.bot.command.club;

import org.jspecify.annotations.NullMarked;
