package montjoy.bot.swordplay.map;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import montjoy.bot.draw.Headline;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.RosterCard;
import montjoy.bot.draw.SideStyle;
import montjoy.bot.narrate.Words;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.model.SwordEvent;

/** A fight's roster card. */
public final class SwordRoster {
    private SwordRoster() {}

    /** Who is up and who is to come, in initiative order; then each side's other figures, under its losses. */
    public static RosterCard of(Fight fight, List<SwordEvent.Losses> losses, Function<FigureId, List<String>> remarks) {
        SwordDecision pending = fight.turn().pending();
        List<FigureId> up = pending == null ? List.of() : pending.figures();
        List<Fighter> order = Stream.concat(
                        up.stream(), fight.turn().toGo().stream().flatMap(List::stream))
                .distinct()
                .map(fight::fighter)
                .filter(it -> pending != null && it.inAction())
                .toList();
        List<RosterCard.Section> sections = new ArrayList<>();
        if (!order.isEmpty()) {
            sections.add(new RosterCard.Section(
                    "Initiative",
                    "move " + Words.inches(fight.tables().move()) + " · obstacles "
                            + fight.tables().obstacleNeeds() + "+ · stand "
                            + fight.tables().standNeeds() + "+",
                    MapStyle.FADED,
                    order.stream()
                            .map(it -> line(
                                    fight,
                                    it,
                                    remarks,
                                    up.contains(it.id()) ? RosterCard.Mood.UP : RosterCard.Mood.READY))
                            .toList()));
        }
        for (SwordEvent.Losses side : losses) {
            List<Fighter> all = fight.roster().of(side.side());
            sections.add(new RosterCard.Section(
                    side.side().name(),
                    side.wounds() + " of " + side.of() + " wounds · "
                            + all.stream().filter(Fighter::inAction).count() + " still in · "
                            + all.stream()
                                    .filter(Fighter::inAction)
                                    .mapToInt(it -> fight.tables().points(it.skill()))
                                    .sum()
                            + " points",
                    SideStyle.ofSide(losses.indexOf(side)).colour(),
                    all.stream()
                            .filter(it -> !order.contains(it))
                            .map(it -> line(
                                    fight, it, remarks, it.inAction() ? RosterCard.Mood.READY : RosterCard.Mood.SPENT))
                            .toList()));
        }
        return new RosterCard(
                fight.terms().title(),
                Headline.of(
                        fight.verdict(), fight.turn().number(), fight.terms().turnLimit(), "Roster"),
                sections);
    }

    private static RosterCard.Line line(
            Fight fight, Fighter fighter, Function<FigureId, List<String>> remarks, RosterCard.Mood mood) {
        List<String> notes = new ArrayList<>(fighter.inAction() ? List.of("skill " + fighter.skill()) : List.of());
        notes.addAll(SwordWords.conditions(fighter));
        List<Fighter> foes = fighter.inAction() ? fight.situation().enemiesTouching(fighter.id()) : List.of();
        fight.turn().scores().stream()
                .filter(it -> fighter.inAction() && it.who().contains(fighter.id()))
                .forEach(it -> notes.add(
                        "initiative " + (it.card() == null ? it.faces().get(0) : it.card())));
        List<String> facts = new ArrayList<>(fighter.inAction() ? remarks.apply(fighter.id()) : List.of(""));
        String owners = facts.remove(0);
        if (!foes.isEmpty()) {
            facts.add(
                    0, "fighting " + Words.and(foes.stream().map(Fighter::name).toList()));
        }
        return new RosterCard.Line(
                SideStyle.ofSide(fight.sides().indexOf(fight.side(fighter.side()))),
                fighter.id().text(),
                fighter.name(),
                (owners.isEmpty() ? "" : owners + " · ") + String.join(", ", notes),
                facts.isEmpty() ? List.of() : List.of(String.join(" · ", facts)),
                fight.tables().woundsToGoOut(),
                fighter.wounds(),
                mood);
    }
}
