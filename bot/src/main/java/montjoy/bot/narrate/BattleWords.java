package montjoy.bot.narrate;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import montjoy.bot.chat.Markup;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.medieval.Battle;
import montjoy.engine.medieval.Battlefield;
import montjoy.engine.medieval.Muster;
import montjoy.engine.medieval.Soldier;
import montjoy.engine.medieval.Who;
import montjoy.engine.medieval.tables.Troop;

/** A battle's groups and figures in words. Methods that give plain text say so; the rest give Markdown. */
public final class BattleWords {
    private final Battle battle;
    private final Muster muster;
    private final Map<String, Set<SideId>> sidesWithGroup = new HashMap<>();

    public BattleWords(Battle battle) {
        this.battle = battle;
        muster = new Muster(battle.soldiers());
        battle.soldiers()
                .forEach(it -> sidesWithGroup
                        .computeIfAbsent(it.group(), name -> new HashSet<>())
                        .add(it.side()));
    }

    boolean ownTable() {
        return battle.field() instanceof Battlefield.Stated;
    }

    /** How far a stagger goes, for players who must move the figure themselves. */
    String retreat() {
        return ownTable()
                ? " " + Words.inches(battle.terms().tables().distances().retire())
                : "";
    }

    public Soldier soldier(FigureId id) {
        return muster.get(id);
    }

    /** Plain text: "Longbows", or "French Knights" if both sides have Knights. */
    public String plainGroup(SideId side, String group) {
        boolean shared = sidesWithGroup.getOrDefault(group, Set.of()).stream().anyMatch(other -> !other.equals(side));
        return shared ? side.name() + " " + group : group;
    }

    public String group(Who who) {
        return Markup.escape(plainGroup(soldier(who.id()).side(), who.group()));
    }

    /** "the Longbows". A personality who is a group to himself needs no article. */
    public String theGroup(Who who) {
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
        return Markup.escape(requireNonNullElse(soldier.name(), Words.capital(soldier.troop()) + " " + id));
    }

    /** "3 Longbows, 1 of the Pikes and King Henry". */
    public String counts(Collection<Who> figures) {
        List<String> parts = new ArrayList<>();
        byGroup(figures.stream().filter(who -> soldier(who.id()).name() == null).toList(), who -> who)
                .forEach(part -> parts.add(count(part.size(), part.get(0))));
        figures.stream().filter(who -> soldier(who.id()).name() != null).forEach(who -> parts.add(figure(who.id())));
        return Words.and(parts);
    }

    /** Figures of one group: its name if they are all that it has standing, and otherwise a count. */
    public String some(List<Soldier> figures) {
        Soldier first = figures.get(0);
        boolean whole = first.standing()
                && figures.size() > 1
                && figures.size()
                        == muster.where(it -> it.standing()
                                        && it.side().equals(first.side())
                                        && it.group().equals(first.group()))
                                .size();
        return whole
                ? count(figures.size(), first.who())
                : counts(figures.stream().map(Soldier::who).toList());
    }

    /** "the Longbows and the Pikes". */
    public String groups(Collection<Who> figures) {
        return Words.and(figures.stream().map(this::theGroup).distinct().toList());
    }

    /** Splits things by the group of the figure that each is about, keeping their order. */
    public <T> Collection<List<T>> byGroup(Collection<T> things, Function<T, Who> about) {
        Map<List<Object>, List<T>> parts = new LinkedHashMap<>();
        for (T thing : things) {
            Who who = about.apply(thing);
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
                .map(it -> figure(it.id()) + (it.general() && !figure(it.id()).endsWith("General") ? " (general)" : ""))
                .toList();
        return members.size()
                + (sample.mounted() ? " mounted " : " ")
                + Markup.escape(members.size() == 1 ? troop.name() : troop.plural())
                + (named.isEmpty() ? "" : " with " + Words.and(named));
    }

    /** ", 3 routing, 1 dazed", or nothing. */
    public static String troubles(List<Soldier> members) {
        Map<String, Integer> counts = new TreeMap<>();
        members.forEach(soldier -> soldier.status().forEach(word -> counts.merge(word, 1, Integer::sum)));
        return counts.entrySet().stream()
                .map(it -> ", " + it.getValue() + " " + it.getKey())
                .collect(joining());
    }

    /** "the inn", "the fallen knight" or "the body of York". */
    public String loot(String name, boolean corpse) {
        boolean nameless = battle.terms().tables().findTroop(name).isPresent();
        return Markup.escape(corpse ? (nameless ? "a fallen " : "the body of ") + name : Words.the(name));
    }

    private String count(int count, Who sample) {
        return count == 1 || sample.group().matches("(?i)the .*")
                ? count + " of " + theGroup(sample)
                : count + " " + group(sample);
    }
}
