package montjoy.bot.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.draw.Artwork;
import montjoy.bot.draw.TerrainStyle;
import montjoy.bot.text.Packed;

/** The page's own files, and the artwork that it draws with. None of them tells anything of a game. */
final class PageFiles {
    private static final Pattern FILE = Pattern.compile("(?:[a-z]+/)?[a-z-]+\\.(html|js|css|svg)");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    private PageFiles() {}

    static void serve(Context context) {
        String path = context.path().equals("/") ? "index.html" : context.path().substring(1);
        context.header("Cache-Control", "no-cache");
        Matcher file = FILE.matcher(path);
        if (path.equals("art.json")) {
            context.contentType("application/json").result(WebAnswer.bytes(Artwork.linked()));
        } else if (file.matches() && PageFiles.class.getResource("/web/" + path) != null) {
            context.contentType(TYPES.get(file.group(1)) + "; charset=utf-8")
                    .result(Packed.text("/web/" + path).getBytes(UTF_8));
        } else {
            TerrainStyle look = Stream.of(TerrainStyle.values())
                    .filter(it -> path.equals(Artwork.tileAddress(it)))
                    .findFirst()
                    .orElseThrow(() -> new WebRefusal(404, "There is no such page."));
            context.header("Cache-Control", "max-age=86400")
                    .contentType("image/png")
                    .result(Artwork.tile(look));
        }
    }
}
