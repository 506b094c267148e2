package montjoy.bot.swordplay.narrate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import montjoy.bot.chat.DiceMarks;
import montjoy.bot.chat.Markup;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.narrate.Narration;
import montjoy.bot.narrate.SessionNarrator;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Crossing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.StatedFact;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.model.SwordRefusal;
import montjoy.engine.swordplay.stated.StatedArena;
import montjoy.engine.swordplay.tables.Attempt;
import montjoy.engine.swordplay.tables.Exchange;
import montjoy.engine.swordplay.tables.Harm;
import montjoy.engine.swordplay.tables.Hit;
import montjoy.engine.swordplay.tables.InitiativeRoll;
import montjoy.engine.swordplay.tables.Morale;

/** Tells a fight's events: one line of summary for each activation, and one line of detail for each roll. */
public final class SwordNarrator implements SwordEvent.Visitor<Narration> {
    private final Fight fight;
    private final SwordWords words;
    private final Narration story = new Narration();

    private SwordNarrator(Fight fight) {
        this.fight = fight;
        words = new SwordWords(fight);
    }

    /** {@code fight} supplies only names and terms, so any state of the same game will do. */
    public static Narration tell(Fight fight, List<Event> events) {
        SwordNarrator teller = new SwordNarrator(fight);
        for (Event event : events) {
            if (event instanceof SwordEvent sword) {
                sword.accept(teller);
            } else {
                ((SessionEvent) event).accept(new SessionNarrator(teller.story, teller.words::names));
            }
        }
        return teller.story;
    }

    @Override
    public Narration turnBegan(SwordEvent.TurnBegan event) {
        String heading = "**Turn " + event.number() + ".** Initiative: ";
        story.paragraph();
        story.say(
                heading + event.order().stream().map(draw -> place(draw, false)).collect(joining(", ")) + ".");
        story.detail(
                heading + event.order().stream().map(draw -> place(draw, true)).collect(joining(", ")) + ".");
        story.paragraph();
        return story;
    }

    @Override
    public Narration activated(SwordEvent.Activated event) {
        story.paragraph();
        return story;
    }

    @Override
    public Narration triedToStand(SwordEvent.TriedToStand event) {
        String sentence = words.name(event.figure()) + (event.attempt().passed() ? " gets up" : " fails to get up");
        return told(sentence + rolled(event.attempt()), sentence + die(event.attempt()));
    }

    @Override
    public Narration held(SwordEvent.Held event) {
        if (fight.ground() instanceof StatedArena) {
            return both(words.name(event.figure()) + " is done.");
        }
        story.minor(words.name(event.figure()) + " holds.");
        return told(words.name(event.figure()) + " holds.", "");
    }

    @Override
    public Narration testedMorale(SwordEvent.TestedMorale event) {
        String verb = switch (event.result()) {
            case ENGAGE -> " goes for ";
            case HOLD -> " hangs back from ";
            case GIVE_WAY -> " wavers before ";
            case FLEE -> " turns and runs from ";
        };
        String sentence = words.name(event.figure()) + verb + words.name(event.target()) + " (morale ";
        return told(
                sentence + SwordWords.working(event.score()) + ").",
                event.result() == Morale.ENGAGE ? "" : sentence + SwordWords.throwOf(event.score(), false) + ").");
    }

    @Override
    public Narration triedToCross(SwordEvent.TriedToCross event) {
        String how = event.attempt().passed() ? " manages to " : " **falls** trying to ";
        String name = words.name(event.figure());
        String sentence = name + how + Markup.escape(SwordWords.crossing(event.kind(), event.what()));
        return told(
                sentence + rolled(event.attempt()),
                !event.attempt().passed()
                        ? sentence + die(event.attempt())
                        : event.kind().leap()
                                ? name + (event.kind() == Crossing.Kind.SWING ? " swings from " : " leaps from ")
                                        + Markup.escape(Words.the(event.what())) + "."
                                : "");
    }

    @Override
    public Narration moved(SwordEvent.Moved event) {
        String name = words.name(event.figure());
        if (event.path().isEmpty()) {
            return unseen(event);
        }
        boolean still = event.distance().within(Inches.TOUCHING);
        String far = still ? "no distance" : Words.inches(event.distance()) + " " + Words.direction(event.path());
        Destination to = event.to();
        boolean named = to instanceof Destination.Landmark || to instanceof Destination.Figure;
        String aim = named ? Markup.escape(words.place(requireNonNull(to))) : "";
        String sentence = name + " "
                + switch (event.manner()) {
                    case WALK, ATTACK -> "moves " + far + (named ? ", making for " + aim : "");
                    case FLEE -> "flees " + far;
                    case GIVE_WAY -> "gives way " + far;
                    case PUSHED -> (event.blocked() ? "is stopped after " : "is pushed ") + far;
                    case FOLLOW_UP -> "follows up " + far;
                };
        story.detail(sentence + ", to " + event.path().get(event.path().size() - 1) + ".");
        if (event.manner() == SwordEvent.Manner.WALK && to instanceof Destination.Figure) {
            story.minor(name + " closes on " + aim + ".");
        }
        return tell(
                switch (event.manner()) {
                    case PUSHED ->
                        story.midParagraph() || still ? "" : name + " is pushed " + Words.direction(event.path()) + ".";
                    case WALK ->
                        still || to instanceof Destination.Figure
                                ? ""
                                : name + (named ? " makes for " + aim : " moves " + Words.direction(event.path()))
                                        + ".";
                    case FOLLOW_UP -> name + " follows up.";
                    case GIVE_WAY -> still ? "" : name + " gives way.";
                    case ATTACK, FLEE -> "";
                });
    }

    @Override
    public Narration leftTable(SwordEvent.LeftTable event) {
        story.both("**" + words.name(event.figure()) + " has fled the field.**");
        story.headline(Narration.Weight.BREAK, 1, words.name(event.figure()) + " has fled");
        return story;
    }

    @Override
    public Narration exchanged(SwordEvent.Exchanged event) {
        Exchange exchange = event.exchange();
        String loser = words.name(exchange.margin() > 0 ? event.defender() : event.attacker());
        String result = exchange.effect().felled()
                ? loser + " is struck down"
                : fight.ground() instanceof StatedArena
                        ? loser + " loses"
                        : loser + " is driven back "
                                + Words.inches(exchange.effect().push());
        boolean won = exchange.margin() >= 0;
        String attacker =
                words.name(event.attacker()) + " (" + SwordWords.throwOf(exchange.first(), exchange.margin() > 0) + ")";
        String defender = words.name(event.defender()) + " (" + SwordWords.throwOf(exchange.second(), !won) + ")";
        String verb = exchange.margin() == 0
                ? " locks blades with "
                : exchange.effect().felled() ? " strikes down " : won ? " drives back " : " beats off ";
        return told(
                words.throwing(event.attacker(), exchange.first()) + " against "
                        + words.throwing(event.defender(), exchange.second()) + ": "
                        + (exchange.margin() == 0 ? "blades lock, and they fight on" : result) + ".",
                (won ? attacker + verb + defender : defender + verb + attacker) + ".");
    }

    @Override
    public Narration harmed(SwordEvent.Harmed event) {
        Harm harm = event.harm();
        String name = words.name(event.figure());
        if (!harm.rolls().isEmpty()) {
            told(
                    SwordWords.hits(harm.rolls()),
                    harm.rolls().stream()
                            .map(it -> DiceMarks.die(it.face(), it.result() == Hit.WOUND))
                            .collect(joining(
                                    " ",
                                    harm.rolls().size() == 1 ? "Hit " : "Hits ",
                                    harm.wounds() > 0 || harm.falls() ? ":" : ": no wound.")));
        }
        if (event.out()) {
            story.both("**" + name + " is out of the fight.**");
            story.headline(Narration.Weight.HERO, fight.fighter(event.figure()).skill(), name + " is out of the fight");
        } else if (harm.wounds() > 0) {
            story.both("**" + name + " is wounded** (" + event.totalWounds() + " of "
                    + fight.tables().woundsToGoOut() + ")" + (harm.falls() ? " and falls." : "."));
            story.headline(Narration.Weight.WOUND, fight.fighter(event.figure()).skill(), name + " is wounded");
        } else if (harm.falls()) {
            story.both(name + " **falls**.");
        }
        return story;
    }

    @Override
    public Narration swapped(SwordEvent.Swapped event) {
        return both(words.name(event.winner()) + " trades places with " + words.name(event.loser()) + ".");
    }

    @Override
    public Narration heldObjective(SwordEvent.HeldObjective event) {
        story.paragraph();
        return both(Words.capital(Words.side(event.side())) + " hold " + Markup.escape(Words.the(event.landmark()))
                + ": " + event.turns() + " of " + Words.count(event.needed(), "turn") + ".");
    }

    @Override
    public Narration ended(SwordEvent.Ended event) {
        story.paragraph();
        return both(SwordStatusText.result(fight, event.verdict(), event.losses()));
    }

    @Override
    public Narration orderSpoiled(SwordEvent.OrderSpoiled event) {
        SwordRefusal why = event.why();
        return both("*The order for " + words.name(why.figure()) + " could not be followed:* "
                + new SwordRefusalText(fight).reason(why));
    }

    @Override
    public Narration stoppedFightingOn(SwordEvent.StoppedFightingOn event) {
        String sentence = switch (event.why()) {
            case WOUND -> "*The wound stops “fight on”.*";
            case FALL -> "*The fall stops “fight on”.*";
            case FLIGHT -> "*The flight stops “fight on”.*";
            case NEW_OPPONENT -> "*A new opponent stops “fight on”.*";
            case LULL -> "*Much has been played with nobody asked, so play stops here. Any order takes it on.*";
        };
        if (event.why() == SwordEvent.Interruption.LULL) {
            // Nothing else in the summary shows why a figure that has orders is being asked.
            story.paragraph();
            story.both(sentence);
        } else {
            story.detail(sentence);
        }
        return story;
    }

    @Override
    public Narration reported(SwordEvent.Reported event) {
        StatedFact report = event.report();
        String other = report.other() == null ? "anyone" : words.name(report.other());
        String place = report.place();
        story.paragraph();
        return both(words.name(report.figure())
                + (report.kind() == StatedFact.Kind.STANDS
                        ? place == null ? " leaves the objective." : " is at " + Markup.escape(Words.the(place)) + "."
                        : (report.kind() == StatedFact.Kind.TOUCHES ? " is touching " : " is not touching ") + other
                                + "."));
    }

    @Override
    public Narration arrived(SwordEvent.Arrived event) {
        story.paragraph();
        return both("**" + words.name(event.figure()) + " arrives"
                + (event.at() == null ? ". Put the figure on the table.**" : ".**"));
    }

    /** A move on the players' own table is told as something for them to do. */
    private Narration unseen(SwordEvent.Moved event) {
        String name = words.name(event.figure());
        String far = Words.inches(event.distance());
        return switch (event.manner()) {
            case WALK, ATTACK -> story;
            case FLEE -> both("**" + name + " flees " + far + ".**");
            case GIVE_WAY -> both("**Move " + name + " " + far + " straight back,** giving way. There is no exchange.");
            case PUSHED ->
                both("**Push " + name + " " + far + "**, any way but forwards; the winner may swap places first.");
            case FOLLOW_UP -> both(name + " follows up.");
        };
    }

    /** The players' own table needs the {@code whole} of it. A map shows distances, so there the {@code brief} will do, or nothing. */
    private Narration told(String whole, String brief) {
        story.detail(whole);
        return tell(fight.ground() instanceof StatedArena ? whole : brief);
    }

    private Narration tell(String sentence) {
        if (!sentence.isEmpty()) {
            story.say(sentence);
        }
        return story;
    }

    private static String die(Attempt attempt) {
        return " (" + DiceMarks.die(attempt.face(), false) + ").";
    }

    private Narration both(String sentence) {
        story.both(sentence);
        return story;
    }

    private String place(InitiativeRoll<List<FigureId>> draw, boolean withRollOffs) {
        String who = Words.and(draw.who().stream().map(words::name).toList());
        if (draw.card() != null) {
            return who + " (" + draw.card() + ")";
        }
        return who
                + (withRollOffs || draw.faces().isEmpty()
                        ? draw.faces().stream().map(String::valueOf).collect(joining(", roll-off ", " (", ")"))
                        : " "
                                + DiceMarks.of(
                                        "(" + draw.faces().get(0) + ")",
                                        List.of(new DiceMarks.Face(draw.faces().get(0), false))));
    }

    private static String rolled(Attempt attempt) {
        return " (rolled " + attempt.face() + ", needs " + attempt.needs() + "+).";
    }
}
