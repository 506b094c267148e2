@NullMarked
package montjoy.bot.command.resolve;

import org.jspecify.annotations.NullMarked;
