package montjoy.bot.swordplay.orders;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Signs;
import montjoy.bot.input.OrderOption;
import montjoy.bot.narrate.Words;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Pace;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Crossing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Route;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.phases.LegalActions;
import montjoy.engine.swordplay.phases.PlannedActivation;
import montjoy.engine.swordplay.play.PushStyle;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.SwordOrder;
import org.jspecify.annotations.Nullable;

/** Sword Play's legal actions in words, with their distances, risks and odds. */
public final class SwordOptions {
    private final SwordGame game;
    private final Fight fight;
    private final LegalActions choices;
    private final SwordWords words;

    public SwordOptions(SwordGame game) {
        this.game = game;
        fight = game.fight();
        choices = new LegalActions(fight);
        words = new SwordWords(fight);
    }

    public List<OrderOption> attacks(FigureId figure) {
        return choices.attacks(figure).map(this::activation).toList();
    }

    /** The few likeliest ways to spend the figure's go, in the fewest words: its best attacks, or else the way to the nearest enemies. */
    public List<OrderOption> likely(FigureId figure, int most) {
        return likeliest(figure, most)
                .map(option -> {
                    String risk = risky(option) ? " " + Signs.WARNING : "";
                    String label =
                            label(option, id -> Markup.oneLine(fight.fighter(id).name()));
                    return option.action() instanceof SwordAction.Attack
                            ? activation(option)
                                    .worded(label, Words.percent(option.plan().throwsThatWin(fight), 36) + risk)
                            : activation(option).worded(label + risk, "");
                })
                .toList();
    }

    /** Whether the way to any of the {@link #likely} crosses an obstacle or a drop. */
    public boolean likelyRisks(FigureId figure, int most) {
        return likeliest(figure, most).anyMatch(SwordOptions::risky);
    }

    private Stream<LegalActions.Option> likeliest(FigureId figure, int most) {
        List<LegalActions.Option> attacks = choices.attacks(figure)
                .sorted(Comparator.comparingLong(it -> -it.plan().throwsThatWin(fight)))
                .limit(most)
                .toList();
        return attacks.isEmpty() ? choices.closings(figure).limit(most) : attacks.stream();
    }

    private static boolean risky(LegalActions.Option option) {
        Route route = option.plan().route();
        return route != null && !route.crossings().isEmpty();
    }

    /** The usual push, and one for each other thing that a push could do. */
    public List<OrderOption> tellingPushes(SwordDecision.Push asked) {
        Map<String, OrderOption> ways = new LinkedHashMap<>();
        for (SwordAction action : choices.push(asked)) {
            Bearing bearing = ((SwordAction.Push) action).bearing();
            String effect = fight.situation().push(asked.loser(), bearing, asked.push()).crossings().stream()
                    .findFirst()
                    .map(it -> (it.kind() == Crossing.Kind.JUMP ? " off " : " into ") + Words.the(it.what()))
                    .orElse(PushStyle.CORNER.servedBy(fight, asked, bearing) ? " into a corner" : "");
            boolean usual = bearing.equals(PushStyle.BACK.aim(fight, asked));
            if (usual || !effect.isEmpty()) {
                OrderOption way = of(action).worded(effect.isEmpty() ? "Push back" : "Push" + effect, "");
                ways.merge(effect, way, (first, later) -> usual ? later : first);
            }
        }
        return List.copyOf(ways.values());
    }

    public List<OrderOption> closings(FigureId figure, int most) {
        return choices.closings(figure).limit(most).map(this::activation).toList();
    }

    public List<OrderOption> landmarks(FigureId figure, int most) {
        return choices.landmarks(figure).limit(most).map(this::activation).toList();
    }

    public Optional<OrderOption> step(FigureId figure, Compass direction, @Nullable Inches distance) {
        return choices.legal(new SwordAction.Move(figure, new Destination.Step(direction, distance)))
                .map(this::activation)
                .findFirst();
    }

    public Optional<OrderOption> hold(FigureId figure) {
        return choices.legal(new SwordAction.Hold(figure)).map(this::activation).findFirst();
    }

    /** Every answer to a decision. */
    public List<OrderOption> answers(SwordDecision decision) {
        return decision.accept(choices).stream().map(this::of).toList();
    }

    /** Every way to spend the figure's activation, as things stand. */
    public List<OrderOption> activations(FigureId figure) {
        return answers(new SwordDecision.Activation(figure));
    }

    public OrderOption of(SwordAction action) {
        return action.accept(new SwordAction.Visitor<>() {
            @Override
            public OrderOption goNext(SwordAction.GoNext next) {
                return offer(action, words.tag(next.figure()) + " goes next", "", words.state(next.figure()));
            }

            @Override
            public OrderOption hold(SwordAction.Hold hold) {
                return planned(hold);
            }

            @Override
            public OrderOption move(SwordAction.Move move) {
                return planned(move);
            }

            @Override
            public OrderOption attack(SwordAction.Attack attack) {
                return planned(attack);
            }

            @Override
            public OrderOption swap(SwordAction.Swap swap) {
                return offer(action, swap.yes() ? "Swap places" : "No swap", "", "");
            }

            @Override
            public OrderOption push(SwordAction.Push push) {
                SwordDecision.Push asked =
                        (SwordDecision.Push) requireNonNull(fight.turn().pending());
                boolean straight = push.bearing().equals(fight.situation().away(asked.loser(), asked.figure()));
                String way = push.bearing().equals(PushStyle.BACK.aim(fight, asked))
                        ? "back"
                        : straight
                                ? "straight back"
                                : Compass.nearest(push.bearing()).letters();
                Route route = fight.situation().push(asked.loser(), push.bearing(), asked.push());
                return offer(action, "Push " + way, brief(route), detail(route));
            }

            @Override
            public OrderOption followUp(SwordAction.FollowUp follow) {
                return offer(action, follow.yes() ? "Follow up" : "No follow-up", "", "");
            }
        });
    }

    private OrderOption planned(SwordAction action) {
        return activation(choices.legal(action).findFirst().orElseThrow());
    }

    /** For a page, where figures go by their names alone. */
    public OrderOption byName(LegalActions.Option option) {
        OrderOption tagged = activation(option);
        return tagged.worded(label(option, id -> fight.fighter(id).name()), tagged.brief());
    }

    private OrderOption activation(LegalActions.Option option) {
        SwordAction action = option.action();
        PlannedActivation plan = option.plan();
        Route route = plan.route();
        List<String> brief = new ArrayList<>(route == null ? List.of() : List.of(brief(route)));
        List<String> detail = new ArrayList<>(route == null ? List.of() : List.of(detail(route)));
        if (plan.target() != null) {
            String odds = Words.percent(plan.throwsThatWin(fight), 36);
            brief.add(action instanceof SwordAction.Move ? "attacks " + plan.target() : odds);
            detail.add(odds + " to win" + (action instanceof SwordAction.Move ? " against " + plan.target() : ""));
        }
        if (action instanceof SwordAction.Move move && move.to() instanceof Destination.Figure other) {
            String away = fight.situation().gap(action.figure(), other.id()) + "″ away";
            brief.set(0, away + warning(requireNonNull(route)));
            detail.set(0, away + ", moves " + detail.get(0));
        }
        return offer(action, label(option, words::tag), String.join(" · ", brief), String.join(", ", detail));
    }

    private String label(LegalActions.Option option, Function<FigureId, String> name) {
        if (option.action() instanceof SwordAction.Attack attack) {
            return (!attack.leap() ? "Attack " : option.plan().swings() ? "Swing at " : "Leap at ")
                    + name.apply(attack.target());
        }
        if (!(option.action() instanceof SwordAction.Move move)) {
            return "Hold";
        }
        return move.to() instanceof Destination.Figure other
                ? "Close on " + name.apply(other.id())
                : move.to() instanceof Destination.Step step
                        ? step.direction().letters()
                        : move.to() instanceof Destination.Spot
                                ? "Move here"
                                : move.to() instanceof Destination.Towards
                                        ? "Head this way"
                                        : "Go to " + words.place(move.to());
    }

    private OrderOption offer(SwordAction action, String label, String brief, String detail) {
        return new OrderOption(
                label,
                brief,
                detail,
                new SwordMapCodec(game)
                        .write(new SwordOrder.Act(
                                List.of(action), action instanceof SwordAction.Attack && game.pace() == Pace.STANDARD)),
                new SwordActionCodec(fight).typed(action));
    }

    private static String brief(Route route) {
        return route.length() + "″" + warning(route);
    }

    private static String warning(Route route) {
        return route.crossings().isEmpty()
                ? ""
                : " · " + Signs.WARNING + " " + Words.count(route.crossings().size(), "roll");
    }

    private static String detail(Route route) {
        List<String> risks = route.crossings().stream()
                .map(it -> SwordWords.crossing(it.kind(), it.what()))
                .toList();
        return route.length() + "″"
                + (risks.isEmpty() ? "" : ", " + Signs.WARNING + " must roll to " + Words.and(risks));
    }
}
