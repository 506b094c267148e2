package montjoy.engine.swordplay.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import montjoy.engine.dice.Dice;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.Event;
import montjoy.engine.game.Transition;
import montjoy.engine.swordplay.Fights;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.phases.SwordSequence;
import org.junit.jupiter.api.Test;

class ThrowersTest {
    private final List<Throw> thrown = new ArrayList<>();

    @Test
    void g10_eachThrowsHisOwnDieInAnExchangeAndTheWinnerThrowsItsHits() {
        Dice dice = noting(Dice.from(new SplittableRandom(1)));
        Transition<Fight> game = SwordSequence.RULES.begin(Fights.scenario("tavern", Map.of()), dice);
        while (SwordSequence.RULES.verdict(game.state()).isEmpty()) {
            Fight fight = game.state();
            SwordAction action = fight.turn().pending() instanceof SwordDecision.Activation go
                    ? new Tactics(fight, go.figure()).attackNearest()
                    : new HoldAndDefend().answer(fight, fight.turn().pending());
            game = game.and(SwordSequence.RULES.answer(fight, action, dice).orElseThrow());
        }
        List<String> fencers = new ArrayList<>();
        List<String> winners = new ArrayList<>();
        String winner = null;
        for (Event event : game.events()) {
            if (event instanceof SwordEvent.Exchanged it) {
                fencers.addAll(List.of(it.attacker().text(), it.defender().text()));
                winner = (it.exchange().margin() > 0 ? it.attacker() : it.defender()).text();
            } else if (event instanceof SwordEvent.Harmed it) {
                winners.addAll(Collections.nCopies(it.harm().rolls().size(), winner));
            }
        }
        assertThat(by(Throw.Purpose.EXCHANGE)).isEqualTo(fencers);
        assertThat(by(Throw.Purpose.WOUND)).isNotEmpty().isEqualTo(winners);
    }

    private List<String> by(Throw.Purpose purpose) {
        return thrown.stream()
                .filter(it -> it.purpose() == purpose)
                .map(Throw::by)
                .toList();
    }

    private Dice noting(Dice fair) {
        return new Dice() {
            @Override
            public int roll(int sides) {
                return fair.roll(sides);
            }

            @Override
            public Dice labelled(Throw what) {
                return sides -> {
                    thrown.add(what);
                    return fair.roll(sides);
                };
            }
        };
    }
}
