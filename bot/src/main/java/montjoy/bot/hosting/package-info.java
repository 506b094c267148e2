/** What a bot that is open to the public needs: limits, health and metrics. */
@NullMarked
package montjoy.bot.hosting;

import org.jspecify.annotations.NullMarked;
