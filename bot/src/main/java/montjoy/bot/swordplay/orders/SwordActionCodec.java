package montjoy.bot.swordplay.orders;

import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import montjoy.bot.ruleset.NameCodes;
import montjoy.bot.ruleset.OrderCodec;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Point;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.phases.PlannedActivation;
import montjoy.engine.swordplay.play.PostalPlans;
import montjoy.engine.swordplay.play.PushStyle;

/** The codes of one figure's actions on a map, without the figure. */
record SwordActionCodec(Fight fight) {
    private static final Pattern ATTACK = Pattern.compile("(attack|leap at|swing at) (\\w+)");
    private static final Pattern STEP = Pattern.compile("move (?:(\\d{1,4}(?:\\.\\d)?) )?([NESW]{1,2})");
    private static final Pattern POINT =
            Pattern.compile("(move to|head for) (-?\\d{1,4}\\.\\d{1,3}),(-?\\d{1,4}\\.\\d{1,3})");
    private static final Pattern BEARING = Pattern.compile("push (\\d{1,3}\\.\\d{1,3})");
    static final String GO_TO = "go to";
    private static final String CLOSE_ON = "close on ";
    private static final String PUSH = "push ";
    private static final String BACK = "back";
    private static final String STRAIGHT = "straight back";

    String write(SwordAction action) {
        if (action instanceof SwordAction.Move move && move.to() instanceof Destination.Spot spot) {
            return "move to " + spot.point().x() + "," + spot.point().y();
        }
        if (action instanceof SwordAction.Move move && move.to() instanceof Destination.Towards towards) {
            return "head for " + towards.point().x() + "," + towards.point().y();
        }
        String code = write(action, FigureId::text, landmarks()::write);
        return action instanceof SwordAction.Push push
                        && !read(push.figure(), code, FigureId::new).equals(push)
                ? PUSH + push.bearing().degrees()
                : code;
    }

    /** The same with whole names, and the figure's own first, as it can be typed. */
    String typed(SwordAction action) {
        Function<FigureId, String> name = id -> fight.fighter(id).name();
        return name.apply(action.figure()) + " " + typed(action, name);
    }

    /** Without the figure's own name. Unlike a code, it can have a point or a bearing. */
    String typed(SwordAction action, Function<FigureId, String> name) {
        if (action instanceof SwordAction.Move move && move.to() instanceof Destination.Spot spot) {
            return "move to "
                    + (spot.point().equals(spot.point().toTenth())
                            ? spot.point()
                            : spot.point().x() + "," + spot.point().y());
        }
        return action instanceof SwordAction.Move move && move.to() instanceof Destination.Towards towards
                ? GO_TO + " " + towards.point()
                : write(action, name, landmarks()::whole);
    }

    private String write(SwordAction action, Function<FigureId, String> name, BinaryOperator<String> place) {
        return action.accept(new SwordAction.Visitor<>() {
            @Override
            public String goNext(SwordAction.GoNext next) {
                return "next";
            }

            @Override
            public String hold(SwordAction.Hold hold) {
                return "hold";
            }

            @Override
            public String move(SwordAction.Move move) {
                if (move.to() instanceof Destination.Step step) {
                    return "move " + (step.distance() == null ? "" : step.distance() + " ")
                            + step.direction().letters();
                }
                if (move.to() instanceof Destination.Landmark landmark) {
                    return place.apply(GO_TO, landmark.name());
                }
                if (move.to() instanceof Destination.Figure other) {
                    return CLOSE_ON + name.apply(other.id());
                }
                throw new IllegalArgumentException("a move to a point is written by the caller");
            }

            @Override
            public String attack(SwordAction.Attack attack) {
                return (!attack.leap() ? "attack " : swings(attack) ? "swing at " : "leap at ")
                        + name.apply(attack.target());
            }

            @Override
            public String swap(SwordAction.Swap swap) {
                return swap.yes() ? "swap" : "no swap";
            }

            @Override
            public String push(SwordAction.Push push) {
                return PUSH
                        + (push.bearing().equals(back(false))
                                ? BACK
                                : push.bearing().equals(back(true))
                                        ? STRAIGHT
                                        : Compass.nearest(push.bearing()).letters());
            }

            @Override
            public String followUp(SwordAction.FollowUp follow) {
                return follow.yes() ? "follow up" : "no follow up";
            }
        });
    }

    /** {@code figures} finds a figure by its id. */
    SwordAction read(FigureId figure, String code, Function<String, FigureId> figures) {
        Matcher attack = ATTACK.matcher(code);
        Matcher step = STEP.matcher(code);
        if (attack.matches()) {
            return new SwordAction.Attack(
                    figure, figures.apply(attack.group(2)), !attack.group(1).equals("attack"));
        }
        if (step.matches()) {
            return new SwordAction.Move(
                    figure,
                    new Destination.Step(
                            direction(step.group(2)), step.group(1) == null ? null : OrderCodec.inches(step.group(1))));
        }
        Matcher point = POINT.matcher(code);
        if (point.matches()) {
            Point to = new Point(Double.parseDouble(point.group(2)), Double.parseDouble(point.group(3)));
            return new SwordAction.Move(
                    figure, point.group(1).equals("move to") ? new Destination.Spot(to) : new Destination.Towards(to));
        }
        Matcher bearing = BEARING.matcher(code);
        if (bearing.matches()) {
            return new SwordAction.Push(figure, new Bearing(Double.parseDouble(bearing.group(1))));
        }
        if (code.startsWith(GO_TO)) {
            return new SwordAction.Move(
                    figure, new Destination.Landmark(landmarks().read(code.substring(GO_TO.length()))));
        }
        if (code.startsWith(CLOSE_ON)) {
            return new SwordAction.Move(
                    figure, new Destination.Figure(figures.apply(code.substring(CLOSE_ON.length()))));
        }
        if (code.startsWith(PUSH)) {
            return new SwordAction.Push(
                    figure,
                    code.equals(PUSH + BACK) || code.equals(PUSH + STRAIGHT)
                            ? back(code.equals(PUSH + STRAIGHT))
                            : direction(code.substring(PUSH.length())).bearing());
        }
        SwordAction[] plain = {
            new SwordAction.GoNext(figure),
            new SwordAction.Hold(figure),
            new SwordAction.Swap(figure, true),
            new SwordAction.Swap(figure, false),
            new SwordAction.FollowUp(figure, true),
            new SwordAction.FollowUp(figure, false)
        };
        return OrderCodec.constant(plain, this::write, code);
    }

    private boolean swings(SwordAction.Attack attack) {
        return PlannedActivation.of(PostalPlans.hoped(fight, attack.figure()), attack)
                .accepted()
                .filter(PlannedActivation::swings)
                .isPresent();
    }

    private Bearing back(boolean straight) {
        if (!(fight.turn().pending() instanceof SwordDecision.Push push)) {
            throw OrderCodec.unknown();
        }
        return straight ? fight.situation().away(push.loser(), push.figure()) : PushStyle.BACK.aim(fight, push);
    }

    private NameCodes landmarks() {
        return new NameCodes(
                fight.situation().landmarks(),
                name -> Character.isUpperCase(name.codePointAt(0)) || name.startsWith("the ") ? name : "the " + name);
    }

    private static Compass direction(String letters) {
        return OrderCodec.constant(Compass.values(), Compass::letters, letters);
    }
}
