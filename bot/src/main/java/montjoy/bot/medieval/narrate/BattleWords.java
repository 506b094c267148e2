package montjoy.bot.medieval.narrate;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.FigureRef;
import montjoy.engine.medieval.model.LeaderNames;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Track;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.stated.StatedBattlefield;
import montjoy.engine.medieval.tables.Troop;

/** A battle's groups and figures in words. Methods that give plain text say so; the rest give Markdown. */
public final class BattleWords {
    /** The printed table's row for everyone whom it does not list. */
    private static final String UNLISTED = "other";

    private final Battle battle;
    private final WorkingRoster roster;
    private final Map<String, Set<SideId>> sidesWithGroup = new HashMap<>();

    public BattleWords(Battle battle) {
        this.battle = battle;
        roster = new WorkingRoster(battle.soldiers());
        battle.soldiers()
                .forEach(it -> sidesWithGroup
                        .computeIfAbsent(it.group(), name -> new HashSet<>())
                        .add(it.side()));
    }

    boolean ownTable() {
        return battle.field() instanceof StatedBattlefield;
    }

    /** How far a stagger goes, for players who must move the figure themselves. */
    String retreat() {
        return ownTable()
                ? " " + Words.inches(battle.terms().tables().distances().retire())
                : "";
    }

    public Soldier soldier(FigureId id) {
        return roster.get(id);
    }

    /** Plain text: "Longbows", or "French Knights" if both sides have Knights. */
    public String plainGroup(SideId side, String group) {
        boolean shared = sidesWithGroup.getOrDefault(group, Set.of()).stream().anyMatch(other -> !other.equals(side));
        return shared ? side.name() + " " + group : group;
    }

    public String group(FigureRef who) {
        return Markup.escape(plainGroup(soldier(who.id()).side(), who.group()));
    }

    /** "the Longbows". A personality who is a group to himself needs no article. */
    public String theGroup(FigureRef who) {
        Soldier soldier = soldier(who.id());
        return (who.group().equals(soldier.name())
                                || who.group().equals(who.id().text())
                                || who.group().matches("(?i)the .*")
                        ? ""
                        : "the ")
                + group(who);
    }

    /** "The Constable", or "Knight F3". */
    public String figure(FigureId id) {
        Soldier soldier = soldier(id);
        return Markup.escape(requireNonNullElse(soldier.name(), Words.capital(noun(soldier.troop())) + " " + id));
    }

    /** "3 Longbows, 1 of the Pikes and King Henry". */
    public String names(List<FigureId> figures) {
        return counts(figures.stream().map(id -> soldier(id).who()).toList());
    }

    public String counts(Collection<FigureRef> figures) {
        return Words.and(parts(figures));
    }

    private List<String> parts(Collection<FigureRef> figures) {
        List<String> parts = new ArrayList<>();
        byGroup(figures.stream().filter(who -> soldier(who.id()).name() == null).toList(), who -> who)
                .forEach(part -> parts.add(count(part.size(), part.get(0))));
        figures.stream().filter(who -> soldier(who.id()).name() != null).forEach(who -> parts.add(figure(who.id())));
        return parts;
    }

    /** As {@link #counts}, but on a map, where more than two groups had a part, the small parts are just added up. */
    String chiefCounts(List<FigureRef> figures) {
        Collection<List<FigureRef>> parts = byGroup(figures, who -> who);
        List<FigureRef> chief = parts.stream()
                .sorted(Comparator.comparingInt(it -> -it.size()))
                .limit(2)
                .flatMap(List::stream)
                .toList();
        List<FigureRef> named = figures.stream()
                .filter(who -> chief.contains(who) || soldier(who.id()).name() != null)
                .toList();
        int rest = figures.size() - named.size();
        return ownTable() || rest == 0 ? counts(figures) : String.join(", ", parts(named)) + " and " + rest + " more";
    }

    /** Figures of one group: its name if they are all that it has standing, and otherwise a count. */
    public String some(List<Soldier> figures) {
        Soldier first = figures.get(0);
        boolean whole = first.standing() && figures.size() > 1 && figures.size() == strength(first.who());
        return whole
                ? count(figures.size(), first.who())
                : counts(figures.stream().map(Soldier::who).toList());
    }

    /** Plain text: the piece that stops riders which a rider's march has just brought him up against. */
    Optional<String> haltedAt(Track track) {
        Soldier rider = soldier(track.who().id());
        double radius = battle.terms().base(rider).value() / 2;
        return !(rider.mounted() && battle.field() instanceof MeasuredBattlefield map)
                ? Optional.empty()
                : map.table().features().stream()
                        .filter(it -> it.piece().stopsRiders()
                                && it.outline()
                                        .touches(track.path().get(track.path().size() - 1), radius)
                                && !it.outline().touches(track.path().get(0), radius))
                        .map(it -> it.piece().label())
                        .findFirst();
    }

    /** How many of that figure's group are standing. */
    int strength(FigureRef who) {
        return roster.where(it -> it.standing()
                        && it.side().equals(soldier(who.id()).side())
                        && it.group().equals(who.group()))
                .size();
    }

    /** "the Longbows and the Pikes". */
    public String groups(Collection<FigureRef> figures) {
        return Words.and(figures.stream().map(this::theGroup).distinct().toList());
    }

    /** Splits things by the group of the figure that each is about, keeping their order. */
    public <T> Collection<List<T>> byGroup(Collection<T> things, Function<T, FigureRef> about) {
        Map<List<Object>, List<T>> parts = new LinkedHashMap<>();
        for (T thing : things) {
            FigureRef who = about.apply(thing);
            parts.computeIfAbsent(List.of(soldier(who.id()).side(), who.group()), key -> new ArrayList<>())
                    .add(thing);
        }
        return parts.values();
    }

    /** "12 longbows", or "4 mounted knights with The Constable (general)". */
    public String troops(List<Soldier> members) {
        Soldier sample = members.get(0);
        Troop troop = battle.terms().troop(sample);
        List<String> named = members.stream()
                .filter(Soldier::personality)
                .map(it -> figure(it.id()) + (needsRank(it) ? " (general)" : ""))
                .toList();
        return troops(members.size(), troop, sample.mounted()) + (named.isEmpty() ? "" : " with " + Words.and(named));
    }

    /** "8 longbows". */
    public static String troops(int count, Troop troop) {
        return troops(count, troop, false);
    }

    /** "4 mounted knights". */
    public static String troops(int count, Troop troop, boolean mounted) {
        return count
                + (mounted ? " mounted " : " ")
                + Markup.escape(
                        count == 1
                                ? noun(troop.name())
                                : troop.name().equals(UNLISTED) ? "common soldiers" : troop.plural());
    }

    /** ", 3 routing, 1 dazed", or nothing. */
    public static String troubles(List<Soldier> members) {
        return conditionCounts(members).stream().map(it -> ", " + it).collect(joining());
    }

    /** "1 dazed" and "3 routing", as plain text. */
    public static List<String> conditionCounts(List<Soldier> members) {
        Map<Soldier.Condition, Integer> counts = new EnumMap<>(Soldier.Condition.class);
        members.forEach(soldier -> soldier.conditions().forEach(it -> counts.merge(it, 1, Integer::sum)));
        return counts.entrySet().stream()
                .map(it -> it.getValue() + " " + condition(it.getKey()))
                .toList();
    }

    /** Plain text. */
    public static String condition(Soldier.Condition condition) {
        return switch (condition) {
            case BLOWN -> "winded";
            case DAZED -> "dazed";
            case CARRYING -> "carrying loot";
            case EXITED -> "marched off";
            case RESERVE -> "yet to arrive";
            case DEAD -> "dead";
            case DISARMED -> "disarmed";
            case FLED -> "fled";
            case LOOTING -> "looting";
            case ROUTING -> "routing";
            case TEMPTED -> "tempted";
            case UNCONSCIOUS -> "unconscious";
        };
    }

    /** "the inn", "the fallen knight" or "the body of York". */
    public String loot(String name, boolean corpse) {
        boolean nameless = battle.terms().tables().findTroop(name).isPresent();
        return Markup.escape(corpse ? (nameless ? "a fallen " : "the body of ") + name : Words.the(name));
    }

    private static String noun(String troop) {
        return troop.equals(UNLISTED) ? "common soldier" : troop;
    }

    private static boolean needsRank(Soldier soldier) {
        String name = soldier.name();
        return soldier.general() && (name == null || !LeaderNames.includesRank(Markup.oneLine(name)));
    }

    String count(int count, FigureRef sample) {
        return count == 1 || sample.group().matches("(?i)the .*")
                ? count + " of " + theGroup(sample)
                : count + " " + group(sample);
    }
}
