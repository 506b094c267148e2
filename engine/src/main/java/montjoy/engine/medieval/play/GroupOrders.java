package montjoy.engine.medieval.play;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that one group has been told.
 *
 * @param frontage the files that it stands in, in place of the {@code form}
 * @param reform whether it should dress its ranks at its next move, even if it holds
 * @param habits the standing orders that have been set
 * @param answers this once, in place of habits that say to ask
 */
public record GroupOrders(
        GroupOrder.Move move,
        GroupOrder.Face face,
        GroupOrder.Form form,
        @Nullable Integer frontage,
        boolean reform,
        GroupOrder.Fire fire,
        GroupOrder.Charge charge,
        GroupOrder.Strike strike,
        List<GroupOrder.Habit> habits,
        List<GroupOrder.Habit> answers) {

    /** G4: hold and defend. */
    public static GroupOrders holding(GroupOrder.Move move, GroupOrder.Form form) {
        return new GroupOrders(
                move,
                GroupOrder.Face.AS_NEEDED,
                form,
                null,
                false,
                GroupOrder.Fire.NEAREST,
                GroupOrder.Charge.STAND,
                new GroupOrder.Strike(OrderTarget.NEAREST),
                List.of(),
                List.of());
    }

    public GroupOrder.Habit habit(GroupOrder.Habit.Topic topic) {
        return habits.stream()
                .filter(habit -> habit.topic() == topic)
                .findFirst()
                .orElseGet(() -> GroupOrder.Habit.usual(topic));
    }

    /** What it does this time. A question left unanswered gets the usual answer. */
    public GroupOrder.Habit now(GroupOrder.Habit.Topic topic) {
        GroupOrder.Habit habit = habit(topic);
        return habit.asks()
                ? answers.stream()
                        .filter(it -> it.topic() == topic)
                        .findFirst()
                        .orElseGet(() -> GroupOrder.Habit.usual(topic))
                : habit;
    }

    GroupOrders answering(GroupOrder.Habit answer) {
        return habits(habits, replacing(answers, answer));
    }

    /** Without what was meant for one turn only. */
    GroupOrders nextTurn() {
        GroupOrder.Charge next = charge.anyway()
                ? new GroupOrder.Charge(charge.foe(), charge.aspect(), false, charge.within(), charge.allReach())
                : charge;
        return new GroupOrders(move, face, form, frontage, reform, fire, next, strike, habits, List.of());
    }

    /** Once the group has had its chance to take up a new formation or facing. */
    GroupOrders dressed() {
        return marching(move, new GroupOrder.Face(face.direction(), face.foe(), false), false);
    }

    /** How wide so many of it stand. */
    public int files(int figures) {
        return frontage == null ? form.files(figures) : Math.min(frontage, figures);
    }

    GroupOrders formed(GroupOrder.Form nextForm, @Nullable Integer files) {
        return new GroupOrders(move, face, nextForm, files, true, fire, charge, strike, habits, answers);
    }

    GroupOrders marching(GroupOrder.Move nextMove, GroupOrder.Face nextFace, boolean dress) {
        return new GroupOrders(nextMove, nextFace, form, frontage, dress, fire, charge, strike, habits, answers);
    }

    GroupOrders fighting(GroupOrder.Fire nextFire, GroupOrder.Charge nextCharge, GroupOrder.Strike nextStrike) {
        return new GroupOrders(move, face, form, frontage, reform, nextFire, nextCharge, nextStrike, habits, answers);
    }

    GroupOrders habits(List<GroupOrder.Habit> nextHabits, List<GroupOrder.Habit> nextAnswers) {
        return new GroupOrders(move, face, form, frontage, reform, fire, charge, strike, nextHabits, nextAnswers);
    }

    static List<GroupOrder.Habit> replacing(List<GroupOrder.Habit> habits, GroupOrder.Habit next) {
        return Stream.concat(habits.stream().filter(habit -> habit.topic() != next.topic()), Stream.of(next))
                .sorted()
                .toList();
    }
}
