package montjoy.engine.medieval.phases;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.engine.dice.Dice;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.ActionRefusal;
import montjoy.engine.medieval.model.BattleDecision;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleHouseRules;
import montjoy.engine.medieval.model.BattleSituation;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.tables.Arc;
import montjoy.engine.medieval.tables.CoveredShots;
import montjoy.engine.medieval.tables.Save;
import montjoy.engine.medieval.tables.SaveCause;
import montjoy.engine.medieval.tables.Troop;

/** M6-M11, M38-M40: every shot is declared, then all are thrown, and only then does anyone fall (MA14). */
public final class Shooting implements Phase<FigureAction.Shoot> {

    /** A legal shot. {@code dice} are before cover. */
    public record Shot(Inches range, int dice, BattleSituation.Sight sight) {}

    /** M6, M7, MA9-MA12: the shot at that figure, if there is one. */
    public static Optional<Shot> aim(WorkingBattle working, Soldier shooter, Soldier target) {
        BattleSituation situation = working.situation();
        if (!target.target() || target.side().equals(shooter.side())) {
            return Optional.empty();
        }
        Inches range = situation.gap(shooter.id(), target.id());
        int dice = working.tables().shootingDice(working.terms().troop(shooter), range);
        if (dice == 0
                || situation.arc(shooter.id(), target.id()) != Arc.FRONT
                || (working.terms().houseRules().shootIntoMelee() == BattleHouseRules.Allowed.OFF
                        && !situation.enemiesTouching(target.id()).isEmpty())) {
            return Optional.empty();
        }
        return situation.sight(shooter.id(), target.id()).map(sight -> new Shot(range, dice, sight));
    }

    /** MA12, MA13, MA48, MA63. */
    public static boolean mayShoot(WorkingBattle working, Soldier soldier) {
        return soldier.obedient()
                && working.terms().range(soldier).value() > 0
                && working.situation().enemiesTouching(soldier.id()).isEmpty();
    }

    @Override
    public Class<FigureAction.Shoot> deed() {
        return FigureAction.Shoot.class;
    }

    @Override
    public List<Soldier> choosers(WorkingBattle working) {
        return working.roster()
                .where(soldier -> mayShoot(working, soldier)
                        && working.situation()
                                .anyAhead(
                                        soldier.id(),
                                        working.terms().range(soldier),
                                        enemy -> aim(working, soldier, enemy).isPresent()));
    }

    @Override
    public Optional<ActionRefusal> check(
            WorkingBattle working, BattleDecision decision, Map<FigureId, FigureAction.Shoot> shots) {
        return Phase.firstThat(
                shots,
                ActionRefusal.Fault.NO_SHOT,
                (id, shot) -> !working.roster().has(shot.target())
                        || aim(working, working.soldier(id), working.soldier(shot.target()))
                                .isEmpty());
    }

    @Override
    public void carryOut(WorkingBattle working, Map<FigureId, FigureAction.Shoot> shots, Dice dice) {
        if (!shots.isEmpty()) {
            loose(working, shots, dice);
        }
        Casualties.apply(working);
    }

    /** M40, MA15: how many dice each of the shooters throws. */
    public static Map<FigureId, Integer> dice(WorkingBattle working, Map<FigureId, FigureAction.Shoot> shots) {
        return dice(working, shots, aimed(working, shots));
    }

    /** Throws for those shots, their saves and any bursts. More may follow before the phase ends. */
    public static void loose(WorkingBattle working, Map<FigureId, FigureAction.Shoot> shots, Dice dice) {
        Map<FigureId, Shot> aimed = aimed(working, shots);
        List<BattleEvent.Blow> blows = new ArrayList<>();
        dice(working, shots, aimed).forEach((id, count) -> {
            Shot shot = requireNonNull(aimed.get(id));
            List<Integer> faces = dice.labelled(
                            id.throwing(Throw.Purpose.SHOOT, working.tables().hitOn()))
                    .d6(count);
            blows.add(new BattleEvent.Blow(
                    working.soldier(id).who(),
                    working.soldier(requireNonNull(shots.get(id)).target()).who(),
                    faces,
                    working.tables().hits(faces),
                    shot.sight().cover() ? List.of(BattleEvent.Factor.COVER) : List.of(),
                    shot.range(),
                    shot.sight().line()));
        });
        working.useModifiers(shots.keySet());
        working.tell(new BattleEvent.Volleyed(blows, Casualties.suffer(working, blows, id -> false, dice)));
        for (Soldier gunner : gunners(working, blows)) {
            working.roster().change(gunner.id(), it -> it.with(Soldier.Mark.DISARMED));
            Stream<Soldier> near = working
                    .situation()
                    .near(gunner.id(), working.tables().distances().burst())
                    .stream();
            burst(working, gunner, Stream.concat(Stream.of(gunner), near).toList(), dice);
        }
    }

    /** M38: those whose guns burst in those shots. */
    public static List<Soldier> gunners(WorkingBattle working, List<BattleEvent.Blow> shots) {
        return shots.stream()
                .filter(blow -> working.tables()
                        .bursts(working.terms().troop(working.soldier(blow.by().id())), blow.faces()))
                .map(blow -> working.soldier(blow.by().id()))
                .toList();
    }

    /** M39, MA18, MA19. */
    public static void burst(WorkingBattle working, Soldier gunner, List<Soldier> caught, Dice dice) {
        Set<FigureId> dead = working.pendingCasualties().dead();
        List<BattleEvent.Tested> tests = new ArrayList<>();
        for (Soldier soldier : caught) {
            if (!dead.contains(soldier.id())) {
                Save save = working.terms()
                        .saves()
                        .test(SaveCause.BURST, working.terms().saver(soldier, false, false), dice);
                tests.add(new BattleEvent.Tested(soldier.who(), List.of(save), null));
                if (!save.passed()) {
                    working.become(working.pendingCasualties().blowingUp(soldier.id()));
                }
            }
        }
        working.tell(new BattleEvent.Burst(gunner.who(), tests));
    }

    private static Map<FigureId, Shot> aimed(WorkingBattle working, Map<FigureId, FigureAction.Shoot> shots) {
        Map<FigureId, Shot> aimed = new HashMap<>();
        shots.forEach((id, order) -> aimed.put(
                id,
                aim(working, working.soldier(id), working.soldier(order.target()))
                        .orElseThrow()));
        return aimed;
    }

    private static Map<FigureId, Integer> dice(
            WorkingBattle working, Map<FigureId, FigureAction.Shoot> shots, Map<FigureId, Shot> aimed) {
        CoveredShots<FigureId> inCover =
                new CoveredShots<>(working.terms().houseRules().cover());
        for (BattleEvent.Blow earlier : working.pendingCasualties().blows()) {
            if (earlier.factors().contains(BattleEvent.Factor.COVER)) {
                Troop troop = working.terms().troop(working.soldier(earlier.by().id()));
                inCover.add(earlier.at().id(), working.tables().shootingDice(troop, requireNonNull(earlier.range())));
            }
        }
        Map<FigureId, Integer> dice = new LinkedHashMap<>();
        shots.forEach((id, order) -> {
            Shot shot = requireNonNull(aimed.get(id));
            dice.put(
                    id,
                    working.terms()
                            .modified(
                                    id, shot.sight().cover() ? inCover.add(order.target(), shot.dice()) : shot.dice()));
        });
        return dice;
    }
}
