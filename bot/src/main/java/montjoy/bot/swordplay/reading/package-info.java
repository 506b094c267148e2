@NullMarked
package montjoy.bot.swordplay.reading;

import org.jspecify.annotations.NullMarked;
