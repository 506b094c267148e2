/** What a rule set tells the web table: the things on it, and what a gesture would do. The page knows no rules. */
@NullMarked
package montjoy.bot.board;

import org.jspecify.annotations.NullMarked;
