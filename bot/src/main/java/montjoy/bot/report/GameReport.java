package montjoy.bot.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Base64;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Upload;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.Luck;
import montjoy.bot.ruleset.PositionDelta;
import montjoy.bot.session.Game;
import montjoy.bot.text.Packed;
import montjoy.engine.dice.Sha256;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GameState;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Point;
import montjoy.engine.json.Json;

/** Fills in report.html. The page's script draws everything from one block of JSON, and sets every text as text. */
public final class GameReport {
    /** Well under Discord's 10 MiB. */
    private static final int LARGEST = 6 * Upload.MEBIBYTE;

    private static final ObjectMapper JSON = Json.mapper();
    private static final List<String> MODULES = List.of(
            "page/dom",
            "draw/plane",
            "draw/art",
            "draw/scenery",
            "draw/terrain",
            "draw/figures",
            "draw/labels",
            "draw/marks",
            "draw/scene",
            "report/report");
    private static final Pattern MODULE_SYNTAX = Pattern.compile("(?ms)^import .*?;$|^export |^ */\\*\\*.*?\\*/");
    private static final String SCRIPT = script();
    private static final String PAGE = Packed.text("/report/report.html")
            .replace("{{style}}", Packed.text("/web/dice.css") + Packed.text("/report/report.css"))
            .replace(
                    "{{hash}}",
                    Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Sha256.hex(SCRIPT.getBytes(UTF_8)))))
            .replace("{{script}}", SCRIPT);

    private final Game game;
    private final GameAdapter adapter;

    private GameReport(Game game, GameAdapter adapter) {
        this.game = game;
        this.adapter = adapter;
    }

    /** A game too long for the page shows only every second turn, or fourth, or as many as fit. */
    public static Attachment of(Game game, GameAdapter adapter, TurnHistory turnHistory) {
        return of(game, adapter, turnHistory, LARGEST);
    }

    static Attachment of(Game game, GameAdapter adapter, TurnHistory turnHistory, int largest) {
        GameReport report = new GameReport(game, adapter);
        List<TurnHistory.Turn> turns = turnHistory.turns();
        ObjectNode data = report.outline(Luck.of(adapter, turnHistory.events()));
        Attachment page;
        int every = 1;
        do {
            report.turns(turns, every, data.putArray("turns"));
            // With no "<" in it, nothing that a player typed can end the script element.
            page = Attachment.text(
                    "report.html",
                    PAGE.replace("{{data}}", JSON.valueToTree(data).toString().replace("<", "\\u003c")),
                    "The battle report");
            every *= 2;
        } while (page.bytes().length > largest && every < 2 * turns.size());
        return page;
    }

    private ObjectNode outline(Luck luck) {
        GameState state = game.state();
        ObjectNode data = JSON.createObjectNode()
                .put("title", state.title())
                .put("terms", Markup.plain(adapter.terms()))
                .put("result", Markup.plain(adapter.progress()))
                .put("commitment", game.dice().secret().commitment())
                .put("lost", adapter.lossHeading());
        ArrayNode sides = data.putArray("sides");
        for (SideId side : state.sides()) {
            ObjectNode entry = sides.addObject()
                    .put("name", side.name())
                    .put("of", adapter.losses().get(state.sides().indexOf(side)).of());
            entry.putPOJO(
                    "players",
                    game.seats().on(side).stream()
                            .map(seat -> seat.player().name())
                            .toList());
            entry.putPOJO(
                    "forces",
                    adapter.forces().of(side).stream()
                            .map(squad -> Markup.plain(adapter.forces().describe(squad)))
                            .toList());
            ArrayNode rows = entry.putArray("luck");
            luck.of(side)
                    .forEach((kind, tally) -> rows.addObject()
                            .put("what", kind)
                            .put("dice", tally.dice)
                            .put("got", tally.got)
                            .put("expected", tally.expected)
                            .put("luck", tally.luck()));
        }
        Scene scene = Scene.of(adapter);
        data.putPOJO("scene", scene).putPOJO("art", scene.artwork());
        return data;
    }

    private void turns(List<TurnHistory.Turn> turns, int every, ArrayNode out) {
        Map<FigureId, SessionEvent.Spot> changed = new LinkedHashMap<>();
        List<Integer> lost = List.of(0, 0);
        for (int i = 0; i < turns.size(); i++) {
            TurnHistory.Turn turn = turns.get(i);
            boolean last = i == turns.size() - 1;
            // The end is taken from the game itself, whatever its log may lack.
            for (SessionEvent.Stood stood : last ? List.of(PositionDelta.of(List.of(), adapter)) : turn.table()) {
                stood.figures().forEach(spot -> changed.put(spot.id(), spot));
                lost = stood.lost();
            }
            if (i % every == 0 || last) {
                ObjectNode entry = out.addObject().put("number", turn.number()).putPOJO("lost", lost);
                entry.putPOJO("story", Run.lines(adapter.tell(turn.events()).summary()));
                ArrayNode spots = entry.putArray("figures");
                changed.values().forEach(spot -> {
                    Point at = spot.at();
                    spots.addArray()
                            .add(spot.id().text())
                            .add(String.join(" ", spot.status()))
                            .addPOJO(at == null ? null : List.of(at.x(), at.y()));
                });
                changed.clear();
            }
        }
    }

    /** One script from the report's module and those that it shares with the web table. */
    private static String script() {
        return MODULES.stream()
                .map(name -> MODULE_SYNTAX
                        .matcher(Packed.text("/web/" + name + ".js"))
                        .replaceAll(""))
                .collect(joining("\n", "'use strict';\n", ""));
    }
}
