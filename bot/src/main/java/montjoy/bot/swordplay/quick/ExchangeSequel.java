package montjoy.bot.swordplay.quick;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.quick.QuickCall;
import montjoy.engine.swordplay.tables.CombatFactors;
import montjoy.engine.swordplay.tables.QuickExchange;

/** The rulings that can follow an exchange in which nobody was put out. */
record ExchangeSequel(QuickExchange bout, QuickExchange.Pass pass) {
    List<QuickCall.Labelled> next() {
        int margin = pass.exchange().margin();
        QuickCall again = carried(
                carried(QuickCall.of("exchange", false), "skill", "", bout.first(), margin < 0),
                "versus",
                "versus-",
                bout.second(),
                margin > 0);
        List<QuickCall.Labelled> next = new ArrayList<>(List.of(new QuickCall.Labelled("Next exchange", again)));
        if (pass.exchange().effect().push().value() > 0) {
            CombatFactors winner = margin > 0 ? bout.first() : bout.second();
            next.add(new QuickCall.Labelled(
                    "Winner's morale",
                    QuickCall.of("morale", false).with("skill", winner.skill()).with("wounds", winner.wounds())));
            next.add(new QuickCall.Labelled("Pushed over an obstacle", QuickCall.of("obstacle", false)));
        }
        if (pass.harm().falls()) {
            next.add(new QuickCall.Labelled("Stand up", QuickCall.of("stand", false)));
        }
        return next;
    }

    /** SA37: impetus lasts for one exchange. */
    private QuickCall carried(QuickCall call, String skill, String prefix, CombatFactors man, boolean lost) {
        Stream<String> mods = Stream.of(
                man.prone() || (lost && pass.harm().falls()) ? "prone" : "",
                man.above() ? "above" : "",
                man.restricted() ? "restricted" : "",
                man.otherOpponents() > 0 ? (man.otherOpponents() + 1) + " foes" : "");
        return call.with(skill, man.skill())
                .with(prefix + "wounds", man.wounds() + (lost ? pass.harm().wounds() : 0))
                .with(prefix + "mods", mods.filter(it -> !it.isEmpty()).collect(Collectors.joining(",")));
    }
}
