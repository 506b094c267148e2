package montjoy.bot.medieval.reading;

import java.util.List;
import java.util.Optional;
import montjoy.bot.reader.Phrase;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.tables.BattleTables;
import montjoy.engine.medieval.tables.Troop;

/** "Short", "medium" and "long" range. */
final class NamedRanges {
    private NamedRanges() {}

    /** The bands in which that type throws any dice, nearest first. */
    static List<Inches> bands(BattleTables tables, Troop troop) {
        List<Inches> bands = tables.rangeBands().stream()
                .filter(band -> tables.shootingDice(troop, band) > 0)
                .toList();
        return bands.isEmpty() ? tables.rangeBands() : bands;
    }

    static Optional<Inches> take(Phrase<?> phrase, BattleTables tables, Troop troop) {
        List<Inches> bands = bands(tables, troop);
        int band = phrase.take(BattleCue.SHORT_RANGE)
                ? 0
                : phrase.take(BattleCue.LONG_RANGE)
                        ? bands.size() - 1
                        : phrase.take(BattleCue.MEDIUM_RANGE) ? bands.size() / 2 : -1;
        return band < 0 ? Optional.empty() : Optional.of(bands.get(band));
    }
}
