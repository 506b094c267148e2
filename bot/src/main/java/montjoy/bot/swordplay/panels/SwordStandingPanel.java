package montjoy.bot.swordplay.panels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Row;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Panel;
import montjoy.bot.swordplay.narrate.SwordStandingWords;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.bot.swordplay.orders.SwordMapCodec;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.play.FollowStyle;
import montjoy.engine.swordplay.play.PushStyle;
import montjoy.engine.swordplay.play.RepeatingOrder;
import montjoy.engine.swordplay.play.StandingOrder;
import montjoy.engine.swordplay.play.SwapStyle;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.SwordOrder;
import org.jspecify.annotations.Nullable;

/** The private panel of standing orders: a menu for whom, and one for each order. */
public final class SwordStandingPanel {
    private static final String ALL = "all";
    private static final int MOST_HUNTS = 10;

    private final SwordGame game;
    private final List<FigureId> able;
    private final Optional<FigureId> chosen;
    private final ControlId id;
    private final SwordWords words;
    private final SwordStandingWords standing;

    public SwordStandingPanel(SwordGame game, Set<FigureId> theirs, String whom, ControlId id) {
        this.game = game;
        this.id = id;
        able = theirs.stream()
                .filter(figure -> game.fight().fighter(figure).inAction())
                .toList();
        chosen = able.stream()
                .filter(figure -> figure.text().equals(whom) || able.size() == 1)
                .findFirst();
        words = new SwordWords(game.fight());
        standing = new SwordStandingWords(game);
    }

    public Panel panel() {
        if (able.isEmpty()) {
            return Panel.asking("None of your figures is still fighting.", List.of());
        }
        List<Row> rows = new ArrayList<>();
        if (able.size() > 1) {
            Stream<Choice> each = able.stream().map(figure -> new Choice(words.tag(figure), figure.text(), ""));
            rows.add(new Row.Menu(
                    id.with(ControlVerbs.STANDING, "#whom"),
                    "For: " + chosen.map(words::tag).orElse("all my figures"),
                    Stream.concat(Stream.of(new Choice("All my figures", ALL, "")), each)
                            .toList()));
        }
        rows.add(menu("duty", "Each turn…", duties()));
        rows.add(menu(
                "push", "Pushing…", styles(StandingOrder.Pushing::new, PushStyle.values(), SwordStandingWords::push)));
        rows.add(menu(
                "swap",
                "Swapping places…",
                styles(StandingOrder.Swapping::new, SwapStyle.values(), SwordStandingWords::swap)));
        if (standing.followsUp()) {
            rows.add(menu(
                    "follow",
                    "Following up…",
                    styles(StandingOrder.Following::new, FollowStyle.values(), SwordStandingWords::follow)));
        }
        return Panel.headed("Standing orders", rows)
                .listing(able.stream().map(standing::describe).toList());
    }

    private Stream<Choice> duties() {
        Stream<Choice> plain = Stream.of(
                duty(null),
                duty(new RepeatingOrder.Nearest()),
                choice("guard this spot", figure -> StandingOrder.EachTurn.guardHere(game.fight(), figure)));
        Stream<Choice> hunts = game.fight().roster().enemiesOf(chosen.orElse(able.get(0))).stream()
                .limit(MOST_HUNTS)
                .map(enemy -> duty(new RepeatingOrder.Hunt(enemy.id())));
        Stream<Choice> posts = game.fight().situation().landmarks().stream()
                .map(name -> duty(new RepeatingOrder.Guard(new Destination.Landmark(name))));
        return Stream.of(plain, hunts, posts).flatMap(choices -> choices);
    }

    private Choice duty(@Nullable RepeatingOrder duty) {
        return choice(standing.duty(duty), figure -> new StandingOrder.EachTurn(duty));
    }

    private <E> Stream<Choice> styles(Function<E, StandingOrder> order, E[] styles, Function<E, String> label) {
        return Arrays.stream(styles).map(style -> choice(label.apply(style), figure -> order.apply(style)));
    }

    private Choice choice(String label, Function<FigureId, StandingOrder> change) {
        SwordOrder order =
                SwordOrder.Always.of(game.fight(), chosen.map(List::of).orElse(able), change);
        return new Choice(Words.capital(label), new SwordMapCodec(game).write(order), "");
    }

    private Row menu(String setting, String prompt, Stream<Choice> choices) {
        return new Row.Menu(id.with(ControlVerbs.SET, setting + ":" + whom()), prompt, choices.toList());
    }

    private String whom() {
        return chosen.map(FigureId::text).orElse(ALL);
    }
}
