package montjoy.bot.command.rules;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Pages;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Row;
import montjoy.bot.command.Command;
import montjoy.bot.manual.RulesPages;
import montjoy.bot.narrate.Words;

/** {@code /rules}. */
public final class ShowRules implements Command {
    /** The heading of that topic in docs/rules. */
    private static final String TERRAIN = "Terrain";

    private final RulesPages pages;

    public ShowRules(RulesPages pages) {
        this.pages = pages;
    }

    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                        "rules",
                        "Look up a rule",
                        OptionSpec.suggested("topic", "A topic, a word, or an id such as SA24", 100))
                .anywhere();
    }

    @Override
    public boolean usesGame() {
        return false;
    }

    @Override
    public Reply run(Request request) {
        return request.text("topic")
                .map(topic -> show(topic, Message.Delivery.PUBLIC))
                .orElseGet(this::index);
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(
                ControlVerbs.RULES,
                (press, id) -> show(requireNonNullElse(press.value(), id.argument()), Message.Delivery.PRIVATE));
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        return Choice.matching(request.text(option).orElse(""), topics());
    }

    private Reply index() {
        String text = "I umpire " + pages.credits()
                + ". Where the text is silent I apply our own rulings, which are marked as ours.\n"
                + "Pick a topic, or ask for a word or an id: `/rules topic:prone`, `/rules topic:SA24`.";
        List<Row> menus = new ArrayList<>();
        pages.byPage()
                .forEach((title, topics) -> menus.add(new Row.Menu(
                        ControlId.of(ControlVerbs.RULES, "#" + menus.size()),
                        title + "…",
                        topics.stream().map(topic -> Choice.of(topic.name())).toList())));
        menus.addAll(thisTable());
        return Reply.of(Message.privately(text).with(menus));
    }

    private Reply show(String typed, Message.Delivery delivery) {
        RulesPages.Topic topic = pages.find(typed)
                .orElseThrow(() -> new BadInput("No rule mentions " + Markup.quote(typed) + ". The topics are "
                        + Words.and(topics().map(Choice::label).toList()) + "."));
        // A topic that needs several messages stays private, as it would bury the game.
        List<String> parts = Pages.of(RulesPages.lines(topic), Message.LONGEST);
        return Reply.of(IntStream.range(0, parts.size())
                .mapToObj(i -> Message.of(parts.size() == 1 ? delivery : Message.Delivery.PRIVATE, parts.get(i))
                        .with(i == parts.size() - 1 && topic.name().equals(TERRAIN) ? thisTable() : List.of()))
                .toList());
    }

    private static List<Row> thisTable() {
        return Row.of(Button.plain(ControlId.of(ControlVerbs.TERRAIN, ""), "This game's terrain"));
    }

    private Stream<Choice> topics() {
        return pages.topics().stream().map(topic -> Choice.of(topic.name()));
    }
}
