package montjoy.bot.action;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Row;
import montjoy.bot.input.Lookup;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.PendingVote;
import montjoy.engine.game.Pace;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** Puts a proposal to the players, and counts their answers. A game has one vote at a time. */
public record Voting(GameService games) {
    /** It is carried out at once if it needs nobody but the caller. */
    public Reply propose(Caller caller, Game game, Proposal proposal) {
        if (!(proposal instanceof Rewind) || !Permissions.umpires(game, caller)) {
            Permissions.sidesOf(game, caller.player());
        }
        PendingVote open = game.motion();
        return count(
                caller,
                game,
                proposal,
                open != null && open.what().equals(proposal.key()) ? open : proposal.open(),
                null);
    }

    public Reply agree(Press press, ControlId id, Catalog catalog) {
        Game game = games.unfinished(press.caller().channel(), id);
        return count(
                press.caller(),
                game,
                asked(game, press.caller(), id, catalog),
                requireNonNull(game.motion()),
                press.source());
    }

    public Reply object(Press press, ControlId id, Catalog catalog) {
        Game before = games.unfinished(press.caller().channel(), id);
        Proposal proposal = asked(before, press.caller(), id, catalog);
        Game game = games.commit(press.caller(), before.moving(null), List.of());
        return new GameMessages(games, game)
                .reply(
                        Message.publicly(press.caller().player().shown() + " would rather not " + proposal.wish()
                                + ", so " + (game.started() ? "play goes on" : "it stays") + " as it is."),
                        Message.controls(List.of()));
    }

    /** What the control answers, if that is still being asked and the caller has a say in it. */
    private static List<Row> answers(Game game, Proposal proposal, PendingVote vote) {
        ControlId id = new ControlId(ControlVerbs.AGREE, game.id().text(), proposal.about(game), vote.what());
        return Row.of(Button.main(id, "Agree"), Button.plain(id.with(ControlVerbs.OBJECT, vote.what()), "No"));
    }

    private Proposal asked(Game game, Caller caller, ControlId id, Catalog catalog) {
        Permissions.sidesOf(game, caller.player());
        Proposal proposal = Optional.ofNullable(game.motion())
                .filter(vote -> vote.what().equals(id.argument()))
                .map(vote -> read(vote, game, catalog))
                .filter(it -> it.about(game) == id.number())
                .orElseThrow(() -> lapsed());
        if (!proposal.concerns(game, caller.player())) {
            throw new BadInput("That is for their own side to say.");
        }
        return proposal;
    }

    private Proposal read(PendingVote vote, Game game, Catalog catalog) {
        String[] words = vote.what().split(" ", 2);
        return switch (words[0]) {
            case PendingVote.UNDO -> new Rewind(games, Integer.parseInt(words[1]));
            case Concession.KEY -> Concession.of(games, game, words[1]);
            case ArmyChange.KEY -> ArmyChange.of(new ArmyEditor(games, catalog), game, vote);
            case NewSetting.DEADLINE -> new NewSetting.NewDeadline(games, Duration.ofSeconds(Long.parseLong(words[1])));
            default ->
                new NewSetting.NewPace(
                        games,
                        Lookup.of("pace", List.of(Pace.values()), Names::word).find(words[1]));
        };
    }

    /** {@code source} is where the Agree button was, and is absent when the caller is asking. */
    private Reply count(
            Caller caller, Game before, Proposal proposal, PendingVote sofar, Press.@Nullable Source source) {
        proposal.check(before);
        PendingVote vote = sofar.agreedBy(caller.player());
        List<Player> wanting = proposal.needed(before).stream()
                .filter(player -> !vote.agreed().contains(player.id()))
                .toList();
        if (wanting.isEmpty()) {
            Reply done = proposal.carryOut(caller, before.moving(null), "All agree to " + proposal.wish() + ".");
            return source == null ? done : done.and(Message.controls(List.of()));
        }
        // Asking again posts the question again, as the first may never have arrived.
        if (source != null && vote.equals(before.motion())) {
            throw new BadInput("You have agreed already. That leaves "
                    + Words.and(wanting.stream().map(Player::shown).toList()) + ".");
        }
        String detail = proposal.detail(caller.channel(), before);
        Game game = games.commit(caller, before.moving(vote), List.of());

        Message ask = Message.of(
                        source == null ? Message.Delivery.PUBLIC : Message.Delivery.REPLACE,
                        caller.player().shown() + (source == null ? " asks to " : " agrees to ") + proposal.wish()
                                + ". Waiting for "
                                + Words.and(wanting.stream()
                                        .map(source == null ? Player::mention : Player::shown)
                                        .toList())
                                + "." + detail)
                .with(answers(game, proposal, vote));
        return new GameMessages(games, game).reply(source == null ? ask.pinging(wanting) : ask);
    }

    static BadInput lapsed() {
        return new BadInput(
                "That is no longer being asked. It was answered, or something has changed since, so it would have to be asked again.");
    }

    /** The open question as this player stands to it: theirs to answer, or waiting for others. */
    public Optional<Message> question(Game game, Player player) {
        return Optional.ofNullable(game.motion()).filter(vote -> !game.over()).flatMap(vote -> {
            Proposal proposal = read(vote, game, games.catalog());
            if (vote.agreed().contains(player.id())) {
                return Optional.of(Message.privately(
                        "You have asked to " + proposal.wish() + ", and the others have yet to agree."));
            }
            return Optional.of(Message.privately("You are asked to " + proposal.wish() + ".")
                            .with(answers(game, proposal, vote)))
                    .filter(it -> proposal.needed(game).stream().anyMatch(player::is));
        });
    }
}
