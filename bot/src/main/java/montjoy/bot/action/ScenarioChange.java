package montjoy.bot.action;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Reply;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.SetUp;
import montjoy.bot.session.Access;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Joining;
import montjoy.bot.session.SeatChanges;
import montjoy.engine.game.GameState;
import montjoy.engine.game.HouseRule;
import montjoy.engine.game.Scenario;

/** Lays another scenario out before the start. Players keep their places, as first side or second. */
public record ScenarioChange(GameService games) {
    public Reply to(Caller caller, Game game, Scenario scenario) {
        SetUp old = requireNonNull(game.setUp());
        if (!old.mustered().isEmpty() || !game.access().removals().isEmpty()) {
            throw new BadInput("That would throw away "
                    + (old.mustered().isEmpty()
                            ? "the umpire's changes to the seats"
                            : "the armies that players have brought")
                    + ". To play something else, `/game end` this game, and then use `/game new`.");
        }
        SetUp setUp = new SetUp(scenario, old.ownTable(), old.pace(), Map.of(), null, null, List.of());
        GameState state = games.catalog().layOut(setUp);
        GameAdapter adapter = games.ruleSets().adapt(state);
        Joining joining = game.access().joining();
        Game changed = new SeatChanges(
                        game.moving(null).with(joining == null ? Access.NONE : Access.NONE.with(joining)))
                .recast(ArmyEditor.budgeted(setUp, adapter), state);
        GameMessages messages = new GameMessages(
                games,
                games.commit(
                        caller,
                        changed,
                        List.of(new SessionEvent.Opened(
                                state.title(),
                                HouseRule.settings(adapter.switches()),
                                game.dice().scheme(),
                                game.dice().secret().commitment()))));
        return messages.reply(messages.lobby(
                Message.Delivery.PUBLIC,
                caller.player().shown() + " picks this scenario. " + Markup.escape(scenario.description())));
    }
}
