package montjoy.bot.chat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The whole answer to a request: messages in order, or else a form.
 *
 * @param ok false if anything was refused
 * @param result the same facts for programs, as the console's JSON gives them
 */
public record Reply(
        boolean ok,
        List<Message> messages,
        Map<String, Object> result,
        @Nullable Form form,
        Receipt receipt) {
    public static final Reply BUSY = refusal("I am too busy just now, so nothing was done. Try again in a moment.");

    public static Reply of(Message... messages) {
        return of(List.of(messages));
    }

    public static Reply of(List<Message> messages) {
        return new Reply(true, messages, Map.of(), null, Receipt.NONE);
    }

    public static Reply asking(Form form) {
        return new Reply(true, List.of(), Map.of(), form, Receipt.NONE);
    }

    public static Reply refusal(String why) {
        return of(Message.privately(why)).refused();
    }

    public Reply after(List<Message> first) {
        return new Reply(ok, Stream.concat(first.stream(), messages.stream()).toList(), result, form, receipt);
    }

    public Reply and(Message last) {
        return and(List.of(last));
    }

    public Reply and(List<Message> last) {
        return new Reply(ok, Stream.concat(messages.stream(), last.stream()).toList(), result, form, receipt);
    }

    public Reply refused() {
        return new Reply(false, messages, result, form, receipt);
    }

    public Reply with(Map<String, Object> facts) {
        return new Reply(ok, messages, facts, form, receipt);
    }

    public Reply with(Receipt next) {
        return new Reply(ok, messages, result, form, next);
    }

    public Reply finished() {
        return new Reply(ok, messages.stream().map(Message::finished).toList(), result, form, receipt);
    }

    public Reply fitted() {
        return new Reply(ok, messages.stream().map(Message::fitted).toList(), result, form, receipt);
    }
}
