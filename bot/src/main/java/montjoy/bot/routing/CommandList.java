package montjoy.bot.routing;

import java.util.ArrayList;
import java.util.List;
import montjoy.bot.action.ArmyEditor;
import montjoy.bot.action.SavedRolls;
import montjoy.bot.command.Command;
import montjoy.bot.command.army.AddToArmy;
import montjoy.bot.command.army.ImportArmy;
import montjoy.bot.command.army.RemoveFromArmy;
import montjoy.bot.command.army.SavedArmies;
import montjoy.bot.command.army.ShowArmy;
import montjoy.bot.command.army.SuggestArmy;
import montjoy.bot.command.club.ChangeClubSettings;
import montjoy.bot.command.club.MakeChallenge;
import montjoy.bot.command.club.RunLeague;
import montjoy.bot.command.club.ShowHistory;
import montjoy.bot.command.club.ShowStandings;
import montjoy.bot.command.game.ChangeSettings;
import montjoy.bot.command.game.Concede;
import montjoy.bot.command.game.EndGame;
import montjoy.bot.command.game.ExportGame;
import montjoy.bot.command.game.ImportGame;
import montjoy.bot.command.game.JoinGame;
import montjoy.bot.command.game.Learn;
import montjoy.bot.command.game.LeaveGame;
import montjoy.bot.command.game.NewGame;
import montjoy.bot.command.game.SeatComputer;
import montjoy.bot.command.game.ShowLog;
import montjoy.bot.command.game.ShowReport;
import montjoy.bot.command.game.ShowStatus;
import montjoy.bot.command.game.StartGame;
import montjoy.bot.command.game.Undo;
import montjoy.bot.command.game.Verify;
import montjoy.bot.command.help.ShowHelp;
import montjoy.bot.command.map.ShowMap;
import montjoy.bot.command.me.ForgetMe;
import montjoy.bot.command.me.MyGames;
import montjoy.bot.command.me.MyRolls;
import montjoy.bot.command.me.MyStats;
import montjoy.bot.command.me.SetAway;
import montjoy.bot.command.me.SetReminders;
import montjoy.bot.command.odds.OddsOfDice;
import montjoy.bot.command.order.GiveOrders;
import montjoy.bot.command.quick.QuickCommand;
import montjoy.bot.command.resolve.Resolve;
import montjoy.bot.command.roll.Roll;
import montjoy.bot.command.rules.ShowRules;
import montjoy.bot.command.table.OpenTable;
import montjoy.bot.command.umpire.AddFigures;
import montjoy.bot.command.umpire.AddModifier;
import montjoy.bot.command.umpire.AddNote;
import montjoy.bot.command.umpire.AddObjective;
import montjoy.bot.command.umpire.AddTurns;
import montjoy.bot.command.umpire.HandOverSeat;
import montjoy.bot.command.umpire.HiddenRoll;
import montjoy.bot.command.umpire.PlayUnheld;
import montjoy.bot.command.umpire.RemoveNote;
import montjoy.bot.command.umpire.ShowNotes;
import montjoy.bot.command.umpire.SkipPlayer;
import montjoy.bot.command.umpire.UmpireMove;
import montjoy.bot.command.umpire.UmpireSet;
import montjoy.bot.export.ExportFile;
import montjoy.bot.quick.RevealedRolls;
import montjoy.bot.quick.RollReply;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.session.GameService;
import montjoy.engine.dice.Dice;

/** Every slash command, in the order in which Discord lists them. */
final class CommandList {
    private CommandList() {}

    static List<Command> usingStore(
            GameService games, Catalog catalog, Dice dice, ForgetMe forgetMe, ScheduledJobs jobs) {
        ArmyEditor armies = new ArmyEditor(games, catalog);
        ExportFile exports = new ExportFile(games.ruleSets());
        return List.of(
                new NewGame(games, catalog),
                new JoinGame(games),
                new SeatComputer(games),
                new Learn(games, catalog),
                new LeaveGame(games),
                new StartGame(games),
                new ShowStatus(games),
                new ShowLog(games),
                new Concede(games),
                new EndGame(games),
                new ChangeSettings(games, catalog),
                new AddToArmy(armies),
                new RemoveFromArmy(armies),
                new ShowArmy(armies),
                new ImportArmy(armies),
                new SuggestArmy(armies),
                new SavedArmies(armies, SavedArmies.Verb.SAVE),
                new SavedArmies(armies, SavedArmies.Verb.LOAD),
                new SavedArmies(armies, SavedArmies.Verb.DELETE),
                new UmpireSet(games),
                new UmpireMove(games),
                new HandOverSeat(games),
                new SkipPlayer(games),
                new PlayUnheld(games),
                new AddFigures(games),
                new AddModifier(games),
                new AddNote(games),
                new AddObjective(games),
                new AddTurns(games),
                new HiddenRoll(games, dice),
                new ShowNotes(games),
                new RemoveNote(games),
                new MakeChallenge(games, jobs),
                new ShowStandings(games),
                new ShowHistory(games),
                new RunLeague(games, jobs.leagues()),
                new ChangeClubSettings(games),
                new MyGames(games),
                new SetAway(games),
                new SetReminders(games),
                new MyStats(games),
                new MyRolls(games),
                forgetMe,
                new Undo(games),
                new ExportGame(games, exports),
                new ImportGame(games, exports),
                new Verify(games, exports),
                new ShowReport(games),
                new GiveOrders(games),
                new ShowMap(games),
                new OpenTable(games));
    }

    /** These answer whatever state the store is in. Only a roll by name needs it. */
    static List<Command> withoutStore(Catalog catalog, Dice dice, SavedRolls saved) {
        List<Command> commands = new ArrayList<>(List.of(
                new Roll(new RollReply(dice, new RevealedRolls()), saved),
                new ShowRules(catalog.ruleSets().pages()),
                new ShowHelp(catalog.ruleSets()),
                new OddsOfDice(),
                new Resolve(catalog, dice)));
        catalog.quick().forEach(quick -> commands.add(new QuickCommand(quick.spec(), catalog, dice)));
        return commands;
    }
}
