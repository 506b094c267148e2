package montjoy.bot.reader;

/** The meanings that every rule set's words share. Their words are in words/common.txt. */
public enum Common {
    /** It may be left over. A word that has other meanings too is used if it fits, and is otherwise passed over. */
    FILLER,
    /** Between two clauses. */
    BREAK,
    AND,
    NOT,
    IF,
    /** "Until" and "unless": what came before holds up to that point. */
    UNTIL,
    ELSE,
    ME,
    MINE,
    THEIRS,
    /** He, him, they or them. */
    THEM,
    ENEMY,
    NEAREST,
    ALL,
    BOTH,
    HALF,
    AND_A_HALF,
    /** "A" or "an". */
    ONE,
    /** "Six a side", "one wound each". */
    APIECE,
    REST,
    EXCEPT,
    TOO,
    AGAIN,
    ALWAYS,
    AT,
    TO,
    FROM,
    WITH,
    BY,
    OF,
    AS,
    NEAR,
    VERSUS,
    LEFT,
    RIGHT,

    INCHES,
    DEGREES,
    ROLLED,
    /** Before the face of a die, it means the same. */
    GOT,
    /** What is named next is not to be dealt with. */
    IGNORE,
    READY,
    NOT_READY,
    STAND_BY,
    AUTO,
    NEXT,
    DONE,
    UNDO,
    MEASURE,
    ODDS
}
