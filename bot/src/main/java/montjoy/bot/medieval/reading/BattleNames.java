package montjoy.bot.medieval.reading;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.reader.NameIndex;
import montjoy.bot.reader.TypedLine;
import montjoy.bot.reader.Vocabulary;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.Sheet;
import montjoy.engine.medieval.tables.Troop;
import montjoy.engine.text.Names;

/** All that one player can name in a battle: the groups as the table shows them, and as that player's own sheets have them. */
public final class BattleNames {
    /** "E4" is a figure. "Group E4" and "E4g" are his group, whatever it is called. */
    private static final Pattern ID = Pattern.compile("(group )?([a-z]\\d{1,5})(g)?");

    private final Battle battle;
    private final WorkingRoster roster;
    private final NameIndex<BattleName> index;
    private final Map<BattleName.Troops, List<Soldier>> onTable = new LinkedHashMap<>();
    private final Map<BattleName.Troops, List<Soldier>> onSheets = new LinkedHashMap<>();
    private final List<BattleName.Place> places = new ArrayList<>();
    private final Set<String> firstWords;

    BattleNames(Battle battle, List<Sheet> sheets, Vocabulary vocabulary) {
        this.battle = battle;
        roster = new WorkingRoster(battle.soldiers());
        index = new NameIndex<>(vocabulary, this::byId);
        battle.soldiers()
                .forEach(it -> onTable.computeIfAbsent(
                                new BattleName.Troops(it.side(), it.group(), null), key -> new ArrayList<>())
                        .add(it));
        sheets.forEach(sheet -> sheet.groups()
                .forEach(group -> onSheets.put(
                        new BattleName.Troops(sheet.side(), group.name(), null),
                        group.figures().stream().map(roster::get).toList())));
        firstWords = onTable.keySet().stream()
                .map(it -> Names.fold(it.group()).split(" ", 2)[0])
                .collect(Collectors.toSet());
        onSheets.forEach(this::addGroup);
        onTable.forEach((troops, members) -> addGroup(troops, onSheets.containsKey(troops) ? List.of() : members));
        battle.soldiers().stream().filter(Soldier::personality).forEach(this::addLeader);
        addPlaces();
    }

    /** What a button calls the group of that figure. */
    public static String groupOf(FigureId figure) {
        return figure.text() + "g";
    }

    /** The group answers to the words for that wing of an army. */
    void addWing(BattleName.Troops group, GroupOrder.Hand hand) {
        index.kind(group, Names.word(hand) + "-wing", NameIndex.Fit.CLASS);
    }

    TypedLine<BattleName> line(String text) {
        return new TypedLine<>(text, index);
    }

    /** The living and the dead, as everyone can see them. */
    List<Soldier> onTable(BattleName.Troops troops) {
        return members(troops, onTable);
    }

    List<Soldier> onSheet(BattleName.Troops troops) {
        return members(troops, onSheets);
    }

    Set<BattleName.Troops> groupsOnTable() {
        return onTable.keySet();
    }

    Set<BattleName.Troops> groupsOnSheets() {
        return onSheets.keySet();
    }

    List<BattleName.Place> places() {
        return places;
    }

    /** Plain text. */
    String shown(BattleName.Troops troops) {
        FigureId figure = troops.figure();
        return figure == null
                ? new BattleWords(battle).plainGroup(troops.side(), troops.group())
                : requireNonNullElse(roster.get(figure).name(), figure.text());
    }

    private List<Soldier> members(BattleName.Troops troops, Map<BattleName.Troops, List<Soldier>> groups) {
        return troops.figure() != null ? List.of(roster.get(troops.figure())) : groups.getOrDefault(troops, List.of());
    }

    private List<BattleName> byId(String typed) {
        Matcher id = ID.matcher(typed);
        if (!id.matches() || !roster.has(new FigureId(id.group(2).toUpperCase(Locale.ROOT)))) {
            return List.of();
        }
        Soldier soldier = roster.get(new FigureId(id.group(2).toUpperCase(Locale.ROOT)));
        if (id.group(1) == null && id.group(3) == null) {
            return List.of(new BattleName.Troops(soldier.side(), soldier.group(), soldier.id()));
        }
        return Stream.of(onSheets, onTable)
                .flatMap(it -> it.entrySet().stream())
                .filter(it -> it.getValue().contains(soldier))
                .<BattleName>map(Map.Entry::getKey)
                .toList();
    }

    private void addGroup(BattleName.Troops group, List<Soldier> members) {
        if (members.isEmpty()) {
            return;
        }
        Troop troop = battle.terms().troop(members.get(0));
        index.name(group, group.group());
        index.alias(group, group.side() + " " + group.group(), NameIndex.Fit.EXACT);
        index.alias(group, group.side().name(), NameIndex.Fit.SIDE);
        // "Welsh archers" is a period name, but a group that is called Welsh has the better claim.
        TroopNames.of(troop).stream()
                .filter(name -> !name.contains(" ")
                        || !TroopNames.isPeriodName(troop, name)
                        || !firstWords.contains(Names.fold(name).split(" ", 2)[0]))
                .forEach(name -> index.alias(group, name, NameIndex.Fit.TYPE));
        index.kind(group, members.get(0).mounted() ? "mounted" : "on-foot", NameIndex.Fit.CLASS);
        if (!troop.shots().isEmpty()) {
            index.kind(group, "missiles", NameIndex.Fit.CLASS);
            index.kind(group, troop.has(Troop.Trait.BURSTS) ? "missiles" : "bows", NameIndex.Fit.CLASS);
        }
    }

    private void addLeader(Soldier soldier) {
        BattleName.Troops leader = new BattleName.Troops(soldier.side(), soldier.group(), soldier.id());
        String name = soldier.name();
        if (name != null) {
            index.name(leader, name);
        }
        if (soldier.general()) {
            index.kind(leader, "general", NameIndex.Fit.TYPE);
            index.alias(leader, soldier.side() + " general", NameIndex.Fit.TYPE);
        }
        index.alias(leader, soldier.side() + " " + requireNonNullElse(name, "general"), NameIndex.Fit.EXACT);
    }

    private void addPlaces() {
        List<Temptation> loot = new ArrayList<>(
                battle.temptations().stream().filter(it -> it.corpse() == null).toList());
        List<Terrain.Feature> features =
                battle.field() instanceof MeasuredBattlefield map ? map.table().features() : List.of();
        for (Terrain.Feature feature : features) {
            Piece piece = feature.piece();
            Temptation item = loot.stream()
                    .filter(it -> it.name().equals(piece.name()))
                    .findFirst()
                    .orElse(null);
            BattleName.Place place = new BattleName.Place(piece.label(), feature.outline(), feature, item);
            loot.remove(item);
            places.add(place);
            if (piece.name() != null || place.canBeLined() || piece.kind() == Piece.Kind.COVER) {
                index.landmark(place, piece);
            }
        }
        for (Temptation item : loot) {
            BattleName.Place place = new BattleName.Place(
                    item.name(), item.shape() == null ? null : item.shape().outline(), null, item);
            places.add(place);
            index.name(place, item.name());
            index.kind(place, item.name(), NameIndex.Fit.CLASS);
        }
    }
}
