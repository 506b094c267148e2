package montjoy.bot.quick;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import org.jspecify.annotations.Nullable;

/** A subcommand of {@code /quick} or {@code /odds}, such as "quick shoot", with its options filled in. */
public record QuickCall(String path, Map<String, String> options) {
    private static final String QUICK = "quick ";
    private static final String BETWEEN = "|";

    /** What a line of {@code /resolve} may mean. Its {@code label} is plain text. */
    public record Labelled(String label, QuickCall call) {}

    public static QuickCall of(String name, boolean odds) {
        return new QuickCall((odds ? "odds " : QUICK) + name, Map.of());
    }

    /** With an empty or absent value, without that option. */
    public QuickCall with(String option, @Nullable Object value) {
        Map<String, String> next = new HashMap<>(options);
        next.compute(option, (name, old) -> value == null || value.toString().isEmpty() ? null : value.toString());
        return new QuickCall(path, next);
    }

    /** The odds of the same thing. */
    QuickCall odds() {
        return new QuickCall(path.replaceFirst("^" + QUICK, "odds "), options);
    }

    /** The name, and then the values in the order of the command's options. That order is therefore a stored format. */
    Optional<String> code(CommandSpec spec) {
        List<String> values = spec.options().stream()
                .map(it -> options.getOrDefault(it.name(), ""))
                .toList();
        String code =
                (path.replaceFirst("^" + QUICK, "") + BETWEEN + String.join(BETWEEN, values)).replaceFirst("\\|+$", "");
        return Optional.of(code)
                .filter(it -> values.stream().noneMatch(value -> value.contains(BETWEEN))
                        && ControlId.fits(ControlVerbs.RULING, it));
    }

    static Optional<QuickCall> read(String code, List<QuickSpec> specs) {
        List<String> parts = List.of(code.split(Pattern.quote(BETWEEN), -1));
        return specs.stream()
                .map(QuickSpec::spec)
                .filter(it -> it.path().equals(parts.get(0)) || it.path().equals(QUICK + parts.get(0)))
                .findFirst()
                .map(spec -> {
                    QuickCall call = new QuickCall(spec.path(), Map.of());
                    for (int at = 1; at < Math.min(parts.size(), spec.options().size() + 1); at++) {
                        call = call.with(spec.options().get(at - 1).name(), parts.get(at));
                    }
                    return call;
                });
    }
}
