package montjoy.bot.club;

import static java.util.stream.Collectors.joining;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;

/** Gives each test a fresh club with seed 1, and catches what the bot logs. */
public abstract class ClubNight {
    /** With seed 1: Bicarat and Guard 1 (Bob), then Porthos and Athos (Ann), then Rochefort. */
    protected static final String TAVERN = "scenario:tavern";

    /** With seed 1: all the Musketeers (Ann) in any order, then all the Guards. */
    protected static final String TAVERN_BY_SIDES = "scenario:tavern house-rules:initiative=player-cards";

    @TempDir
    protected Path home;

    protected Club club;

    private final Logger logger = (Logger) LoggerFactory.getLogger("montjoy");
    private final ListAppender<ILoggingEvent> caught = new ListAppender<>();

    @BeforeEach
    protected void openTheClub() {
        caught.start();
        logger.addAppender(caught);
        logger.setAdditive(false);
        club = newClub();
    }

    protected Club newClub() {
        return new Club(home, 1);
    }

    @AfterEach
    protected void closeTheClub() {
        if (club == null) {
            // The test was skipped.
            return;
        }
        club.close();
        logger.setAdditive(true);
        logger.detachAppender(caught);
        // These are bugs, which the bot survives but a test must not.
        caught.list.stream()
                .filter(event -> event.getThrowableProxy() != null)
                .findFirst()
                .ifPresent(event -> {
                    logger.callAppenders(event);
                    throw new AssertionError(event.getFormattedMessage());
                });
    }

    protected String logged() {
        return caught.list.stream().map(ILoggingEvent::getFormattedMessage).collect(joining("\n"));
    }

    /** Puts one of the frozen saves in the club's channel. */
    protected void restore(String save) throws IOException {
        Path folder = Files.createDirectories(club.snapshot().getParent());
        for (String name : List.of("game.json", "1kj0uavaiq.jsonl")) {
            try (InputStream in = ClubNight.class.getResourceAsStream("/saves/" + save + "/" + name)) {
                Files.copy(in, folder.resolve(name));
            }
        }
    }

    /** The game's log, which has every distance and every die. */
    protected String details() {
        return new String(club.ok("/game log").file("log.txt").bytes(), StandardCharsets.UTF_8);
    }
}
