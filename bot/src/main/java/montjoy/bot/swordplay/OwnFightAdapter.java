package montjoy.bot.swordplay;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import montjoy.bot.chat.ControlId;
import montjoy.bot.draw.RosterCard;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.Panel;
import montjoy.bot.swordplay.map.SwordRoster;
import montjoy.bot.swordplay.orders.OwnFightOrders;
import montjoy.bot.swordplay.panels.OwnFightPanel;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.swordplay.phases.SwordVictory;
import montjoy.engine.swordplay.play.SwordGame;

/** A Sword Play fight on the players' own table. */
record OwnFightAdapter(SwordGame game) implements SwordAdapter, GameAdapter.OnOwnTable {

    @Override
    public Panel panel(Set<FigureId> theirs, String view, ControlId id) {
        return new OwnFightPanel(game, id).panel(view);
    }

    @Override
    public String ownPanelName() {
        return "Report…";
    }

    @Override
    public Panel ownPanel(Set<FigureId> theirs, String whom, ControlId id) {
        return new OwnFightPanel(game, id).reports(whom);
    }

    @Override
    public OwnFightOrders orders() {
        return new OwnFightOrders(game);
    }

    @Override
    public RosterCard roster(Function<List<FigureStatus>, List<String>> remarks) {
        return SwordRoster.of(
                game.fight(), SwordVictory.losses(game.fight()), id -> remarks.apply(game.figures(id::equals)));
    }
}
