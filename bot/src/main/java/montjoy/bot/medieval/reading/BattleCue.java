package montjoy.bot.medieval.reading;

import java.util.Optional;
import java.util.stream.Stream;
import montjoy.bot.reader.Term;
import org.jspecify.annotations.Nullable;

/** What words can mean in the medieval rules. Their words are in the files words/battle*.txt. */
enum BattleCue {
    HOLD(Topic.MOVE),
    GO(Topic.MOVE),
    ADVANCE(Topic.MOVE),
    BACK(Topic.MOVE),
    CLOSE(Topic.MOVE),
    FOLLOW(Topic.MOVE),
    GUARD(Topic.MOVE),
    HELP(Topic.MOVE),
    LEAD(Topic.MOVE),
    PACE(Topic.MOVE),
    JOIN(Topic.MOVE),
    LOOT(Topic.MOVE),
    SNEAK(Topic.MOVE),
    COVER(Topic.MOVE),
    FACE(Topic.FACE),
    WHEEL(Topic.FACE),
    SHOOT(Topic.FIRE),
    HOLD_FIRE(Topic.FIRE),
    CONCENTRATE(Topic.FIRE),
    BEST_ODDS(Topic.FIRE),
    CHARGE(Topic.CHARGE),
    ATTACK(Topic.CHARGE),
    SURROUND(Topic.CHARGE),
    STRIKE(Topic.CHARGE),
    FIGHT(Topic.CHARGE),
    /** To hurt them, by whatever means. */
    HIT(Topic.CHARGE),

    /** A verb whose object is the group that is to act, as in "put the pikes". */
    SEND,
    KEEP,
    /** With it, "up" is no move, as in "draw the pikes up". */
    FORM,
    /** After a leader's name, it means his group. */
    RETINUE,
    DETACH,
    UP,
    FLANK,
    /** Both flanks, for a kind of troops that has a group on each. */
    WINGS,
    /** With left or right, it may be a group. */
    WING,
    REAR,
    FRONT,
    BEHIND,
    BESIDE,
    BEFORE,
    BETWEEN,
    VIA,
    EDGE,
    HOME,
    AWAY,
    OUT_OF,
    WITHIN,
    SLOWEST,
    CENTRE,
    FAR,
    ABOUT,
    RANGE,
    SHORT_RANGE,
    MEDIUM_RANGE,
    LONG_RANGE,
    CAN,
    REACH,
    ANYWAY,
    LINE,
    COLUMN,
    RANKS,
    WIDE,
    FRONTAGE,
    REFORM,

    // Only in what is said of the players' own table.
    TEST,
    SAVE,
    CASUALTY,
    HITS,
    SAVED,
    FAILED,
    DEAD,
    DEATHS,
    MOVED,
    RETURN,
    END_TURN,
    OPEN,
    MOUNTED,
    UNCONSCIOUS,
    PERSONALITY,
    CHARGED,
    RUN,
    STANDING,
    HOW_MANY,
    /** After a number, it makes it a count. */
    FIGURES;

    /** The parts of a group's orders that a verb can begin. */
    enum Topic {
        MOVE,
        FACE,
        FIRE,
        CHARGE
    }

    private final @Nullable Topic topic;

    BattleCue() {
        this(null);
    }

    BattleCue(@Nullable Topic topic) {
        this.topic = topic;
    }

    /** It is empty unless the term is a verb. */
    static Optional<Topic> topic(Term<?> term) {
        return term.cues().stream()
                .flatMap(cue -> cue instanceof BattleCue ours ? Stream.ofNullable(ours.topic) : Stream.empty())
                .findFirst();
    }
}
