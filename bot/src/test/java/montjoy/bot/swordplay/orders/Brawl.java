package montjoy.bot.swordplay.orders;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import montjoy.bot.Montjoy;
import montjoy.bot.chat.Markup;
import montjoy.bot.club.Club;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.input.OrderText;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.OrderResult;
import montjoy.bot.ruleset.SetUp;
import montjoy.engine.game.Actor;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Pace;
import montjoy.engine.swordplay.play.SwordGame;

/** The tavern with scripted dice and no chat round it. The Musketeers go first, in any order, and give the orders. */
final class Brawl {
    private static final Catalog RULES = new Catalog(Montjoy.RULE_SETS, new ConfigFiles(Club.RELEASED_CONFIG));

    private final Deque<Integer> script = new ArrayDeque<>();
    private GameState state;
    private OrderResult last;

    Brawl() {
        this(Pace.STANDARD);
    }

    Brawl(Pace pace) {
        state = RULES.configured()
                .get(0)
                .layOut(new SetUp(
                        RULES.scenarios().get("tavern"),
                        false,
                        pace,
                        Map.of("initiative", "player-cards", "follow-up", "on"),
                        null,
                        null,
                        List.of()))
                .begin(this::roll)
                .state();
    }

    Brawl rolling(Integer... faces) {
        script.addAll(List.of(faces));
        return this;
    }

    /** Gives orders that must all be accepted. */
    Brawl order(String typed) {
        return order("M", typed);
    }

    Brawl order(String letter, String typed) {
        obey(letter, typed);
        assertThat(last.refusalLines()).as(typed).isEmpty();
        return this;
    }

    /** Gives orders, and returns the refusals. */
    List<String> attempt(String typed) {
        obey("M", typed);
        return last.refusalLines();
    }

    String refusal(String typed) {
        GameState before = state;
        obey("M", typed);
        assertThat(state).as("a refusal changes nothing").isEqualTo(before);
        return Markup.plain(String.join("\n", last.refusalLines()));
    }

    /** All that the last orders led to, and any note for the player. */
    String told() {
        return Markup.plain(String.join(
                        "\n",
                        Montjoy.RULE_SETS
                                .adapt(state)
                                .tell(last.step().events())
                                .details()) + "\n" + String.join("\n", last.notes()));
    }

    /** Whether the last orders were answered with buttons. */
    boolean offered() {
        return !last.offers().isEmpty();
    }

    SwordGame game() {
        return (SwordGame) state;
    }

    private void obey(String letter, String typed) {
        Set<FigureId> mine = state.figures().stream()
                .map(FigureStatus::id)
                .filter(id -> id.text().startsWith(letter))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        last = Montjoy.RULE_SETS.adapt(state).orders().typed(OrderText.split(typed), Actor.of(mine), this::roll);
        state = last.step().state();
    }

    /** Unless scripted, a die shows 3 and the highest card comes first. */
    private int roll(int sides) {
        return sides != 6 ? sides : requireNonNullElse(script.poll(), 3);
    }
}
