package montjoy.bot.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** File operations that are on the disk when they return. */
final class DurableFiles {
    private static final Logger LOG = LoggerFactory.getLogger(DurableFiles.class);

    private static final String DRAFT = ".tmp";

    /** Windows cannot open a folder as a file. NTFS journals a rename for itself. */
    private static final boolean FLUSHES_FOLDERS =
            !System.getProperty("os.name").startsWith("Windows");

    private DurableFiles() {}

    /** Cuts the file to {@code length}, adds a line, and gives the new length. */
    static long append(Path file, long length, byte[] line) throws IOException {
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            boolean torn = out.size() < length && out.size() > 0;
            out.truncate(length).position(out.size());
            if (torn) {
                write(out, new byte[] {'\n'});
            }
            write(out, line);
            out.force(true);
            return out.size();
        }
    }

    static void cut(Path file, long length) throws IOException {
        if (Files.isRegularFile(file) && Files.size(file) > length) {
            try (FileChannel out = FileChannel.open(file, StandardOpenOption.WRITE)) {
                out.truncate(length).force(true);
            }
        }
    }

    /** A reader finds the old file or the new one, never a mixture. */
    static void replace(Path file, byte[] bytes) throws IOException {
        Path draft = draft(file);
        try (FileChannel out = FileChannel.open(
                draft, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
            write(out, bytes);
            out.force(true);
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        sync(requireNonNull(file.getParent()));
    }

    /** Where {@link #replace} writes first. A crash can leave it behind. */
    static Path draft(Path file) {
        return file.resolveSibling(file.getFileName() + DRAFT);
    }

    static boolean isDraft(Path file) {
        return file.toString().endsWith(DRAFT);
    }

    /** Makes an empty file, whose name says all that there is to say. */
    static void mark(Path file) throws IOException {
        Path folder = requireNonNull(file.getParent());
        createFolder(folder);
        Files.write(file, new byte[0]);
        sync(folder);
    }

    /** Deletes a file, or a folder with all that is in it, if it is there. */
    static void delete(Path path) throws IOException {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            deleteTree(path);
            sync(requireNonNull(path.getParent()));
        }
    }

    private static void deleteTree(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            FolderScan.change(path, DurableFiles::deleteTree);
        }
        Files.deleteIfExists(path);
    }

    static void createFolder(Path folder) throws IOException {
        Path parent = folder.toAbsolutePath().getParent();
        if (!Files.isDirectory(folder) && parent != null) {
            createFolder(parent);
            Files.createDirectories(folder);
            sync(parent);
        }
    }

    /** The change is already visible by now, so a failure here must not be reported as a change that did not happen. */
    static void sync(Path folder) {
        if (!FLUSHES_FOLDERS) {
            return;
        }
        try (FileChannel entries = FileChannel.open(folder, StandardOpenOption.READ)) {
            entries.force(true);
        } catch (IOException e) {
            LOG.warn("Could not flush the folder {}: {}", folder, e.toString());
        }
    }

    private static void write(FileChannel out, byte[] bytes) throws IOException {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        while (buffer.hasRemaining()) {
            out.write(buffer);
        }
    }
}
