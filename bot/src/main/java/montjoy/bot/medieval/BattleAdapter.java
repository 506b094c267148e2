package montjoy.bot.medieval;

import java.util.List;
import montjoy.bot.army.ArmyRules;
import montjoy.bot.chat.Markup;
import montjoy.bot.medieval.army.BattleArmyRules;
import montjoy.bot.medieval.narrate.BattleNarrator;
import montjoy.bot.medieval.narrate.BattleStatusText;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.medieval.narrate.ObjectiveWords;
import montjoy.bot.medieval.report.BattleLuck;
import montjoy.bot.narrate.Narration;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.Luck;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.HouseRule;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.phases.BattleVictory;

/** What is the same for a medieval battle on either kind of table. */
interface BattleAdapter extends GameAdapter {

    /** As the players should see it. */
    Battle battle();

    /** The turn, and what play is waiting for. */
    String question();

    @Override
    default String terms() {
        return "Medieval, " + Words.manner(game()) + ", "
                + Words.terms(battle().terms().turnLimit(), switches());
    }

    @Override
    default List<HouseRule> switches() {
        return battle().terms().houseRules().switches();
    }

    @Override
    default String howToWin() {
        return new BattleStatusText(battle()).howToWin();
    }

    @Override
    default String progress() {
        return game().verdict()
                .map(verdict -> new BattleStatusText(battle()).result(verdict, BattleVictory.tolls(battle())))
                .orElseGet(this::question);
    }

    @Override
    default String force(SideId side) {
        return new BattleStatusText(battle()).force(side);
    }

    @Override
    default String aim(SideId side) {
        return Markup.escape(new ObjectiveWords(battle(), side).all());
    }

    @Override
    default Narration tell(List<Event> events) {
        return BattleNarrator.tell(battle().withWithdrawn(), events);
    }

    @Override
    default String names(List<FigureId> figures) {
        return new BattleWords(battle()).names(figures);
    }

    @Override
    default ArmyRules forces() {
        return new BattleArmyRules(battle());
    }

    @Override
    default List<Loss> losses() {
        return BattleVictory.tolls(battle()).stream()
                .map(it -> new Loss(it.pointsLost(), it.points(), it.breaksAt()))
                .toList();
    }

    @Override
    default Inches base(FigureId figure) {
        Battle battle = battle();
        return battle.terms()
                .base(battle.soldiers().stream()
                        .filter(it -> it.id().equals(figure))
                        .findFirst()
                        .orElseThrow());
    }

    @Override
    default String lossHeading() {
        return "Points lost";
    }

    @Override
    default void countDice(Event event, Luck luck) {
        new BattleLuck(battle().terms(), luck).count(event);
    }
}
