package montjoy.bot.session;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.army.ArmyEntry;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * What is kept for one person, whatever the channel.
 *
 * @param quiet whether they have turned reminders off
 * @param awayUntil in seconds since 1970; it stays when it has passed
 */
public record Profile(
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Saved> armies,
        @JsonSetter(nulls = Nulls.AS_EMPTY) boolean quiet,
        @JsonSetter(nulls = Nulls.AS_EMPTY) long awayUntil,
        @Nullable Career career,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<NamedRoll> rolls,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<TableLink> links) {
    public static final Profile EMPTY = new Profile(List.of(), false, 0, null, List.of(), List.of());

    public record NamedRoll(String name, String dice) {}

    public record Saved(String name, String rules, List<ArmyEntry> squads) {}

    /** Finished games, and how often their side's dice showed each face. */
    public record Career(
            int won,
            int drawn,
            int lost,
            List<Long> faces,

            @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
            List<String> counted) {
        /** A game is counted again only soon after a fault, so the last few keys are enough. */
        private static final int MOST_KEYS = 50;

        public static final Career NONE = new Career(0, 0, 0, Collections.nCopies(6, 0L), List.of());

        /** Unless its game is among those {@code counted}. */
        public Career and(Career more) {
            if (!Collections.disjoint(counted, more.counted)) {
                return this;
            }
            return new Career(
                    won + more.won,
                    drawn + more.drawn,
                    lost + more.lost,
                    IntStream.range(0, 6)
                            .mapToObj(i -> faces.get(i) + more.faces.get(i))
                            .toList(),
                    Stream.concat(more.counted.stream(), counted.stream())
                            .limit(MOST_KEYS)
                            .toList());
        }
    }

    public Optional<Saved> army(String name) {
        return armies.stream()
                .filter(it -> Names.fold(it.name()).equals(Names.fold(name)))
                .findFirst();
    }

    public Instant back() {
        return Instant.ofEpochSecond(awayUntil);
    }

    public Career record() {
        return requireNonNullElse(career, Career.NONE);
    }

    public Profile without(String name) {
        return new Profile(
                armies.stream()
                        .filter(it -> !army(name).equals(Optional.of(it)))
                        .toList(),
                quiet,
                awayUntil,
                career,
                rolls,
                links);
    }

    public Profile with(Saved army) {
        return new Profile(
                Stream.concat(without(army.name()).armies.stream(), Stream.of(army))
                        .toList(),
                quiet,
                awayUntil,
                career,
                rolls,
                links);
    }

    public Profile reminded(boolean on) {
        return new Profile(armies, !on, awayUntil, career, rolls, links);
    }

    public Profile away(Instant until) {
        return new Profile(armies, quiet, until.getEpochSecond(), career, rolls, links);
    }

    public Profile after(Career game) {
        return new Profile(armies, quiet, awayUntil, record().and(game), rolls, links);
    }

    /** In place of any of the same name. */
    public Profile with(NamedRoll roll) {
        return new Profile(
                armies,
                quiet,
                awayUntil,
                career,
                Stream.concat(without(roll).rolls.stream(), Stream.of(roll)).toList(),
                links);
    }

    public Profile without(NamedRoll roll) {
        return new Profile(
                armies,
                quiet,
                awayUntil,
                career,
                rolls.stream()
                        .filter(it -> !Names.fold(it.name()).equals(Names.fold(roll.name())))
                        .toList(),
                links);
    }

    public Profile withLinks(List<TableLink> next) {
        return new Profile(armies, quiet, awayUntil, career, rolls, next);
    }
}
