package montjoy.bot.quick;

import java.util.List;
import java.util.Map;

/** What an adjudication says, in Markdown, the same for programs, and the rulings that it may call for {@code next}. */
public record QuickResult(String text, Map<String, Object> facts, List<QuickCall.Labelled> next) {
    public QuickResult(String text, Map<String, Object> facts) {
        this(text, facts, List.of());
    }
}
