package montjoy.bot.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.security.SecureRandom;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.PlayerId;
import montjoy.engine.dice.Sha256;
import org.jspecify.annotations.Nullable;

/** Gives out links to the web table, and says whose a token is. A token is its holder's id and a secret. */
public final class TableLinks {
    public static final Duration LIFE = Duration.ofDays(7);

    private static final int MOST = 50;
    private static final int MOST_OF_THE_OWNER = 5;
    private static final int SECRET_BYTES = 24;
    private static final Pattern TOKEN = Pattern.compile("((?:[0-9a-f]{2}){1,200})\\.([\\w-]{32})");

    /** Where this process serves the table, and for which edge's games. */
    public record Site(String address, Caller.Edge edge) {}

    /** A link that is still good, with who holds it. */
    public record Held(Player holder, TableLink link) {
        /** Whether it opens this game, as the game's seats now stand. */
        public boolean opens(Game game) {
            return link.role() == TableLink.Role.OWNER
                    ? game.host().is(holder)
                    : game.id().equals(link.game()) && !link.unseated(holder, game);
        }
    }

    /** Not the dice's source, which a seed can make repeatable. */
    private final SecureRandom random = new SecureRandom();

    private final GameStore store;
    private final InstantSource clock;
    private volatile @Nullable Site site;

    TableLinks(GameStore store, InstantSource clock) {
        this.store = store;
        this.clock = clock;
    }

    public void serveAt(Site served) {
        site = served;
    }

    /** Empty while the web table is off. */
    public Optional<Site> site() {
        return Optional.ofNullable(site);
    }

    /** Makes a link, which ends the caller's earlier one of that kind in the channel, and gives its whole address. */
    public String issue(Caller caller, TableLink.Role role, @Nullable Game game) {
        Site served = requireNonNull(site);
        byte[] bytes = new byte[SECRET_BYTES];
        random.nextBytes(bytes);
        String secret = Base64.getUrlEncoder().encodeToString(bytes);
        Player holder = caller.player();
        boolean owner = role == TableLink.Role.OWNER;
        TableLink link = new TableLink(
                hash(secret),
                role,
                served.edge(),
                caller.server(),
                caller.channel().text(),
                game == null ? null : game.id(),
                holder.name(),
                game == null || role != TableLink.Role.PLAY
                        ? List.of()
                        : game.seats().sidesOf(holder),
                owner ? Long.MAX_VALUE : clock.instant().plus(LIFE).getEpochSecond());
        store.profiles().change(holder.id(), profile -> {
            List<TableLink> kept = profile.links().stream()
                    .filter(it -> fresh(it)
                            && (owner || it.role() != role || !it.channel().equals(link.channel())))
                    .toList();
            int over = Math.max(0, kept.size() + 1 - (owner ? MOST_OF_THE_OWNER : MOST));
            return profile.withLinks(
                    Stream.concat(kept.stream().skip(over), Stream.of(link)).toList());
        });
        return served.address() + "#"
                + HexFormat.of().formatHex(holder.id().text().getBytes(UTF_8)) + "." + secret;
    }

    public Optional<Held> find(String token) {
        Matcher parts = TOKEN.matcher(token);
        if (!parts.matches()) {
            return Optional.empty();
        }
        PlayerId holder = new PlayerId(new String(HexFormat.of().parseHex(parts.group(1)), UTF_8));
        String hash = hash(parts.group(2));
        return store.profiles().profileOrEmpty(holder).links().stream()
                .filter(it -> it.hash().equals(hash)
                        && fresh(it)
                        && it.edge() == requireNonNull(site).edge())
                .findFirst()
                .map(it -> new Held(new Player(holder, it.name()), it));
    }

    /** Ends the links of those who are about to lose or change a seat, so that sitting down again cannot revive one. */
    void unseat(Game next) {
        Stream.concat(next.people().stream(), next.former().stream().map(Seat::player))
                .distinct()
                .filter(player -> player.human()
                        && store.profiles().profileOrEmpty(player.id()).links().stream()
                                .anyMatch(it -> it.unseated(player, next)))
                .forEach(player -> store.profiles()
                        .change(
                                player.id(),
                                profile -> profile.withLinks(profile.links().stream()
                                        .filter(it -> !it.unseated(player, next))
                                        .toList())));
    }

    private boolean fresh(TableLink link) {
        return clock.instant().getEpochSecond() < link.expires();
    }

    private static String hash(String secret) {
        return Sha256.hex(secret.getBytes(UTF_8));
    }
}
