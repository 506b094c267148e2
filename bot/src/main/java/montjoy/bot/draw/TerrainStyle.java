package montjoy.bot.draw;

import static java.util.Objects.requireNonNullElse;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import montjoy.engine.geometry.Piece;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** How a scenario's {@code look} is drawn. Ground is pale, so that figures and labels stand out from it. */
public enum TerrainStyle {
    GRASS(0xB9CF8F, Texture.TUFTS),
    EARTH(0xD8C49B, Texture.PEBBLES),
    PATH(0xE3D4AC, Texture.PEBBLES),
    BOARDS(0xDDBF8E, Texture.PLANKS),
    COBBLES(0xC9C6BC, Texture.COBBLES),
    STONE(0xCFCBC0, Texture.FLAGS),
    WATER(0x7FB2CB, Texture.WAVES),
    WOODS(0x86AE6A, Texture.CANOPY),
    MUD(0xB39B78, Texture.WAVES),
    DITCH(0x8A7355, Texture.PLAIN),
    CROPS(0xD9CC7A, Texture.FURROWS),
    STAKES(0x6E4522, Texture.PLAIN),
    WALL(0x756C62, Texture.BRICKS),
    LOW_WALL(0xA9A194, Texture.BRICKS),
    BUILDING(0xA9806A, Texture.SHINGLES),
    HEARTH(0x756C62, Texture.BRICKS),
    WELL(0xA9A194, Texture.PLAIN),
    TREE(0x4C7F42, Texture.PLAIN),
    HEDGE(0x5F9147, Texture.PLAIN),
    TABLE(0x96653A, Texture.PLAIN),
    BENCH(0xA87848, Texture.PLAIN),
    BARREL(0xB07F45, Texture.PLAIN),
    CRATE(0xC29A5B, Texture.PLAIN);

    private static final Map<TerrainStyle, BufferedImage> TILES = new ConcurrentHashMap<>();

    private final int rgb;
    private final Texture texture;

    TerrainStyle(int rgb, Texture texture) {
        this.rgb = rgb;
        this.texture = texture;
    }

    public static Optional<TerrainStyle> named(@Nullable String name) {
        String folded = Names.fold(requireNonNullElse(name, ""));
        return Arrays.stream(values())
                .filter(look -> Names.fold(look.name()).equals(folded))
                .findFirst();
    }

    public static TerrainStyle of(Piece piece) {
        return named(piece.look()).orElseGet(() -> usual(piece.kind()));
    }

    static TerrainStyle ground(@Nullable String look) {
        return named(look).orElse(EARTH);
    }

    static TerrainStyle usual(Piece.Kind kind) {
        return switch (kind) {
            case WALL -> WALL;
            case IMPASSABLE -> WATER;
            case COVER -> WOODS;
            case OBSTACLE -> BENCH;
            case PLATFORM, STAIRS, NARROWS -> STONE;
            case SWING, AREA -> PATH;
        };
    }

    public Color colour() {
        return new Color(rgb);
    }

    public Color edge() {
        return MapStyle.mix(colour(), MapStyle.DARK, 0.65);
    }

    void cover(Graphics2D g, Shape shape) {
        if (plain()) {
            MapStyle.fill(g, shape, colour());
            return;
        }
        BufferedImage tile = tile();
        Graphics2D within = (Graphics2D) g.create();
        within.clip(shape);
        var box = within.getClipBounds();
        for (int x = box.x; x < box.x + box.width; x += Texture.TILE) {
            for (int y = box.y; y < box.y + box.height; y += Texture.TILE) {
                within.drawImage(tile, x, y, null);
            }
        }
        within.dispose();
    }

    boolean plain() {
        return texture == Texture.PLAIN;
    }

    BufferedImage tile() {
        return TILES.computeIfAbsent(this, look -> texture.tile(colour()));
    }
}
