package montjoy.bot.command.help;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Row;
import montjoy.bot.command.Command;
import montjoy.bot.input.Lookup;
import montjoy.bot.manual.Page;
import montjoy.bot.ruleset.RuleSets;
import org.jspecify.annotations.Nullable;

/** {@code /help}. */
public final class ShowHelp implements Command {
    private final Page page = Page.load("/manual/playing.md");
    private final List<Page.Section> sections = Stream.of(
                    page,
                    Page.load("/manual/battles.md"),
                    Page.load("/manual/club.md"),
                    Page.load("/manual/umpire.md"),
                    Page.load("/manual/league.md"),
                    Page.load("/manual/armies.md"),
                    Page.load("/manual/postal.md"),
                    Page.load("/manual/quick.md"))
            .flatMap(it -> it.sections().stream())
            .toList();

    private final List<Row> tutorials;

    public ShowHelp(RuleSets ruleSets) {
        Stream<Button> first = Stream.of("Setting up", "Orders", "Battles", "Dice")
                .map(it -> Button.plain(ControlId.of(ControlVerbs.HELP, it), it));
        tutorials = Stream.of(
                        ruleSets.tutorials().stream()
                                .map(it ->
                                        Button.main(ControlId.of(ControlVerbs.LEARN, it.scenario()), it.buttonLabel())),
                        first)
                .flatMap(it -> Row.of(it.toList()).stream())
                .toList();
    }

    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "help", "How to play with Montjoy", OptionSpec.suggested("topic", "What to explain", 100));
    }

    @Override
    public boolean usesGame() {
        return false;
    }

    @Override
    public Reply run(Request request) {
        return show(request.text("topic").orElse(null), Message.Delivery.PRIVATE);
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(
                ControlVerbs.HELP,
                (press, id) -> show(requireNonNullElse(press.value(), id.argument()), Message.Delivery.REPLACE));
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        return Choice.matching(request.text(option).orElse(""), topics());
    }

    private Reply show(@Nullable String topic, Message.Delivery delivery) {
        String text = Optional.ofNullable(topic)
                .map(Lookup.of("topic", sections, Page.Section::heading)::find)
                .map(section -> "## " + section.heading() + "\n"
                        + String.join("\n", section.lines()).strip())
                .orElse(page.opening());
        return Reply.of(Message.of(delivery, text)
                .with(topic == null ? tutorials : List.of())
                .with(menus()));
    }

    private List<Row> menus() {
        List<Choice> topics = topics().toList();
        int half = (topics.size() + 1) / 2;
        return List.of(
                new Row.Menu(ControlId.of(ControlVerbs.HELP, ""), "More about playing…", topics.subList(0, half)),
                new Row.Menu(
                        ControlId.of(ControlVerbs.HELP, "#more"),
                        "Clubs, armies, slow games and quick rulings…",
                        topics.subList(half, topics.size())));
    }

    private Stream<Choice> topics() {
        return sections.stream().map(section -> Choice.of(section.heading()));
    }
}
