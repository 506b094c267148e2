package montjoy.bot.action;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.army.ArmyCsvWriter;
import montjoy.bot.army.ArmyEntry;
import montjoy.bot.army.ArmyRules;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.input.Lookup;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.SetUp;
import montjoy.bot.session.Access;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Seat;
import montjoy.bot.session.SeatChanges;
import montjoy.engine.game.Scenario;
import montjoy.engine.game.SideId;
import org.jspecify.annotations.Nullable;

/** Changes one side's army before the start, within the budget. */
public record ArmyEditor(GameService games, Catalog catalog) {
    public static final OptionSpec SIDE =
            OptionSpec.suggested("side", "Which side, if you play both or it is for the computer", 100);

    /** One player's army in one game. */
    public record Own(Caller caller, Game game, SetUp setUp, SideId side, ArmyRules forces) {
        /** A scenario's forces are only a suggestion, so the first of the player's own replace them. */
        public List<ArmyEntry> kept() {
            return setUp.mustered().contains(side) ? forces.of(side) : List.of();
        }
    }

    public Own own(Caller caller, Optional<String> side) {
        Game game = games.unfinished(caller.channel());
        SideId mine = side(game, caller, side);
        SetUp setUp = game.setUp();
        if (setUp == null) {
            throw new BadInput(
                    "Armies are fixed once the game has started. The host can correct a figure with `/umpire set`.");
        }
        return new Own(caller, game, setUp, mine, forces(game));
    }

    public static SideId side(Game game, Caller caller, Optional<String> typed) {
        List<SideId> held = Permissions.sidesOf(game, caller.player());
        if (typed.isEmpty() && held.size() > 1) {
            throw new BadInput("You play both sides, so name one, as in `side:"
                    + Markup.escape(held.get(0).name()) + "`.");
        }
        // The computer brings no army of its own.
        List<SideId> open = Stream.concat(held.stream(), game.seats().opponent().seats().keySet().stream())
                .toList();
        return typed.map(Lookup.of("side of yours", open, SideId::name)::find).orElse(held.get(0));
    }

    /** The scenario's forces make way for the player's first figures, unless they are other people's too. */
    public Reply add(Own own, List<ArmyEntry> added, String note) {
        List<ArmyEntry> there = own.forces().of(own.side());
        if (own.kept().isEmpty() && !there.isEmpty() && alone(own, change(own, ArmyChange.Kind.REPLACE, added))) {
            return change(
                    own,
                    ArmyChange.Kind.REPLACE,
                    added,
                    "brings their own figures, in place of the scenario's." + note);
        }
        return change(
                own,
                ArmyChange.Kind.ADD,
                Stream.concat(there.stream(), added.stream()).toList(),
                "adds to the army." + note);
    }

    public Reply remove(Own own, List<ArmyEntry> left, String news) {
        return change(own, ArmyChange.Kind.REMOVE, left, news);
    }

    /** An army of the player's own that this replaces comes back as a file, so that nothing is lost. */
    public Reply replace(Own own, List<ArmyEntry> squads, String news) {
        List<ArmyEntry> old = own.kept();
        Reply reply = change(
                own,
                own.forces().of(own.side()).isEmpty() ? ArmyChange.Kind.ADD : ArmyChange.Kind.REPLACE,
                squads,
                news.strip());
        return old.isEmpty()
                        || old.equals(
                                forces(games.current(own.caller().channel())).of(own.side()))
                ? reply
                : reply.and(Message.privately("The army that this replaced is attached, in case you want it back.")
                        .attaching(List.of(ArmyCsvWriter.of("replaced.csv", old))));
    }

    public ArmyRules forces(Game game) {
        return games.adapt(game).forces();
    }

    public Own own(Request request) {
        return own(request.caller(), request.text("side"));
    }

    /** At once if it needs nobody else's agreement, and then {@code news} follows the player's name. */
    private Reply change(Own own, ArmyChange.Kind kind, List<ArmyEntry> squads, String news) {
        ArmyChange change = change(own, kind, squads);
        checkAffordable(own.game(), own.side(), squads);
        return alone(own, change)
                ? commit(own.caller(), own.game(), change, own.caller().player().shown() + " " + news)
                : new Voting(games).propose(own.caller(), own.game(), change);
    }

    private ArmyChange change(Own own, ArmyChange.Kind kind, List<ArmyEntry> squads) {
        return new ArmyChange(
                this,
                own.side(),
                own.game().state().sides().indexOf(own.side()),
                kind,
                squads,
                own.caller().player());
    }

    private static boolean alone(Own own, ArmyChange change) {
        return own.game().seats().players() == 1
                || change.needed(own.game()).stream().allMatch(own.caller().player()::is);
    }

    void checkAffordable(Game game, SideId side, List<ArmyEntry> squads) {
        ArmyRules forces = forces(game);
        if (squads.stream().mapToLong(ArmyEntry::count).sum() > Scenario.MOST_FIGURES) {
            throw new BadInput("A game holds at most " + Scenario.MOST_FIGURES + " figures.");
        }
        int points = forces.points(squads);
        OptionalInt budget = budget(game.setUp(), forces);
        List<ArmyEntry> there = forces.of(side);
        boolean smaller = squads.stream()
                        .allMatch(
                                it -> there.stream().anyMatch(old -> old.name().equals(it.name())))
                && points < forces.points(there);
        if (budget.isPresent() && points > budget.getAsInt() && !smaller) {
            throw new BadInput("That would make " + points + " points, which is " + (points - budget.getAsInt())
                    + " over the budget of " + budget.getAsInt()
                    + ", so nothing has changed. The host can raise it with `/game settings points:`.");
        }
    }

    /** The game as it would be with that army. */
    Game laidOut(Game game, SideId side, List<ArmyEntry> squads) {
        SetUp setUp = requireNonNull(game.setUp());
        SetUp next = setUp.mustering(side, forces(game).with(setUp.scenario(), side, squads));
        return new SeatChanges(game).laidOut(next, catalog.layOut(next));
    }

    /** Any vote on an army lapses, as it was about the old ones. */
    Reply commit(Caller caller, Game before, ArmyChange change, String news) {
        SideId side = change.side();
        List<ArmyEntry> squads = change.entries();
        Game changed = laidOut(before, side, squads).moving(null);
        Access access = change.kind() == ArmyChange.Kind.REMOVE
                ? changed.access()
                : changed.access()
                        .contributing(
                                new Seat(change.proposer(), side, List.of()), change.kind() == ArmyChange.Kind.ADD);
        Game game = games.commit(
                caller,
                changed.with(access),
                List.of(new SessionEvent.Mustered(
                        side,
                        squads.stream().mapToInt(ArmyEntry::count).sum(),
                        forces(before).points(squads))));
        return Reply.of(
                        Message.publicly(news + "\n" + list(game, side)),
                        new GameMessages(games, game)
                                .lobby(
                                        Message.Delivery.PUBLIC,
                                        change.proposer().shown() + " changes the army of " + Words.side(side) + "."))
                .with(facts(game, List.of(side)));
    }

    /** A scenario whose own forces cost more than the usual budget raises it, so that a replacement can match them. */
    public static SetUp budgeted(SetUp setUp, GameAdapter game) {
        ArmyRules forces = game.forces();
        int dearest = game.game().sides().stream()
                .mapToInt(side -> forces.points(forces.of(side)))
                .max()
                .orElseThrow();
        return setUp.points() == null && forces.alwaysBudgeted() && dearest > ArmyRules.USUAL_BUDGET
                ? setUp.withPoints(dearest)
                : setUp;
    }

    /** The budget may have been lowered since the armies were mustered. */
    public static void checkBudget(Game game, ArmyRules forces) {
        SetUp setUp = game.setUp();
        int budget = budget(setUp, forces).orElse(Integer.MAX_VALUE);
        for (SideId side : setUp == null ? List.<SideId>of() : setUp.mustered()) {
            if (forces.points(forces.of(side)) > budget) {
                throw new BadInput(Words.capital(Words.side(side)) + " are over the budget of " + budget
                        + " points. Use `/army remove`, or `/game settings points:`.");
            }
        }
    }

    public static OptionalInt budget(@Nullable SetUp setUp, ArmyRules forces) {
        if (setUp != null && setUp.points() != null) {
            return OptionalInt.of(setUp.points());
        }
        return setUp != null && forces.alwaysBudgeted() ? OptionalInt.of(ArmyRules.USUAL_BUDGET) : OptionalInt.empty();
    }

    public String list(Game game, SideId side) {
        ArmyRules forces = forces(game);
        List<ArmyEntry> squads = forces.of(side);
        OptionalInt budget = budget(game.setUp(), forces);
        int points = forces.points(squads);
        return "**" + Markup.escape(side.name()) + "**: "
                + Words.count(squads.stream().mapToInt(ArmyEntry::count).sum(), "figure") + ", "
                + (budget.isPresent() && points <= budget.getAsInt()
                        ? points + " of " + Words.count(budget.getAsInt(), "point")
                        : Words.count(points, "point"))
                + lines(forces, squads);
    }

    public static String lines(ArmyRules forces, List<ArmyEntry> squads) {
        return squads.stream()
                .map(squad -> "\n- " + forces.describe(squad) + " · " + forces.points(squad))
                .collect(joining());
    }

    public Map<String, Object> facts(Game game, List<SideId> sides) {
        ArmyRules forces = forces(game);
        return facts(
                forces, sides.stream().flatMap(side -> forces.of(side).stream()).toList());
    }

    public static Map<String, Object> facts(ArmyRules forces, List<ArmyEntry> squads) {
        return Map.of(
                "points",
                forces.points(squads),
                "figures",
                squads.stream().mapToInt(ArmyEntry::count).sum());
    }

    public List<Choice> sides(Request request) {
        return Permissions.sides(games, request);
    }
}
