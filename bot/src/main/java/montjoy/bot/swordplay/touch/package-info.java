/** A swordfight on the web table: what each drag and tap orders. */
@NullMarked
package montjoy.bot.swordplay.touch;

import org.jspecify.annotations.NullMarked;
