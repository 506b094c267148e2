package montjoy.bot.medieval;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Row;
import montjoy.bot.draw.RosterCard;
import montjoy.bot.medieval.map.BattleRoster;
import montjoy.bot.medieval.narrate.BattleStatusText;
import montjoy.bot.medieval.narrate.DeclarationText;
import montjoy.bot.medieval.orders.BattleCorrections;
import montjoy.bot.medieval.orders.OwnBattleCodec;
import montjoy.bot.medieval.orders.OwnBattleOrders;
import montjoy.bot.medieval.panels.OwnBattlePanel;
import montjoy.bot.medieval.panels.PhaseChecklist;
import montjoy.bot.ruleset.Corrections;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.Panel;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.owntable.OwnBattle;
import montjoy.engine.medieval.owntable.OwnBattleOrder;
import montjoy.engine.medieval.phases.BattleVictory;

/** A medieval battle on the players' own table. */
record OwnBattleAdapter(OwnBattle game) implements BattleAdapter, GameAdapter.OnOwnTable {
    @Override
    public Battle battle() {
        return game.counted();
    }

    @Override
    public String question() {
        return new BattleStatusText(game.battle()).turn() + ": " + DeclarationText.phase(game.step()) + ".";
    }

    @Override
    public Panel panel(Set<FigureId> theirs, String view, ControlId id) {
        List<Row> rows = new ArrayList<>(new OwnBattlePanel(game, id).menus());
        OwnBattleCodec codec = new OwnBattleCodec(game);
        rows.addAll(Row.of(
                Button.main(id.with(ControlVerbs.ORDER, codec.write(OwnBattleOrder.MoveOn.NEXT_PHASE)), "Next phase"),
                Button.plain(id.with(ControlVerbs.ORDER, codec.write(OwnBattleOrder.MoveOn.END_TURN)), "End turn")));
        List<String> checklist = new PhaseChecklist(game).lines();
        return new Panel(question(), checklist.get(0), checklist.subList(1, checklist.size()), "", rows, null, null);
    }

    @Override
    public String ownPanelName() {
        return "Declare…";
    }

    @Override
    public Panel ownPanel(Set<FigureId> theirs, String whom, ControlId id) {
        return new OwnBattlePanel(game, id).page(whom, theirs);
    }

    @Override
    public OwnBattleOrders orders() {
        return new OwnBattleOrders(game);
    }

    @Override
    public Corrections corrections() {
        return new BattleCorrections(battle(), game.battle(), game::with, game);
    }

    @Override
    public RosterCard roster(Function<List<FigureStatus>, List<String>> remarks) {
        Battle battle = battle();
        return BattleRoster.of(battle, BattleVictory.tolls(battle), DeclarationText.phase(game.step()), remarks);
    }
}
