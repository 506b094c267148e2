@NullMarked
package montjoy.bot.reader;

import org.jspecify.annotations.NullMarked;
