package montjoy.bot.swordplay.panels;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Row;
import montjoy.bot.input.OrderOption;
import montjoy.bot.ruleset.Panel;
import montjoy.bot.swordplay.narrate.SwordStandingWords;
import montjoy.bot.swordplay.narrate.SwordStatusText;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.bot.swordplay.orders.SwordMapCodec;
import montjoy.bot.swordplay.orders.SwordOptions;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.play.FigureOrders;
import montjoy.engine.swordplay.play.PostalPlans;
import montjoy.engine.swordplay.play.RepeatingOrder;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.SwordOrder;

/** A player's sealed plan at postal pace: a menu for each figure that has yet to go. */
public record SwordPlanPanel(SwordGame game, Set<FigureId> theirs, ControlId id) {
    /** Before a number in a page's name, it means a page of the plan rather than of standing orders. */
    public static final String PAGE = "+";

    private static final int A_PAGE = 4;

    public static String question(SwordGame game) {
        return new SwordStatusText(game.fight()).turn() + ": plan the turn.";
    }

    public Panel panel(String page) {
        List<FigureId> figures = PostalPlans.toCome(game.fight()).stream()
                .filter(theirs::contains)
                .toList();
        int first = page.matches("\\+\\d{1,4}") && Integer.parseInt(page) < figures.size() ? Integer.parseInt(page) : 0;
        SwordWords words = new SwordWords(game.fight());
        List<String> lines = new ArrayList<>();
        figures.forEach(it -> lines.add(
                "**" + words.name(it) + "** (" + words.state(it) + "): " + Markup.escape(intent(game, it)) + "."));
        boolean awaited = game.awaited().stream().anyMatch(theirs::contains);
        String note = (awaited ? "" : "You are ready. ")
                + "One whose target is out of reach closes the distance. For another fallback, type `athos attack G2 else hold`.";
        List<Row> rows = new ArrayList<>();
        for (FigureId figure : figures.subList(first, Math.min(figures.size(), first + A_PAGE))) {
            rows.add(new Row.Menu(
                    id.with(ControlVerbs.SET, figure + ":" + PAGE + first),
                    words.tag(figure) + ": " + intent(game, figure),
                    choices(figure)));
        }
        List<Button> buttons = new ArrayList<>();
        if (!figures.isEmpty()) {
            buttons.add(Panel.readyButton(id, awaited));
        }
        if (figures.size() > A_PAGE) {
            buttons.add(Button.plain(id.with(ControlVerbs.STANDING, PAGE + (first + A_PAGE)), "More figures"));
        }
        buttons.add(Button.plain(id.with(ControlVerbs.STANDING, "all"), "Standing orders"));
        buttons.add(Button.plain(id.with(ControlVerbs.TYPE, ""), "Type orders"));
        rows.addAll(Row.of(buttons));
        Panel panel = Panel.headed("Your sealed plan. " + question(game), rows);
        return figures.isEmpty()
                ? panel.listing(List.of("None of your figures has a go left this turn."))
                : panel.listing(lines).noting(note);
    }

    /** Any enemy can be named, in reach or not. */
    private List<Choice> choices(FigureId figure) {
        Fight fight = PostalPlans.hoped(game.fight(), figure);
        SwordOptions offers = new SwordOptions(game.with(fight));
        Stream<Choice> further = fight.situation()
                .enemiesByDistance(figure)
                .limit(8)
                .map(enemy -> new Choice(
                        "Attack " + new SwordWords(fight).tag(enemy.id()),
                        code(new SwordAction.Attack(figure, enemy.id(), false)),
                        fight.situation().gap(figure, enemy.id()) + "″ away now"));
        return Stream.of(
                        offers.attacks(figure).stream().limit(8).map(OrderOption::choice),
                        further,
                        Stream.of(new Choice("Hold", code(new SwordAction.Hold(figure)), "")),
                        offers.landmarks(figure, 12).stream().map(OrderOption::choice))
                .flatMap(choices -> choices)
                .toList();
    }

    private String code(SwordAction action) {
        return new SwordMapCodec(game).write(SwordOrder.Act.of(action));
    }

    /** Plain text. */
    /** What a figure will do when its go comes. */
    public static String intent(SwordGame game, FigureId figure) {
        FigureOrders brief = game.brief(figure);
        SwordWords words = new SwordWords(game.fight());
        if (brief.lodged().isEmpty()) {
            RepeatingOrder duty = brief.standing().duty();
            return duty != null
                    ? new SwordStandingWords(game).duty(duty)
                    : brief.fightingOn() ? "fight on" : "hold and defend";
        }
        return brief.lodged().stream()
                .map(order -> order instanceof SwordAction.Attack attack
                        ? (attack.leap() ? "leap at " : "attack ")
                                + game.fight().fighter(attack.target()).name()
                        : order instanceof SwordAction.Move move
                                ? (move.to() instanceof Destination.Step ? "move " : "go to ") + words.place(move.to())
                                : "hold")
                .collect(joining(", else "));
    }
}
