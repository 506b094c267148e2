/** A battle on the web table: what each drag and tap orders. */
@NullMarked
package montjoy.bot.medieval.touch;

import org.jspecify.annotations.NullMarked;
