package montjoy.bot.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import montjoy.bot.chat.BadInput;
import montjoy.bot.competition.ClubRecord;
import montjoy.bot.log.LogEntry;
import montjoy.bot.ruleset.RuleSets;
import montjoy.bot.session.DamagedSave;
import montjoy.bot.session.Game;
import montjoy.bot.session.Profile;
import montjoy.bot.session.Seat;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Snapshots and log lines as bytes. docs/saves.md describes them. */
final class SaveFormat {
    static final int VERSION = 2;

    private static final int PROFILE_VERSION = 1;
    private static final int CLUB_VERSION = 1;

    private static final Logger LOG = LoggerFactory.getLogger(SaveFormat.class);

    private static final DefaultPrettyPrinter READABLE =
            new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter(" ", "\n"));

    private final ObjectMapper json;

    /** A game, and how many bytes of its log belong to it. */
    record Snapshot(Game game, long logLength) {}

    SaveFormat(RuleSets ruleSets) {
        json = ruleSets.json();
    }

    byte[] write(Snapshot snapshot) throws JsonProcessingException {
        ObjectNode root = json.createObjectNode().put("formatVersion", VERSION).put("logLength", snapshot.logLength());
        root.setAll(json.<ObjectNode>valueToTree(snapshot.game()));
        return json.writer(READABLE).writeValueAsBytes(root);
    }

    /** {@code where} names the save in any error. */
    Snapshot read(byte[] bytes, String where) {
        try {
            JsonNode tree = json.readTree(bytes);
            int version = tree.path("formatVersion").asInt();
            if (version > VERSION) {
                throw new DamagedSave(where + " has format " + version + ", from a newer Montjoy", false);
            }
            if (version < 1
                    || !(tree instanceof ObjectNode root)
                    || !root.path("logLength").isIntegralNumber()
                    || root.path("logLength").asLong() < 0) {
                throw new DamagedSave(where + " lacks its formatVersion or logLength", true);
            }
            long logLength = root.path("logLength").asLong();
            Game game = json.treeToValue(root.remove(List.of("formatVersion", "logLength")), Game.class);
            if (!game.seats().all().stream()
                    .map(Seat::side)
                    .allMatch(game.state().sides()::contains)) {
                throw new DamagedSave(where + " seats a player on a side that it lacks", true);
            }
            game.state().checkWhole();
            return new Snapshot(game, logLength);
        } catch (JsonProcessingException e) {
            throw new DamagedSave(where + " is damaged at " + place(e), true);
        } catch (IOException | IllegalArgumentException e) {
            throw new DamagedSave(where + ": " + e, true);
        }
    }

    /** Jackson's own message quotes the text, which may be the dice secret or a sealed order. */
    private static String place(JsonProcessingException flaw) {
        JsonLocation at = flaw.getLocation();
        if (flaw instanceof JsonMappingException wrong && !wrong.getPath().isEmpty()) {
            return wrong.getPath().stream()
                    .map(step -> requireNonNullElse(step.getFieldName(), String.valueOf(step.getIndex())))
                    .collect(Collectors.joining("/", "/", ""));
        }
        return at == null ? "its top level" : "line " + at.getLineNr() + ", column " + at.getColumnNr();
    }

    byte[] write(Profile profile) throws JsonProcessingException {
        return versioned(profile, PROFILE_VERSION);
    }

    byte[] write(ClubRecord club) throws JsonProcessingException {
        return versioned(club, CLUB_VERSION);
    }

    /** {@code where} names the club in the log. */
    ClubRecord club(byte[] bytes, String where) {
        try {
            return versioned(bytes, ClubRecord.class, CLUB_VERSION);
        } catch (IOException e) {
            throw unreadableClub(where, e);
        }
    }

    static BadInput unreadableClub(String where, IOException cause) {
        LOG.error("The club {} cannot be read, and is kept as it is: {}", where, cause.toString());
        return new BadInput(
                "This club's records cannot be read. They have been kept, and the bot's log names them for whoever runs me.");
    }

    private byte[] versioned(Object value, int version) throws JsonProcessingException {
        return json.writer(READABLE)
                .writeValueAsBytes(json.createObjectNode()
                        .put("formatVersion", version)
                        .setAll(json.<ObjectNode>valueToTree(value)));
    }

    private <T> T versioned(byte[] bytes, Class<T> type, int version) throws IOException {
        if (!(json.readTree(bytes) instanceof ObjectNode root)
                || root.path("formatVersion").asInt() != version) {
            throw new IOException("it is not of format " + version);
        }
        return json.treeToValue(root.without("formatVersion"), type);
    }

    /** {@code where} names the profile in the log. */
    Profile profile(byte[] bytes, String where) {
        try {
            return versioned(bytes, Profile.class, PROFILE_VERSION);
        } catch (IOException e) {
            throw unreadableProfile(where, e);
        }
    }

    static BadInput unreadableProfile(String where, IOException cause) {
        LOG.error("The profile {} cannot be read, and is kept as it is: {}", where, cause.toString());
        return new BadInput(
                "Your saved armies and settings cannot be read. They have been kept, and the bot's log names them for whoever runs me.");
    }

    /** The snapshot with its game changed, unless that changes nothing. */
    Optional<byte[]> amended(byte[] bytes, String where, UnaryOperator<Game> change) throws JsonProcessingException {
        Snapshot old = read(bytes, where);
        Game game = change.apply(old.game());
        return game.equals(old.game()) ? Optional.empty() : Optional.of(write(new Snapshot(game, old.logLength())));
    }

    byte[] line(LogEntry entry) throws JsonProcessingException {
        return (json.writeValueAsString(entry) + "\n").getBytes(UTF_8);
    }

    Optional<LogEntry> entry(String line) {
        try {
            return Optional.ofNullable(json.readValue(line, LogEntry.class));
        } catch (JsonProcessingException unreadable) {
            return Optional.empty();
        }
    }
}
