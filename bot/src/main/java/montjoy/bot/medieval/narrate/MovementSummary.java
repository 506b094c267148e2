package montjoy.bot.medieval.narrate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Narration;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.FigureRef;
import montjoy.engine.medieval.model.Track;

/** Gathers the movement of a report, which happens band by band and unit by unit, so that each kind is told once. Distances are left to the details. */
final class MovementSummary {
    /** In inches. A group that goes less far is only dressing its ranks. */
    private static final double A_MARCH = 0.5;

    private final BattleWords words;
    private final Narration story;
    private final List<Track> marches = new ArrayList<>();
    private final List<String> others = new ArrayList<>();
    private final Set<FigureRef> yielding = new LinkedHashSet<>();
    private final Set<FigureRef> cutOff = new LinkedHashSet<>();
    private final List<FigureRef> fled = new ArrayList<>();

    MovementSummary(BattleWords words, Narration story) {
        this.words = words;
        this.story = story;
    }

    void marched(List<Track> tracks) {
        marches.addAll(tracks);
    }

    /** Something else that came of the marches. */
    void add(String sentence) {
        others.add(sentence);
    }

    void gaveGround(List<FigureRef> unit, List<FigureRef> lost) {
        yielding.addAll(unit);
        cutOff.addAll(lost);
    }

    void fled(List<FigureRef> figures) {
        fled.addAll(figures);
    }

    /** Who marched, and what came of it; or else who backed off. */
    void tellMoves() {
        List<FigureRef> marchers = new ArrayList<>();
        List<FigureRef> turning = new ArrayList<>();
        List<String> sentences = new ArrayList<>();
        for (List<Track> group : words.byGroup(marches, Track::who)) {
            Point from =
                    Point.mean(group.stream().map(track -> track.path().get(0)).toList());
            Point to = Point.mean(group.stream()
                    .map(track -> track.path().get(track.path().size() - 1))
                    .toList());
            FigureRef first = group.get(0).who();
            group.stream()
                    .flatMap(track -> words.haltedAt(track).stream())
                    .findFirst()
                    .ifPresent(piece -> sentences.add(Words.capital(words.theGroup(first)) + " are held up by "
                            + Markup.escape(Words.the(piece)) + "."));
            if (2
                            * group.stream()
                                    .filter(track -> track.distance().value() >= A_MARCH)
                                    .count()
                    >= words.strength(first)) {
                (from.distanceTo(to) >= A_MARCH ? marchers : turning).add(first);
            }
        }
        Map<SideId, List<FigureRef>> bySide = marchers.stream()
                .collect(Collectors.groupingBy(
                        it -> words.soldier(it.id()).side(), LinkedHashMap::new, Collectors.toList()));
        sentences.addAll(
                0,
                bySide.entrySet().stream()
                        .map(it -> Words.capital(Words.side(it.getKey())) + " move "
                                + (it.getValue().size() > 2
                                        ? it.getValue().size() + " groups"
                                        : "their "
                                                + Words.and(it.getValue().stream()
                                                        .map(who -> Markup.escape(who.group()))
                                                        .toList()))
                                + ".")
                        .toList());
        if (!turning.isEmpty()) {
            sentences.add(Words.capital(words.groups(turning)) + " wheel or re-form.");
        }
        sentences.addAll(others);
        tell(sentences);
        marches.clear();
        others.clear();
        tellBackOff();
    }

    void tellFlight() {
        tell(
                fled.isEmpty()
                        ? List.of()
                        : List.of(
                                "**" + words.counts(fled) + (fled.size() == 1 ? " flees" : " flee") + " the field.**"));
        fled.clear();
    }

    private void tellBackOff() {
        yielding.removeAll(cutOff);
        List<String> sentences = new ArrayList<>();
        if (!yielding.isEmpty()) {
            sentences.add("Driven back: "
                    + (words.ownTable()
                            ? words.counts(yielding)
                            : Words.and(yielding.stream()
                                    .map(words::group)
                                    .distinct()
                                    .toList()))
                    + ".");
        }
        if (!cutOff.isEmpty()) {
            sentences.add("**Cut off and lost: " + words.counts(cutOff) + ".**");
        }
        tell(sentences);
        words.byGroup(cutOff, who -> who).stream()
                .filter(it -> it.size() > 1)
                .forEach(
                        it -> story.headline(Narration.Weight.BREAK, it.size() + 1, words.counts(it) + " are cut off"));
        cutOff.stream()
                .filter(it -> words.soldier(it.id()).general())
                .forEach(it ->
                        story.headline(Narration.Weight.GENERAL, 1, words.figure(it.id()) + " is cut off and lost"));
        yielding.clear();
        cutOff.clear();
    }

    private void tell(List<String> sentences) {
        if (!sentences.isEmpty()) {
            story.heading("");
            sentences.forEach(story::say);
            story.paragraph();
        }
    }
}
