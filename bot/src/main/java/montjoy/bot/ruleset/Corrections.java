package montjoy.bot.ruleset;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.army.ArmyEntry;
import montjoy.bot.chat.BadInput;
import montjoy.bot.input.GeometryParser;
import montjoy.bot.input.Lookup;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GameState;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import org.jspecify.annotations.Nullable;

/** An umpire's changes, as typed. Each refuses by {@link BadInput}, and begins its events with what was corrected. */
public interface Corrections {
    Transition<GameState> set(String figure, String state, Dice dice);

    /** Only on a map. */
    Transition<GameState> move(String figure, String to, Dice dice);

    /** The figure, or those of a group, that the text names. */
    default List<FigureId> figures(String typed) {
        throw new BadInput("These rules have no such thing.");
    }

    /** Reinforcements, who on a map come on {@code at} that point. */
    default Transition<GameState> add(SideId side, List<ArmyEntry> squads, @Nullable Point at) {
        throw new BadInput("These rules have no reinforcements.");
    }

    /** Examples of what a state can be. */
    List<String> states();

    /** "2 wounds, prone" is two things. */
    static List<String> parts(String state) {
        return Pattern.compile("[,;]| and ")
                .splitAsStream(state)
                .map(String::strip)
                .filter(it -> !it.isEmpty())
                .toList();
    }

    /** A point, a distance and a direction from {@code from}, or the middle of a landmark. */
    static Point place(String folded, @Nullable Point from, Terrain table) {
        return exact(folded, from)
                .orElseGet(() -> {
                    Lookup<Terrain.Feature> landmarks = Lookup.of(
                            "landmark", table.landmarks(), it -> it.piece().label());
                    String name = landmarks.knows(folded)
                            ? folded
                            : folded.replaceFirst("^(?:(?:at|by|to|on|in) )?(?:the )?", "");
                    if (table.landmarks().isEmpty() || folded.matches("[-\\d(.].*")) {
                        throw new BadInput("Give a point such as `12,8`, a landmark, or a step such as `2 north`.");
                    }
                    return landmarks.find(name).outline().centre();
                })
                .rounded();
    }

    /** Where to try in turn: an exact place alone, or a landmark's middle and then further and further out. */
    static Stream<Point> places(String folded, @Nullable Point from, Terrain table) {
        Point centre = place(folded, from, table);
        return exact(folded, from).isPresent()
                ? Stream.of(centre)
                : IntStream.rangeClosed(0, 16)
                        .boxed()
                        .flatMap(ring -> new Bearing(0)
                                .fan(30, ring == 0 ? 0 : 180).stream()
                                        .map(it -> centre.step(it, ring / 2.0).rounded()));
    }

    private static Optional<Point> exact(String folded, @Nullable Point from) {
        return GeometryParser.point(folded)
                .or(() -> GeometryParser.heading(folded)
                        .filter(heading -> heading.distance() != null && from != null)
                        .map(heading -> requireNonNull(from)
                                .step(
                                        heading.direction().bearing(),
                                        requireNonNull(heading.distance()).value())));
    }
}
