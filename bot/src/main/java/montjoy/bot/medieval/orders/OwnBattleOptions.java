package montjoy.bot.medieval.orders;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import montjoy.bot.chat.Choice;
import montjoy.bot.input.Completions;
import montjoy.bot.input.OrderOption;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.medieval.narrate.DeclarationText;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.owntable.Eligibility;
import montjoy.engine.medieval.owntable.OwnBattle;
import montjoy.engine.medieval.owntable.OwnBattleOrder;
import montjoy.engine.medieval.stated.Declaration;
import montjoy.engine.medieval.stated.FigureSelection;
import montjoy.engine.medieval.tables.Troop;

/** The declarations that fit now, in a battle on the players' own table. */
public final class OwnBattleOptions {
    /** These are offered only to those who are known to be charging, or in melee. */
    private static final Set<DeclarationKind> NEED_CAUSE =
            Set.of(DeclarationKind.FALL_SHORT, DeclarationKind.FIGHT, DeclarationKind.PARRY);

    private final OwnBattle game;
    private final Eligibility eligibility;
    private final BattleWords words;

    /** Each group and each personality, by the name that a control uses. */
    private final Map<String, List<Soldier>> parties = new LinkedHashMap<>();

    public OwnBattleOptions(OwnBattle game) {
        this.game = game;
        eligibility = new Eligibility(game);
        words = new BattleWords(game.battle());
        words.byGroup(game.battle().soldiers(), Soldier::who)
                .forEach(group -> parties.put("group " + key(group.get(0)), group));
        game.battle().soldiers().stream().filter(Soldier::personality).forEach(it -> parties.put(key(it), List.of(it)));
    }

    /** One for each group that could make the call, filled in with what is likeliest. */
    public List<DeclarationDraft> drafts(DeclarationKind call, Predicate<FigureId> whose) {
        List<DeclarationDraft> drafts = new ArrayList<>();
        if (call == DeclarationKind.KILLED) {
            // Losses are only typed, so that a stray tap kills nobody.
            return drafts;
        }
        parties.forEach((who, members) -> {
            List<Soldier> able = members.stream()
                    .filter(it -> eligibility.may(call, it) && whose.test(it.id()))
                    .toList();
            List<Soldier> likely = able.stream()
                    .filter(it -> call == DeclarationKind.FALL_SHORT
                            ? eligibility.calls(it).contains(DeclarationKind.CHARGE)
                            : NEED_CAUSE.contains(call) && (eligibility.engaged(it) || it.has(Soldier.Mark.CHARGING)))
                    .toList();
            // Pikes need no contact to strike, or to be struck at.
            boolean cause = !likely.isEmpty()
                    || !NEED_CAUSE.contains(call)
                    || (call != DeclarationKind.FALL_SHORT && pikesAbout(call, members.get(0)));
            if (who.startsWith("group ") && !able.isEmpty() && cause) {
                boolean few = List.of(
                                DeclarationKind.CAUGHT,
                                DeclarationKind.BLOCKED,
                                DeclarationKind.LOOT,
                                DeclarationKind.SPLIT)
                        .contains(call);
                DeclarationDraft draft =
                        new DeclarationDraft(call, who, few ? 1 : (likely.isEmpty() ? able : likely).size(), "", 0);
                List<String> others = others(draft);
                if (!others.isEmpty() || !(call.hostile() || call == DeclarationKind.JOIN)) {
                    drafts.add(draft.withOther(others.isEmpty() ? "" : others.get(0)));
                }
            }
        });
        return drafts;
    }

    /** The draft on that page, if it can still be made. */
    public Optional<DeclarationDraft> draft(String page) {
        return DeclarationDraft.read(page)
                .filter(it -> it.call().fits(game.step())
                        && able(it) > 0
                        && (it.other().isEmpty() || others(it).contains(it.other())))
                .map(it -> it.withCount(Math.min(it.count(), able(it))));
    }

    /** Whether any of those figures is on the draft's side. */
    public boolean friendly(DeclarationDraft draft, Set<FigureId> figures) {
        return figures.stream()
                .anyMatch(id -> words.soldier(id)
                        .side()
                        .equals(members(draft.who()).get(0).side()));
    }

    public int able(DeclarationDraft draft) {
        return (int) members(draft.who()).stream()
                .filter(it -> eligibility.may(draft.call(), it))
                .count();
    }

    public int open(DeclarationDraft draft) {
        return (int) members(draft.other()).stream()
                .filter(it -> eligibility.open(draft.call(), it))
                .count();
    }

    /** Whom they could attack, with those that they touch first; or whom they could join. */
    public List<String> others(DeclarationDraft draft) {
        List<Soldier> who = members(draft.who());
        Soldier first = who.get(0);
        Set<Soldier> touched =
                who.stream().flatMap(it -> eligibility.touching(it).stream()).collect(toSet());
        return parties.keySet().stream()
                .filter(other -> open(draft.withOther(other)) > 0)
                .filter(other -> {
                    Soldier sample = members(other).get(0);
                    return sample.side().equals(first.side())
                            ? draft.call() == DeclarationKind.JOIN
                                    && other.startsWith("group ")
                                    && !eligibility.unitOf(first).contains(sample.group())
                            : draft.call().hostile();
                })
                .sorted(Comparator.comparing(other -> members(other).stream().noneMatch(touched::contains)))
                .toList();
    }

    /** Plain text. */
    public String name(String party) {
        Soldier first = members(party).get(0);
        return party.startsWith("group ")
                ? words.plainGroup(first.side(), first.group())
                : requireNonNullElse(first.name(), party);
    }

    /** Plain text. */
    public String sentence(DeclarationDraft draft) {
        String other = draft.other().isEmpty()
                ? ""
                : " " + (draft.others() == 0 ? "" : draft.others() + " ") + name(draft.other());
        return draft.count() + " " + name(draft.who()) + " " + DeclarationText.verb(draft.call(), true) + other;
    }

    /** The ways to finish it, each a whole order. */
    public List<OrderOption> endings(DeclarationDraft draft) {
        Soldier sample = members(draft.who()).get(0);
        BattleTerms terms = game.battle().terms();
        Declaration plain = new Declaration(
                draft.call(),
                FigureSelection.of(members(draft.who()), draft.count()),
                draft.other().isEmpty()
                        ? null
                        : FigureSelection.of(members(draft.other()), draft.others() == 0 ? null : draft.others()),
                Set.of(),
                null,
                null,
                null);
        List<OrderOption> endings = new ArrayList<>();
        OwnBattleCodec codec = new OwnBattleCodec(game);
        BiConsumer<String, Declaration> add = (label, said) -> endings.add(new OrderOption(
                label,
                "",
                "",
                codec.write(new OwnBattleOrder.Declare(said, able(draft))),
                draft.count() + " " + name(draft.who()) + " "
                        + codec.typed(said, draft.other().isEmpty() ? "" : name(draft.other()))));
        switch (draft.call()) {
            case SHOOT -> {
                List<Inches> bands = terms.tables().rangeBands().stream()
                        .filter(band -> terms.tables().shootingDice(terms.troop(sample), band) > 0)
                        .toList();
                bands.forEach(band -> add.accept("Within " + band + "″", plain.at(band)));
                bands.forEach(band -> add.accept(
                        "Within " + band + "″, in cover", plain.at(band).with(Declaration.Fact.COVER)));
            }
            case CHARGE -> {
                add.accept("Charge made", plain);
                add.accept("Charge failed", plain.as(DeclarationKind.FALL_SHORT));
            }
            case FIGHT -> {
                add.accept("Front", plain);
                add.accept("Flank", plain.with(Declaration.Fact.FLANK));
                add.accept("Rear", plain.with(Declaration.Fact.REAR));
                if (terms.troop(sample).has(Troop.Trait.PIKE)) {
                    add.accept("At reach", plain.with(Declaration.Fact.REACH));
                }
            }
            case ROUT, RALLY -> {
                add.accept("Test", plain);
                if (eligibility.led(sample.side())) {
                    add.accept("With the general near", plain.with(Declaration.Fact.GENERAL));
                }
            }
            case GREED -> {
                add.accept("Test", plain);
                eligibility.loot().stream()
                        .map(game.battle().temptations()::get)
                        .map(Temptation::name)
                        .distinct()
                        .forEach(loot -> add.accept("For " + Words.the(loot), plain.naming(loot)));
            }
            case LOOT -> {
                boolean tempted =
                        members(draft.who()).stream().anyMatch(it -> eligibility.may(DeclarationKind.GIVE_UP, it));
                if (tempted) {
                    add.accept("Confirm", plain);
                } else {
                    eligibility.prizes(sample.side()).stream()
                            .map(game.battle().temptations()::get)
                            .map(Temptation::name)
                            .distinct()
                            .forEach(loot -> add.accept(Words.capital(Words.the(loot)), plain.naming(loot)));
                }
            }
            default -> add.accept("Confirm", plain);
        }
        return endings;
    }

    public List<Choice> suggest(String typed, Set<FigureId> mine) {
        return Completions.of(
                typed,
                (before, first) -> Stream.concat(
                        Stream.of(
                                Completions.general("next", "end this phase"),
                                Completions.general("end turn", "unless something falls due")),
                        Arrays.stream(DeclarationKind.values())
                                .filter(call -> call.steps().contains(game.step()))
                                .flatMap(call -> drafts(call, mine::contains).stream())
                                .map(draft -> first.matches("[1-9]\\d{0,3}")
                                        ? draft.withCount(Math.min(able(draft), Integer.parseInt(first)))
                                        : draft)
                                .flatMap(draft -> draft.other().isEmpty()
                                        ? Stream.of(draft)
                                        : others(draft).stream().map(draft::withOther))
                                .flatMap(draft -> endings(draft).stream())));
    }

    private boolean pikesAbout(DeclarationKind call, Soldier sample) {
        Predicate<Soldier> pike =
                it -> it.able() && game.battle().terms().troop(it).has(Troop.Trait.PIKE);
        return call == DeclarationKind.FIGHT
                ? game.battle().terms().troop(sample).has(Troop.Trait.PIKE)
                : game.battle().soldiers().stream()
                        .anyMatch(pike.and(it -> !it.side().equals(sample.side())));
    }

    private List<Soldier> members(String party) {
        return parties.getOrDefault(party, List.of());
    }

    private static String key(Soldier soldier) {
        return soldier.id().text().toLowerCase(Locale.ROOT);
    }
}
