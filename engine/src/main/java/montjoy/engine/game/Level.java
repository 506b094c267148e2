package montjoy.engine.game;

/** How well the computer plays. */
public enum Level {
    /** Any of the choices that a player is offered, each as likely as the next. It is a yardstick. */
    RANDOM,
    RECRUIT,
    VETERAN,
    /** A yardstick: everyone closes on the nearest enemy, and surrounds him. */
    MOB,
    /** A yardstick: everyone stays where he is, and defends. */
    HOLD
}
