package montjoy.bot.command.club;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import montjoy.bot.action.GameTerms;
import montjoy.bot.action.Permissions;
import montjoy.bot.action.Rooms;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Row;
import montjoy.bot.competition.Challenge;
import montjoy.bot.session.GameService;
import montjoy.engine.game.Scenario;

/** {@code /club challenge}, and its buttons. */
public record MakeChallenge(GameService games, Rooms rooms) implements ClubCommand {
    private static final String ACCEPT = "accept";

    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                        "club challenge",
                        "Offer a game, which starts as soon as someone accepts",
                        OptionSpec.suggested("scenario", "What to play", 100).needed(),
                        OptionSpec.person("player", "Whom; by default, anyone"))
                .with(TERMS);
    }

    @Override
    public Reply run(Request request) {
        Caller caller = request.caller();
        Permissions.checkMayStart(games, caller);
        Optional<Player> opponent = request.player("player");
        if (opponent.filter(caller.player()::is).isPresent()) {
            throw new BadInput("To play both sides, use `/game new`.");
        }
        Map<String, String> options = terms(request);
        GameTerms terms = GameTerms.ready(games, caller, options);
        int number = change(
                        caller,
                        it -> it.with(new Challenge(it.serial() + 1, caller.player(), opponent.orElse(null), options)))
                .serial();
        ControlId id = new ControlId(ControlVerbs.CHALLENGE, "", number, ACCEPT);
        List<? extends Scenario.Team> sides = terms.setUp().scenario().sides();
        return Reply.of(Message.publicly("⚔️ " + caller.player().shown() + " challenges "
                        + opponent.map(Player::mention).orElse("anyone") + " to " + terms.words() + ".\n"
                        + Markup.escape(Markup.shorten(terms.setUp().scenario().description(), 600))
                        + "\n-# Whoever accepts plays the "
                        + Markup.escape(sides.get(1).name()) + ".")
                .pinging(opponent.stream().toList())
                .with(Row.of(
                        Button.main(id, "Accept"),
                        Button.plain(
                                id.with(ControlVerbs.CHALLENGE, "cancel"),
                                opponent.isPresent() ? "Call it off" : "Withdraw"))));
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(ControlVerbs.CHALLENGE, (press, id) -> {
            Challenge challenge = club(press.caller()).challenges().stream()
                    .filter(it -> it.number() == id.number())
                    .findFirst()
                    .orElseThrow(() -> new BadInput("That challenge is no longer open."));
            return id.argument().equals(ACCEPT) ? accept(press.caller(), challenge) : cancel(press.caller(), challenge);
        });
    }

    private Reply accept(Caller caller, Challenge challenge) {
        Player challenger = challenge.challenger();
        Player opponent = challenge.opponent();
        if (challenger.is(caller.player()) || (opponent != null && !opponent.is(caller.player()))) {
            throw new BadInput("That is for " + (opponent == null ? "someone else" : opponent.shown()) + " to accept.");
        }
        GameTerms terms = GameTerms.ready(games, caller, challenge.options());
        Function<ChannelId, Reply> play = where -> terms.play(
                games,
                id(caller).caller(where, challenger),
                List.of(List.of(challenger), List.of(caller.player())),
                "the challenge is accepted.",
                it -> it);
        String news = "⚔️ " + challenger.shown() + " v " + caller.player().shown() + ", at " + terms.words();
        Optional<ChannelId> thread = rooms.openThread(
                caller.channel(),
                Markup.oneLine(challenger.name() + " v " + caller.player().name() + ": "
                        + terms.setUp().scenario().title()));
        Reply reply = thread.isPresent() ? Reply.of() : play.apply(caller.channel());
        change(caller, it -> it.without(challenge));
        thread.ifPresent(where -> rooms.post(where, () -> play.apply(where).messages()));
        return reply.after(List.of(Message.of(
                Message.Delivery.REPLACE,
                news + thread.map(it -> ", in " + it.mention()).orElse("") + ".")));
    }

    private Reply cancel(Caller caller, Challenge challenge) {
        if (!caller.moderator()
                && Stream.of(challenge.challenger(), challenge.opponent())
                        .filter(Objects::nonNull)
                        .noneMatch(caller.player()::is)) {
            throw new BadInput("That challenge is not yours to call off.");
        }
        change(caller, it -> it.without(challenge));
        return Reply.of(Message.of(Message.Delivery.REPLACE, caller.player().shown() + " calls the challenge off."));
    }
}
