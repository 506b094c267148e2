package montjoy.bot.swordplay.army;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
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
import montjoy.bot.narrate.Words;
import montjoy.bot.swordplay.orders.SkillNames;
import montjoy.engine.game.Scenario;
import montjoy.engine.game.SideId;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.scenario.SwordScenario;
import montjoy.engine.swordplay.tables.SwordTables;

/** Swordsmen: a name and a skill each. */
public record SwordArmyRules(Fight fight) implements ArmyRules {
    private static final Pattern LEADING_COUNT = Pattern.compile("(?i)(\\d+(?:\\.0)?)(?: ?[x×] ?| )(\\D.*)");
    private static final Pattern TRAILING_COUNT = Pattern.compile("(?i)(.+?)(?: x| ?×) ?(\\d+)");
    private static final Pattern SET_APART =
            Pattern.compile("(?i)(.+?) ?(?:[,:=(\\[]| [-–—] | (?=skill\\b)) ?(?:skill:? ?)?([^,:(\\[]+?)[)\\]]?");
    private static final Pattern NUMBER_LAST = Pattern.compile("(.+) ([-+–−]?\\d+)");

    @Override
    public RawEntry read(String line) {
        RawEntry rawEntry = new RawEntry();
        String rest = counted(rawEntry, line);
        Matcher apart = SET_APART.matcher(rest);
        Matcher number = NUMBER_LAST.matcher(rest);
        Matcher level = Pattern.compile("(?i)(?:(.+?) (LEVEL)|(LEVEL) (.+))"
                        .replace(
                                "LEVEL",
                                fight.tables().skills().stream()
                                        .map(it -> Pattern.quote(it.name()))
                                        .collect(joining("|"))))
                .matcher(rest);
        Matcher split = apart.matches() ? apart : number.matches() ? number : level.matches() ? level : null;
        if (split == null) {
            return rawEntry.with(RawEntry.Part.NAME, rest);
        }
        boolean levelFirst = split.group(1) == null;
        return rawEntry.with(RawEntry.Part.NAME, counted(rawEntry, split.group(levelFirst ? 4 : 1)))
                .with(RawEntry.Part.SKILL, split.group(levelFirst ? 3 : 2));
    }

    @Override
    public RawEntry read(Map<Column, String> row, Set<Column> columns) {
        String name = Stream.of(Column.NAME, Column.GROUP, Column.TYPE)
                .filter(row::containsKey)
                .findFirst()
                .map(row::get)
                .orElseThrow(() -> new BadInput("It has no name."));
        // With no column for skill, a named figure's type may be one.
        String skill = row.getOrDefault(
                columns.contains(Column.SKILL) || !row.containsKey(Column.NAME) ? Column.SKILL : Column.TYPE, "");
        return new RawEntry()
                .with(RawEntry.Part.NAME, name)
                .with(RawEntry.Part.SKILL, skill)
                .with(RawEntry.Part.COUNT, row.getOrDefault(Column.COUNT, ""));
    }

    @Override
    public List<ArmyEntry> suggest(int budget, SideId side) {
        return SwordArmyGenerator.swordsmen(fight.tables(), budget, side.name());
    }

    @Override
    public String rules() {
        return "swordplay";
    }

    @Override
    public ArmyEntry check(RawEntry rawEntry) {
        if (!rawEntry.get(RawEntry.Part.MOUNTED).matches(RawEntry.NO)
                || !rawEntry.get(RawEntry.Part.GENERAL).matches(RawEntry.NO)
                || rawEntry.has(RawEntry.Part.PERSONALITIES)) {
            throw new BadInput(
                    "Horses, generals and personalities belong to medieval battles. A swordsman has a name and a skill.");
        }
        String name =
                RawEntry.name(rawEntry.get(rawEntry.has(RawEntry.Part.NAME) ? RawEntry.Part.NAME : RawEntry.Part.TYPE));
        if (!rawEntry.has(RawEntry.Part.SKILL)) {
            throw new BadInput(Markup.quote(name) + " needs a skill, as in `Athos, superb` or `5 guards, 1`.");
        }
        int count = rawEntry.count();
        return ArmyEntry.swordsmen(
                count > 1 ? singular(name) : name,
                count,
                SkillNames.find(FuzzyLookup.STRICT, fight.tables(), rawEntry.get(RawEntry.Part.SKILL)));
    }

    @Override
    public int points(ArmyEntry squad) {
        return squad.count() * fight.tables().points(requireNonNull(squad.skill()));
    }

    @Override
    public String describe(ArmyEntry squad) {
        String level = fight.tables().skills().stream()
                .filter(it -> Objects.equals(it.value(), squad.skill()))
                .map(SwordTables.Skill::name)
                .findFirst()
                .orElse("");
        return "**" + Markup.escape(squad.name()) + "**" + (squad.count() > 1 ? " ×" + squad.count() : "") + ": "
                + Markup.escape(level) + ", skill " + squad.skill();
    }

    @Override
    public List<ArmyEntry> of(SideId side) {
        return fight.roster().of(side).stream()
                .map(it -> ArmyEntry.swordsmen(it.name(), 1, it.skill()))
                .toList();
    }

    @Override
    public Scenario with(Scenario script, SideId side, List<ArmyEntry> squads) {
        SwordScenario scenario = (SwordScenario) script;
        List<SwordScenario.Figure> figures = new ArrayList<>();
        SwordScenario.Force old = scenario.sides().stream()
                .filter(it -> it.name().equals(side.name()))
                .findFirst()
                .orElseThrow();
        // One who was there already keeps his place, and his turn to arrive.
        Map<String, SwordScenario.Figure> before = new HashMap<>();
        List<ArmyEntry> named = of(side);
        List<SwordScenario.Figure> each = old.each();
        IntStream.range(0, each.size()).forEach(i -> before.put(named.get(i).name(), each.get(i)));
        for (ArmyEntry squad : squads) {
            for (int i = 0; i < squad.count(); i++) {
                SwordScenario.Figure was = before.remove(squad.name());
                figures.add(new SwordScenario.Figure(
                        squad.name(),
                        requireNonNull(squad.skill()),
                        was == null ? null : was.at(),
                        was == null ? null : was.arrives()));
            }
        }
        return scenario.with(side, figures);
    }

    /** The printed rules price no swordsman, so our own prices bind only when asked to. */
    @Override
    public boolean alwaysBudgeted() {
        return false;
    }

    private static String counted(RawEntry rawEntry, String text) {
        Matcher leading = LEADING_COUNT.matcher(text);
        Matcher trailing = TRAILING_COUNT.matcher(text);
        if (leading.matches()) {
            rawEntry.with(RawEntry.Part.COUNT, leading.group(1));
            return leading.group(2);
        }
        if (trailing.matches()) {
            rawEntry.with(RawEntry.Part.COUNT, trailing.group(2));
            return trailing.group(1);
        }
        return text;
    }

    /** "5 guards" are Guard 1 to Guard 5. */
    private static String singular(String name) {
        return Words.capital(name.replaceFirst("(?<=[^aeiou])ies$", "y")
                .replaceFirst("men$", "man")
                .replaceFirst("(?<=[^siu])s$", ""));
    }
}
