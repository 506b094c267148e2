package montjoy.bot.announce;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.chat.Card;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.draw.Focus;
import montjoy.bot.narrate.Narration;
import montjoy.bot.session.Game;
import montjoy.bot.session.ShownEvents;
import montjoy.engine.game.SideId;

/** The newest message of a running game: what has just happened, the map, whose go it is and the likely choices. */
public record LiveCard(GameMessages messages) {
    /** With more of a story than this, the card would not fit a phone's screen. */
    private static final int MOST_STORY_LINES = 5;

    private static final int LONGEST_PROMPT = 1500;

    static boolean fits(Narration story) {
        return story.linesOnAPhone() <= MOST_STORY_LINES;
    }

    /** The card again, at a {@code page} of its panel. {@code news} is a line that need not stay in the channel. */
    public Message again(Message.Delivery delivery, String news, String page) {
        return of(delivery, news.isEmpty() ? story() : news, "", news, page, false)
                .attaching(messages.pictures().map(Focus.ACTION));
    }

    /** The card that asks for the players' dice, which has no room for a picture. */
    public Message asking(Message.Delivery delivery, boolean ping) {
        String soFar = new ThrowPanel(
                        messages.adapter(),
                        messages.game(),
                        requireNonNull(messages.game().throwing()))
                .soFar();
        return of(delivery, soFar, "", soFar, "", ping);
    }

    /** The card with a new wait's pings, after something that is to stay in the channel. */
    public Message after(String earlier) {
        return of(Message.Delivery.PUBLIC, earlier, earlier, "", "", true)
                .attaching(messages.pictures().map(Focus.ACTION));
    }

    /** With no picture. {@code opening} begins the plain message, and {@code earlier} and {@code news} are as on a {@link Card}. */
    Message of(Message.Delivery delivery, String opening, String earlier, String news, String page, boolean ping) {
        Game game = messages.game();
        WaitPrompt.Prompt prompt = messages.prompt().at(page, ping);
        String lead = game.over()
                ? "### "
                        + Markup.shorten(messages.adapter().progress(), 600)
                                .replaceFirst("(\\*\\*.+?\\*\\*)[:.]? ?", "$1\n")
                : game.chapter().apart()
                        ? messages.adapter().tell(game.chapter().events()).lead()
                        : "";
        List<SideId> awaited = game.state()
                .verdict()
                .map(it -> Stream.ofNullable(it.winner()).toList())
                .orElseGet(game::awaitedSides);
        Card card = new Card(
                game.over() ? Card.Kind.RESULT : Card.Kind.LIVE,
                new Card.Place(game.id().text(), game.chapter().from(), game.revision()),
                awaited.size() == 1 ? messages.colour(awaited.get(0)) : Card.NO_COLOUR,
                earlier,
                story(),
                (lead + "\n" + news).strip(),
                Markup.shorten(prompt.brief(), LONGEST_PROMPT),
                List.of(),
                prompt.likely(),
                messages.details());
        return Message.of(delivery, (opening + "\n\n" + prompt.text()).strip())
                .with(prompt.rows())
                .laidOut(card)
                .pinging(ping ? game.awaited() : List.of());
    }

    private String story() {
        ShownEvents chapter = messages.game().chapter();
        return chapter.apart() || messages.game().state().sealsOrders()
                ? ""
                : messages.adapter().tell(chapter.events()).summary(Message.LONGEST / 2);
    }
}
