package montjoy.bot.store;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;

/** A PostgreSQL address. The password is held apart from the part that libraries log. */
public record DatabaseUrl(String jdbc, Map<String, String> properties) {
    private static final Pattern FORM =
            Pattern.compile("(?:jdbc:)?postgres(?:ql)?://((?:[^/?#]*@)?[^/?#@]+?(:\\d+)?/[^?#]+(?:\\?[^#]*)?)");
    private static final int USUAL_PORT = 5432;

    /** It reads {@code postgres://user:password@host:port/name?option=value}, and JDBC's form of the same. */
    public static Optional<DatabaseUrl> parse(String text) {
        Matcher parts = FORM.matcher(text);
        // OkHttp is the reader, as java.net.URI refuses the underscores that containers have in their names.
        HttpUrl url = parts.matches() ? HttpUrl.parse("http://" + parts.group(1)) : null;
        if (url == null) {
            return Optional.empty();
        }
        Map<String, String> properties = new HashMap<>(Map.of("user", url.username(), "password", url.password()));
        url.queryParameterNames()
                .forEach(name -> properties.put(name, requireNonNullElse(url.queryParameter(name), "")));
        properties.values().removeIf(String::isEmpty);
        String host = url.host().contains(":") ? "[" + url.host() + "]" : url.host();
        int port = parts.group(2) == null ? USUAL_PORT : url.port();
        return Optional.of(new DatabaseUrl("jdbc:postgresql://" + host + ":" + port + url.encodedPath(), properties));
    }

    @Override
    public String toString() {
        return jdbc.substring("jdbc:".length());
    }
}
