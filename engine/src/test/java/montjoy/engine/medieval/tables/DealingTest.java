package montjoy.engine.medieval.tables;

import static org.assertj.core.api.Assertions.assertThat;

import montjoy.engine.dice.Dealing;
import org.junit.jupiter.api.Test;

class DealingTest {
    @Test
    void eachTargetGetsOneInTurnUntilItIsFull() {
        int[] room = {1, 0, 4, 2};
        assertThat(Dealing.targets(6, room)).containsExactly(0, 2, 3, 2, 3, 2);
        assertThat(Dealing.shares(6, room)).containsExactly(1, 0, 3, 2);
    }

    @Test
    void thoseWithNoRoomAreLeftOut() {
        assertThat(Dealing.targets(9, new int[] {2, 1})).containsExactly(0, 1, 0);
    }
}
