/** What links a club's games: its ladders, history, challenges, league and settings. These are plain values. */
@NullMarked
package montjoy.bot.competition;

import org.jspecify.annotations.NullMarked;
