package montjoy.bot.swordplay.touch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.board.Action;
import montjoy.bot.board.Board;
import montjoy.bot.board.FigureType;
import montjoy.bot.board.Gesture;
import montjoy.bot.board.Mark;
import montjoy.bot.board.Position;
import montjoy.bot.board.Sketch;
import montjoy.bot.board.Unit;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.input.OrderOption;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.OrderCodec;
import montjoy.bot.ruleset.Panel;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.bot.swordplay.orders.SwordOptions;
import montjoy.bot.swordplay.panels.SwordPanel;
import montjoy.bot.swordplay.panels.SwordPlanPanel;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.Objective;
import montjoy.engine.swordplay.model.Side;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.phases.LegalActions;
import montjoy.engine.swordplay.phases.PlannedActivation;
import montjoy.engine.swordplay.play.PostalPlans;
import montjoy.engine.swordplay.play.SwordGame;

/** A swordfight as the player of {@code theirs} can see and touch it. */
public record SwordBoard(SwordGame game, Set<FigureId> theirs) implements Board {
    private static final int MOST_LIKELY = 2;
    private static final int MOST_PLACES = 17;

    @Override
    public Position position() {
        List<FigureId> movers = movers();
        List<Unit> units = game.figures().stream()
                .filter(it -> it.at() != null)
                .map(it -> new Unit(it.name(), List.of(it.id()), note(it.id()), movers.contains(it.id()), List.of()))
                .toList();
        List<Mark> marks = new ArrayList<>(opening());
        if (game.sealsOrders()) {
            movers.forEach(it -> game.brief(it).lodged().stream()
                    .findFirst()
                    .ifPresent(plan -> marks.addAll(new SwordMove(game, it).marks(plan))));
        }
        return new Position(
                question(),
                hint(movers),
                units,
                movers.stream().findFirst().orElse(null),
                marks,
                game.sealsOrders() && !movers.isEmpty() ? Panel.readyAction(awaited()) : null,
                actions(movers));
    }

    @Override
    public Sketch inspect(FigureId figure) {
        Fight fight = game.fight();
        Fighter fighter = fight.fighter(OrderCodec.figure(game, figure.text()));
        Point at = arena().positions().get(figure);
        List<String> lines = new ArrayList<>(List.of(Words.capital(Markup.plain(new SwordWords(fight).state(figure)))
                + "."
                + (fighter.inAction() ? " Out at " + Words.count(fight.tables().woundsToGoOut(), "wound") + "." : "")));
        Inches move = fight.tables().move();
        boolean free = at != null
                && fighter.inAction()
                && PlannedActivation.free(fight, figure).accepted().isPresent();
        if (at != null && fighter.inAction() && fight.pinned(figure)) {
            lines.add("Engaged with "
                    + Words.and(fight.situation().enemiesTouching(figure).stream()
                            .map(Fighter::name)
                            .toList()) + ".");
        }
        Sketch sketch = Sketch.of(
                fighter.name(),
                lines,
                free
                        ? List.of(Mark.ring(
                                Mark.Style.REACH, requireNonNull(at), move.value(), "move " + Words.inches(move)))
                        : List.of());
        if (!movers().contains(figure) || push().isPresent()) {
            return sketch;
        }
        SwordOptions options = new SwordOptions(game.with(PostalPlans.hoped(fight, figure)));
        return sketch.offering(
                Stream.concat(options.likely(figure, MOST_LIKELY).stream(), options.hold(figure).stream())
                        .map(SwordMove::action)
                        .toList(),
                Stream.concat(
                                new LegalActions(PostalPlans.hoped(fight, figure))
                                        .attacks(figure)
                                        .map(options::byName),
                                options.landmarks(figure, MOST_PLACES).stream())
                        .map(SwordMove::action)
                        .toList());
    }

    @Override
    public Sketch preview(Gesture gesture) {
        FigureId figure = gesture.figure();
        if (!movers().contains(figure)) {
            return inspect(figure);
        }
        SwordMove move = new SwordMove(game, figure);
        return push().map(it -> move.push(it, gesture.at()))
                .or(() -> Optional.ofNullable(gesture.target())
                        .map(id -> game.fight().fighter(OrderCodec.figure(game, id.text())))
                        .filter(game.fight().fighter(figure)::opposes)
                        .map(enemy -> move.attack(
                                enemy,
                                List.of(enemy.name() + ": "
                                        + String.join(" ", inspect(enemy.id()).lines())))))
                .orElseGet(() -> move.to(gesture.at().toTenth()));
    }

    @Override
    public List<Mark> opening() {
        List<Mark> marks = new ArrayList<>();
        for (Side side : game.fight().sides()) {
            Objective aim = side.objective();
            Optional<String> place = Optional.ofNullable(
                    aim instanceof Objective.Reach reach
                            ? reach.landmark()
                            : aim instanceof Objective.Hold hold ? hold.landmark() : null);
            place.flatMap(arena().table()::landmark)
                    .ifPresent(it -> marks.add(Mark.spot(
                            Mark.Style.GOAL,
                            it.outline().centre(),
                            side.id().name() + (aim instanceof Objective.Hold ? " to hold this" : " to reach this"))));
        }
        return marks;
    }

    @Override
    public List<FigureType> figureTypes() {
        return game.fight().tables().skills().stream()
                .map(it -> new FigureType(it.name(), it.value()))
                .toList();
    }

    /** Those whom the viewer can drag now: their own who are up, or the enemy whom they are pushing. */
    private List<FigureId> movers() {
        if (!game.inPlay()) {
            return List.of();
        }
        if (game.sealsOrders()) {
            return PostalPlans.toCome(game.fight()).stream()
                    .filter(theirs::contains)
                    .toList();
        }
        return asked().filter(it -> it instanceof SwordDecision.Activation || it instanceof SwordDecision.WhoNext)
                .map(it -> it.figures().stream().filter(theirs::contains).toList())
                .orElseGet(() -> push().map(SwordDecision.Push::loser).stream().toList());
    }

    private Optional<SwordDecision> asked() {
        return game.pending()
                .filter(it -> game.inPlay()
                        && !game.sealsOrders()
                        && it.figures().stream().anyMatch(theirs::contains));
    }

    private Optional<SwordDecision.Push> push() {
        return asked().filter(SwordDecision.Push.class::isInstance).map(SwordDecision.Push.class::cast);
    }

    private String question() {
        if (!game.inPlay()) {
            return "";
        }
        if (game.sealsOrders()) {
            return Markup.plain(SwordPlanPanel.question(game));
        }
        Panel panel = game.pending()
                .orElseThrow()
                .accept(new SwordPanel(game, theirs, "", ControlId.of(ControlVerbs.ORDER, "")));
        Panel.Front front = panel.front();
        return Words.capital(Markup.plain(front == null ? panel.prompt() : front.prompt()));
    }

    private String hint(List<FigureId> movers) {
        if (movers.isEmpty()) {
            return "";
        }
        return push().isPresent()
                ? "Drag " + game.fight().fighter(movers.get(0)).name() + " the way that you push."
                : game.sealsOrders()
                        ? "Tap one of yours, and then a spot or an enemy. Then tap Ready."
                        : "Tap a spot or an enemy.";
    }

    private List<Action> actions(List<FigureId> movers) {
        if (game.sealsOrders()) {
            return awaited() ? List.of(Panel.autoAction()) : List.of();
        }
        SwordOptions options = new SwordOptions(game);
        return asked().map(decision -> {
                    List<OrderOption> answers = decision instanceof SwordDecision.Push push
                            ? options.tellingPushes(push)
                            : movers.isEmpty() ? options.answers(decision) : List.of();
                    return Stream.concat(answers.stream().map(SwordMove::action), Stream.of(Panel.autoAction()))
                            .toList();
                })
                .orElse(List.of());
    }

    private String note(FigureId figure) {
        return game.sealsOrders()
                        && theirs.contains(figure)
                        && game.fight().fighter(figure).inAction()
                ? SwordPlanPanel.intent(game, figure)
                : String.join(", ", SwordWords.conditions(game.fight().fighter(figure)));
    }

    private MeasuredArena arena() {
        return (MeasuredArena) game.fight().ground();
    }

    private boolean awaited() {
        return game.awaited().stream().anyMatch(theirs::contains);
    }
}
