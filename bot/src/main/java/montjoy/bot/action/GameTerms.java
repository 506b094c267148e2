package montjoy.bot.action;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.competition.ClubId;
import montjoy.bot.competition.ClubRecord;
import montjoy.bot.competition.ClubSettings;
import montjoy.bot.input.DurationText;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.ConfiguredRuleSet;
import montjoy.bot.ruleset.SetUp;
import montjoy.bot.session.Access;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Seat;
import montjoy.bot.session.Seats;
import montjoy.engine.game.GameState;
import montjoy.engine.game.HouseRule;
import montjoy.engine.game.Pace;
import montjoy.engine.game.Scenario;
import montjoy.engine.text.Names;

/** All that is chosen for a new game. */
public record GameTerms(SetUp setUp, Duration deadline, Access access, boolean playersThrow) {
    /** From the options of {@code /game new}, and where they are silent, the club's defaults. A scenario's own house rules come before the club's. */
    public static GameTerms of(GameService games, Request given, Scenario scenario) {
        ClubSettings club = ClubId.of(given.caller())
                .map(games.store().clubs()::clubOrEmpty)
                .orElse(ClubRecord.EMPTY)
                .settings();
        Map<String, String> options = new HashMap<>(club.defaults());
        options.putAll(given.options());
        Request request = new Request(given.caller(), given.command(), options);
        ConfiguredRuleSet ruleSet = games.catalog().ruleSet(scenario);
        Map<String, String> houseRules = new LinkedHashMap<>(club.houseRules());
        houseRules
                .keySet()
                .retainAll(ruleSet.switches().stream().map(HouseRule::name).toList());
        houseRules.keySet().removeAll(scenario.houseRules().keySet());
        boolean playersThrow = GameOptions.playersThrow(request).orElse(false);
        boolean own = request.text("table").map("own"::equals).orElse(playersThrow);
        GameOptions.checkDice(own, playersThrow);
        return new GameTerms(
                GameOptions.apply(
                        request, new SetUp(scenario, own, Pace.STANDARD, houseRules, null, null, List.of()), ruleSet),
                GameOptions.deadline(request).orElse(Duration.ZERO),
                GameOptions.access(request, Access.NONE),
                playersThrow);
    }

    /** For options that name a scenario, which must need no armies of the players' own. */
    public static GameTerms ready(GameService games, Caller caller, Map<String, String> options) {
        Request request = new Request(caller, "", options);
        GameTerms terms = of(
                games,
                request,
                games.catalog().scenario(request.text("scenario").orElse("")));
        GameState state = games.catalog().layOut(terms.setUp());
        if (state.sides().stream().anyMatch(side -> state.figuresOf(side).isEmpty())) {
            throw new BadInput(
                    "That scenario has a side with no figures. Set it up with `/game new`, and bring your armies.");
        }
        return terms;
    }

    /** Sets the game up in the host's channel. {@code more} may seat its players. */
    public Game open(GameService games, Caller host, UnaryOperator<Game> more) {
        GameState state = games.catalog().layOut(setUp);
        return games.open(
                host,
                ArmyEditor.budgeted(setUp, games.ruleSets().adapt(state)),
                state,
                game -> more.apply(
                        game.with(game.timing().lasting(deadline)).with(access).withPlayersDice(playersThrow)));
    }

    /** Sets it up with each team on the side in the same place, and starts it. */
    public Reply play(GameService games, Caller host, List<List<Player>> teams, String news, UnaryOperator<Game> more) {
        Game game = open(
                games,
                host,
                empty -> more.apply(empty.with(new Seats(IntStream.range(0, teams.size())
                        .boxed()
                        .flatMap(i -> teams.get(i).stream()
                                .map(it -> new Seat(it, empty.state().sides().get(i), List.of())))
                        .toList()))));
        GameMessages messages = new GameMessages(games, game);
        List<Player> people = game.seats().everyone();
        Message welcome =
                Message.publicly(Words.and(people.stream().map(Player::mention).toList()) + ": " + news + "\n"
                        + messages.overview() + "\n" + messages.commitment());
        return new GameStart(games).begin(host, game, null).after(List.of(welcome.pinging(people)));
    }

    /** In a line, for an offer of a game. */
    public String words() {
        return "**" + Markup.escape(setUp.scenario().title()) + "** (" + Names.word(setUp.pace()) + " pace"
                + (setUp.ownTable() ? ", on your own table" : "") + (playersThrow ? ", with your own dice" : "")
                + (deadline.isZero() ? "" : ", deadline " + DurationText.words(deadline)) + ")";
    }
}
