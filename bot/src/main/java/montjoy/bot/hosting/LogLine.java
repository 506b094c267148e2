package montjoy.bot.hosting;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.LayoutBase;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a line of the log reads. It ends in the channel and the game, where those are known. */
public final class LogLine extends LayoutBase<ILoggingEvent> {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ssXXX").withZone(ZoneId.systemDefault());

    /** When JDA cannot read an event it logs the whole of it, with its token and any sealed orders. */
    private static final Pattern JSON = Pattern.compile("\\{\\s*\"?\\w+\"?\\s*[:=].*");

    @Override
    public String doLayout(ILoggingEvent event) {
        Map<String, String> known = event.getMDCPropertyMap();
        String ids = Stream.of("channel", "game")
                .filter(known::containsKey)
                .map(key -> key + "=" + known.get(key))
                .collect(Collectors.joining(" "));
        IThrowableProxy thrown = event.getThrowableProxy();
        String logger = event.getLoggerName();
        return String.format(
                "%s %-5s %s: %s%s%n%s",
                TIME.format(event.getInstant()),
                event.getLevel(),
                logger.substring(logger.lastIndexOf('.') + 1),
                withoutJson(event.getFormattedMessage()),
                ids.isEmpty() ? "" : " [" + ids + "]",
                thrown == null ? "" : withoutJson(ThrowableProxyUtil.asString(thrown)));
    }

    private static String withoutJson(String text) {
        return JSON.matcher(text).replaceAll("(JSON left out)");
    }
}
