package montjoy.bot.swordplay.narrate;

import static java.util.stream.Collectors.joining;

import java.util.List;
import montjoy.bot.chat.Markup;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.narrate.Narration;
import montjoy.bot.narrate.SessionNarrator;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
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
import montjoy.engine.swordplay.tables.InitiativeRoll;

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
        return both(words.name(event.figure())
                + (event.attempt().passed() ? " gets up" : " fails to get up")
                + rolled(event.attempt()));
    }

    @Override
    public Narration held(SwordEvent.Held event) {
        return both(words.name(event.figure()) + (fight.ground() instanceof StatedArena ? " is done." : " holds."));
    }

    @Override
    public Narration testedMorale(SwordEvent.TestedMorale event) {
        String verb = switch (event.result()) {
            case ENGAGE -> " goes for ";
            case HOLD -> " hangs back from ";
            case GIVE_WAY -> " wavers before ";
            case FLEE -> " turns and runs from ";
        };
        return both(words.name(event.figure()) + verb + words.name(event.target()) + " (morale "
                + SwordWords.working(event.score()) + ").");
    }

    @Override
    public Narration triedToCross(SwordEvent.TriedToCross event) {
        String how = event.attempt().passed() ? " manages to " : " **falls** trying to ";
        return both(words.name(event.figure())
                + how
                + Markup.escape(SwordWords.crossing(event.kind(), event.what()))
                + rolled(event.attempt()));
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
        String aim = to instanceof Destination.Landmark || to instanceof Destination.Figure
                ? ", making for " + Markup.escape(words.place(to))
                : "";
        String sentence = name + " "
                + switch (event.manner()) {
                    case WALK, ATTACK -> "moves " + far + aim;
                    case FLEE -> "flees " + far;
                    case GIVE_WAY -> "gives way " + far;
                    case PUSHED -> (event.blocked() ? "is stopped after " : "is pushed ") + far;
                    case FOLLOW_UP -> "follows up " + far;
                };
        story.detail(sentence + ", to " + event.path().get(event.path().size() - 1) + ".");
        if (event.manner() == SwordEvent.Manner.PUSHED && story.midParagraph()) {
            // The exchange has already said how far.
            if (event.blocked()) {
                story.say(name
                        + (still
                                ? " has no room to give."
                                : " is stopped after " + Words.inches(event.distance()) + "."));
            }
        } else if (event.manner() == SwordEvent.Manner.FOLLOW_UP) {
            story.say(name + " follows up.");
        } else if (event.manner() != SwordEvent.Manner.ATTACK && !still) {
            story.say(sentence + ".");
        }
        return story;
    }

    @Override
    public Narration leftTable(SwordEvent.LeftTable event) {
        story.both("**" + words.name(event.figure()) + " has fled the field.**");
        story.headline(words.name(event.figure()) + " fled");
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
        return both(words.throwing(event.attacker(), exchange.first()) + " against "
                + words.throwing(event.defender(), exchange.second()) + ": "
                + (exchange.margin() == 0 ? "blades lock, and they fight on" : result) + ".");
    }

    @Override
    public Narration harmed(SwordEvent.Harmed event) {
        Harm harm = event.harm();
        String name = words.name(event.figure());
        if (!harm.rolls().isEmpty()) {
            story.both(SwordWords.hits(harm.rolls()));
        }
        if (event.out()) {
            story.both("**" + name + " is out of the fight.**");
            story.headline(name + " was put out");
        } else if (harm.wounds() > 0) {
            story.both("**" + name + " is wounded** (" + event.totalWounds() + " of "
                    + fight.tables().woundsToGoOut() + ")" + (harm.falls() ? " and falls." : "."));
            story.headline(name + " was wounded");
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
            case GIVE_WAY ->
                both("**Move " + name + " " + far + " straight back:** he gives way, and there is no exchange.");
            case PUSHED ->
                both("**Push " + name + " " + far + "**, any way but forwards; the winner may swap places first.");
            case FOLLOW_UP -> both(name + " follows up.");
        };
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
                + draw.faces().stream()
                        .limit(withRollOffs ? draw.faces().size() : 1)
                        .map(String::valueOf)
                        .collect(joining(", roll-off ", " (", ")"));
    }

    private static String rolled(Attempt attempt) {
        return " (rolled " + attempt.face() + ", needs " + attempt.needs() + "+).";
    }
}
