package montjoy.bot.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.Upload;
import montjoy.bot.draw.Animation;
import montjoy.bot.draw.Captions;
import montjoy.bot.draw.Icon;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.Scoreboard;
import montjoy.bot.draw.SideStyle;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.ruleset.Beat;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.PositionDelta;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.TurnStart;
import montjoy.engine.geometry.Point;

/** Turns a game's log into an animation. It runs no rule: the log has every path, and where everyone stood after each step. */
public final class Replay {
    private static final int MOST_FRAMES = 120;
    private static final int MOST_FRAMES_A_BEAT = 4;
    /** Figures times scenes. It bounds the memory that a vast game takes, whose replay then skips to its end. */
    private static final int MOST_KEPT = 1_000_000;

    private static final int LARGEST = 4 * Upload.MEBIBYTE;
    /** In hundredths of a second. */
    private static final int BEAT = 48;

    private static final int PAUSE = 250;
    /** The states in a log of a figure that lies on the table. */
    private static final Set<String> DOWN = Set.of("dead", "out", "unconscious");

    /** The table as a beat begins. */
    private record Scene(int turn, List<Integer> lost, Map<FigureId, Point> places, Set<FigureId> down, Beat beat) {}

    private final GameAdapter.OnMap game;
    private final List<Scene> scenes = new ArrayList<>();
    private final Map<FigureId, Point> places = new HashMap<>();
    private final Set<FigureId> down = new HashSet<>();
    private List<Integer> lost = List.of(0, 0);
    private int turn;

    public Replay(GameAdapter.OnMap game, TurnHistory history) {
        this.game = game;
        history.events().forEach(this::follow);
    }

    public Optional<Attachment> whole() {
        return animate(scenes, "The whole game");
    }

    /** With as much as there has been of the present turn. */
    public Optional<Attachment> lastTurn() {
        int last = game.game().turn() - (game.game().inPlay() ? 1 : 0);
        return animate(scenes.stream().filter(it -> it.turn() >= last).toList(), "Turn " + last);
    }

    private void follow(Event event) {
        if (event instanceof TurnStart start) {
            turn = start.number();
        }
        if (event instanceof SessionEvent.Stood stood) {
            stand(stood);
        }
        game.beat(event).filter(Beat::shows).ifPresent(beat -> {
            beat.moves().forEach((id, path) -> places.putIfAbsent(id, path.get(0)));
            Scene before = scenes.isEmpty() ? null : scenes.get(scenes.size() - 1);
            if (before != null && beat.together() && before.beat().together() && before.turn() == turn) {
                Map<FigureId, List<Point>> moves = new HashMap<>(before.beat().moves());
                beat.moves()
                        .forEach((id, path) -> moves.merge(
                                id,
                                path,
                                (first, then) -> Stream.concat(first.stream(), then.stream())
                                        .toList()));
                scenes.set(
                        scenes.size() - 1,
                        new Scene(turn, before.lost(), before.places(), before.down(), Beat.moving(moves, true)));
            } else if (places.size() * (long) scenes.size() < MOST_KEPT) {
                scenes.add(new Scene(turn, lost, Map.copyOf(places), Set.copyOf(down), beat));
            }
            beat.moves().forEach((id, path) -> places.put(id, path.get(path.size() - 1)));
            down.addAll(beat.falls());
        });
    }

    private void stand(SessionEvent.Stood stood) {
        lost = stood.lost();
        for (SessionEvent.Spot spot : stood.figures()) {
            places.compute(spot.id(), (id, was) -> spot.at());
            down.remove(spot.id());
            if (!Collections.disjoint(spot.status(), DOWN)) {
                down.add(spot.id());
            }
        }
    }

    private Optional<Attachment> animate(List<Scene> shown, String what) {
        return shown.isEmpty()
                ? Optional.empty()
                : Optional.of(Attachment.slow(
                        "replay.gif",
                        () -> Optional.of(gif(shown)).filter(it -> it.length < LARGEST),
                        what + " of " + Captions.shortened(game.game().title(), 100) + ", as an animation"));
    }

    private byte[] gif(List<Scene> shown) {
        stand(PositionDelta.of(List.of(), game));
        int each = Math.max(1, Math.min(MOST_FRAMES_A_BEAT, MOST_FRAMES / shown.size()));
        int every = (shown.size() + MOST_FRAMES - 1) / MOST_FRAMES;
        Map<FigureId, Animation.Token> cast = cast();
        List<Animation.Frame> frames = new ArrayList<>();
        for (int at = 0; at < shown.size(); at += every) {
            for (int step = 1; step <= each; step++) {
                frames.add(frame(cast, shown.get(at), (double) step / each, BEAT / Math.max(2, each)));
            }
        }
        frames.add(
                frame(cast, new Scene(game.game().turn(), lost, places, down, Beat.moving(Map.of(), false)), 1, PAUSE));
        List<Point> fighting = shown.stream()
                .flatMap(scene -> scene.beat().blows().stream()
                        .flatMap(it -> Stream.ofNullable(scene.places().get(it.at()))))
                .toList();
        return new Animation(
                        game.table(),
                        game.battlefield().reaching(fighting, 2, game.table().layout()))
                .gif(frames);
    }

    /** Each figure's token, at no place in particular. */
    private Map<FigureId, Animation.Token> cast() {
        Map<FigureId, Icon> icons = game.icons();
        Map<FigureId, Animation.Token> cast = new LinkedHashMap<>();
        game.game()
                .figures()
                .forEach(it -> cast.put(
                        it.id(),
                        new Animation.Token(
                                new Point(0, 0),
                                SideStyle.ofSide(game.game().sides().indexOf(it.side())),
                                requireNonNull(icons.get(it.id())),
                                game.base(it.id()).value(),
                                it.group() == null ? it.name() : "",
                                false)));
        return cast;
    }

    private Animation.Frame frame(Map<FigureId, Animation.Token> cast, Scene scene, double share, int hundredths) {
        Beat beat = scene.beat();
        List<Animation.Token> tokens = new ArrayList<>();
        cast.forEach((id, token) -> Optional.ofNullable(beat.moves().get(id))
                .map(path -> along(path, share))
                .or(() -> Optional.ofNullable(scene.places().get(id)))
                .ifPresent(at -> tokens.add(new Animation.Token(
                        at,
                        token.side(),
                        token.icon(),
                        token.base(),
                        token.name(),
                        scene.down().contains(id) || (share == 1 && beat.falls().contains(id))))));
        List<Animation.Strike> strikes = beat.blows().stream()
                .filter(it ->
                        scene.places().containsKey(it.by()) && scene.places().containsKey(it.at()))
                .map(it -> new Animation.Strike(
                        requireNonNull(scene.places().get(it.by())),
                        requireNonNull(scene.places().get(it.at())),
                        it.shot(),
                        0.85 * share))
                .toList();
        List<GameAdapter.Loss> losses = game.losses();
        return new Animation.Frame(
                new Scoreboard(
                        MapStyle.DARK,
                        "Turn " + scene.turn(),
                        IntStream.range(0, losses.size())
                                .mapToObj(i -> new Scoreboard.Score(
                                        game.game().sides().get(i).name(),
                                        "",
                                        (double) scene.lost().get(i)
                                                / Math.max(1, losses.get(i).limit()),
                                        ""))
                                .toList()),
                tokens,
                strikes,
                hundredths);
    }

    private static Point along(List<Point> path, double share) {
        double left = share
                * IntStream.range(1, path.size())
                        .mapToDouble(i -> path.get(i - 1).distanceTo(path.get(i)))
                        .sum();
        for (int i = 1; i < path.size(); i++) {
            double leg = path.get(i - 1).distanceTo(path.get(i));
            if (left < leg) {
                return path.get(i - 1).towards(path.get(i), left);
            }
            left -= leg;
        }
        return path.get(path.size() - 1);
    }
}
