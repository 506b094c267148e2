package montjoy.bot.toy;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.army.ArmyRules;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Row;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Picture;
import montjoy.bot.draw.RosterCard;
import montjoy.bot.draw.SideStyle;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.narrate.Narration;
import montjoy.bot.narrate.SessionNarrator;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Corrections;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.Luck;
import montjoy.bot.ruleset.Panel;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GameState;
import montjoy.engine.game.HouseRule;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Inches;

record TugAdapter(Tug game) implements GameAdapter, Corrections {
    @Override
    public TugOrders orders() {
        return new TugOrders(game);
    }

    @Override
    public String terms() {
        return "Tug of war, " + Words.terms(game.scenario().turns(), switches());
    }

    @Override
    public List<HouseRule> switches() {
        return List.of();
    }

    @Override
    public String howToWin() {
        return "Gain " + Tug.FEET_TO_WIN + " feet, or be ahead after the last turn.";
    }

    @Override
    public String progress() {
        return game.verdict().map(Words::verdict).orElseGet(this::turn) + ". " + rope();
    }

    @Override
    public String force(SideId side) {
        int size = game.figuresOf(side).size();
        return size == 0 ? Words.NO_ARMY : Words.count(size, "puller") + ".";
    }

    @Override
    public Narration tell(List<Event> events) {
        Narration story = new Narration();
        SessionNarrator session = new SessionNarrator(
                story, ids -> Words.and(ids.stream().map(FigureId::text).toList()));
        for (Event event : events) {
            if (event instanceof TugEvent.Turn turn) {
                story.heading("Turn " + turn.number());
            } else if (event instanceof TugEvent.Pulled pull) {
                story.both(pull.figure() + " rolls " + pull.face() + " and gains " + pull.feet() + " ft.");
            } else if (event instanceof TugEvent.Leaned lean) {
                story.both(lean.figure() + " leans and gains " + lean.feet() + " ft.");
            } else if (event instanceof TugEvent.Ended end) {
                story.both(Words.verdict(end.verdict()) + ".");
            } else if (event instanceof SessionEvent other) {
                other.accept(session);
            }
        }
        return story;
    }

    @Override
    public List<Loss> losses() {
        return Stream.of(-game.rope(), game.rope())
                .map(feet -> new Loss(Math.max(0, Math.min(feet, Tug.FEET_TO_WIN)), Tug.FEET_TO_WIN))
                .toList();
    }

    @Override
    public String lossHeading() {
        return "Feet lost";
    }

    @Override
    public void countDice(Event event, Luck luck) {
        if (event instanceof TugEvent.Pulled pull) {
            luck.add(pull.figure(), "Pulls", pull.face(), face -> face);
        }
    }

    @Override
    public Inches base(FigureId figure) {
        return new Inches(1);
    }

    @Override
    public Picture map(List<Event> recent, Focus focus, List<String> players) {
        return card().picture();
    }

    @Override
    public String textMap(Focus focus) {
        return card().text();
    }

    @Override
    public ArmyRules forces() {
        return new TugArmies(game);
    }

    @Override
    public Panel panel(Set<FigureId> theirs, String page, ControlId id) {
        Function<TugOrder, ControlId> control =
                order -> id.with(ControlVerbs.ORDER, orders().codec().write(order));
        return Panel.headed(
                        turn() + ": " + game.puller() + "'s go.",
                        Row.of(
                                Button.main(control.apply(new TugOrder.Pull(game.puller())), "Pull"),
                                Button.plain(control.apply(new TugOrder.Lean(game.puller())), "Lean")))
                .listing(List.of(rope()));
    }

    /** The verb {@code set} takes its code from a menu's entry, so these cannot be buttons. */
    @Override
    public Panel ownPanel(Set<FigureId> theirs, String page, ControlId id) {
        FigureId figure = theirs.iterator().next();
        int bet = game.bets().get(game.placeOf(figure));
        List<Choice> faces = IntStream.rangeClosed(1, 6)
                .mapToObj(face ->
                        new Choice("Bet on " + face, orders().codec().write(new TugOrder.Bet(figure, face)), ""))
                .toList();
        return Panel.asking(
                bet == 0 ? "You have no bet." : "You have bet on " + bet + ".",
                List.of(new Row.Menu(id.with(ControlVerbs.SET, ""), "Which face counts double?", faces)));
    }

    @Override
    public String ownPanelName() {
        return "My bet";
    }

    @Override
    public Corrections corrections() {
        return this;
    }

    @Override
    public Transition<GameState> set(String figure, String state, Dice dice) {
        throw new BadInput("A puller has no state to correct.");
    }

    @Override
    public Transition<GameState> move(String figure, String to, Dice dice) {
        throw new BadInput("A puller stays on the rope.");
    }

    @Override
    public List<String> states() {
        return List.of();
    }

    private String turn() {
        return Words.turn(game.turn(), game.scenario().turns());
    }

    private String rope() {
        SideId leader = game.leader();
        return leader == null
                ? "The rope is level."
                : Words.capital(Words.side(leader)) + " lead by " + Math.abs(game.rope()) + " ft.";
    }

    private RosterCard card() {
        return new RosterCard(game.title(), turn(), List.of(section(0), section(1)));
    }

    private RosterCard.Section section(int place) {
        SideId side = game.sides().get(place);
        SideStyle style = SideStyle.ofSide(place);
        List<RosterCard.Line> lines = game.figures().stream()
                .filter(it -> it.side().equals(side))
                .map(it -> new RosterCard.Line(
                        style,
                        it.id().text(),
                        it.name(),
                        "",
                        List.of(),
                        1,
                        0,
                        game.awaited().contains(it.id()) ? RosterCard.Mood.UP : RosterCard.Mood.READY))
                .toList();
        return new RosterCard.Section(side.name(), losses().get(place).lost() + " ft lost", style.colour(), lines);
    }
}
