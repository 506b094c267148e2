package montjoy.bot.console;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Upload;
import montjoy.bot.input.Lookup;
import montjoy.bot.narrate.Words;
import org.jspecify.annotations.Nullable;

/** Reads a line as Discord shows a command, and checks it as Discord's client would. */
final class CommandLine {
    private static final Pattern NAME = Pattern.compile("(?<=^|\\s)([A-Za-z][A-Za-z-]*):");
    private static final Pattern QUOTED =
            Pattern.compile("\\s*\"((?:[^\"\\\\]++|\\\\.)*+)\"(?=\\s*$|\\s+[A-Za-z][A-Za-z-]*:)");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\"\\\\n])");

    private CommandLine() {}

    static Request read(String line, Caller caller, List<CommandSpec> commands) {
        String text = line.replaceFirst("^/", "");
        for (CommandSpec spec : commands) {
            Matcher path = Pattern.compile(spec.path().replace(" ", "\\s+") + "(\\s+|$)", Pattern.CASE_INSENSITIVE)
                    .matcher(text);
            if (path.lookingAt()) {
                Map<String, String> options = options(text.substring(path.end()), spec);
                Map<String, Upload> files = new HashMap<>();
                spec.options().stream()
                        .filter(it -> it.type() == OptionSpec.Type.FILE && options.containsKey(it.name()))
                        .forEach(it -> files.put(it.name(), upload(requireNonNull(options.remove(it.name())))));
                return new Request(caller, spec.path(), options, files);
            }
        }
        String root = text.split("\\s", 2)[0];
        List<String> near = commands.stream()
                .filter(spec -> spec.root().equalsIgnoreCase(root))
                .map(spec -> "/" + spec.path())
                .toList();
        throw new BadInput(
                near.isEmpty()
                        ? "There is no command " + Markup.quote(root)
                                + ". Try `/help`, `press 1` or `press LABEL`, `pick OPTION`, `as NAME` or `in CHANNEL`."
                        : "That needs to be " + Words.or(near) + ".");
    }

    private static Map<String, String> options(String text, CommandSpec spec) {
        Map<String, String> options = new LinkedHashMap<>();
        Matcher name = NAME.matcher(text);
        int at = 0;
        while (at < text.length()) {
            boolean named = name.find(at) && name.start() == at;
            OptionSpec option = option(spec, named ? name.group(1) : null);
            int from = named ? name.end() : at;
            Matcher quoted = QUOTED.matcher(text).region(from, text.length());
            boolean inQuotes = quoted.lookingAt();
            at = name.find(inQuotes ? quoted.end() : from) ? name.start() : text.length();
            String value = inQuotes
                    ? unescaped(quoted.group(1))
                    : text.substring(from, at).strip();
            if (options.put(option.name(), checked(option, value)) != null) {
                throw new BadInput("`" + option.name() + "` is given twice.");
            }
        }
        for (OptionSpec option : spec.options()) {
            if (option.required() && !options.containsKey(option.name())) {
                throw new BadInput("/" + spec.path() + " needs `" + option.name() + "`: " + option.description() + ".");
            }
        }
        return options;
    }

    /** Text that is wholly in double quotes, without them and with its escapes read. Any other is as it was. */
    static String unquoted(String text) {
        Matcher quoted = QUOTED.matcher(text);
        return quoted.matches() ? unescaped(quoted.group(1)) : text;
    }

    private static String unescaped(String text) {
        return ESCAPE.matcher(text).replaceAll(it -> it.group(1).equals("n") ? "\n" : "$1");
    }

    private static Upload upload(String path) {
        return new Upload(path.replaceFirst(".*[/\\\\]", ""), most -> {
            try (InputStream in = Files.newInputStream(regular(path))) {
                return CompletableFuture.completedFuture(Upload.read(in, most));
            } catch (IOException | InvalidPathException unreadable) {
                throw new BadInput("There is no file that I can read at " + Markup.quote(path) + ".");
            }
        });
    }

    /** A pipe or a device might never end. */
    private static Path regular(String path) throws IOException {
        if (!Files.isRegularFile(Path.of(path))) {
            throw new IOException("not a file");
        }
        return Path.of(path);
    }

    /** With no name, the first option. */
    private static OptionSpec option(CommandSpec spec, @Nullable String name) {
        return spec.options().stream()
                .filter(option -> name == null || option.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        spec.options().isEmpty()
                                ? "/" + spec.path() + " takes no options."
                                : "/" + spec.path() + " has no option " + Markup.quote(String.valueOf(name)) + ", only "
                                        + Words.and(spec.options().stream()
                                                .map(OptionSpec::name)
                                                .toList()) + ". Put a value that has a colon in double quotes."));
    }

    private static String checked(OptionSpec option, String value) {
        String name = "`" + option.name() + "`";
        return switch (option.type()) {
            case TEXT -> {
                if (value.isEmpty() || value.length() > option.most()) {
                    throw new BadInput(name + " takes 1 to " + option.most() + " characters.");
                }
                yield option.choices().isEmpty()
                        ? value
                        : Lookup.of("choice of " + name, option.choices(), choice -> choice)
                                .find(value);
            }
            case NUMBER -> option.checkNumber(value);
            case PERSON -> Request.value(ConsoleSession.player(ConsoleSession.name(value.replaceFirst("^@(?=.)", ""))));
            case FILE -> value;
            case FLAG -> {
                if (!value.matches("(?i)true|yes|false|no")) {
                    throw new BadInput(name + " takes true or false.");
                }
                yield String.valueOf(value.matches("(?i)true|yes"));
            }
        };
    }
}
