package montjoy.bot.medieval.quick;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Request;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.medieval.narrate.SavingThrowText;
import montjoy.bot.medieval.reading.BattleRulingReader;
import montjoy.bot.narrate.Words;
import montjoy.bot.quick.ModifierList;
import montjoy.bot.quick.QuickCall;
import montjoy.bot.quick.QuickResult;
import montjoy.engine.dice.Dice;
import montjoy.engine.medieval.model.BattleHouseRules;
import montjoy.engine.medieval.tables.BattleTables;
import montjoy.engine.medieval.tables.Fate;
import montjoy.engine.medieval.tables.Injury;
import montjoy.engine.medieval.tables.QuickAttack;
import montjoy.engine.medieval.tables.Save;
import montjoy.engine.medieval.tables.SaveCause;
import montjoy.engine.medieval.tables.SaveFactors;
import montjoy.engine.medieval.tables.Saves;
import montjoy.engine.medieval.tables.Troop;
import montjoy.engine.text.Names;

/** The medieval tables, one chain of rolls at a time. */
record BattleRulings(BattleConfig config, Request request, Dice dice) {
    static final List<String> TESTS =
            Stream.of(SaveCause.values()).map(Names::word).toList();

    QuickResult assault(AttackOptions stated) {
        QuickAttack assault = stated.assault();
        Optional<Integer> hits = request.number("hits");
        if (hits.filter(count -> count > assault.diceInAll()).isPresent()) {
            throw new BadInput(
                    Words.dice(assault.diceInAll()) + " cannot score " + Words.count(hits.get(), "hit") + ".");
        }
        QuickAttack.Thrown thrown =
                hits.map(count -> assault.fromHits(count, dice)).orElseGet(() -> assault.roll(dice));
        List<String> lines = new ArrayList<>(List.of(stated.opening()));
        if (assault.diceInAll() == 0) {
            lines.add(stated.noDice());
        } else {
            lines.add((hits.isPresent()
                            ? "You scored "
                            : "To hit, on " + config.tables().hitOn() + ": "
                                    + thrown.faces().stream()
                                            .filter(faces -> !faces.isEmpty())
                                            .map(BattleRulings::faces)
                                            .collect(joining(" · "))
                                    + " → ")
                    + "**" + Words.count(thrown.hits(), "hit") + "**.");
            lines.addAll(injuries(thrown.injuries()));
            thrown.bursts()
                    .forEach(save -> lines.add("**A gun bursts**, and is lost. The gunner saves on " + save.needs()
                            + "+: " + SavingThrowText.save(save)
                            + (save.passed() ? ", and lives." : ", and is **killed**.")));
            lines.add(tally(thrown.injuries()) + next(thrown.injuries()));
        }
        if (!thrown.bursts().isEmpty()) {
            lines.add("Everyone else within "
                    + Words.inches(config.tables().distances().burst())
                    + " of a burst takes `/quick save test:burst`.");
        }
        if (!assault.missiles()) {
            lines.add(
                    "The enemy strikes at the same time, even the slain. Then a unit that took more hits than it scored backs off "
                            + Words.inches(config.tables().distances().retire()) + ".");
        }
        return new QuickResult(
                String.join("\n", lines) + stated.assumed(),
                Map.of(
                        "dice",
                        assault.diceInAll(),
                        "hits",
                        thrown.hits(),
                        "dead",
                        thrown.dead(),
                        "bursts",
                        thrown.bursts().size()),
                due(assault, thrown));
    }

    QuickResult save() {
        BattleRulingReader.Party party = config.party(request, "troops", "count");
        Troop troop = party.troop();
        String test = request.text("test").orElse("hit");
        SaveCause cause = SaveCause.valueOf(test.toUpperCase(Locale.ROOT));
        ModifierList mods = ModifierList.read(request, "mods", BattleConfig.SAVE_MODS);
        int count = requireNonNullElse(party.count(), 1);
        SaveFactors saver = SaveFactors.stated(troop, mods.has("unconscious"), mods.has("parry"), mods.has("general"));
        require(
                !saver.nearGeneral() || cause.generalHelps(),
                "The general helps only with `test:rout` and `test:rally` (MA50).");
        require(
                !saver.parrying() || cause.mayParry(saver),
                "A parry helps only against a melee hit, and the unconscious cannot parry (MA35, MA54).");
        require(
                !saver.unconscious() || cause.affectsUnconscious(),
                "The unconscious save only against hits and bursts.");
        String opening = "**" + BattleWords.troops(count, troop) + "**, save (" + test + ") on " + troop.save() + "+";
        String assumed = "\n-# Assumed: one save each"
                + (mods.words().isEmpty() ? ", with no modifier." : "; " + String.join(", ", mods.words()) + ".");
        Saves saves = config.saves(request);
        if (cause == SaveCause.HIT) {
            List<Injury> injuries = saves.suffer(Collections.nCopies(count, new Saves.Struck(saver, 1)), dice);
            long passed = injuries.stream()
                    .filter(injury -> injury.saves().get(0).passed())
                    .count();
            return new QuickResult(
                    opening + ".\n" + String.join("\n", injuries(injuries)) + "\n" + tally(injuries) + next(injuries)
                            + assumed,
                    Map.of("passed", passed, "failed", count - passed),
                    injuries.stream().anyMatch(it -> it.fate().deadly())
                            ? List.of(test(SaveCause.ROUT, troop))
                            : List.of());
        }
        List<Save> thrown = Stream.generate(() -> saves.test(cause, saver, dice))
                .limit(count)
                .toList();
        long passed = thrown.stream().filter(Save::passed).count();
        return new QuickResult(
                opening + ": " + thrown.stream().map(SavingThrowText::save).collect(joining(" ")) + "\n**" + passed
                        + " passed, " + (count - passed) + " failed.** " + meaning(cause) + assumed,
                Map.of("passed", passed, "failed", count - passed),
                passed == count ? List.of() : due(cause, troop, count - passed));
    }

    QuickResult casualty() {
        List<Injury> injuries =
                config.saves(request).casualties(request.number("count").orElse(1), dice);
        return new QuickResult(
                "**Casualty table**: "
                        + injuries.stream()
                                .map(it -> it.tableRolls().get(0) + " → " + SavingThrowText.fate(it))
                                .collect(joining(", "))
                        + ".\n" + tally(injuries) + next(injuries)
                        + "\n-# One roll for each of that many figures. If they are all for one figure, only the lowest applies (MA52).",
                Map.of(
                        "results",
                        injuries.stream()
                                .map(injury -> Names.word(injury.fate()))
                                .toList()));
    }

    /** The tests that an attack calls for, and the blows that answer it. */
    private List<QuickCall.Labelled> due(QuickAttack assault, QuickAttack.Thrown thrown) {
        Troop target = assault.target().troop();
        List<QuickCall.Labelled> due = new ArrayList<>();
        if (!assault.missiles()) {
            due.add(new QuickCall.Labelled(
                    "They strike back",
                    QuickCall.of("melee", false)
                            .with("troops", target.name())
                            .with("count", assault.targets())
                            .with("target", assault.attacker().name())
                            .with("targets", assault.dice().size())
                            .with(
                                    "mods",
                                    ModifierList.read(request, "mods", BattleConfig.MELEE_MODS)
                                                    .has("mounted charge")
                                            ? "target mounted"
                                            : "")));
            due.removeIf(it -> assault.target().parrying());
        }
        if (thrown.injuries().stream().anyMatch(it -> it.fate().deadly())) {
            due.add(test(SaveCause.ROUT, target));
            if (config.houseRules(request).greed() == BattleHouseRules.Allowed.ON
                    && (assault.target().personality() || assault.attacker().rank() < target.rank())) {
                due.add(test(SaveCause.GREED, assault.attacker()));
            }
        }
        due.addAll(thrown.bursts().isEmpty() ? List.of() : List.of(test(SaveCause.BURST, assault.attacker())));
        return due;
    }

    private static List<QuickCall.Labelled> due(SaveCause failed, Troop troop, long count) {
        return switch (failed) {
            case ROUT, RALLY ->
                List.of(new QuickCall.Labelled(
                        "Rally " + count, test(SaveCause.RALLY, troop).call().with("count", count)));
            case HIT, BURST -> List.of(test(SaveCause.ROUT, troop));
            case CHARGED, GREED -> List.of();
        };
    }

    private static QuickCall.Labelled test(SaveCause cause, Troop troop) {
        return new QuickCall.Labelled(
                Words.capital(Names.word(cause)) + " test",
                QuickCall.of("save", false).with("troops", troop.name()).with("test", Names.word(cause)));
    }

    private static List<String> injuries(List<Injury> injuries) {
        return IntStream.range(0, injuries.size())
                .filter(i -> !injuries.get(i).saves().isEmpty())
                .mapToObj(i -> (injuries.size() == 1 ? "His" : "No. " + (i + 1) + "'s") + " save "
                        + SavingThrowText.injury(injuries.get(i)) + ".")
                .toList();
    }

    private static String tally(List<Injury> injuries) {
        Map<Fate, Integer> counts = new EnumMap<>(Fate.class);
        injuries.stream()
                .map(Injury::fate)
                .filter(fate -> fate != Fate.UNHURT)
                .forEach(fate -> counts.merge(fate, 1, Integer::sum));
        return counts.isEmpty()
                ? "**Nobody is hurt.**"
                : counts.entrySet().stream()
                        .map(it -> it.getValue() + " " + Names.word(it.getKey()).replace('-', ' '))
                        .collect(joining(", ", "**", ".**"));
    }

    private String next(List<Injury> injuries) {
        BattleTables.Distances distances = config.tables().distances();
        String greed = config.houseRules(request).greed() == BattleHouseRules.Allowed.OFF
                ? ""
                : ", and lesser men within " + Words.inches(distances.temptation()) + " of the body `test:greed`";
        return (injuries.stream().anyMatch(it -> it.fate().retires())
                        ? " The dazed and the staggered retire " + Words.inches(distances.retire()) + "."
                        : "")
                + (injuries.stream().anyMatch(it -> it.fate().deadly())
                        ? " Friends within " + Words.inches(distances.witness())
                                + " of a death take `/quick save test:rout`" + greed + "."
                        : "");
    }

    private String meaning(SaveCause cause) {
        return switch (cause) {
            case CHARGED -> "Those who pass may countercharge or lap round; the rest stand and fight.";
            case ROUT ->
                "Those who fail run for their own edge in both the move and the charge phase, and take `test:rally` next turn.";
            case RALLY -> "Those who pass stop, and may turn to any facing; the rest run on.";
            case GREED -> "Those who fail must walk to the loot, and spend a turn on it.";
            case HIT, BURST ->
                "Those who fail are killed, with no casualty table, and their friends within "
                        + Words.inches(config.tables().distances().witness()) + " take `test:rout`.";
        };
    }

    private static String faces(List<Integer> faces) {
        return faces.stream().map(String::valueOf).collect(joining(" "));
    }

    private static void require(boolean sound, String otherwise) {
        if (!sound) {
            throw new BadInput(otherwise);
        }
    }
}
