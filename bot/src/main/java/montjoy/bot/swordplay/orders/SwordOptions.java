package montjoy.bot.swordplay.orders;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import montjoy.bot.chat.Signs;
import montjoy.bot.input.OrderOption;
import montjoy.bot.narrate.Words;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Compass;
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

    private OrderOption of(SwordAction action) {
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
        String label;
        if (action instanceof SwordAction.Attack attack) {
            label = (!attack.leap() ? "Attack " : plan.swings() ? "Swing at " : "Leap at ")
                    + words.tag(attack.target());
        } else if (!(action instanceof SwordAction.Move move)) {
            label = "Hold";
        } else if (move.to() instanceof Destination.Figure other) {
            String away = fight.situation().gap(action.figure(), other.id()) + "″ away";
            brief.set(0, away + warning(requireNonNull(route)));
            detail.set(0, away + ", moves " + detail.get(0));
            label = "Close on " + words.tag(other.id());
        } else {
            label = move.to() instanceof Destination.Step step
                    ? step.direction().letters()
                    : "Go to " + words.place(move.to());
        }
        return offer(action, label, String.join(" · ", brief), String.join(", ", detail));
    }

    private OrderOption offer(SwordAction action, String label, String brief, String detail) {
        return new OrderOption(
                label,
                brief,
                detail,
                new SwordMapCodec(game).write(SwordOrder.Act.of(action)),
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
