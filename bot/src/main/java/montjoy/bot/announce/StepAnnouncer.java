package montjoy.bot.announce;

import java.util.ArrayList;
import java.util.List;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Pages;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Row;
import montjoy.bot.chat.Signs;
import montjoy.bot.draw.Focus;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.narrate.Narration;
import montjoy.bot.report.GameReport;
import montjoy.bot.report.Replay;
import montjoy.bot.report.TurnHistory;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.session.CommittedStep;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.StepCommitter;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Transition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Words a saved step for its channel. While a player taps through their own figures the live card is edited, and when
 * play passes to someone else a new one pings them.
 *
 * @param preface Markdown to go before the story
 * @param source where the control was that set the step off, if one did
 */
public record StepAnnouncer(GameService games, String preface, Press.@Nullable Source source)
        implements StepCommitter.Room {
    private static final Logger LOG = LoggerFactory.getLogger(StepAnnouncer.class);
    private static final int LEAST_FOR_SUMMARY = 600;
    private static final int MOST_PAGES = 3;
    /** A shorter story is its own headline. */
    private static final int LEAST_LINES_FOR_A_LEAD = 5;

    private static final String MORE = "\n… and the rest is in the attached report.";

    public StepAnnouncer(GameService games, String preface) {
        this(games, preface, null);
    }

    @Override
    public boolean fits(Transition<GameState> shown) {
        return preface.isEmpty()
                && shown.state().inPlay()
                && LiveCard.fits(games.ruleSets().adapt(shown.state()).tell(shown.events()));
    }

    @Override
    public boolean pressed() {
        return source == Press.Source.PUBLIC_MESSAGE;
    }

    public Reply announce(CommittedStep step) {
        Game before = step.before();
        Game game = step.game();
        GameMessages gameMessages = new GameMessages(games, game);
        List<Message> messages = story(
                step,
                Math.max(
                        LEAST_FOR_SUMMARY,
                        Message.LONGEST
                                - gameMessages.prompt().at("", true).text().length()
                                - preface.length()
                                - 3));
        Message last = messages.remove(messages.size() - 1);
        String passing = games.adapt(game).tell(step.events()).passing();
        messages.add(new LiveCard(gameMessages)
                .of(
                        step.continues() ? Message.Delivery.REPLACE : Message.Delivery.PUBLIC,
                        (last.marked() + "\n" + passing).strip(),
                        game.chapter().apart() ? last.marked() : "",
                        passing,
                        "",
                        !step.sameWait())
                .attaching(last.files())
                .attaching(gameMessages.pictures().map(Focus.ACTION))
                .attaching(
                        game.over() && before.started() && games.hasChat()
                                ? keepsakes(step.channel(), gameMessages)
                                : List.of()));
        if (!step.continues() && source != null && source != Press.Source.FORM) {
            // The new panel goes out before the old one loses its buttons, so that a crash never leaves the channel
            // with neither.
            messages.add(Message.controls(
                    before.started() && pressed() ? Row.of(new GameMessages(games, before).details()) : List.of()));
        }
        return Reply.of(messages).with(gameMessages.facts());
    }

    /** At least one message, each of at most {@code room} characters. */
    private List<Message> story(CommittedStep step, int room) {
        Narration story = games.adapt(step.game())
                .tell(step.continues() ? step.game().chapter().events() : step.events());
        GameState was = step.before().state();
        if (!was.sealsOrders()) {
            return new ArrayList<>(List.of(Message.publicly(prefaced(story.summary(room)))));
        }
        String lead = story.summary().lines().count() < LEAST_LINES_FOR_A_LEAD
                        || story.lead().isEmpty()
                ? ""
                : Signs.ASIDE + story.lead();
        boolean played = was.turn() > 0
                && step.events().stream().anyMatch(it -> !(it instanceof SessionEvent))
                && !story.summary().isEmpty();
        return new ArrayList<>(
                whole(prefaced((played ? "**Turn " + was.turn() + "**" + lead + "\n" : "") + story.summary()), room));
    }

    private String prefaced(String text) {
        return (preface + (preface.endsWith("\n") ? "" : " ") + text).strip();
    }

    /** The report and the replay. The result is saved by now, so a fault in either must not stop it being told. */
    private List<Attachment> keepsakes(ChannelId channel, GameMessages gameMessages) {
        List<Attachment> files = new ArrayList<>();
        try {
            TurnHistory history = new TurnHistory(games.log(channel, gameMessages.game()));
            files.add(GameReport.of(gameMessages.game(), gameMessages.adapter(), history));
            if (gameMessages.adapter() instanceof GameAdapter.OnMap map) {
                new Replay(map, history).whole().ifPresent(files::add);
            }
        } catch (RuntimeException | LinkageError | InternalError failure) {
            LOG.error(
                    "Could not make the report or the replay of game {} in channel {}",
                    gameMessages.game().id(),
                    channel,
                    failure);
        }
        return files;
    }

    /** The story of sealed orders is never cut: it runs to a few messages, or past that, goes whole into a file. */
    private static List<Message> whole(String text, int room) {
        List<String> pages = Pages.of(text.lines().toList(), room - MORE.length());
        if (pages.size() > MOST_PAGES) {
            Attachment whole = Attachment.text("report.txt", Markup.plain(text), "The whole report");
            return List.of(Message.publicly(pages.get(0) + MORE).attaching(List.of(whole)));
        }
        return pages.stream().map(Message::publicly).toList();
    }
}
