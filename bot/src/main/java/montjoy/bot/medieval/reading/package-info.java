@NullMarked
package montjoy.bot.medieval.reading;

import org.jspecify.annotations.NullMarked;
