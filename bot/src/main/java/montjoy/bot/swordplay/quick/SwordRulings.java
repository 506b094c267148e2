package montjoy.bot.swordplay.quick;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Request;
import montjoy.bot.narrate.Words;
import montjoy.bot.quick.ModifierList;
import montjoy.bot.quick.QuickCall;
import montjoy.bot.quick.QuickResult;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.engine.dice.Dice;
import montjoy.engine.geometry.Inches;
import montjoy.engine.swordplay.model.SwordHouseRules;
import montjoy.engine.swordplay.tables.Attempt;
import montjoy.engine.swordplay.tables.CombatFactors;
import montjoy.engine.swordplay.tables.Exchange;
import montjoy.engine.swordplay.tables.Harm;
import montjoy.engine.swordplay.tables.InitiativeRoll;
import montjoy.engine.swordplay.tables.MoraleTable;
import montjoy.engine.swordplay.tables.QuickExchange;
import montjoy.engine.text.Names;

/** Sword Play's tables, one roll at a time. */
record SwordRulings(SwordConfig config, Request request, Dice dice) {
    private static final int MOST_FIGURES = 200;
    private static final Pattern ENTRY = Pattern.compile("(?:(\\d{1,3}) ?x? )?(.+?)(?: ?\\((.+)\\))?");

    private record Entrant(String name, int skill) {}

    /** The two swordsmen that the options state. */
    static QuickExchange bout(SwordConfig config, Request request) {
        return new QuickExchange(
                config.tables(),
                stance(config, request, "skill", ""),
                stance(config, request, "versus", "versus-"),
                config.houseRules(request).fellingPutsOut());
    }

    static String assumed(QuickExchange bout) {
        return "\n-# First: " + describe(bout.first()) + ". Second: " + describe(bout.second()) + ".";
    }

    QuickResult initiative() {
        List<Entrant> entrants = entrants(request.text("figures").orElse(""));
        boolean cards = request.text("method")
                .map("cards"::equals)
                .orElse(config.houseRules(request).initiative() != SwordHouseRules.Initiative.DICE);
        if (cards && request.text("rolled").isPresent()) {
            throw new BadInput("`rolled` is for dice, and cannot go with cards.");
        }
        List<InitiativeRoll<Entrant>> order =
                cards ? InitiativeRoll.byCards(entrants, dice) : InitiativeRoll.byDice(entrants, Entrant::skill, dice);
        String lines = IntStream.range(0, order.size())
                .mapToObj(i -> (i + 1) + ". " + Markup.escape(order.get(i).who().name()) + " ("
                        + (cards ? order.get(i).card() : join(order.get(i).faces(), ", roll-off ")) + ")")
                .collect(joining("\n"));
        String ties = cards
                ? ""
                : "\n-# Ties go to the higher skill, and then to a roll-off (SA1). Skill is 0 unless given, as in `Athos (3)`.";
        return new QuickResult(
                "**Initiative**\n" + lines + ties,
                Map.of("order", order.stream().map(draw -> draw.who().name()).toList()));
    }

    QuickResult obstacle() {
        return attempts(
                "Obstacle",
                config.tables()::obstacle,
                "across",
                "**falls**",
                "One who falls stops there, prone, and rolls to stand at his next activation.");
    }

    QuickResult stand() {
        return attempts(
                "Standing up",
                config.tables()::stand,
                "up",
                "**still down**",
                "One who is still down fights at " + config.tables().combat().prone()
                        + ", and tries again at his next activation.");
    }

    QuickResult morale() {
        CombatFactors stance = stance(config, request, "skill", "");
        MoraleTable.Tested test = config.tables().morale().test(stance.skill(), stance.wounds(), dice);
        String result = switch (test.result()) {
            case FLEE -> "**he flees** a full move from the nearest enemy, rolling for any obstacles";
            case GIVE_WAY ->
                "**he stays put, and gives way** "
                        + Words.inches(config.tables().giveWay()) + " if attacked";
            case HOLD -> "**he stays put**, but defends himself";
            case ENGAGE -> "**he attacks**. Move him into contact, and then `/quick exchange`";
        };
        return new QuickResult(
                "Morale " + SwordWords.working(test.score()) + ": " + result + ".\n-# Assumed: " + describe(stance)
                        + ".",
                Map.of("outcome", Names.word(test.result())));
    }

    QuickResult exchange() {
        QuickExchange bout = bout(config, request);
        QuickExchange.Pass pass = bout.fight(dice);
        Exchange exchange = pass.exchange();
        Harm harm = pass.harm();
        CombatFactors loser = exchange.margin() > 0 ? bout.second() : bout.first();
        String who = exchange.margin() > 0 ? "The second" : "The first";
        List<String> lines = new ArrayList<>(List.of("First " + SwordWords.working(exchange.first())
                + " against second " + SwordWords.working(exchange.second()) + "."));
        Inches push = exchange.effect().push();
        lines.add(
                exchange.margin() == 0
                        ? "**A draw**: they stay in contact, and fight on."
                        : "**" + who + " loses by " + Math.abs(exchange.margin()) + "**, and is "
                                + (exchange.effect().felled()
                                        ? "struck down."
                                        : "driven back " + Words.inches(push) + "."));
        if (!harm.rolls().isEmpty()) {
            lines.add(SwordWords.hits(harm.rolls()));
        }
        int total = loser.wounds() + harm.wounds();
        if (harm.wounds() > 0 || harm.falls()) {
            lines.add(
                    total >= config.tables().woundsToGoOut()
                            ? "**He is out of the fight.**"
                            : hurt(harm.wounds(), harm.falls())
                                    + (harm.wounds() > 0
                                            ? " That makes " + total + " of "
                                                    + config.tables().woundsToGoOut() + "."
                                            : ""));
        }
        if (push.value() > 0) {
            lines.add(
                    "The winner may swap places first, and picks the direction. A push over an obstacle takes `/quick obstacle`; "
                            + (config.houseRules(request).followUp() == SwordHouseRules.FollowUp.ON
                                    ? "he may follow up with no test (SA21)."
                                    : "closing again takes `/quick morale`."));
        }
        Number inches =
                push.value() == Math.rint(push.value()) ? (Number) Math.round(push.value()) : (Number) push.value();
        return new QuickResult(
                String.join("\n", lines) + assumed(bout),
                Map.of(
                        "margin",
                        exchange.margin(),
                        "push",
                        inches,
                        "hits",
                        harm.rolls().size(),
                        "wounds",
                        harm.wounds(),
                        "prone",
                        harm.falls()),
                total >= config.tables().woundsToGoOut() ? List.of() : new ExchangeSequel(bout, pass).next());
    }

    QuickResult hit() {
        Harm harm = Harm.of(config.tables().hit(request.number("count").orElse(1), dice));
        return new QuickResult(
                SwordWords.hits(harm.rolls()) + "\n" + hurt(harm.wounds(), harm.falls()) + "\n-# All on one figure. "
                        + Words.count(config.tables().woundsToGoOut(), "wound") + " put him out.",
                Map.of("wounds", harm.wounds(), "prone", harm.falls()));
    }

    private QuickResult attempts(
            String title, Function<Dice, Attempt> table, String passed, String failed, String next) {
        List<Attempt> attempts = Stream.generate(() -> table.apply(dice))
                .limit(request.number("count").orElse(1))
                .toList();
        long failures = attempts.stream().filter(attempt -> !attempt.passed()).count();
        return new QuickResult(
                title + ", on " + attempts.get(0).needs() + "+: "
                        + attempts.stream()
                                .map(it -> it.face() + " → " + (it.passed() ? passed : failed))
                                .collect(joining(", "))
                        + "."
                        + (attempts.size() > 1
                                ? "\n**" + (attempts.size() - failures) + " passed, " + failures + " failed.**"
                                : "")
                        + (failures > 0 ? "\n" + next : ""),
                Map.of("passed", attempts.size() - failures, "failed", failures),
                failures == 0
                        ? List.of()
                        : List.of(new QuickCall.Labelled(
                                "Stand up", QuickCall.of("stand", false).with("count", failures))));
    }

    /** "Athos (3), Porthos, 4 guards (good)". */
    private List<Entrant> entrants(String typed) {
        List<Entrant> entrants = new ArrayList<>();
        for (String part : typed.split(typed.matches("(?s).*[,;\\n(\\d].*") ? "[,;\\n]" : "\\s+", -1)) {
            Matcher entry = ENTRY.matcher(Markup.oneLine(part));
            if (entry.matches()) {
                int skill = config.skill(
                        new Request(request.caller(), "", Map.of("skill", requireNonNullElse(entry.group(3), "0"))),
                        "skill");
                entrants.addAll(Collections.nCopies(
                        Integer.parseInt(requireNonNullElse(entry.group(1), "1")),
                        new Entrant(Markup.shorten(entry.group(2), 60), skill)));
            }
        }
        if (entrants.isEmpty() || entrants.size() > MOST_FIGURES) {
            throw new BadInput("List 1 to " + MOST_FIGURES + " figures, such as `Athos (3), Porthos, 4 guards`.");
        }
        Iterator<String> names =
                Names.numbered(entrants.stream().map(Entrant::name).toList()).iterator();
        return entrants.stream()
                .map(entrant -> new Entrant(names.next(), entrant.skill()))
                .toList();
    }

    private static CombatFactors stance(SwordConfig config, Request request, String skill, String prefix) {
        ModifierList mods = ModifierList.read(request, prefix + "mods", SwordConfig.MODS);
        int wounds = request.number(prefix + "wounds").orElse(0);
        if (wounds >= config.tables().woundsToGoOut()) {
            throw new BadInput("With " + Words.count(wounds, "wound") + " a figure is already out of the fight.");
        }
        return new CombatFactors(
                config.skill(request, skill),
                wounds,
                mods.has("prone"),
                mods.opponents() - 1,
                mods.has("above"),
                mods.has("impetus"),
                mods.has("restricted"));
    }

    private static String describe(CombatFactors stance) {
        return "skill " + stance.skill() + ", "
                + (stance.wounds() == 0 ? "unwounded" : Words.count(stance.wounds(), "wound"))
                + (stance.prone() ? ", prone" : "")
                + (stance.above() ? ", above" : "") + (stance.impetus() ? ", impetus" : "")
                + (stance.restricted() ? ", restricted" : "")
                + (stance.otherOpponents() > 0 ? ", " + (stance.otherOpponents() + 1) + " opponents" : "");
    }

    private static String hurt(int wounds, boolean falls) {
        return (wounds == 0 ? "He takes no wound" : "He takes **" + Words.count(wounds, "wound") + "**")
                + (falls ? ", and is **prone** until he passes `/quick stand`." : ".");
    }

    private static String join(List<Integer> faces, String between) {
        return faces.stream().map(String::valueOf).collect(joining(between));
    }
}
