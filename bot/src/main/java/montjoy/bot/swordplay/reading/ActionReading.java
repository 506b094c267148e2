package montjoy.bot.swordplay.reading;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Words;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.phases.LegalActions;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.Tactics;

/** Reads what one figure is to do with its go on a map, or how it answers a small choice. */
record ActionReading(SwordGame game, FigureId figure, Phrase<Object> phrase) {
    Fight fight() {
        return game.fight();
    }

    SwordAction action() {
        if (phrase.take(SwordCue.PUSH)) {
            return new SwordAction.Push(figure, bearing());
        }
        if (phrase.take(SwordCue.SWAP)) {
            return new SwordAction.Swap(figure, !phrase.take(Common.NOT));
        }
        boolean asked = fight().turn().pending() instanceof SwordDecision.FollowUp;
        if (phrase.take(SwordCue.FOLLOW) || (asked && phrase.names().isEmpty() && phrase.take(SwordCue.GO))) {
            return new SwordAction.FollowUp(figure, !phrase.take(Common.NOT));
        }
        phrase.find(SwordCue.ATTACK)
                .filter(it -> phrase.takeBefore(it, Common.NOT))
                .ifPresent(phrase::take);
        boolean runsThrough = phrase.names().stream()
                        .anyMatch(it -> SwordNames.isFigure(it)
                                && phrase.follows(it, SwordCue.MOVE)
                                && phrase.precedes(it, SwordCue.THROUGH)
                                && !phrase.follows(it, Common.TO, Common.AT))
                && phrase.names().size() == 1;
        if (runsThrough
                || phrase.has(SwordCue.ATTACK, SwordCue.HELP, SwordCue.GUARD)
                || (phrase.has(SwordCue.LEAP, SwordCue.SWING)
                        && phrase.names().stream().anyMatch(SwordNames::isFigure))) {
            return attack();
        }
        Optional<Destination> where = new DestinationReading(this).destination();
        if (where.isPresent()) {
            return new SwordAction.Move(figure, where.get());
        }
        if (phrase.take(SwordCue.HOLD, Common.DONE)) {
            phrase.take(Common.NEXT);
            return new SwordAction.Hold(figure);
        }
        if (phrase.take(SwordCue.GO_NEXT, Common.NEXT)) {
            return new SwordAction.GoNext(figure);
        }
        phrase.doubt("Orders read like `attack G2`, `go to the stairs`, `move 4 ne` or `hold`.");
        return phrase.pick(
                List.of(new SwordAction.Attack(figure, nearestEnemy(), false), new SwordAction.Hold(figure)), "");
    }

    /** The enemy who is named, the one whom he last fought for "him", or else the nearest. */
    FigureId takeEnemy() {
        Optional<FigureId> named = takeFigure(this::opposes);
        boolean nearest = phrase.take(Common.NEAREST);
        List<FigureId> wounded = enemies()
                .limit(phrase.has(SwordCue.WOUNDED) ? Long.MAX_VALUE : 0)
                .filter(it -> fight().fighter(it).wounds() > 0
                        && (named.isEmpty() || named.get().equals(it)))
                .toList();
        if (!wounded.isEmpty()) {
            phrase.take(SwordCue.WOUNDED);
        }
        FigureId last = game.brief(figure).opponent();
        return named.or(() -> wounded.isEmpty()
                        ? Optional.empty()
                        : Optional.of(phrase.pick(wounded, "More than one is wounded.")))
                .or(() -> Optional.ofNullable(last)
                        .filter(it -> !nearest && opposes(it) && phrase.has(Common.THEM, Common.AGAIN)))
                .orElseGet(() -> phrase.vague()
                        ? phrase.pick(
                                Stream.concat(
                                                Stream.of(nearestEnemy()),
                                                enemies().limit(3))
                                        .distinct()
                                        .toList(),
                                "Which enemy?")
                        : nearestEnemy());
    }

    /** Of several that the name fits, the nearest comes first. */
    Optional<FigureId> takeFigure(Predicate<FigureId> likely) {
        return phrase.names().stream().filter(SwordNames::isFigure).findFirst().map(term -> {
            boolean nearest = phrase.takeBefore(phrase.take(term), Common.NEAREST);
            List<FigureId> named = (nearest && term.all(FigureId.class, likely).size() > 1
                            ? term.all(FigureId.class, likely)
                            : SwordNames.figures(term, likely))
                    .stream().sorted(Comparator.comparingDouble(this::away)).toList();
            return nearest ? named.get(0) : phrase.pick(term, named, it -> SwordNames.shown(fight(), it));
        });
    }

    /** Of several that the name fits, the nearest comes first. */
    Optional<Terrain.Feature> takePlace() {
        return phrase.names().stream()
                .filter(it -> !SwordNames.isFigure(it))
                .findFirst()
                .map(term -> {
                    List<Terrain.Feature> named =
                            phrase.take(term).best(Destination.Landmark.class, it -> true).stream()
                                    .map(it -> map().table().landmark(it.name()).orElseThrow())
                                    .sorted(Comparator.comparingDouble(
                                            it -> it.outline().distanceTo(at())))
                                    .toList();
                    boolean there = phrase.follows(term, Common.FROM)
                            && fight().situation()
                                    .at(figure, named.get(0).piece().label());
                    return there || phrase.takeBefore(term, Common.NEAREST)
                            ? named.get(0)
                            : phrase.pick(term, named, it -> it.piece().label());
                });
    }

    MeasuredArena map() {
        return (MeasuredArena) fight().ground();
    }

    Point at() {
        return map().at(figure);
    }

    boolean opposes(FigureId other) {
        return fight().fighter(figure).opposes(fight().fighter(other));
    }

    Stream<FigureId> enemies() {
        return fight().situation().enemiesByDistance(figure).map(Fighter::id);
    }

    FigureId nearestEnemy() {
        return new LegalActions(fight())
                .attacks(figure, fight().effort().attacksTried())
                .map(it -> requireNonNull(it.plan().target()))
                .findFirst()
                .or(() -> enemies().findFirst())
                .orElseThrow(() -> new BadInput("No enemy is on the table."));
    }

    private double away(FigureId other) {
        Point there = map().positions().get(other);
        return there == null ? Double.MAX_VALUE : there.distanceTo(at());
    }

    private SwordAction attack() {
        boolean vaults = phrase.has(SwordCue.CLIMB, SwordCue.LEAP) && !phrase.has(Common.AT, Common.FROM, SwordCue.UP);
        boolean helps = phrase.take(SwordCue.HELP, SwordCue.GUARD);
        phrase.take(SwordCue.ATTACK, Common.VERSUS);
        boolean leaps = phrase.take(SwordCue.LEAP, SwordCue.SWING);
        boolean from =
                phrase.names().stream().anyMatch(it -> !SwordNames.isFigure(it) && phrase.follows(it, Common.FROM));
        Optional<Terrain.Feature> place = takePlace();
        boolean goes = phrase.take(SwordCue.GO, SwordCue.MOVE, SwordCue.CLIMB, SwordCue.FORWARD);
        FigureId target = helps
                ? takeFigure(it -> !opposes(it)).orElseThrow(() -> new BadInput("Say whom to help."))
                : takeEnemy();
        if (!opposes(target) && fight().fighter(target).inAction() && (helps || phrase.has(Common.ENEMY))) {
            return help(target);
        }
        SwordAction attack = new SwordAction.Attack(figure, target, leaps);
        if (place.isEmpty()
                || (leaps && place.get().piece().kind() == Piece.Kind.SWING)
                || ((from || !goes)
                        && fight().situation().at(figure, place.get().piece().label()))) {
            return attack;
        }
        Optional<SwordAction> fromThere =
                new Tactics(fight(), figure).attackFrom(place.get(), target).filter(it -> !from || !leaps);
        SwordAction go = new SwordAction.Move(
                figure, new Destination.Landmark(place.get().piece().label()));
        String name = Markup.escape(Words.the(place.get().piece().label()));
        boolean first = goes && !vaults && place.get().piece().standable();
        return fromThere.orElseGet(() -> phrase.pick(
                first ? List.of(go, attack) : List.of(attack, go), "No attack can be made from " + name + " this go."));
    }

    /** He attacks whoever is fighting his friend. */
    private SwordAction help(FigureId friend) {
        List<SwordAction> attacks = fight().situation().enemiesTouching(friend).stream()
                .map(Fighter::id)
                .sorted(Comparator.comparingDouble(this::away))
                .<SwordAction>map(it -> new SwordAction.Attack(figure, it, false))
                .toList();
        if (!attacks.isEmpty()) {
            return phrase.pick(attacks, "More than one enemy is in that fight.");
        }
        Stream<SwordAction> threat = fight().situation()
                .enemiesByDistance(friend)
                .limit(1)
                .map(it -> new SwordAction.Attack(figure, it.id(), false));
        return phrase.pick(
                Stream.concat(Stream.of(new SwordAction.Move(figure, new Destination.Figure(friend))), threat)
                        .toList(),
                "That friend is not in a fight now.");
    }

    private Bearing bearing() {
        if (!(fight().turn().pending() instanceof SwordDecision.Push push)
                || !push.figure().equals(figure)) {
            throw new BadInput(
                    new SwordWords(fight()).name(figure) + " has nobody to push now. To choose for later pushes, say "
                            + Markup.code(figure + " always push corner") + " or "
                            + Markup.code(figure + " always push ask") + ".");
        }
        phrase.names().stream()
                .filter(it -> it.all(FigureId.class, push.loser()::equals).size() == 1)
                .forEach(phrase::take);
        if (phrase.take(SwordCue.STRAIGHT)) {
            return fight().situation().away(push.loser(), push.figure());
        }
        return phrase.numbers().stream()
                .findFirst()
                .map(it -> new Bearing(phrase.takeWhole(it)))
                .or(() -> new DestinationReading(this).takeDirection().map(Compass::bearing))
                .orElseGet(() -> StandingOrderReading.takePushStyle(phrase).aim(fight(), push));
    }
}
