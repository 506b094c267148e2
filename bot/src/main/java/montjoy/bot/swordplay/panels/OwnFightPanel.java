package montjoy.bot.swordplay.panels;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Row;
import montjoy.bot.chat.Signs;
import montjoy.bot.input.OrderOption;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Panel;
import montjoy.bot.swordplay.narrate.SwordStatusText;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.bot.swordplay.orders.OwnFightOptions;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.StatedModifier;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.stated.StatedArena;

/** The question and the controls of a fight on the players' own table. Ticks live in the controls' ids until an attack uses them. */
public record OwnFightPanel(SwordGame game, ControlId id) {
    private static final int MOST_NAMED = 12;

    /** A box to tick, for the attacker or for his {@code foe}. */
    private record Box(StatedModifier modifier, boolean foe, String label) {}

    /** A page's name holds their places in this list. */
    private static final List<Box> TICKS = List.of(
            new Box(StatedModifier.OBSTACLE, false, "Via an obstacle"),
            new Box(StatedModifier.ABOVE, false, "Above"),
            new Box(StatedModifier.IMPETUS, false, "Impetus"),
            new Box(StatedModifier.RESTRICTED, false, "Restricted"),
            new Box(StatedModifier.ABOVE, true, "Foe above"),
            new Box(StatedModifier.RESTRICTED, true, "Foe restricted"),
            new Box(StatedModifier.IMPETUS, true, "Foe has impetus"));

    /** {@code view} holds the number of each tick that is on. */
    public Panel panel(String view) {
        SwordDecision decision = game.pending().orElseThrow();
        SwordWords words = new SwordWords(game.fight());
        OwnFightOptions offers = new OwnFightOptions(game);
        FigureId figure = decision.figure();
        String name = "**" + words.name(figure) + "**";
        List<Row> rows = new ArrayList<>();
        String question;
        if (decision instanceof SwordDecision.Activation) {
            List<FigureId> engaged = game.fight().situation().enemiesTouching(figure).stream()
                    .map(Fighter::id)
                    .toList();
            question = name + " (" + figure + ", " + words.state(figure) + ") is up"
                    + (engaged.isEmpty()
                            ? ", and may move "
                                    + Words.inches(game.fight().tables().move()) + "."
                            : ", engaged with " + words.names(engaged) + ".");
            rows.addAll(activation(offers, figure, view));
        } else {
            question = decision instanceof SwordDecision.WhoNext
                    ? "which of " + words.names(decision.figures()) + " goes next?"
                    : decision instanceof SwordDecision.Flight
                            ? "move " + name + " directly away from the nearest enemy, and say what is in the way."
                            : name + " may step back into contact. Follow up?";
            rows.add(row(offers.answers(), Button.Style.MAIN, "Who goes next?"));
        }
        List<OrderOption> aftermath = offers.aftermath();
        if (!aftermath.isEmpty()) {
            Button another = Button.plain(id.with(ControlVerbs.STANDING, "#moved"), "Touching someone else…");
            rows.add(new Row.Buttons(Stream.concat(buttons(aftermath, Button.Style.PLAIN), Stream.of(another))
                    .toList()));
        }
        List<FigureId> toGo = game.fight().turn().toGo().stream()
                .flatMap(List::stream)
                .filter(it -> game.fight().fighter(it).inAction())
                .limit(MOST_NAMED)
                .toList();
        return Panel.asking(question, rows)
                .noting(new SwordStatusText(game.fight()).turn() + ". "
                        + (toGo.isEmpty() ? "Last to go." : "Still to go: " + words.names(toGo) + "."));
    }

    /** The private panel on which any player can say who touches whom. */
    public Panel reports(String whom) {
        SwordWords words = new SwordWords(game.fight());
        List<Fighter> fighters = game.fight().roster().inAction();
        StatedArena.Shift shift = ((StatedArena) game.fight().ground()).shift();
        String wanted = (whom.isEmpty() || whom.startsWith("#")) && shift != null
                ? shift.figure().text()
                : whom;
        FigureId figure = fighters.stream()
                .map(Fighter::id)
                .filter(it -> it.text().equals(wanted))
                .findFirst()
                .orElse(fighters.get(0).id());
        return Panel.asking(
                "Whom is **" + words.name(figure) + "** touching now?",
                List.of(
                        new Row.Menu(
                                id.with(ControlVerbs.ORDER, "#report"),
                                "Say who is touching…",
                                new OwnFightOptions(game)
                                        .contacts(figure)
                                        .limit(Choice.MOST)
                                        .map(OrderOption::choice)
                                        .toList()),
                        new Row.Menu(
                                id.with(ControlVerbs.STANDING, "#figure"),
                                "Another figure…",
                                fighters.stream()
                                        .map(it -> new Choice(
                                                words.tag(it.id()), it.id().text(), ""))
                                        .toList())));
    }

    /** Attacks, then the usual ticks, then the other answers with whichever rare ticks fit. */
    private List<Row> activation(OwnFightOptions offers, FigureId figure, String view) {

        Stream<Button> rare = IntStream.of(0, TICKS.size() - 1)
                .skip(offers.free(figure) ? 0 : 1)
                .mapToObj(i -> tick(i, view));
        return List.of(
                row(
                        offers.attacks(figure, ticked(view, false), ticked(view, true))
                                .limit(Choice.MOST)
                                .toList(),
                        Button.Style.MAIN,
                        "Attack…"),
                new Row.Buttons(IntStream.rangeClosed(1, Row.Buttons.MOST)
                        .mapToObj(i -> tick(i, view))
                        .toList()),
                new Row.Buttons(Stream.concat(buttons(offers.answers(), Button.Style.MAIN), rare)
                        .limit(Row.Buttons.MOST)
                        .toList()));
    }

    private static List<StatedModifier> ticked(String view, boolean foe) {
        return IntStream.range(0, TICKS.size())
                .filter(i -> view.contains(String.valueOf(i)))
                .mapToObj(TICKS::get)
                .filter(box -> box.foe() == foe)
                .map(Box::modifier)
                .toList();
    }

    private Button tick(int number, String view) {
        String digit = String.valueOf(number);
        boolean on = view.contains(digit);
        return Button.plain(
                id.with(ControlVerbs.VIEW, on ? view.replace(digit, "") : view + digit),
                (on ? Signs.TICKED : Signs.UNTICKED) + TICKS.get(number).label());
    }

    /** Buttons if they fit one row, and otherwise a menu. */
    private Row row(List<OrderOption> offers, Button.Style style, String prompt) {
        return offers.size() <= Row.Buttons.MOST
                ? new Row.Buttons(buttons(offers, style).toList())
                : new Row.Menu(
                        id.with(ControlVerbs.ORDER, "#answer"),
                        prompt,
                        offers.stream().map(OrderOption::choice).toList());
    }

    private Stream<Button> buttons(List<OrderOption> offers, Button.Style style) {
        return offers.stream().map(offer -> offer.button(id.with(ControlVerbs.ORDER, ""), style));
    }
}
