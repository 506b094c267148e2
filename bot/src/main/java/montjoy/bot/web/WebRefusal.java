package montjoy.bot.web;

import java.util.Map;

/** A request that is turned away, with its HTTP status and a plain reason. */
final class WebRefusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    WebRefusal(int status, String why) {
        super(why, null, false, false);
        this.status = status;
    }

    static WebRefusal deadLink() {
        return new WebRefusal(
                401, "This link no longer works. It has expired or been replaced, or its seat has changed hands.");
    }

    static WebRefusal notAllowed() {
        return new WebRefusal(403, "This link is not for that.");
    }

    WebAnswer answer() {
        return new WebAnswer(status, WebAnswer.bytes(Map.of("error", String.valueOf(getMessage()))));
    }
}
