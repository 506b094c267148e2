package montjoy.bot.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.session.FailedSave;
import montjoy.bot.session.GameId;
import montjoy.bot.session.PendingResultStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An empty file for each result, named {@code channel.game.revision}. */
record PendingResultFiles(Path folder) implements PendingResultStore {
    private static final Logger LOG = LoggerFactory.getLogger(PendingResultFiles.class);
    private static final Pattern NAME = Pattern.compile("([^.]+)\\.([a-z0-9]{1,20})\\.(\\d{1,18})");

    @Override
    public void add(Result result) {
        try {
            DurableFiles.mark(file(result));
        } catch (IOException e) {
            throw new FailedSave(file(result).toString(), e);
        }
    }

    @Override
    public void remove(Result result) {
        try {
            Files.deleteIfExists(file(result));
        } catch (IOException e) {
            LOG.warn("Could not delete {}, so that result may be seen to again: {}", file(result), e.toString());
        }
    }

    @Override
    public List<Result> all() {
        return FolderScan.named(
                folder,
                NAME,
                name -> new Result(
                        new ChannelId(name.group(1)), new GameId(name.group(2)), Long.parseLong(name.group(3))));
    }

    private Path file(Result result) {
        return folder.resolve(FileNames.of(result.channel().text()) + "." + result.game() + "." + result.revision());
    }
}
