package montjoy.engine.medieval.tables;

import montjoy.engine.dice.Throw;

/** What a save is taken against, which decides the modifiers that count. */
public enum SaveCause {
    HIT(Throw.Purpose.SAVE),
    CHARGED(Throw.Purpose.CHARGED),
    ROUT(Throw.Purpose.ROUT),
    RALLY(Throw.Purpose.RALLY),
    GREED(Throw.Purpose.GREED),
    BURST(Throw.Purpose.BURST);

    final Throw.Purpose purpose;

    SaveCause(Throw.Purpose purpose) {
        this.purpose = purpose;
    }

    /** MA50. */
    public boolean generalHelps() {
        return this == ROUT || this == RALLY;
    }

    /** MA35, MA54. */
    public boolean mayParry(SaveFactors saver) {
        return this == HIT && !saver.unconscious();
    }

    /** M58, MA54: an unconscious man can be hurt, but takes no test of nerve or greed. */
    public boolean affectsUnconscious() {
        return this == HIT || this == BURST;
    }
}
