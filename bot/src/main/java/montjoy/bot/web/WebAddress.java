package montjoy.bot.web;

import java.net.URI;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where the web table listens, and by what address people reach it.
 *
 * @param port 0 for any that is free
 * @param url the public address, if it is not simply where it listens
 */
public record WebAddress(String bind, int port, @Nullable URI url) {
    public static final String LOOPBACK = "127.0.0.1";

    /** A name in a Host header that no stranger's DNS can point here. */
    private static final Pattern UNBINDABLE =
            Pattern.compile("(localhost|\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]+])(:\\d{1,5})?");

    /** What links begin with. */
    String base(int actualPort) {
        if (url != null) {
            return url.toString().replaceFirst("/*$", "/");
        }
        String host =
                bind.equals("0.0.0.0") || bind.equals("::") ? LOOPBACK : bind.contains(":") ? "[" + bind + "]" : bind;
        return "http://" + host + ":" + actualPort + "/";
    }

    boolean knowsHost(String header) {
        String host = header.toLowerCase(Locale.ROOT);
        String name = host.replaceFirst(":\\d{1,5}$", "");
        return UNBINDABLE.matcher(host).matches()
                || name.equalsIgnoreCase(bind)
                || (url != null && name.equalsIgnoreCase(url.getHost()));
    }

    boolean knowsOrigin(String origin, String host) {
        return origin.equalsIgnoreCase("http://" + host) || (url != null && origin.equalsIgnoreCase(publicOrigin(url)));
    }

    private static String publicOrigin(URI url) {
        boolean usual = url.getPort() == -1 || url.getPort() == (url.getScheme().equals("https") ? 443 : 80);
        return url.getScheme() + "://" + url.getHost() + (usual ? "" : ":" + url.getPort());
    }
}
