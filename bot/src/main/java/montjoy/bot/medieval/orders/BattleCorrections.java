package montjoy.bot.medieval.orders;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import montjoy.bot.army.ArmyEntry;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.input.GeometryParser;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.medieval.reading.SelectionReader;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Corrections;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GameState;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.ActionRefusal;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.play.BattleCorrection;
import montjoy.engine.medieval.stated.FigureSelection;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * An umpire's changes to a battle. It knows only the table, and so no sealed order.
 *
 * @param shown the battle as the players see it, with the present phase's casualties counted
 */
public record BattleCorrections(Battle shown, Battle battle, Function<Battle, GameState> game, GameState whole)
        implements Corrections {
    private static final Pattern DAZED = Pattern.compile("dazed(?: for)? ?(\\d{1,2})?(?: turns?)?");
    private static final Pattern FACING = Pattern.compile("(?:^|,? )fac(?:e|ing) (.+)");
    private static final Map<String, Soldier.Mark> MARKS = Map.of(
            "routing",
            Soldier.Mark.ROUTING,
            "blown",
            Soldier.Mark.BLOWN,
            "winded",
            Soldier.Mark.BLOWN,
            "disarmed",
            Soldier.Mark.DISARMED,
            "charging",
            Soldier.Mark.CHARGING);

    @Override
    public Transition<GameState> set(String figure, String state, Dice dice) {
        FigureSelection party = party(figure);
        UnaryOperator<Soldier> change = it -> {
            Soldier next = it;
            for (String part : Corrections.parts(state)) {
                next = changed(next, part);
            }
            return next;
        };
        WorkingRoster roster = new WorkingRoster(shown.soldiers());
        // The living are meant before the fallen, and ordinary men before personalities.
        List<Soldier> changed = party.among().stream()
                .map(roster::get)
                .filter(it -> !change.apply(it).equals(it)
                        && (it.standing()
                                || party.among().size() == 1
                                || (party.count() != null && change.apply(it).standing())))
                .sorted(Comparator.comparing((Soldier it) -> !it.standing()).thenComparing(Soldier::personality))
                .limit(requireNonNullElse(party.count(), party.among().size()))
                .map(change)
                .toList();
        if (changed.size() < requireNonNullElse(party.count(), 1)) {
            throw new BadInput(
                    "That would change " + (changed.isEmpty() ? "nobody" : "only " + changed.size() + " of them")
                            + ", so nothing was done. Say how many if the fallen are to rise, as in `figure:2 pikes`.");
        }
        Soldier sample = changed.get(0);
        List<String> status = new ArrayList<>(
                sample.standing() && !roster.get(sample.id()).standing() ? List.of("back in the battle") : List.of());
        sample.conditions()
                .forEach(condition -> status.add(
                        condition == Soldier.Condition.DAZED
                                ? "dazed for " + Words.count(sample.state().daze() - 1, "more turn")
                                : BattleWords.condition(condition)));
        return told(
                BattleCorrection.set(battle, changed),
                new SessionEvent.Corrected(
                        changed.stream().map(Soldier::id).toList(),
                        status.isEmpty() ? List.of("in good order") : status,
                        null),
                " has no room to stand where he is, or is off the table. `/umpire move` him first.");
    }

    @Override
    public Transition<GameState> move(String figure, String to, Dice dice) {
        FigureSelection party = party(figure);
        Map<FigureId, Pose> poses = ((MeasuredBattlefield) battle.field()).poses();
        WorkingRoster roster = new WorkingRoster(battle.soldiers());
        List<FigureId> figures = party.among().stream()
                .filter(id -> party.among().size() == 1 || roster.get(id).standing())
                .limit(requireNonNullElse(party.count(), party.among().size()))
                .toList();
        if (figures.isEmpty()) {
            throw new BadInput("None of them is left standing. Name one by his id.");
        }
        Matcher facing = FACING.matcher(GeometryParser.fold(to));
        Optional<Bearing> turned = !facing.find()
                ? Optional.empty()
                : Optional.of(GeometryParser.direction(facing.group(1))
                        .orElseThrow(() -> new BadInput("Give the facing as in `facing ne`."))
                        .bearing());
        String where = facing.replaceFirst("");
        Point from = poses.containsKey(figures.get(0))
                ? Point.mean(figures.stream()
                        .map(id -> requireNonNull(poses.get(id)).at())
                        .toList())
                : null;
        Function<Point, Outcome<Battle>> moved = centre -> {
            Map<FigureId, Pose> places = new LinkedHashMap<>();
            for (FigureId id : figures) {
                Pose old = poses.getOrDefault(
                        id, new Pose(centre, battle.army(roster.get(id).side()).forward()));
                Point base = requireNonNullElse(from, centre);
                places.put(
                        id,
                        new Pose(
                                new Point(
                                                old.at().x() + centre.x() - base.x(),
                                                old.at().y() + centre.y() - base.y())
                                        .rounded(),
                                turned.orElse(old.facing())));
            }
            return BattleCorrection.move(battle, places);
        };
        List<Point> tried = where.isEmpty() && from != null
                ? List.of(from.rounded())
                : Corrections.places(where, from, ((MeasuredBattlefield) battle.field()).table())
                        .toList();
        Point centre = tried.stream()
                .filter(it -> moved.apply(it).accepted().isPresent())
                .findFirst()
                .orElse(tried.get(0));
        return told(
                moved.apply(centre),
                new SessionEvent.Corrected(
                        figures,
                        turned.map(it -> List.of("facing " + Names.word(Compass.nearest(it))))
                                .orElse(List.of()),
                        centre),
                " cannot stand there: his base would overlap terrain, a figure or the table's edge.");
    }

    @Override
    public List<FigureId> figures(String typed) {
        FigureSelection party = party(typed);
        Set<FigureId> serving = shown.serving();
        List<FigureId> left = party.among().stream()
                .filter(serving::contains)
                .limit(requireNonNullElse(party.count(), party.among().size()))
                .toList();
        if (left.isEmpty()) {
            throw new BadInput("None of them is left standing.");
        }
        return left;
    }

    @Override
    public Transition<GameState> add(SideId side, List<ArmyEntry> squads, @Nullable Point at) {
        return new ReinforcementList(battle, whole).add(side, squads, at);
    }

    @Override
    public List<String> states() {
        return List.of(
                "standing",
                "dead",
                "unconscious",
                "fled",
                "routing",
                "not routing",
                "dazed 2",
                "not dazed",
                "blown",
                "not blown",
                "disarmed",
                "not disarmed",
                "charging",
                "not tempted");
    }

    private FigureSelection party(String typed) {
        if (battle.moment().step() == Step.DEPLOY) {
            throw new BadInput("The armies are not on the table yet.");
        }
        return new SelectionReader(battle).find(typed);
    }

    private Soldier changed(Soldier it, String typed) {
        String part = Names.fold(typed).replace("rallied", "not routing");
        Matcher dazed = DAZED.matcher(part.replace("not dazed", "dazed 0"));
        Soldier.Mark mark = MARKS.get(part.replaceFirst("^not ", ""));
        if (mark != null || dazed.matches()) {
            return !it.standing()
                    ? it
                    : mark == null
                            ? it.withDaze(daze(Integer.parseInt(requireNonNullElse(dazed.group(1), "1"))))
                            : part.startsWith("not ")
                                    ? it.without(mark)
                                    : mark == Soldier.Mark.ROUTING
                                            ? it.with(mark).coveting(null)
                                            : it.with(mark);
        }
        return switch (part) {
            case "standing", "alive" -> it.standing() ? it : it.with(Soldier.Life.STANDING);
            case "dead", "killed" -> it.with(Soldier.Life.DEAD);
            case "unconscious" -> it.with(Soldier.Life.UNCONSCIOUS);
            case "fled" -> it.with(Soldier.Life.FLED);
            case "not tempted", "not looting" -> it.coveting(null);
            default ->
                throw new BadInput(
                        "I do not know the state " + Markup.quote(typed) + ". Try " + Words.or(states()) + ".");
        };
    }

    /** MA56: the rest of this turn, and then that many. */
    private static int daze(int turns) {
        return turns == 0 ? 0 : turns + 1;
    }

    private Transition<GameState> told(Outcome<Battle> outcome, Event corrected, String otherwise) {
        return outcome.either(next -> new Transition<>(game.apply(next), List.of(corrected)), why -> {
            throw new BadInput(
                    new BattleWords(battle).figure(requireNonNull(((ActionRefusal) why).figure())) + otherwise);
        });
    }
}
