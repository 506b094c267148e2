package montjoy.bot.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import montjoy.bot.Montjoy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileStoreTest extends StoreContract {
    @Override
    String everything() throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.walk(club.data())) {
            for (Path file : files.toList()) {
                all.append(club.data().relativize(file)).append(Files.isDirectory(file) ? "" : Files.readString(file));
            }
        }
        return all.toString();
    }

    @Override
    void overwrite(String snapshot) throws IOException {
        Files.writeString(club.snapshot(), snapshot);
    }

    @Override
    void breakWriting(boolean broken) throws IOException {
        if (broken) {
            Files.createDirectory(DurableFiles.draft(club.snapshot()));
        } else {
            Files.delete(DurableFiles.draft(club.snapshot()));
        }
    }

    @Test
    void aLostIndexIsRebuiltWithEveryoneInAnArchiveAndEveryServer() throws IOException {
        club.ok("as Zebedee", "in The Old Inn", "/game new scenario:duel", "/game end", "press Abandon");
        club.ok("as Bob", "/game new scenario:duel");
        openIn(SERVER, "tent");
        DurableFiles.delete(club.data().resolve("index"));
        club.restart();

        club.ok("as Zebedee", "/me forget", "press Forget me");

        assertThat(everything()).doesNotContainIgnoringCase("Zebedee");
        assertThat(club.store().servers().known()).containsExactly(SERVER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "data"})
    void aFolderThatCannotBeWrittenIsUnhealthyButStillOpens(String under) throws IOException {
        Path blocked = Files.createFile(home.resolve("file")).resolve(under);

        try (FileStore store = FileStore.open(blocked, Montjoy.RULE_SETS)) {
            assertThat(store.healthy()).isFalse();
        }
        assertThat(logged()).contains("Nothing can be saved");
    }
}
