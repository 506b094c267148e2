package montjoy.bot.command.club;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import montjoy.bot.action.GameTerms;
import montjoy.bot.action.LeagueRunner;
import montjoy.bot.action.Permissions;
import montjoy.bot.announce.LeagueCard;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.competition.ClubRecord;
import montjoy.bot.competition.League;
import montjoy.bot.session.GameService;

/** {@code /club league}, and the buttons of its sign-up. */
public record RunLeague(GameService games, LeagueRunner runner) implements ClubCommand {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                        "club league",
                        "See the league's table, or organise a round robin",
                        OptionSpec.suggested("scenario", "Opens the sign-up for a new league, which plays this", 100))
                .with(TERMS)
                .with(List.of(
                        OptionSpec.person("drop", "Organiser: take this player out"),
                        OptionSpec.person("winner", "Organiser: set a result, with loser"),
                        OptionSpec.person("loser", "The other player of that result"),
                        OptionSpec.flag("draw", "Those two drew"),
                        OptionSpec.flag("end", "Organiser: end the league now")));
    }

    @Override
    public Reply run(Request request) {
        Caller caller = request.caller();
        if (request.text("scenario").isPresent()) {
            return open(request);
        }
        if (request.options().isEmpty()) {
            ClubRecord club = club(caller);
            runner.wake(id(caller), club);
            return shown(league(club), Message.Delivery.PUBLIC, "");
        }
        Optional<Player> dropped = request.player("drop");
        Optional<Player> winner = request.player("winner");
        Optional<Player> loser = request.player("loser");
        String who = caller.player().shown();
        if (dropped.isPresent()) {
            return amend(
                    caller,
                    Message.Delivery.PUBLIC,
                    who + " drops " + dropped.get().shown() + ". Any games that they had left go to their opponents.",
                    it -> organised(it, caller).dropping(place(it, dropped.get())));
        }
        if (winner.isPresent() && loser.isPresent() && !winner.get().is(loser.get())) {
            return amend(
                    caller,
                    Message.Delivery.PUBLIC,
                    who + " rules that " + winner.get().shown() + (request.flag("draw") ? " drew with " : " beat ")
                            + loser.get().shown() + ".",
                    it -> {
                        if (it.fixtures().isEmpty()) {
                            throw new BadInput("The league has not started.");
                        }
                        return organised(it, caller)
                                .ruling(place(it, winner.get()), place(it, loser.get()), request.flag("draw"));
                    });
        }
        if (request.flag("end")) {
            return amend(
                    caller,
                    Message.Delivery.PUBLIC,
                    "",
                    it -> organised(it, caller).ended());
        }
        throw new BadInput(
                "Give a `scenario` to open a league, a `winner` and a `loser` to set a result, a player to `drop`, or `end`.");
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(
                ControlVerbs.LEAGUE,
                (press, id) -> amend(press.caller(), Message.Delivery.REPLACE, "", league -> {
                    if (league.number() != id.number() || league.stage() != League.Stage.SIGN_UP) {
                        throw new BadInput("That sign-up is closed. `/club league` shows the league.");
                    }
                    return switch (id.argument()) {
                        case LeagueCard.ENTER -> enter(league, press.caller().player());
                        case LeagueCard.WITHDRAW ->
                            league.dropping(place(league, press.caller().player()));
                        default -> begin(organised(league, press.caller()));
                    };
                }));
    }

    private Reply open(Request request) {
        Caller caller = request.caller();
        Permissions.checkMayStart(games, caller);
        Map<String, String> options = terms(request);
        GameTerms terms = GameTerms.ready(games, caller, options);
        ClubRecord club = change(caller, it -> {
            if (it.league() != null && it.league().stage() != League.Stage.OVER) {
                throw new BadInput(
                        "This club has a league already. `/club league` shows it, and its organiser can `end` it.");
            }
            return it.with(new League(
                    it.serial() + 1,
                    caller.player(),
                    caller.channel(),
                    terms.setUp().scenario().title(),
                    options,
                    League.Stage.SIGN_UP,
                    List.of(),
                    List.of()));
        });
        return shown(
                league(club),
                Message.Delivery.PUBLIC,
                caller.player().shown() + " opens a league of " + terms.words() + ".");
    }

    private Reply amend(Caller caller, Message.Delivery delivery, String news, UnaryOperator<League> change) {
        ClubRecord club = change(caller, it -> it.with(change.apply(league(it))));
        runner.wake(id(caller), club);
        return shown(league(club), delivery, news);
    }

    private static Reply shown(League league, Message.Delivery delivery, String news) {
        LeagueCard card = new LeagueCard(league);
        return Reply.of(card.message(delivery, news)).with(card.facts());
    }

    private static League enter(League league, Player player) {
        if (league.placeOf(player) >= 0 || league.entrants().size() == League.MOST_ENTRANTS) {
            throw new BadInput(league.placeOf(player) >= 0 ? "You have signed up already." : "The league is full.");
        }
        return league.entering(player);
    }

    private static League begin(League league) {
        if (league.entrants().size() < 2) {
            throw new BadInput("A league needs at least two players.");
        }
        return league.started();
    }

    private static League league(ClubRecord club) {
        return Optional.ofNullable(club.league())
                .orElseThrow(() -> new BadInput("This club has no league. `/club league scenario:` opens one."));
    }

    private static League organised(League league, Caller caller) {
        if (!league.organiser().is(caller.player())
                && !league.organiser().is(Player.FORGOTTEN)
                && !caller.moderator()) {
            throw new BadInput("Only the organiser, " + league.organiser().shown()
                    + ", or someone with Manage Server can do that.");
        }
        return league;
    }

    private static int place(League league, Player player) {
        if (league.placeOf(player) < 0) {
            throw new BadInput(player.shown() + " is not in the league.");
        }
        return league.placeOf(player);
    }
}
