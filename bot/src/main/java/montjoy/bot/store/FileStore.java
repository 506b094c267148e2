package montjoy.bot.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.competition.Clubs;
import montjoy.bot.config.BadConfig;
import montjoy.bot.log.LogEntry;
import montjoy.bot.ruleset.RuleSets;
import montjoy.bot.session.DamagedSave;
import montjoy.bot.session.FailedSave;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameId;
import montjoy.bot.session.GameStore;
import montjoy.bot.session.PendingResultStore;
import montjoy.bot.session.Profiles;
import montjoy.bot.session.Servers;
import montjoy.bot.session.TimerIndex;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A folder for each channel, with its current game, its archived games, and a log for each. */
public final class FileStore implements GameStore {
    private static final Logger LOG = LoggerFactory.getLogger(FileStore.class);
    private static final Pattern REVISION = Pattern.compile("\\{\"revision\":(\\d{1,18}),");

    /** With less room than this, the disk counts as full. */
    private static final long LEAST_ROOM = 1 << 20;

    private final Path data;
    private final FolderLock lock;
    private final FileIndex index;
    private final Profiles profiles;
    private final ClubFiles clubs;
    private final SnapshotCache snapshots;
    private final SaveFormat format;
    private volatile LongConsumer reserve = bytes -> {};

    /** It takes the folder's lock at its first commit. */
    public FileStore(Path data, RuleSets ruleSets) {
        format = new SaveFormat(ruleSets);
        snapshots = new SnapshotCache(format);
        this.data = data;
        lock = new FolderLock(data);
        index = new FileIndex(data, this);
        profiles = new ProfileFiles(data, format);
        clubs = new ClubFiles(data, format);
    }

    /** Takes the folder's lock at once. A folder that cannot be written is still of use for reading. */
    public static FileStore open(Path data, RuleSets ruleSets) {
        FileStore store = new FileStore(data, ruleSets);
        try {
            if (!store.lock.hold()) {
                throw new BadConfig("Another Montjoy is using the data folder " + data.toAbsolutePath()
                        + ". Stop it, or give this one another folder in MONTJOY_DATA.");
            }
        } catch (IOException e) {
            LOG.error(
                    "Nothing can be saved until the data folder {} (MONTJOY_DATA) can be written: {}",
                    data,
                    Files.isRegularFile(data) ? "it is a file" : e.toString());
        }
        return store;
    }

    @Override
    public Optional<Game> load(ChannelId channel) {
        Optional<SaveFormat.Snapshot> saved = current(channel);
        saved.ifPresent(snapshot -> {
            Path log = folder(channel).log(snapshot.game().id());
            try {
                DurableFiles.cut(log, snapshot.logLength());
            } catch (IOException e) {
                // The game can still be shown, and the next commit tries again.
                LOG.warn("Could not cut the uncommitted end off {}: {}", log, e.toString());
            }
        });
        return saved.map(SaveFormat.Snapshot::game);
    }

    @Override
    public Optional<Game> peek(ChannelId channel) {
        return current(channel).map(SaveFormat.Snapshot::game);
    }

    @Override
    public void commit(ChannelId channel, Game game, List<LogEntry> entries) {
        ChannelFolder folder = folder(channel);
        try {
            if (!lock.hold()) {
                throw new IOException("another Montjoy is using the data folder");
            }
            CommitPlan commitPlan = CommitPlan.of(() -> current(channel), game, entries);
            DurableFiles.createFolder(folder.path());
            index.note(channel, game);
            String archiveAs = commitPlan.archiveAs();
            if (archiveAs != null) {
                // A copy, so that the old game is still current if the new one cannot be saved.
                DurableFiles.replace(folder.archive(archiveAs), Files.readAllBytes(folder.current()));
            }
            ByteArrayOutputStream lines = new ByteArrayOutputStream();
            for (LogEntry entry : entries) {
                lines.write(format.line(entry));
            }
            SaveFormat.Snapshot before = commitPlan.before();
            long logLength = DurableFiles.append(
                    folder.log(game.id()), before == null ? 0 : before.logLength(), lines.toByteArray());
            Optional<Game> kept = commitPlan.keptForUndo(game);
            if (kept.isPresent()) {
                folder.undo().keep(folder.current(), kept.get());
            }
            DurableFiles.replace(folder.current(), snapshots.write(channel, new SaveFormat.Snapshot(game, logLength)));
            folder.undo().sweep(game);
        } catch (IOException e) {
            throw new FailedSave(folder.current().toString(), e);
        }
    }

    @Override
    public Optional<Game> earlier(ChannelId channel, GameId id, long revision) {
        return read(folder(channel).undo().file(id, revision));
    }

    @Override
    public Optional<Game> find(ChannelId channel, GameId id) {
        return sound(channel)
                .filter(game -> game.id().equals(id))
                .or(() -> read(folder(channel).archive(id.text())));
    }

    @Override
    public History history(ChannelId channel, GameId id, long from, long to) {
        List<LogEntry> entries = new ArrayList<>();
        Path log = folder(channel).log(id);
        long held = 0;
        // A reader made this way replaces bad bytes, where Files.lines would give up on the whole file.
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(Files.newInputStream(log), UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                Matcher start = REVISION.matcher(line);
                long revision = start.lookingAt() ? Long.parseLong(start.group(1)) : -1;
                if (revision >= from && revision <= to) {
                    held += line.length();
                    reserve.accept(held);
                    format.entry(line).ifPresent(entries::add);
                }
            }
        } catch (IOException e) {
            LOG.warn("Could not read {}: {}", log, e.toString());
        }
        long missing = Math.max(0, to - from + 1 - entries.size());
        if (missing > 0) {
            LOG.warn("{} lacks {} of the entries {} to {}", log, missing, from, to);
        }
        return new History(entries, missing);
    }

    @Override
    public void beforeHistory(LongConsumer reserve) {
        this.reserve = reserve;
    }

    @Override
    public List<ChannelId> channels() {
        return FolderScan.names(ChannelFolder.root(data)).stream()
                .map(ChannelId::new)
                .filter(channel -> Files.exists(folder(channel).current()))
                .toList();
    }

    @Override
    public List<ChannelId> channelsOf(PlayerId player) {
        return index.channelsOf(player);
    }

    @Override
    public void unlist(PlayerId player) {
        try {
            index.drop(player);
        } catch (IOException e) {
            throw new FailedSave("the index", e);
        }
    }

    @Override
    public List<GameId> archived(ChannelId channel) {
        return folder(channel).archived();
    }

    @Override
    public List<DamagedSave> amendPast(ChannelId channel, UnaryOperator<Game> change) {
        List<DamagedSave> damaged = new ArrayList<>();
        try {
            FolderScan.change(folder(channel).past(), file -> {
                try {
                    Optional<byte[]> bytes = bytes(file);
                    Optional<byte[]> amended =
                            bytes.isEmpty() ? bytes : format.amended(bytes.get(), file.toString(), change);
                    if (amended.isPresent()) {
                        DurableFiles.replace(file, amended.get());
                    }
                } catch (DamagedSave damage) {
                    damaged.add(damage);
                }
            });
        } catch (IOException e) {
            throw new FailedSave(folder(channel).path().toString(), e);
        }
        return damaged;
    }

    @Override
    public TimerIndex timers() {
        return index.timers();
    }

    @Override
    public Profiles profiles() {
        return profiles;
    }

    @Override
    public PendingResultStore unposted() {
        return new PendingResultFiles(data.resolve("unposted"));
    }

    @Override
    public PendingResultStore uncounted() {
        return new PendingResultFiles(data.resolve("uncounted"));
    }

    @Override
    public Clubs clubs() {
        return clubs;
    }

    @Override
    public Servers servers() {
        return new ServerFiles(data, index, List.of(unposted(), uncounted()), clubs);
    }

    @Override
    public boolean healthy() {
        return Files.isDirectory(data)
                && Files.isWritable(data)
                && data.toFile().getUsableSpace() >= LEAST_ROOM;
    }

    @Override
    public void close() {
        lock.close();
    }

    private Optional<SaveFormat.Snapshot> current(ChannelId channel) {
        Path file = folder(channel).current();
        return bytes(file).map(bytes -> snapshots.read(channel, bytes, file.toString()));
    }

    private Optional<Game> read(Path file) {
        return bytes(file).map(bytes -> format.read(bytes, file.toString()).game());
    }

    private static Optional<byte[]> bytes(Path file) {
        if (Files.notExists(file) || !Files.isDirectory(requireNonNull(file.getParent()))) {
            return Optional.empty();
        }
        try {
            return Optional.of(Files.readAllBytes(file));
        } catch (NoSuchFileException gone) {
            return Optional.empty();
        } catch (IOException e) {
            throw new DamagedSave(file + ": " + e, false);
        }
    }

    private ChannelFolder folder(ChannelId channel) {
        return ChannelFolder.of(data, channel);
    }
}
