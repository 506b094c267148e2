package montjoy.bot.chat;

/** The first parts of control ids. They are part of the interface: a button posted by any release must keep working. */
public final class ControlVerbs {
    /** Argument: the side's place in the scenario, from 0. */
    public static final String JOIN = "join";

    public static final String START = "start";

    /** Seats the veteran on a side that nobody plays. */
    public static final String COMPUTER = "computer";

    /** Answers one decision. Argument, or else the menu's value: an order's code. A form's value is typed orders. */
    public static final String ORDER = "order";

    /** What a typed line may have meant. Argument: the orders as they would be typed, with ids for names. */
    public static final String MEANT = "say";

    /** A quick ruling. Argument, or else the menu's value: the command and its options, as {@code QuickCall} writes them. */
    public static final String RULING = "quick";

    /** Turns the panel to another page. Argument, or else the menu's value: the page. */
    public static final String VIEW = "view";

    /** Opens the form for typed orders. */
    public static final String TYPE = "type";

    /** Opens the form of menus for part of a sealed sheet. Argument: which part. */
    public static final String PLAN = "plan";

    /** The lobby's menus. The value is an option of {@code /game new}, "=" and its value. */
    public static final String SET_UP = "setup";

    /** Plays the last turn as an animation. */
    public static final String REPLAY = "replay";

    public static final String TABLE = "table";

    /** Number: the lot of dice that it answers. Argument: the answer, as it could be typed. */
    public static final String THROW = "throw";

    /** Number: the umpire's note to show. */
    public static final String NOTE = "note";

    /** Argument: nothing to offer one, and to accept it, the place of the side that offered. */
    public static final String REMATCH = "rematch";

    /** Number: the challenge. Argument: "accept" or "cancel". */
    public static final String CHALLENGE = "challenge";

    /** Number: the league. Argument: "enter", "withdraw" or "begin". */
    public static final String LEAGUE = "league";

    /** The menu's value is the key of a game in the club's history. */
    public static final String PAST_REPORT = "report";

    /** Opens the standing orders. The menu's value, if any, is a figure. */
    public static final String STANDING = "standing";

    /** Sets a standing order. Argument: the setting, a colon and the figure. The menu's value is an order's code. */
    public static final String SET = "set";

    /** Number: the first revision. Argument: the last, and optionally a colon and a page. */
    public static final String DETAILS = "details";

    /** Argument: the side's place in the scenario. */
    public static final String CONCEDE = "concede";

    /** Argument: "score" or "abandon". */
    public static final String END = "end";

    /** These two answer a vote. Argument: what it asks, such as "pace strict". */
    public static final String AGREE = "agree";

    public static final String OBJECT = "object";

    /** These two answer a request to join. Argument: the request's key. */
    public static final String ADMIT = "admit";

    public static final String DECLINE = "decline";
    /** Confirms acting for a teammate. Argument: the order's code. */
    public static final String FOR_TEAMMATE = "for";
    /** Confirms ending a phase that has only just begun. Argument: the typed orders. */
    public static final String ANYWAY = "anyway";
    /** The form that a list is pasted into. Argument: the side, if one was named. */
    public static final String IMPORT = "import";

    /** Argument: the saved army's name. */
    public static final String DELETE_ARMY = "delete-army";

    public static final String FORGET = "forget";
    public static final String CANCEL = "cancel";

    /** Argument, or else the menu's value: the topic. */
    public static final String RULES = "rules";

    public static final String HELP = "help";

    /** Says what each piece of the channel's table does. */
    public static final String TERRAIN = "terrain";

    /** Argument: the scenario. */
    public static final String LEARN = "learn";

    /** These three read the dice from the first code span of their own message, unless the first two have other dice as their argument. */
    public static final String AGAIN = "again";

    public static final String ODDS = "odds";

    public static final String REVEAL = "reveal";

    private ControlVerbs() {}
}
