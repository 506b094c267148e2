package montjoy.bot.medieval.touch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import montjoy.bot.board.Action;
import montjoy.bot.board.Mark;
import montjoy.bot.board.Sketch;
import montjoy.bot.chat.Markup;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.medieval.orders.BattleOptions;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.Preview;
import montjoy.engine.medieval.tables.Troop;

/** What a tap on a group shows: its numbers, its reach and ranges, and to its owner its orders. */
record GroupCard(HeldGroup held) {
    Sketch sketch(FigureId tapped, boolean owner) {
        BattleGame game = held.game();
        BattleWords words = new BattleWords(game.battle());
        Soldier soldier = words.soldier(tapped);
        if (!soldier.standing()) {
            return Sketch.of(
                    Markup.plain(words.figure(tapped)),
                    soldier.conditions().stream().map(BattleWords::condition).toList(),
                    List.of());
        }
        List<String> lines = new ArrayList<>(List.of(
                Markup.plain(words.troops(held.members()) + BattleWords.troubles(held.members())), numbers(soldier)));
        if (owner) {
            lines.add("Orders: " + Markup.plain(held.options().orders()));
        }
        Map<FigureId, Pose> poses = held.poses(owner ? Preview.places(game, held.side()) : Map.of());
        Sketch sketch = Sketch.of(held.name(), lines, poses.isEmpty() ? List.of() : reach(soldier, poses));
        return owner ? sketch.offering(likely(), actions(held.legal().all(held.group()))) : sketch;
    }

    private String numbers(Soldier soldier) {
        BattleTerms terms = held.game().battle().terms();
        Troop troop = terms.troop(soldier);
        return "Move " + Words.inches(terms.move(soldier))
                + " · melee " + Words.dice(troop.againstFoot()) + " v foot, " + troop.againstMounted() + " v horse"
                + " · save " + troop.save() + "+"
                + (troop.shots().isEmpty() ? "" : " · range " + Words.inches(terms.range(soldier)));
    }

    private List<Mark> reach(Soldier soldier, Map<FigureId, Pose> poses) {
        BattleTerms terms = held.game().battle().terms();
        Pose middle = held.middle(poses);
        double rim = held.base() / 2;
        Inches move = terms.move(soldier);
        List<Mark> marks = new ArrayList<>();
        if (held.game().step() != Step.DEPLOY) {
            marks.add(Mark.ring(
                    Mark.Style.REACH,
                    held.middle(held.poses(Map.of())).at(),
                    move.value(),
                    "move " + Words.inches(move)));
        }
        if (terms.troop(soldier).shots().isEmpty()) {
            marks.add(Mark.arc(middle.at(), middle.facing(), move.value() + rim, "charge " + Words.inches(move)));
        }
        for (Inches band : terms.tables().rangeBands()) {
            int dice = terms.tables().shootingDice(terms.troop(soldier), band);
            if (dice > 0) {
                marks.add(Mark.arc(
                        middle.at(),
                        middle.facing(),
                        band.value() + rim,
                        Words.inches(band) + ": " + Words.dice(dice)));
            }
        }
        held.members().stream()
                .filter(Soldier::general)
                .forEach(it -> marks.add(Mark.ring(
                        Mark.Style.COMMAND,
                        requireNonNull(poses.get(it.id())).at(),
                        terms.tables().distances().general().value() + rim,
                        "general")));
        return marks;
    }

    /** The answers to the question of the moment, or the orders that take back those in force. */
    private List<Action> likely() {
        Step step = held.game().step();

        List<Action> answers = new ArrayList<>(actions(Stream.of(GroupOrder.Habit.values())
                .filter(it -> !it.asks() && BattleOptions.topic(step).contains(it.topic()))));
        if (held.hasOrders()) {
            answers.add(0, held.cancel());
        }
        return answers;
    }

    private List<Action> actions(Stream<? extends GroupOrder> orders) {
        BattleOptions options = held.options();
        return orders.map(it -> held.action(Words.capital(options.words(it)), "", List.of(it)))
                .toList();
    }
}
