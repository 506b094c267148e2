/** The web table's edge: a server whose page gives the same orders as the chat, through the same queue and checks. */
@NullMarked
package montjoy.bot.web;

import org.jspecify.annotations.NullMarked;
