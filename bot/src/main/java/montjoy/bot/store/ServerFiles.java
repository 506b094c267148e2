package montjoy.bot.store;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.ServerId;
import montjoy.bot.competition.ClubId;
import montjoy.bot.session.FailedSave;
import montjoy.bot.session.PendingResultStore;
import montjoy.bot.session.Servers;

/** An empty file for each server that the bot has left, named {@code server.seconds}. */
record ServerFiles(Path data, FileIndex index, List<PendingResultStore> notes, ClubFiles clubs) implements Servers {
    private static final Pattern NAME = Pattern.compile("(\\d{1,19})\\.(\\d{1,12})");

    @Override
    public Set<ServerId> known() {
        return Stream.concat(index.servers().stream(), clubs.all().stream().flatMap(it -> it.server().stream()))
                .collect(Collectors.toSet());
    }

    @Override
    public Map<ServerId, Instant> departures() {
        return FolderScan.named(
                        folder(),
                        NAME,
                        name -> Map.entry(
                                new ServerId(name.group(1)), Instant.ofEpochSecond(Long.parseLong(name.group(2)))))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (first, second) -> first));
    }

    @Override
    public void left(ServerId server, Instant at) {
        try {
            if (!departures().containsKey(server)) {
                DurableFiles.mark(folder().resolve(server + "." + at.getEpochSecond()));
            }
        } catch (IOException e) {
            throw new FailedSave(folder().toString(), e);
        }
    }

    @Override
    public void rejoined(ServerId server) {
        try {
            FolderScan.change(folder(), file -> {
                if (FolderScan.name(file).startsWith(server + ".")) {
                    DurableFiles.delete(file);
                }
            });
        } catch (IOException e) {
            throw new FailedSave(folder().toString(), e);
        }
    }

    /** The note of the departure goes last, so that a deletion that was cut short is done again. */
    @Override
    public void erase(ServerId server) {
        List<ChannelId> channels = index.channelsOf(server);
        try {
            FolderScan.change(
                    channels.stream()
                            .map(channel -> ChannelFolder.of(data, channel).path())
                            .toList(),
                    DurableFiles::delete);
            for (ChannelId channel : channels) {
                index.timers().reset(channel, Optional.empty());
                index.timers().takeNotice(channel);
            }
            notes.forEach(kind -> kind.all().stream()
                    .filter(it -> channels.contains(it.channel()))
                    .forEach(kind::remove));
            clubs.delete(ClubId.of(server));
            index.drop(server);
        } catch (IOException e) {
            throw new FailedSave("the deletion of server " + server, e);
        }
        rejoined(server);
    }

    private Path folder() {
        return data.resolve("departures");
    }
}
