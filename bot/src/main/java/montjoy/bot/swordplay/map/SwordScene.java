package montjoy.bot.swordplay.map;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.chat.Signs;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Headline;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.Scoreboard;
import montjoy.bot.draw.SideStyle;
import montjoy.bot.draw.Window;
import montjoy.bot.narrate.Words;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.engine.game.Event;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain.Feature;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.Objective;
import montjoy.engine.swordplay.model.Side;
import montjoy.engine.swordplay.model.SwordDecision;

/** What a map of a fight shows, whether it is then drawn, typed or described. */
record SwordScene(Fight fight, MeasuredArena board, List<SwordTrail> trails, List<Feature> objectives, Window window) {

    /** In inches. A table no larger is never cropped, so that its frame stays still. */
    private static final double SHOWN_WHOLE = 24;

    static SwordScene of(Fight fight, List<Event> recent, Focus focus) {
        if (!(fight.ground() instanceof MeasuredArena board)) {
            throw new IllegalArgumentException("this fight has no table to draw");
        }
        List<SwordTrail> trails = SwordTrail.latest(recent, fight.turn().number()).stream()
                // A move is news for a turn, and then clutter.
                .filter(trail -> trail.turn() >= fight.turn().number() - 1)
                .toList();
        List<Feature> objectives = fight.sides().stream()
                .flatMap(side -> Stream.ofNullable(ObjectiveCaption.of(side).landmark()))
                .distinct()
                .flatMap(name -> board.table().landmark(name).stream())
                .toList();
        Layout layout = board.table().layout();
        List<Point> action = new ArrayList<>();
        fight.roster().inAction().forEach(fighter -> action.add(board.at(fighter.id())));
        trails.forEach(trail -> action.addAll(trail.path()));
        objectives.forEach(
                feature -> action.addAll(feature.outline().bounds().outline().points()));
        return new SwordScene(
                fight,
                board,
                trails,
                objectives,
                Window.of(
                        layout,
                        focus,
                        Math.max(layout.width().value(), layout.depth().value()) <= SHOWN_WHOLE ? List.of() : action));
    }

    /** The living and the fallen, in the roster's order. */
    List<Fighter> inView() {
        return fight.roster().all().stream()
                .filter(fighter -> onTable(fighter) && window.shows(board.at(fighter.id())))
                .toList();
    }

    boolean onTable(Fighter fighter) {
        return board.positions().containsKey(fighter.id());
    }

    boolean awaited(Fighter fighter) {
        SwordDecision pending = fight.turn().pending();
        return pending != null && pending.figures().contains(fighter.id());
    }

    SideStyle sideStyle(SideId side) {
        return SideStyle.ofSide(fight.sides().indexOf(fight.side(side)));
    }

    Scoreboard score(List<Scoreboard.Tally> tallies) {
        return new Scoreboard(
                MapStyle.DARK,
                status(),
                IntStream.range(0, tallies.size())
                        .mapToObj(i -> {
                            Side side = fight.sides().get(i);
                            return tallies.get(i)
                                    .score(
                                            side.id(),
                                            Words.count(tallies.get(i).lost(), "wound")
                                                    + (side.objective() instanceof Objective.Hold hold
                                                            ? Signs.ASIDE + "held " + side.turnsHeld() + "/"
                                                                    + hold.turns()
                                                            : ""));
                        })
                        .toList());
    }

    /** The turn, or the result. */
    String status() {
        return Headline.of(fight.verdict(), fight.turn().number(), fight.terms().turnLimit(), "Set-up");
    }

    /** Such as "2 wounds, prone"; empty for a figure with nothing amiss. */
    static String state(Fighter fighter) {
        return String.join(", ", SwordWords.conditions(fighter));
    }

    static String skill(Fighter fighter) {
        return (fighter.skill() < 0 ? "" : "+") + fighter.skill();
    }
}
