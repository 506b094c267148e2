/** `/table`, which gives links to the web table. */
@NullMarked
package montjoy.bot.command.table;

import org.jspecify.annotations.NullMarked;
