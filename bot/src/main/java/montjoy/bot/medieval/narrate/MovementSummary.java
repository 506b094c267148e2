package montjoy.bot.medieval.narrate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Narration;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.FigureRef;
import montjoy.engine.medieval.model.Track;

/** Gathers the movement of a report, which happens band by band and unit by unit, so that each kind is told once. */
final class MovementSummary {
    private final BattleWords words;
    private final Narration story;
    private final List<Track> marches = new ArrayList<>();
    private final Set<FigureRef> straying = new LinkedHashSet<>();
    private final Set<FigureRef> carrying = new LinkedHashSet<>();
    private final List<String> others = new ArrayList<>();
    private final Set<FigureRef> yielding = new LinkedHashSet<>();
    private final Set<FigureRef> shoved = new LinkedHashSet<>();
    private final Set<FigureRef> cutOff = new LinkedHashSet<>();
    private final Set<FigureRef> running = new LinkedHashSet<>();
    private final List<FigureRef> fled = new ArrayList<>();

    MovementSummary(BattleWords words, Narration story) {
        this.words = words;
        this.story = story;
    }

    void marched(List<Track> tracks) {
        marches.addAll(tracks);
    }

    void strayed(List<FigureRef> figures) {
        straying.addAll(figures);
    }

    void carried(List<FigureRef> figures) {
        carrying.addAll(figures);
    }

    void arrivedAtLoot(FigureRef looter) {
        straying.remove(looter);
    }

    /** Something else that came of the marches. */
    void add(String sentence) {
        others.add(sentence);
    }

    void gaveGround(List<FigureRef> unit, List<FigureRef> lost) {
        yielding.addAll(unit);
        cutOff.addAll(lost);
    }

    void shoved(List<FigureRef> figures) {
        shoved.addAll(figures);
    }

    void ran(List<FigureRef> figures) {
        running.addAll(figures);
    }

    void fled(List<FigureRef> figures) {
        figures.forEach(running::remove);
        fled.addAll(figures);
    }

    /** One sentence for each side's marches, and then the looters; or else who backed off. */
    void tellMoves() {
        Map<SideId, List<String>> bySide = new LinkedHashMap<>();
        List<FigureRef> reforming = new ArrayList<>();
        List<String> halts = new ArrayList<>();
        for (List<Track> group : words.byGroup(marches, Track::who)) {
            Point from =
                    Point.mean(group.stream().map(track -> track.path().get(0)).toList());
            Point to = Point.mean(group.stream()
                    .map(track -> track.path().get(track.path().size() - 1))
                    .toList());
            FigureRef first = group.get(0).who();
            boolean most = 2 * group.size() >= words.strength(first);
            group.stream()
                    .flatMap(track -> words.haltedAt(track).stream())
                    .findFirst()
                    .ifPresent(piece -> halts.add(Words.capital(words.theGroup(first)) + " are held up for a move by "
                            + Markup.escape(Words.the(piece)) + "."));
            if (from.distanceTo(to) >= 0.5) {
                bySide.computeIfAbsent(words.soldier(first.id()).side(), side -> new ArrayList<>())
                        .add(Markup.escape(first.group()) + (most ? " " : " (" + group.size() + " of them) ")
                                + new Inches(from.distanceTo(to)) + "″ " + Words.direction(List.of(from, to)));
            } else if (2
                            * group.stream()
                                    .filter(track -> track.distance().value() >= 0.5)
                                    .count()
                    >= words.strength(first)) {
                reforming.add(first);
            }
        }
        List<String> sentences = new ArrayList<>();
        bySide.forEach((side, moves) ->
                sentences.add(Words.capital(Words.side(side)) + " bring their " + Words.and(moves) + "."));
        sentences.addAll(halts);
        if (!reforming.isEmpty()) {
            sentences.add(Words.capital(words.groups(reforming)) + " wheel or re-form.");
        }
        if (!straying.isEmpty()) {
            sentences.add("Off after loot: " + words.counts(straying) + ".");
        }
        if (!carrying.isEmpty()) {
            sentences.add("Making off with loot: " + words.counts(carrying) + ".");
        }
        sentences.addAll(others);
        tell("Move", sentences);
        Stream.of(marches, straying, carrying, others).forEach(Collection::clear);
        tellBackOff();
    }

    private void tellBackOff() {
        yielding.removeAll(cutOff);
        shoved.removeAll(yielding);
        List<String> sentences = new ArrayList<>();
        if (!yielding.isEmpty()) {
            sentences.add("Giving ground: " + words.counts(yielding) + ".");
        }
        if (!shoved.isEmpty()) {
            sentences.add("Shoved back: " + words.counts(shoved) + ".");
        }
        if (!cutOff.isEmpty()) {
            sentences.add("**Cut off and lost: " + words.counts(cutOff) + ".**");
        }
        tell("Back off", sentences);
        Stream.of(yielding, shoved, cutOff).forEach(Collection::clear);
    }

    void tellFlight() {
        List<String> sentences = new ArrayList<>();
        if (!running.isEmpty()) {
            sentences.add("Still running: " + words.counts(running) + ".");
        }
        if (!fled.isEmpty()) {
            sentences.add("**Gone from the field: " + words.counts(fled) + ".**");
        }
        tell("Flight", sentences);
        Stream.of(running, fled).forEach(Collection::clear);
    }

    private void tell(String heading, List<String> sentences) {
        if (!sentences.isEmpty()) {
            story.heading(heading);
            sentences.forEach(story::say);
            story.paragraph();
        }
    }
}
