package montjoy.bot.draw;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.text.Packed;
import montjoy.engine.geometry.Piece;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * The pictures and colours of the maps, for a browser to draw with.
 *
 * @param icons each icon's SVG path, 512 units square
 * @param looks each look's colours, and the address of its tile if it has one
 * @param usual the look of each kind of piece that names none
 * @param layers the kinds of piece, from the bottom up
 */
public record Artwork(
        Map<String, String> icons,
        Map<String, Look> looks,
        Map<String, String> usual,
        List<String> layers,
        List<String> sides) {
    private static final Pattern PATH = Pattern.compile(" d=\"([^\"]+)\"");

    public record Look(String colour, String edge, @Nullable String tile) {}

    /** All of it, with each tile at an address of its own. */
    public static Artwork linked() {
        return of(List.of(Icon.values()), List.of(TerrainStyle.values()), Artwork::tileAddress);
    }

    public static String tileAddress(TerrainStyle look) {
        return "tiles/" + Names.word(look) + ".png";
    }

    /** What one table needs, with its tiles inside. */
    public static Artwork packed(List<Piece> pieces, @Nullable String ground, Collection<Icon> icons) {
        return of(
                icons,
                Stream.concat(
                                Stream.of(TerrainStyle.ground(ground)),
                                pieces.stream().map(TerrainStyle::of))
                        .toList(),
                look -> "data:image/png;base64," + Base64.getEncoder().encodeToString(tile(look)));
    }

    public static byte[] tile(TerrainStyle look) {
        Headless.prepare();
        return Png.of(look.tile());
    }

    private static Artwork of(
            Collection<Icon> icons, List<TerrainStyle> looks, Function<TerrainStyle, String> address) {
        Map<String, String> paths = new TreeMap<>();
        icons.forEach(icon -> paths.computeIfAbsent(Names.word(icon), Artwork::path));
        Map<String, Look> styles = new TreeMap<>();
        looks.forEach(look -> styles.computeIfAbsent(
                Names.word(look),
                name -> new Look(hex(look.colour()), hex(look.edge()), look.plain() ? null : address.apply(look))));
        Map<String, String> usual = new TreeMap<>();
        Scenery.BOTTOM_UP.forEach(kind -> usual.put(Names.word(kind), Names.word(TerrainStyle.usual(kind))));
        return new Artwork(
                paths,
                styles,
                usual,
                Scenery.BOTTOM_UP.stream().map(Names::word).toList(),
                Stream.of(SideStyle.values()).map(it -> hex(it.colour())).toList());
    }

    private static String path(String icon) {
        return PATH.matcher(Packed.text("/icons/" + icon + ".svg"))
                .results()
                .map(it -> it.group(1))
                .collect(joining(" "));
    }

    private static String hex(Color colour) {
        return String.format(Locale.ROOT, "#%06x", colour.getRGB() & 0xFFFFFF);
    }
}
