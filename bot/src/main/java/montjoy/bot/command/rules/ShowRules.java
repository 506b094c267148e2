package montjoy.bot.command.rules;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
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

    /** About a phone's screen. */
    private static final int PAGE = 1100;

    private static final int MOST_PAGES = 999;
    private static final int LONGEST_IN_A_BUTTON = 85;

    private final RulesPages pages;

    public ShowRules(RulesPages pages) {
        this.pages = pages;
    }

    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                        "rules",
                        "Look up a rule",
                        OptionSpec.suggested("topic", "A question, a topic, a word, or an id such as SA24", 100))
                .anywhere();
    }

    @Override
    public boolean usesGame() {
        return false;
    }

    @Override
    public Reply run(Request request) {
        return request.text("topic")
                .map(topic -> show(topic, 0, Message.Delivery.PUBLIC))
                .orElseGet(this::index);
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(
                ControlVerbs.RULES,
                (press, id) -> show(
                        requireNonNullElse(press.value(), id.argument()),
                        (int) Math.min(id.number(), MOST_PAGES) - 1,
                        id.number() > 0 && press.source() == Press.Source.PRIVATE_MESSAGE
                                ? Message.Delivery.REPLACE
                                : Message.Delivery.PRIVATE));
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        String typed = request.text(option).orElse("");
        List<Choice> topics = Choice.matching(typed, topics());
        // On a phone a suggestion has to be picked, so a question is one too.
        return topics.isEmpty() ? List.of(Choice.of(typed)) : topics;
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

    /** A control's number is the page that it turns to, from 1. */
    private Reply show(String typed, int wanted, Message.Delivery delivery) {
        RulesPages.Topic topic = pages.find(typed)
                .orElseThrow(() -> new BadInput("No rule mentions " + Markup.quote(typed) + ". The topics are "
                        + Words.and(topics().map(Choice::label).toList()) + "."));
        List<String> lines = RulesPages.lines(topic);
        boolean whole = String.join("\n", lines).length() <= Message.LONGEST || typed.length() > LONGEST_IN_A_BUTTON;
        List<String> parts = whole ? List.of(String.join("\n", lines)) : Pages.of(lines.subList(1, lines.size()), PAGE);
        int page = Math.max(0, Math.min(parts.size() - 1, wanted));
        List<Button> turning = Stream.of(page - 1, page + 1)
                .filter(it -> it >= 0 && it < parts.size())
                .map(it -> Button.plain(
                        new ControlId(ControlVerbs.RULES, "", it + 1L, typed), it < page ? "Back" : "More"))
                .toList();
        // A page that goes on from another says again whose rules they are.
        String whose = lines.stream()
                .takeWhile(it -> !parts.get(page).startsWith(it) || it.startsWith("**"))
                .filter(it -> it.startsWith("**"))
                .reduce((earlier, later) -> later)
                .filter(it -> page > 0 && !parts.get(page).startsWith("**"))
                .map(it -> it + "\n")
                .orElse("");
        return Reply.of(Message.of(
                        delivery,
                        whole
                                ? parts.get(0)
                                : lines.get(0) + "\n" + whose + parts.get(page) + "\n-# Page " + (page + 1) + " of "
                                        + parts.size())
                .with(Row.of(turning))
                .with(topic.name().equals(TERRAIN) ? thisTable() : List.of()));
    }

    private static List<Row> thisTable() {
        return Row.of(Button.plain(ControlId.of(ControlVerbs.TERRAIN, ""), "This game's terrain"));
    }

    private Stream<Choice> topics() {
        return pages.topics().stream().map(topic -> Choice.of(topic.name()));
    }
}
