package montjoy.bot.export;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.chat.Markup;
import montjoy.bot.log.LogEntry;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.narrate.DiceStatsText;
import montjoy.bot.narrate.Words;
import montjoy.engine.dice.CommittedDice;
import montjoy.engine.dice.DiceSecret;
import montjoy.engine.dice.Throw;
import montjoy.engine.json.Json;
import org.jspecify.annotations.Nullable;

/** What comes of recomputing an export's dice, as docs/dice.md describes. */
public final class DiceAudit {
    private static final ObjectMapper JSON = Json.mapper();

    private final Export.Rolls rolls;
    private final long[] faces = new long[6];
    private @Nullable String fault;
    private long checked;
    private long beforeImport;
    private long byPlayers;
    private final List<Long> stepsByPlayers = new ArrayList<>();

    /** The faces that have been thrown and not yet told. Those asked of the players are told only once they are all in. */
    private final Map<Integer, Integer> spare = new HashMap<>();

    private DiceAudit(Export.Rolls rolls) {
        this.rolls = rolls;
    }

    public static DiceAudit of(Export export) {
        DiceAudit proof = new DiceAudit(export.dice());
        List<LogEntry> log = export.log();
        int start = IntStream.range(0, log.size())
                .filter(i -> posted(log.get(i)).isPresent())
                .max()
                .orElse(0);
        List<LogEntry> own = log.subList(start, log.size());
        log.forEach(proof::count);
        log.subList(0, start)
                .forEach(entry -> proof.beforeImport += entry.dice().size());
        DiceSecret secret = export.dice().secret();
        if (secret != null) {
            proof.checkCommitment(secret, own);
            CommittedDice dice = new CommittedDice(secret, export.dice().salts(), 0);
            own.forEach(entry -> proof.check(entry, dice));
            proof.require(
                    proof.checked == export.dice().count(),
                    "Die " + (proof.checked + 1) + " is missing: the game threw "
                            + export.dice().count() + ".");
        }
        return proof;
    }

    /** False too while the secret is not yet shown. */
    public boolean holds() {
        return fault == null && rolls.secret() != null;
    }

    /** Markdown. */
    public String text() {
        List<String> lines = new ArrayList<>(List.of(
                rolls.secret() == null
                        ? "The dice can be checked once the game is over, and its secret shown."
                        : fault != null
                                ? "**The dice do not hold.** " + fault
                                : "**The dice hold.** I recomputed " + Words.dice((int) checked)
                                        + " from the secret, and none is altered or missing.",
                "Commitment: " + Markup.code(rolls.commitment()),
                "Compare that with the one posted when the game was " + (beforeImport > 0 ? "imported." : "set up.")));
        if (byPlayers > 0) {
            lines.add("Cannot be proved: " + byPlayers + " thrown by players, at "
                    + (stepsByPlayers.size() == 1 ? "step " : "steps ")
                    + Markup.shorten(
                            stepsByPlayers.stream().map(String::valueOf).collect(joining(", ")), 200) + " of the log.");
        }
        if (beforeImport > 0) {
            lines.add("Cannot be proved: the first " + beforeImport + ", thrown before the game was imported.");
        }
        lines.add("The bot's six-sided dice: "
                + DiceStatsText.chart(Arrays.stream(faces).boxed().toList()));
        return String.join("\n", lines);
    }

    public Map<String, Object> facts() {
        return Map.of(
                "holds",
                holds(),
                "commitment",
                rolls.commitment(),
                "checked",
                checked,
                "byPlayers",
                byPlayers,
                "beforeImport",
                beforeImport,
                "faces",
                Arrays.stream(faces).boxed().toList());
    }

    private static Optional<String> posted(LogEntry entry) {
        return entry.events().stream()
                .flatMap(event -> event instanceof SessionEvent.Opened opened
                        ? Stream.of(opened.commitment())
                        : event instanceof SessionEvent.Imported imported
                                ? Stream.of(imported.commitment())
                                : Stream.empty())
                .findFirst();
    }

    private void count(LogEntry entry) {
        entry.dice().stream()
                .filter(die -> die.sides() == 6 && die.face() >= 1 && die.face() <= 6)
                .forEach(die -> faces[die.face() - 1]++);
        int theirs = theirs(entry).size();
        byPlayers += theirs;
        if (theirs > 0) {
            stepsByPlayers.add(entry.revision());
        }
    }

    private void checkCommitment(DiceSecret secret, List<LogEntry> log) {
        require(secret.commitment().equals(rolls.commitment()), "The secret does not match the commitment.");
        require(
                !log.isEmpty() && posted(log.get(0)).equals(Optional.of(rolls.commitment())),
                "The log does not open with that commitment.");
        List<String> salts = log.stream()
                .flatMap(entry -> entry.events().stream())
                .flatMap(event ->
                        event instanceof SessionEvent.Joined joined ? Stream.ofNullable(joined.salt()) : Stream.empty())
                .toList();
        require(salts.equals(rolls.salts()), "The salts are not those that the players gave.");
    }

    private void check(LogEntry entry, CommittedDice dice) {
        for (CommittedDice.Thrown die : entry.dice()) {
            require(
                    die.number() == checked + 1 && rolls.commitment().equals(entry.commitment()),
                    "Die " + (checked + 1) + " is missing.");
            require(fault != null || die.sides() >= 1, "Die " + die.number() + " has no sides.");
            if (fault != null) {
                return;
            }
            int face = dice.roll(die.sides());
            require(
                    face == die.face(),
                    "Die " + die.number() + " was altered: the log has " + die.face() + ", and the secret gives " + face
                            + ".");
            checked++;
        }
        // The faces that the story tells must be those that were thrown.
        Stream.concat(
                        entry.dice().stream().filter(die -> die.sides() == 6).map(CommittedDice.Thrown::face),
                        theirs(entry).stream())
                .forEach(face -> spare.merge(face, 1, Integer::sum));
        List<Integer> told = new ArrayList<>();
        entry.events().stream()
                .filter(event -> !(event instanceof SessionEvent))
                .forEach(event -> collect(JSON.valueToTree(event), told));
        for (int face : told) {
            require(
                    face == 0 || spare.merge(face, -1, Integer::sum) >= 0,
                    "A die was altered or is missing at step " + entry.revision() + " of the log, "
                            + (entry.dice().isEmpty()
                                    ? "after die " + checked
                                    : "among dice " + entry.dice().get(0).number() + " to " + checked)
                            + ": its story tells of a " + face + " that was not thrown.");
        }
        if (!told.isEmpty() || entry.events().stream().anyMatch(SessionEvent.Undone.class::isInstance)) {
            spare.clear();
        }
    }

    /** A stated hit stands for a six. */
    private static List<Integer> theirs(LogEntry entry) {
        return entry.events().stream()
                .flatMap(event -> event instanceof SessionEvent.Threw threw
                        ? Stream.concat(
                                threw.faces().stream(),
                                Stream.generate(() -> 6)
                                        .limit(Math.max(
                                                0,
                                                Math.min(
                                                        100_000,
                                                        requireNonNullElse(threw.hits(), 0) + countedHits(threw)))))
                        : Stream.empty())
                .toList();
    }

    private static long countedHits(SessionEvent.Threw threw) {
        return threw.uses().stream()
                .filter(it -> it.what().purpose().toHit())
                .mapToLong(it -> Collections.frequency(it.faces(), Throw.PASSED))
                .sum();
    }

    private static void collect(JsonNode node, List<Integer> told) {
        for (String key : List.of("face", "faces", "tableRolls", "daze")) {
            JsonNode value = node.path(key);
            (value.isArray() ? value.valueStream() : Stream.of(value))
                    .filter(JsonNode::isInt)
                    .forEach(face -> told.add(face.intValue()));
        }
        node.forEach(child -> collect(child, told));
    }

    private void require(boolean sound, String otherwise) {
        if (!sound && fault == null) {
            fault = otherwise;
        }
    }
}
