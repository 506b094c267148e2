package montjoy.bot.medieval.army;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.army.ArmyEntry;
import montjoy.bot.army.ArmyRules;
import montjoy.bot.army.Column;
import montjoy.bot.army.RawEntry;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.input.FuzzyLookup;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.medieval.reading.GroupNames;
import montjoy.bot.medieval.reading.TroopNames;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.Scenario;
import montjoy.engine.game.SideId;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.LeaderNames;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.scenario.BattleScenario;
import montjoy.engine.medieval.tables.Troop;
import montjoy.engine.text.Names;

/** Medieval groups, each of one troop type. */
public record BattleArmyRules(Battle battle) implements ArmyRules {
    @Override
    public RawEntry read(String line) {
        return GroupLine.read(line);
    }

    /** Beside a group's name, a name is that of one of its figures. */
    @Override
    public RawEntry read(Map<Column, String> row, Set<Column> columns) {
        Function<Column, String> cell = column -> row.getOrDefault(column, "");
        Column type = Stream.of(Column.TYPE, Column.GROUP, Column.NAME)
                .filter(row::containsKey)
                .findFirst()
                .orElseThrow(() -> new BadInput("It has no troop type."));
        Column group = columns.contains(Column.GROUP) && (type != Column.GROUP || columns.contains(Column.TYPE))
                ? Column.GROUP
                : Column.NAME;
        String person = group == Column.GROUP && type != Column.NAME ? cell.apply(Column.NAME) : "";
        String general = cell.apply(Column.GENERAL);
        boolean leads = general.matches(RawEntry.YES);
        RawEntry rawEntry = GroupLine.read(cell.apply(type))
                .with(RawEntry.Part.NAME, type == group ? "" : cell.apply(group))
                .with(RawEntry.Part.COUNT, cell.apply(Column.COUNT))
                .with(RawEntry.Part.MOUNTED, cell.apply(Column.MOUNTED))
                .with(
                        RawEntry.Part.GENERAL,
                        leads
                                ? person.isEmpty() ? LeaderNames.GENERAL : person
                                : general.matches(RawEntry.NO) ? "" : general)
                .with(
                        RawEntry.Part.PERSONALITIES,
                        (leads || Names.fold(person).equals(Names.fold(general)) ? "" : person) + ","
                                + cell.apply(Column.PERSONALITIES));
        if (!rawEntry.has(RawEntry.Part.COUNT) && person.isEmpty() && !rawEntry.has(RawEntry.Part.GENERAL)) {
            throw new BadInput("It has no count.");
        }
        return rawEntry;
    }

    @Override
    public List<ArmyEntry> suggest(int budget, SideId side) {
        return BattleArmyGenerator.host(
                battle.terms().tables(), budget, battle.armies().indexOf(battle.army(side)));
    }

    @Override
    public String rules() {
        return "medieval";
    }

    @Override
    public ArmyEntry check(RawEntry rawEntry) {
        if (rawEntry.has(RawEntry.Part.SKILL)) {
            throw new BadInput("Skill belongs to Sword Play. A medieval group has a troop type and a count.");
        }
        // With no type of its own, a group is named for it.
        boolean named = rawEntry.has(RawEntry.Part.TYPE) && rawEntry.has(RawEntry.Part.NAME);
        String type = GroupLine.withoutMount(
                rawEntry, rawEntry.get(rawEntry.has(RawEntry.Part.TYPE) ? RawEntry.Part.TYPE : RawEntry.Part.NAME));
        Troop troop = TroopNames.find(FuzzyLookup.STRICT, battle.terms().tables(), type);
        new FigureCount(
                        rawEntry,
                        troop,
                        battle.terms().tables().points(troop, GroupLine.mounted(rawEntry.get(RawEntry.Part.MOUNTED))),
                        Names.fold(type).matches(".*(?:men\\b.*|[^su]s)"))
                .settle();
        String general = rawEntry.get(RawEntry.Part.GENERAL);
        ArmyEntry squad = new ArmyEntry(
                named
                        ? GroupNames.mended(rawEntry.get(RawEntry.Part.NAME), Words.capital(troop.plural()))
                        : TroopNames.isPeriodName(troop, type) && !TroopNames.isOldAlias(type)
                                ? GroupNames.mended(Words.capital(type), Words.capital(troop.plural()))
                                : Words.capital(troop.plural()),
                rawEntry.count(),
                null,
                troop.name(),
                GroupLine.mounted(rawEntry.get(RawEntry.Part.MOUNTED)),
                general.matches(RawEntry.NO)
                        ? null
                        : general.matches(RawEntry.YES + "|general") ? LeaderNames.GENERAL : RawEntry.name(general),
                Pattern.compile(",|&| and ")
                        .splitAsStream(rawEntry.get(RawEntry.Part.PERSONALITIES))
                        .map(String::strip)
                        .filter(it -> !it.matches(RawEntry.NO))
                        .map(it -> it.matches(RawEntry.YES) ? "Champion" : RawEntry.name(it))
                        .toList());
        if (squad.personalities().size() + (squad.general() == null ? 0 : 1) > squad.count()) {
            throw new BadInput("The general and any personalities are among the count, and " + squad.count()
                    + " is too few for them.");
        }
        return squad;
    }

    @Override
    public boolean mayBeEntry(String text) {
        List<String> words = List.of(Names.fold(text).split("[^\\p{L}]+", -1));
        return IntStream.range(0, words.size())
                .boxed()
                .flatMap(at -> IntStream.rangeClosed(at + 1, Math.min(words.size(), at + 3))
                        .mapToObj(end -> String.join("", words.subList(at, end))))
                .anyMatch(word -> TroopNames.resembles(battle.terms().tables(), word));
    }

    @Override
    public Optional<String> readAs(RawEntry rawEntry) {
        String type = GroupLine.withoutMount(
                rawEntry, rawEntry.get(rawEntry.has(RawEntry.Part.TYPE) ? RawEntry.Part.TYPE : RawEntry.Part.NAME));
        Troop troop = TroopNames.find(FuzzyLookup.STRICT, battle.terms().tables(), type);
        return Optional.of(Markup.escape(type) + " as " + Markup.escape(troop.plural()))
                .filter(it -> TroopNames.isPeriodName(troop, type));
    }

    @Override
    public int points(ArmyEntry squad) {
        return squad.count() * battle.terms().tables().points(troop(squad), squad.mounted());
    }

    @Override
    public List<String> names(ArmyEntry squad) {
        Troop troop = troop(squad);
        return squad.name().equalsIgnoreCase(troop.plural()) ? TroopNames.of(troop) : List.of(squad.name());
    }

    @Override
    public String describe(ArmyEntry squad) {
        List<String> named = Stream.concat(
                        Stream.ofNullable(squad.general())
                                .map(name -> name.equals(LeaderNames.GENERAL)
                                        ? "the general"
                                        : Markup.escape(name) + " (general)"),
                        squad.personalities().stream().map(Markup::escape))
                .toList();
        return "**" + Markup.escape(squad.name()) + "**: "
                + BattleWords.troops(squad.count(), troop(squad), squad.mounted())
                + (named.isEmpty() ? "" : ", with " + Words.and(named));
    }

    @Override
    public List<ArmyEntry> of(SideId side) {
        return new BattleWords(battle)
                        .byGroup(
                                battle.soldiers().stream()
                                        .filter(it -> it.side().equals(side))
                                        .toList(),
                                Soldier::who)
                        .stream()
                        .map(group -> {
                            Function<Soldier, String> name =
                                    it -> LeaderNames.withoutSide(side, requireNonNull(it.name()));
                            return new ArmyEntry(
                                    group.get(0).group(),
                                    group.size(),
                                    null,
                                    group.get(0).troop(),
                                    group.get(0).mounted(),
                                    group.stream()
                                            .filter(Soldier::general)
                                            .map(name)
                                            .findFirst()
                                            .orElse(null),
                                    group.stream()
                                            .filter(it -> it.personality() && !it.general())
                                            .map(name)
                                            .toList());
                        })
                        .toList();
    }

    @Override
    public Scenario with(Scenario script, SideId side, List<ArmyEntry> squads) {
        BattleScenario scenario = (BattleScenario) script;
        // A group that was there already keeps its place.
        Map<String, BattleScenario.Body> old = new HashMap<>();
        scenario.sides().stream()
                .filter(it -> it.name().equals(side.name()))
                .flatMap(it -> it.groups().stream())
                .forEach(body -> old.put(body.name(), body));
        return scenario.with(
                side,
                squads.stream()
                        .map(squad -> {
                            BattleScenario.Body was = old.remove(squad.name());
                            return new BattleScenario.Body(
                                    squad.name(),
                                    requireNonNull(squad.troop()),
                                    squad.count(),
                                    squad.mounted(),
                                    was == null ? null : was.ranks(),
                                    was == null ? null : was.at(),
                                    squad.general(),
                                    squad.personalities(),
                                    was == null ? null : was.arrives());
                        })
                        .toList());
    }

    @Override
    public boolean alwaysBudgeted() {
        return true;
    }

    private Troop troop(ArmyEntry squad) {
        return TroopNames.find(FuzzyLookup.STRICT, battle.terms().tables(), requireNonNull(squad.troop()));
    }
}
