package montjoy.bot.discord;

import java.util.Set;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.Permission;

/** The links that add the bot, and what it asks for. */
final class Invite {
    static final Set<Permission> NEEDED = Set.of(
            Permission.VIEW_CHANNEL,
            Permission.MESSAGE_SEND,
            Permission.MESSAGE_SEND_IN_THREADS,
            Permission.MESSAGE_ATTACH_FILES);

    /** Without it, challenges and leagues are played in their own channel. */
    static final Permission THREADS = Permission.CREATE_PUBLIC_THREADS;

    private static final String AUTHORISE = "https://discord.com/oauth2/authorize?client_id=";

    private Invite() {}

    static String toServer(String application) {
        return AUTHORISE + application + "&scope=bot+applications.commands&permissions="
                + (Permission.getRaw(NEEDED) | THREADS.getRawValue());
    }

    static String toAccount(String application) {
        return AUTHORISE + application + "&scope=applications.commands&integration_type=1";
    }

    /** Markdown, for a server that has the commands but not the bot. */
    static String advice(JDA jda) {
        return "Someone with Manage Server can invite me: <"
                + toServer(jda.getSelfUser().getApplicationId()) + ">";
    }
}
