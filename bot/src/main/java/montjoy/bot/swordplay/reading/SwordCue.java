package montjoy.bot.swordplay.reading;

import montjoy.bot.reader.Common;
import montjoy.bot.reader.Term;

/** What words can mean in Sword Play. Their words are in the files words/swordplay*.txt. */
enum SwordCue {
    ATTACK,
    /** An attack, or else a move towards one. */
    CHASE,
    THROUGH,
    /** A verb whose object is the man who is to act, as in "get Athos to the door". */
    SEND,
    LEAP,
    SWING,
    CLIMB,
    HOLD,
    /** As far as he can get. */
    GO,
    /** Exactly there. */
    MOVE,
    AWAY,
    FORWARD,
    BEHIND,
    UP,
    DOWN,
    GUARD,
    HELP,
    WOUNDED,
    PUSH,
    SWAP,
    FOLLOW,
    GO_NEXT,
    FIGHT_ON,
    STOP,
    ASK,
    STRAIGHT,
    CORNER,
    FRIENDS,
    OBSTACLE,
    HELPS,
    HERE,

    // Only in what is said of the players' own table.
    FURNITURE,
    OVER,
    REACH,
    LEAVE,
    OFF_TABLE,
    TOUCHING,
    STILL,
    CLEAR,
    PUSHED,
    PRONE,
    FOE,
    /** After a name, what follows is said of him. */
    IS,
    SKILL,
    WOUNDS,
    UNHURT,
    OPPONENTS,
    OUTNUMBERED,
    MORALE,
    STAND,
    HIT_DICE,
    DUEL,
    INITIATIVE;

    /** Whether the term says what a figure is to do. */
    static boolean isVerb(Term<?> term) {
        return term.is(
                ATTACK,
                LEAP,
                SWING,
                CLIMB,
                HOLD,
                GO,
                MOVE,
                AWAY,
                GUARD,
                HELP,
                PUSH,
                SWAP,
                FOLLOW,
                GO_NEXT,
                FIGHT_ON,
                STOP,
                ASK,
                REACH,
                LEAVE,
                OFF_TABLE,
                TOUCHING,
                STILL,
                CLEAR,
                PUSHED,
                Common.ALWAYS,
                Common.NEXT,
                Common.DONE,
                Common.AUTO,
                Common.STAND_BY);
    }
}
