package montjoy.bot.medieval.narrate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import montjoy.bot.chat.Markup;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.narrate.Narration;
import montjoy.bot.narrate.SessionNarrator;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.Event;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.FigureRef;
import montjoy.engine.medieval.model.Track;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** Tells a battle phase by phase and group by group, with every die kept for the details. */
public final class BattleNarrator implements BattleEvent.Visitor<Narration> {
    private enum Heading {
        UNITS("Units"),
        MOVE("Move"),
        SHOOTING("Shooting"),
        CHARGE("Charge"),
        MELEE("Melee"),
        BACK_OFF("Back off"),
        ROUT("Rout"),
        GREED("Greed"),
        OBJECTIVES("Objectives");

        private final String text;

        Heading(String text) {
            this.text = text;
        }
    }

    /** So many figures are a body of men, and not stragglers. */
    static final int A_BODY = 3;

    private final Battle battle;
    private final BattleWords words;
    private final Narration story = new Narration();
    private final BattleDetailText dice;
    private final MovementSummary comings;
    private @Nullable Heading phase;

    /** The next burst is one that has been told already, with more figures in it. */
    private boolean caught;

    private BattleNarrator(Battle battle) {
        this.battle = battle;
        words = new BattleWords(battle);
        dice = new BattleDetailText(words, story);
        comings = new MovementSummary(words, story);
    }

    /** {@code battle} supplies only names, so any state of the same game will do. */
    public static Narration tell(Battle battle, List<Event> events) {
        BattleNarrator teller = new BattleNarrator(battle);
        for (Event event : events) {
            if (event instanceof BattleEvent own) {
                own.accept(teller);
            } else {
                ((SessionEvent) event).accept(new SessionNarrator(teller.story, teller.words::names));
            }
        }
        teller.comings.tellMoves();
        teller.comings.tellFlight();
        return teller.story;
    }

    @Override
    public Narration deployed(BattleEvent.Deployed event) {
        story.say(event.figures().isEmpty() ? "Set your armies out on the table." : "The armies are drawn up.");
        words.byGroup(event.figures(), BattleEvent.Placed::who)
                .forEach(group -> story.detail(words.group(group.get(0).who()) + " deploy: "
                        + group.stream()
                                .map(it -> it.who().id() + " at " + it.pose().at())
                                .collect(joining("; ")) + "."));
        return story;
    }

    @Override
    public Narration turnBegan(BattleEvent.TurnBegan event) {
        story.detail("**Turn " + event.number() + "**");
        return story;
    }

    @Override
    public Narration moved(BattleEvent.Moved event) {
        List<FigureRef> movers = event.tracks().stream().map(Track::who).toList();
        switch (event.manner()) {
            case MARCH -> comings.marched(event.tracks());

            case LAP -> minor(Heading.CHARGE, "Lapping round: " + words.counts(movers) + ".");

            case CHARGE -> in(Heading.CHARGE);
            case LOOT, CARRY, ROUT, SHOVED, STAGGER, BACK_OFF -> {}
        }
        dice.tracks(
                switch (event.manner()) {
                    case MARCH -> "move";
                    case LOOT -> "make for loot";
                    case CARRY -> "carry loot";
                    case ROUT -> "run";
                    case CHARGE -> "charge";
                    case LAP -> "lap round";
                    case STAGGER -> "stagger";
                    case BACK_OFF -> "back off";
                    case SHOVED -> "are shoved";
                },
                event.tracks());
        return story;
    }

    @Override
    public Narration volleyed(BattleEvent.Volleyed event) {
        in(Heading.SHOOTING);
        new CombatSummary(words, story).tell(CombatSummary.Attack.VOLLEY, event.shots(), event.hurt());
        dice.blows(event.shots(), event.hurt());
        return story;
    }

    @Override
    public Narration burst(BattleEvent.Burst event) {
        List<FigureRef> dead = failing(event.saves());
        story.both((caught
                        ? "It spares " + (event.saves().size() - dead.size())
                        : "A gun bursts among " + words.theGroup(event.gunner()))
                + (dead.isEmpty() ? ", and hurts nobody." : ", **killing " + words.counts(dead) + "**."));
        dice.tests("against the burst", event.saves());
        caught = false;
        return story;
    }

    @Override
    public Narration charged(BattleEvent.Charged event) {
        in(Heading.CHARGE);
        words.byGroup(event.chargers(), BattleEvent.Charger::who).forEach(new ChargeSummary(words, story)::tell);
        return story;
    }

    @Override
    public Narration tried(BattleEvent.Tried event) {
        List<FigureRef> failed = failing(event.tests());
        List<FigureRef> passed = event.tests().stream()
                .filter(BattleEvent.Tested::passed)
                .map(BattleEvent.Tested::who)
                .toList();
        switch (event.trial()) {
            case CHARGED ->
                minor(
                        Heading.CHARGE,
                        passed.isEmpty()
                                ? "None of those charged reacts in time."
                                : "Reacting in time: " + words.counts(passed) + ".");
            case ROUT -> {
                sayIf(
                        !failed.isEmpty(),
                        Heading.ROUT,
                        failed.isEmpty()
                                ? "All stand firm."
                                : "**" + words.chiefCounts(failed)
                                        + (failed.size() == 1 ? " runs.**" : " break and run.**"));
                words.byGroup(failed, who -> who).stream()
                        .filter(it -> it.size() >= A_BODY)
                        .forEach(it -> story.headline(Narration.Weight.BREAK, it.size(), words.counts(it) + " break"));
            }
            case RALLY ->
                sayIf(
                        !passed.isEmpty(),
                        Heading.ROUT,
                        passed.isEmpty()
                                ? "Nobody rallies."
                                : words.chiefCounts(passed) + (passed.size() == 1 ? " rallies." : " rally."));
            case GREED ->
                sayIf(
                        words.byGroup(failed, who -> who).stream().anyMatch(it -> it.size() >= A_BODY),
                        Heading.GREED,
                        failed.isEmpty()
                                ? "All keep their ranks."
                                : "Breaking ranks for " + lures(event.tests()) + ": " + words.chiefCounts(failed)
                                        + ".");
        }
        dice.tests(
                switch (event.trial()) {
                    case CHARGED -> "when charged";
                    case ROUT -> "against rout";
                    case RALLY -> "to rally";
                    case GREED -> "against greed";
                },
                event.tests());
        return story;
    }

    /** The map shows facings. */
    @Override
    public Narration faced(BattleEvent.Faced event) {
        return story;
    }

    @Override
    public Narration countered(BattleEvent.Countered event) {
        in(Heading.CHARGE);
        story.detail("Countercharging: " + words.counts(event.figures()) + ".");
        return story;
    }

    @Override
    public Narration fought(BattleEvent.Fought event) {
        in(Heading.MELEE);
        new CombatSummary(words, story).tell(CombatSummary.Attack.MELEE, event.blows(), event.hurt());
        dice.blows(event.blows(), event.hurt());
        return story;
    }

    @Override
    public Narration backedOff(BattleEvent.BackedOff event) {
        in(Heading.BACK_OFF);
        comings.gaveGround(event.unit(), event.cutOff());
        story.detail(words.counts(event.unit()) + (event.unit().size() == 1 ? " gives" : " give") + " ground, "
                + event.suffered() + " to " + event.scored() + " on hits"
                + (event.cutOff().isEmpty() ? "." : "; **cut off and lost: " + words.counts(event.cutOff()) + ".**"));
        return story;
    }

    @Override
    public Narration fled(BattleEvent.Fled event) {
        comings.fled(event.figures());
        story.detail("Gone from the field: " + words.counts(event.figures()) + ".");
        return story;
    }

    @Override
    public Narration looted(BattleEvent.Looted event) {
        String sentence =
                words.figure(event.looter().id()) + " plunders " + words.loot(event.what(), event.corpse()) + ".";
        if (event.corpse() && !words.ownTable()) {
            story.detail(sentence);
            return story;
        }
        return withTheMoves(sentence);
    }

    @Override
    public Narration turnEnded(BattleEvent.TurnEnded event) {
        comings.tellMoves();
        comings.tellFlight();
        phase = null;
        story.detail("End of turn " + event.number() + ". " + BattleStatusText.tolls(event.tolls()));
        return story;
    }

    @Override
    public Narration ended(BattleEvent.Ended event) {
        story.paragraph();
        story.both(new BattleStatusText(battle).result(event.verdict(), event.tolls()));
        return story;
    }

    @Override
    public Narration declared(BattleEvent.Declared event) {
        in(
                event.call().steps().isEmpty()
                        ? Heading.UNITS
                        : switch (event.call().steps().get(0)) {
                            case DEPLOY, MOVE -> Heading.MOVE;
                            case SHOOT -> Heading.SHOOTING;
                            case CHARGE, REACT -> Heading.CHARGE;
                            case FIGHT -> Heading.MELEE;
                            case BACK_OFF -> Heading.BACK_OFF;
                            case ROUT, RALLY -> Heading.ROUT;
                            case GREED -> Heading.GREED;
                        });
        story.both(new DeclarationText(words).sentence(event));
        caught = event.call() == DeclarationKind.CAUGHT;
        return story;
    }

    @Override
    public Narration arrived(BattleEvent.Arrived event) {
        story.paragraph();
        story.both("**Reinforcements: " + words.counts(event.figures()) + " arrive"
                + (event.places().isEmpty() ? ". Put them on the table.**" : ".**"));
        story.headline(
                Narration.Weight.HERO,
                0,
                "reinforcements arrive for "
                        + Words.side(words.soldier(event.figures().get(0).id()).side()));
        story.paragraph();
        return story;
    }

    @Override
    public Narration modified(BattleEvent.Modified event) {
        story.paragraph();
        story.both("*" + words.counts(event.figures()) + ": " + (event.dice() > 0 ? "+" : "−")
                + Words.dice(Math.abs(event.dice())) + " each, for " + Markup.quote(event.reason()) + ".*");
        story.paragraph();
        return story;
    }

    @Override
    public Narration exited(BattleEvent.Exited event) {
        return withTheMoves(words.counts(event.figures()) + (event.figures().size() == 1 ? " gets" : " get")
                + " away by the " + Names.word(event.edge()) + " edge.");
    }

    @Override
    public Narration carriedOff(BattleEvent.CarriedOff event) {
        return withTheMoves(words.figure(event.carrier().id()) + " brings home the spoils of "
                + words.loot(event.what(), false) + ".");
    }

    /** An objective that is met is told with the result. */
    @Override
    public Narration progressed(BattleEvent.Progressed event) {
        BattleObjective objective = event.goal().objective();
        String score = event.goal().progress() + " of " + objective.needed();
        String side = Words.capital(Words.side(event.side()));
        if (objective instanceof BattleObjective.Hold hold) {
            in(Heading.OBJECTIVES);
            story.both("**" + side + " hold " + Markup.escape(Words.the(hold.landmark())) + ": " + score
                    + (hold.turns() == 1 ? " turn.**" : " turns.**"));
            story.headline(Narration.Weight.OBJECTIVE, 1, side + " hold " + Markup.escape(Words.the(hold.landmark())));
        } else if (objective.needed() > 1) {
            withTheMoves("**That makes " + score + ".**");
            story.headline(
                    Narration.Weight.OBJECTIVE,
                    event.goal().progress(),
                    side + " have " + score + (objective instanceof BattleObjective.Loot ? " items of loot" : " away"));
        }
        return story;
    }

    private Narration withTheMoves(String sentence) {
        comings.add(sentence);
        story.detail(sentence);
        return story;
    }

    private String lures(List<BattleEvent.Tested> tests) {
        return Words.and(tests.stream()
                .filter(test -> !test.passed())
                .map(test -> requireNonNull(test.lure()))
                .map(lure -> words.loot(lure.name(), lure.corpse()))
                .distinct()
                .toList());
    }

    private void minor(Heading heading, String sentence) {
        sayIf(false, heading, sentence);
    }

    /** On their own table the players must act on all of it. On a map, small things are left to the details. */
    private void sayIf(boolean matters, Heading heading, String sentence) {
        in(heading);
        if (matters || words.ownTable()) {
            story.say(sentence);
        } else {
            story.detail(sentence);
        }
    }

    /** Starts a phase's paragraph, unless it is already open. */
    private void in(Heading heading) {
        if (phase != heading) {
            comings.tellMoves();
            if (heading == Heading.ROUT) {
                comings.tellFlight();
            }
            phase = heading;
            if (words.ownTable()) {
                story.heading(heading.text);
            } else {
                story.paragraph();
            }
            story.detail("**" + heading.text + "**");
        }
    }

    private static List<FigureRef> failing(List<BattleEvent.Tested> tests) {
        return tests.stream()
                .filter(test -> !test.passed())
                .map(BattleEvent.Tested::who)
                .toList();
    }
}
