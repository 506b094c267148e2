package montjoy.bot.swordplay.panels;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.LazyList;
import montjoy.bot.chat.Row;
import montjoy.bot.chat.Signs;
import montjoy.bot.input.OrderOption;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.OrderCodec;
import montjoy.bot.ruleset.Panel;
import montjoy.bot.swordplay.narrate.SwordStatusText;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.bot.swordplay.orders.SwordMapCodec;
import montjoy.bot.swordplay.orders.SwordOptions;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.phases.LegalActions;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.SwordOrder;
import org.jspecify.annotations.Nullable;

/** The question and the controls for each Sword Play decision. */
public final class SwordPanel implements SwordDecision.Visitor<Panel> {
    private static final String MOVE = "move";
    private static final int MOST_CLOSINGS = 8;
    private static final int MOST_LANDMARKS = 17;
    private static final int MOST_NAMED = 12;
    private static final int MOST_LIKELY = 2;
    private static final int MOST_NAMED_ON_A_CARD = 2;

    /** A three-by-three pad, whose middle is the way back. */
    private static final List<List<Compass>> PAD = List.of(
            List.of(Compass.NORTH_WEST, Compass.NORTH, Compass.NORTH_EAST),
            List.of(Compass.WEST, Compass.EAST),
            List.of(Compass.SOUTH_WEST, Compass.SOUTH, Compass.SOUTH_EAST));

    private final SwordGame game;
    private final Fight fight;
    private final Set<FigureId> theirs;
    private final String view;
    private final ControlId order;
    private final SwordOptions offers;
    private final SwordWords words;

    public SwordPanel(SwordGame game, Set<FigureId> theirs, String view, ControlId id) {
        this.game = game;
        this.theirs = theirs;
        this.view = view;
        fight = game.fight();
        order = id.with(ControlVerbs.ORDER, "");
        offers = new SwordOptions(game);
        words = new SwordWords(fight);
    }

    /** The first figure's own choices come with it, so that going in the listed order is still one tap a figure. */
    @Override
    public Panel whoNext(SwordDecision.WhoNext decision) {
        Supplier<Row> others = () -> new Row.Menu(
                order.with(ControlVerbs.ORDER, "#next"),
                "Who goes next?",
                offers.answers(decision).stream().map(OrderOption::choice).toList());
        Optional<FigureId> free = decision.figures().stream()
                .filter(id -> fight.fighter(id).standing() && !fight.pinned(id))
                .findFirst();
        if (free.isEmpty()) {
            return panel("which of " + words.names(decision.figures()) + " goes next?", List.of(others.get()), null);
        }
        List<Row> rows = new LazyList<>(() -> Stream.concat(
                        controls(free.get()).stream(), view.isEmpty() ? Stream.of(others.get()) : Stream.empty())
                .toList());
        return panel(
                        up(free.get()) + " is up, unless you pick another to go first." + note(free.get()),
                        rows,
                        free.get())
                .fronted(front(free.get()));
    }

    @Override
    public Panel activation(SwordDecision.Activation decision) {
        FigureId figure = decision.figure();
        List<FigureId> run = game.run(theirs);
        String then = run.size() > 1
                ? " Then you move " + words.names(run.subList(1, Math.min(run.size(), MOST_NAMED))) + "."
                : "";
        return panel(up(figure) + " is up." + note(figure) + then, new LazyList<>(() -> controls(figure)), figure)
                .fronted(front(figure));
    }

    @Override
    public Panel swap(SwordDecision.Swap decision) {
        return choose(decision, "has beaten " + words.name(decision.loser()) + ". Swap places before the push?");
    }

    @Override
    public Panel push(SwordDecision.Push decision) {
        Panel panel = choose(
                decision,
                "pushes " + words.name(decision.loser()) + " " + Words.inches(decision.push()) + ". Which way?");
        return panel.fronted(new Panel.Front(
                panel.prompt(),
                "",
                List.of(),
                Row.of(Stream.concat(
                                buttons(offers.tellingPushes(decision), Button.Style.MAIN).stream()
                                        .limit(3),
                                Stream.of(auto(), more()))
                        .toList())));
    }

    @Override
    public Panel followUp(SwordDecision.FollowUp decision) {
        return choose(decision, "may step back into contact with " + words.name(decision.loser()) + ". Follow up?");
    }

    /** On a map a flight is measured, so this is never asked. */
    @Override
    public Panel flight(SwordDecision.Flight decision) {
        return choose(decision, "flees.");
    }

    private Panel choose(SwordDecision decision, String question) {
        return panel(
                "**" + words.name(decision.figure()) + "** " + question,
                Row.of(buttons(offers.answers(decision), Button.Style.MAIN)),
                null);
    }

    private String note(FigureId figure) {
        if (!fight.situation().enemiesTouching(figure).isEmpty()) {
            return fight.pinned(figure) ? " Pick an opponent." : "";
        }
        Fighter fighter = fight.fighter(figure);
        return new LegalActions(fight).attacks(figure).findAny().isEmpty()
                ? " No enemy is within reach."
                : " To attack takes a morale test: "
                        + fight.tables().morale().facesThatEngage(fighter.skill(), fighter.wounds()) + " chances in 6.";
    }

    private Panel.Front front(FigureId figure) {
        Fighter fighter = fight.fighter(figure);
        List<Button> usual = new ArrayList<>(buttons(
                offers.hold(figure).stream()
                        .map(it -> it.worded(it.label(), ""))
                        .toList(),
                Button.Style.PLAIN));
        usual.addAll(List.of(auto(), more()));
        List<FigureId> toGo = toGo(figure);
        String next = toGo.isEmpty()
                ? "Last to go."
                : "Next: " + words.names(toGo.subList(0, Math.min(toGo.size(), MOST_NAMED_ON_A_CARD)))
                        + (toGo.size() > MOST_NAMED_ON_A_CARD ? "…" : ".");
        List<Button> likely = buttons(offers.likely(figure, MOST_LIKELY), Button.Style.MAIN);
        boolean risky = offers.likelyRisks(figure, MOST_LIKELY);
        return new Panel.Front(
                "**" + words.name(figure) + "**"
                        + (fighter.conditions().isEmpty()
                                ? ""
                                : " (" + String.join(", ", SwordWords.conditions(fighter)) + ")")
                        + " is up.",
                new SwordStatusText(fight).turn() + ". " + next
                        + (risky ? " " + Signs.WARNING + " risks a fall on the way." : ""),
                List.of(),
                Stream.concat(Row.of(likely).stream(), Row.of(usual).stream()).toList());
    }

    private Button auto() {
        return Button.plain(order.with(ControlVerbs.ORDER, OrderCodec.AUTO), "Auto");
    }

    private Button more() {
        return Button.plain(order.with(ControlVerbs.VIEW, Panel.MORE), "More…");
    }

    private List<FigureId> toGo(@Nullable FigureId up) {
        return fight.turn().toGo().stream()
                .flatMap(List::stream)
                .filter(id -> fight.fighter(id).inAction() && !id.equals(up))
                .toList();
    }

    private List<Row> controls(FigureId figure) {
        if (view.startsWith(MOVE)) {
            String inches = view.substring(MOVE.length());
            return pad(figure, inches.matches("\\d{1,2}") ? new Inches(Integer.parseInt(inches)) : null);
        }
        List<OrderOption> attacks = offers.attacks(figure);
        List<OrderOption> closings = offers.closings(figure, MOST_CLOSINGS);
        List<OrderOption> front = (attacks.isEmpty()
                        ? closings.stream().limit(2)
                        : attacks.stream().limit(Row.Buttons.MOST))
                .toList();
        List<Row> rows = new ArrayList<>(Row.of(buttons(front, Button.Style.MAIN)));
        List<Choice> rest = Stream.of(attacks, offers.landmarks(figure, MOST_LANDMARKS), closings)
                .flatMap(List::stream)
                .filter(offer -> !front.contains(offer))
                .map(OrderOption::choice)
                .toList();
        if (!rest.isEmpty()) {
            rows.add(new Row.Menu(
                    order.with(ControlVerbs.ORDER, "#go"),
                    attacks.size() > front.size() ? "Other attacks, or go to…" : "Go to…",
                    rest));
        }
        List<Button> last = new ArrayList<>();
        if (fight.fighter(figure).standing() && !fight.pinned(figure)) {
            last.add(Button.plain(order.with(ControlVerbs.VIEW, MOVE), "Move…"));
        }
        last.addAll(buttons(offers.hold(figure).stream().toList(), Button.Style.PLAIN));
        last.add(Button.plain(
                order.with(ControlVerbs.ORDER, new SwordMapCodec(game).write(new SwordOrder.FightOn(theirs, true))),
                "Fight on"));
        last.add(auto());
        rows.addAll(Row.of(last));
        return rows;
    }

    private List<Row> pad(FigureId figure, @Nullable Inches distance) {
        List<Choice> distances = new ArrayList<>(List.of(new Choice("A full move", MOVE, "")));
        for (int inches = 1; inches <= fight.tables().move().value(); inches++) {
            distances.add(new Choice(Words.inches(new Inches(inches)), MOVE + inches, ""));
        }
        String chosen = "Distance: " + (distance == null ? "a full move" : Words.inches(distance));
        List<Row> rows =
                new ArrayList<>(List.of(new Row.Menu(order.with(ControlVerbs.VIEW, "#distance"), chosen, distances)));
        for (List<Compass> line : PAD) {
            List<Button> buttons = new ArrayList<>();
            for (Compass direction : line) {
                buttons.add(offers.step(figure, direction, distance)
                        .map(offer -> offer.button(order, Button.Style.MAIN))
                        .orElseGet(() -> new Button(
                                order.with(ControlVerbs.VIEW, direction.letters()),
                                direction.letters(),
                                Button.Style.DISABLED)));
            }
            if (buttons.size() == 2) {
                buttons.add(1, Button.plain(order.with(ControlVerbs.VIEW, ""), "Back"));
            }
            rows.addAll(Row.of(buttons));
        }
        return rows;
    }

    private List<Button> buttons(List<OrderOption> offered, Button.Style style) {
        return offered.stream().map(offer -> offer.button(order, style)).toList();
    }

    private String up(FigureId figure) {
        return "**" + words.name(figure) + "** (" + figure + ", " + words.state(figure) + ")";
    }

    private Panel panel(String question, List<Row> rows, @Nullable FigureId up) {
        List<FigureId> toGo = toGo(up);
        String rest = toGo.isEmpty()
                ? "Last to go."
                : "Still to go: " + words.names(toGo.subList(0, Math.min(toGo.size(), MOST_NAMED)))
                        + (toGo.size() > MOST_NAMED ? "…" : ".");
        return Panel.asking(question, rows).noting(new SwordStatusText(fight).turn() + ". " + rest);
    }
}
