package montjoy.bot.command;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Pages;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Row;
import montjoy.bot.manual.Lesson;
import montjoy.bot.narrate.Story;
import montjoy.bot.play.Chapter;
import montjoy.bot.play.Game;
import montjoy.bot.play.Games;
import montjoy.bot.play.Motion;
import montjoy.bot.play.Past;
import montjoy.bot.play.TableEvent;
import montjoy.bot.render.Focus;
import montjoy.bot.report.Tableau;
import montjoy.bot.rulebook.Desk;
import montjoy.engine.dice.CommittedDice;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Progress;
import montjoy.engine.game.SideId;
import org.jspecify.annotations.Nullable;

/**
 * Saves a step of play and announces it. There is one message and one map for each wait: while a player taps through
 * their own figures the message grows, and when play passes to someone else a new one pings them.
 */
record Herald(Games games, String preface) {
    /** A message stops growing at about a phone's screenful. */
    private static final int LONGEST_GROWN = 1100;

    private static final int LEAST_FOR_SUMMARY = 600;
    private static final int MOST_PAGES = 3;
    private static final String MORE = "\n… and the rest is in the attached report.";

    Herald(Games games) {
        this(games, "");
    }

    static Herald forUmpire(Games games, Caller caller) {
        return new Herald(games, "**" + caller.player().shown() + ", as umpire:**");
    }

    record Announced(Game game, List<Message> messages) {
        Reply reply() {
            return Reply.of(messages).with(new Views(game).facts());
        }
    }

    /** {@code source} is where the control was that set this off, if one did. */
    Announced announce(
            Caller caller, Game before, Progress<GameState> own, CommittedDice dice, Press.@Nullable Source source) {
        // The computer's answer is saved with the step, so no crash can leave a game waiting for it.
        Progress<GameState> step = own.and(before.seats().opponent().play(own.state(), dice));
        Game played = remembering(caller, before, step, dice).with(step.state());
        List<Lesson> lessons = Lesson.fresh(played.past().taught(), step.events());
        Game moved = played.with(
                played.past().teaching(lessons.stream().map(Lesson::id).toList()));
        boolean sealed = before.state().sealsOrders();
        boolean sameWait =
                !sealed && before.started() && !moved.over() && moved.awaited().equals(before.awaited());
        Chapter grown = before.chapter().and(step.events());
        boolean inPlace = sameWait
                && preface.isEmpty()
                && lessons.isEmpty()
                && source == Press.Source.PUBLIC_MESSAGE
                && before.chapter().hasRoomFor(step.events())
                && Desk.of(step.state()).tell(grown.events()).summary().length() <= LONGEST_GROWN;
        Game game = games.commit(
                caller,
                moved.with(
                        inPlace
                                ? grown
                                : new Chapter(
                                                before.revision() + 1,
                                                Desk.of(before.state())
                                                        .stillShown(
                                                                before.chapter().events()))
                                        .and(step.events())),
                Stream.concat(
                                step.events().stream(),
                                Stream.of(Tableau.of(
                                        before.started() ? before.state().figures() : List.of(), step.state())))
                        .toList(),
                dice);

        Views views = new Views(game);
        Desk.Panel prompt = views.prompt("", !sameWait);
        Story story = views.desk().tell(inPlace ? grown.events() : step.events());
        int room = Math.max(LEAST_FOR_SUMMARY, Message.LONGEST - prompt.text().length() - preface.length() - 3);
        List<Message> messages = sealed
                ? report(prefaced(story.summary()), room)
                : new ArrayList<>(List.of(Message.publicly(prefaced(story.summary(room)))));
        if (!lessons.isEmpty()) {
            messages.removeIf(it -> it.text().isEmpty());
            Pages.of(lessons.stream().map(Lesson::line).toList(), room)
                    .forEach(page -> messages.add(Message.publicly(page)));
        }
        Message last = messages.remove(messages.size() - 1);
        Message post = Message.of(
                        inPlace ? Message.Delivery.REPLACE : Message.Delivery.PUBLIC,
                        (last.text() + "\n\n" + prompt.text()).strip())
                .attaching(last.files())
                .with(prompt.rows())
                .attaching(inPlace || worthAPicture(before.state(), step.state()) ? views.map(Focus.ACTION) : List.of())
                .attaching(
                        game.over() && before.started() ? new Ending(games).wrapUp(caller.channel(), game) : List.of())
                .pinging(sameWait ? List.of() : game.awaited());
        messages.add(post);
        if (!inPlace && source != null && source != Press.Source.FORM) {
            // The new panel goes out before the old one loses its buttons, so that a crash never leaves the channel
            // with neither.
            boolean told = before.started() && source == Press.Source.PUBLIC_MESSAGE;
            messages.add(Message.controls(told ? Row.of(new Views(before).details()) : List.of()));
        }
        return new Announced(game, messages);
    }

    /** Notes how to take the step back. A motion to take back the one before it lapses. */
    private static Game remembering(Caller caller, Game before, Progress<GameState> step, CommittedDice dice) {
        if (!before.started()
                || step.events().stream()
                        .anyMatch(it -> it instanceof TableEvent.Undone || it instanceof TableEvent.Settled)) {
            return before;
        }
        boolean shown =
                before.state().sealsOrders() && step.events().stream().anyMatch(it -> !(it instanceof TableEvent));
        boolean free = dice.thrown().isEmpty()
                && !shown
                && step.events().stream().noneMatch(TableEvent.Threw.class::isInstance);
        List<SideId> by = caller.player().is(Player.NOBODY)
                ? before.awaitedSides()
                : before.seats().sidesOf(caller.player());
        Motion motion = before.motion();
        return before.with(before.past().then(new Past.Step(before.revision(), free, by)))
                .moving(motion == null || Proposal.of(motion.what()) instanceof Proposal.Rewind ? null : motion);
    }

    private String prefaced(String text) {
        return (preface + (preface.endsWith("\n") ? "" : " ") + text).strip();
    }

    /** A roster card is posted again only when it has something new. */
    private static boolean worthAPicture(GameState before, GameState after) {
        return !after.ownTable()
                || after.turn() != before.turn()
                || after.verdict().isPresent()
                || !after.figures().equals(before.figures());
    }

    /** A battle's report is never cut: it runs to a few messages, or past that, goes whole into a file. */
    private static List<Message> report(String text, int room) {
        List<String> pages = Pages.of(text.lines().toList(), room - MORE.length());
        if (pages.size() > MOST_PAGES) {
            Attachment whole = Attachment.text("report.txt", Markup.plain(text), "The whole report");
            return new ArrayList<>(List.of(Message.publicly(pages.get(0) + MORE).attaching(List.of(whole))));
        }
        return new ArrayList<>(pages.stream().map(Message::publicly).toList());
    }

    /** Announces a change of seats in a running game, with the panel if that changes who is awaited. */
    static Message seating(Game before, Game game, String news) {
        if (game.awaited().equals(before.awaited())) {
            return Message.publicly(news);
        }
        Desk.Panel prompt = new Views(game).prompt("", true);
        return Message.publicly(news + "\n" + prompt.text()).with(prompt.rows()).pinging(game.awaited());
    }
}
