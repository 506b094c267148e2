package montjoy.bot.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.competition.ClubId;
import montjoy.bot.competition.ClubRecord;
import montjoy.bot.competition.Clubs;
import montjoy.bot.session.FailedSave;

/** A file for each club. */
final class ClubFiles implements Clubs {
    private static final Pattern NAME = Pattern.compile("(console|\\d{1,19})\\.json");

    private final Path folder;
    private final SaveFormat format;

    ClubFiles(Path data, SaveFormat format) {
        this.format = format;
        folder = data.resolve("clubs");
    }

    @Override
    public ClubRecord club(ClubId id) {
        Path file = file(id);
        try {
            return Files.exists(file) ? format.club(Files.readAllBytes(file), file.toString()) : ClubRecord.EMPTY;
        } catch (IOException e) {
            throw SaveFormat.unreadableClub(file.toString(), e);
        }
    }

    @Override
    public synchronized ClubRecord change(ClubId id, UnaryOperator<ClubRecord> change) {
        ClubRecord before = club(id);
        ClubRecord after = change.apply(before);
        try {
            if (!after.equals(before)) {
                DurableFiles.createFolder(folder);
                DurableFiles.replace(file(id), format.write(after));
            }
            return after;
        } catch (IOException e) {
            throw new FailedSave(file(id).toString(), e);
        }
    }

    @Override
    public List<ClubId> all() {
        return FolderScan.named(folder, NAME, name -> new ClubId(name.group(1)));
    }

    @Override
    public List<ClubId> naming(PlayerId person) {
        return all();
    }

    synchronized void delete(ClubId id) throws IOException {
        DurableFiles.delete(DurableFiles.draft(file(id)));
        DurableFiles.delete(file(id));
    }

    private Path file(ClubId id) {
        return folder.resolve(id.text() + ".json");
    }
}
