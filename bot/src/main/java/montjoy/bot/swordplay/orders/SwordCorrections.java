package montjoy.bot.swordplay.orders;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import montjoy.bot.army.ArmyEntry;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.input.FuzzyLookup;
import montjoy.bot.input.GeometryParser;
import montjoy.bot.input.Lookup;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Corrections;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GameState;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Point;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.play.SwordCorrection;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.SwordReinforcement;
import montjoy.engine.swordplay.tables.Morale;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** An umpire's changes to a fight. */
public record SwordCorrections(SwordGame game) implements Corrections {
    private static final Pattern WOUNDS = Pattern.compile("(\\d{1,3}) ?wounds?|wounds? ?[:=]? ?(\\d{1,3})");

    @Override
    public Transition<GameState> set(String figure, String state, Dice dice) {
        Fighter before = game.fight().fighter(Lookup.figures(game.figures()).find(figure));
        Fighter changed = before;
        for (String part : Corrections.parts(state)) {
            changed = changed(changed, part);
        }
        if (changed.equals(before)) {
            throw new BadInput("That is how " + Markup.escape(before.name()) + " is already.");
        }
        List<String> now = new ArrayList<>(changed.inAction() ? List.of("on skill " + changed.skill()) : List.of());
        now.addAll(SwordWords.conditions(changed));
        return told(
                SwordCorrection.set(game, changed, dice),
                new SessionEvent.Corrected(List.of(changed.id()), List.copyOf(now), null),
                "He has no room to stand where he is, or is off the table. `/umpire move` him first.");
    }

    @Override
    public Transition<GameState> move(String figure, String to, Dice dice) {
        FigureId id = Lookup.figures(game.figures()).find(figure);
        MeasuredArena arena = (MeasuredArena) game.fight().ground();
        List<Point> places = Corrections.places(
                        GeometryParser.fold(to), arena.positions().get(id), arena.table())
                .toList();
        Point at = places.stream()
                .filter(it -> SwordCorrection.hasRoom(game.fight(), id, it))
                .findFirst()
                .orElse(places.get(0));
        return told(
                SwordCorrection.move(game, id, at, dice),
                new SessionEvent.Corrected(List.of(id), List.of(), at),
                "That figure cannot stand at " + at
                        + ": its base would overlap terrain, a figure or the table's edge.");
    }

    @Override
    public List<FigureId> figures(String typed) {
        return Corrections.parts(typed).stream()
                .map(Lookup.figures(game.figures())::find)
                .distinct()
                .toList();
    }

    @Override
    public Transition<GameState> add(SideId side, List<ArmyEntry> squads, @Nullable Point at) {
        List<SwordReinforcement.Recruit> recruits = squads.stream()
                .flatMap(it ->
                        Collections.nCopies(
                                it.count(), new SwordReinforcement.Recruit(it.name(), requireNonNull(it.skill())))
                                .stream())
                .toList();
        return SwordReinforcement.add(game, side, recruits, at)
                .accepted()
                .orElseThrow(() -> new BadInput("There is no room for them all there."))
                .map(it -> it);
    }

    @Override
    public List<String> states() {
        return List.of(
                "0 wounds",
                "1 wound",
                "2 wounds",
                "standing",
                "prone",
                "out",
                "fled",
                "steady",
                "wavering",
                "fleeing",
                "skill 2");
    }

    private Fighter changed(Fighter it, String typed) {
        String part = Names.fold(typed);
        int out = game.fight().tables().woundsToGoOut();
        BiFunction<Integer, Fighter.Posture, Fighter> with = (wounds, posture) ->
                new Fighter(it.id(), it.name(), it.side(), it.skill(), wounds, posture, it.morale());
        Matcher count = WOUNDS.matcher(part.replaceFirst("^(?:unwounded|no wounds)$", "0 wounds"));
        if (count.matches() && !typed.startsWith("-")) {
            int wounds = Integer.parseInt(requireNonNullElse(count.group(1), count.group(2)));
            if (wounds > out) {
                throw new BadInput("A figure is out at " + Words.count(out, "wound") + ".");
            }
            return with.apply(
                    wounds,
                    wounds == out
                            ? Fighter.Posture.OUT
                            : it.posture() == Fighter.Posture.OUT ? Fighter.Posture.STANDING : it.posture());
        }
        if (part.startsWith("skill")) {
            int skill = SkillNames.find(
                    FuzzyLookup.FORGIVING, game.fight().tables(), typed.replaceFirst("(?i)^skill[\\s:=]*", ""));
            return new Fighter(it.id(), it.name(), it.side(), skill, it.wounds(), it.posture(), it.morale());
        }
        return switch (part) {
            case "standing", "up", "not prone" -> with.apply(Math.min(it.wounds(), out - 1), Fighter.Posture.STANDING);
            case "prone" -> with.apply(Math.min(it.wounds(), out - 1), Fighter.Posture.PRONE);
            case "out", "dead" -> with.apply(out, Fighter.Posture.OUT);
            case "fled" -> it.with(Fighter.Posture.GONE);
            case "steady" -> it.withMorale(null);
            case "wavering" -> it.withMorale(Morale.GIVE_WAY);
            case "fleeing" -> it.withMorale(Morale.FLEE);
            default ->
                throw new BadInput(
                        "I do not know the state " + Markup.quote(typed) + ". Try " + Words.or(states()) + ".");
        };
    }

    private static Transition<GameState> told(
            Outcome<Transition<SwordGame>> outcome, Event corrected, String otherwise) {
        Transition<SwordGame> done = outcome.accepted().orElseThrow(() -> new BadInput(otherwise));
        return new Transition<>(done.state(), List.of(corrected)).and(done).map(game -> game);
    }
}
