package montjoy.bot.medieval.panels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Row;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Scoreboard;
import montjoy.bot.medieval.map.BattleMap;
import montjoy.bot.medieval.narrate.BattleStatusText;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.medieval.orders.BattleOptions;
import montjoy.bot.medieval.orders.PlayerGroups;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Panel;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Pace;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.Group;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.LegalOrders;
import montjoy.engine.medieval.play.OrderTarget;
import montjoy.engine.medieval.play.Preview;
import montjoy.engine.medieval.play.Wait;

/** A player's private sheet: every group's orders, menus to change one group's, and a preview map. */
public final class BattleSheetPanel {
    /** Each one before a group's key in a page's name means the next page of menus. */
    private static final String MORE = "+";

    private static final int MENU_LENGTH = 25;
    private static final int MENUS_A_PAGE = 3;

    /** A menu of one kind of order. */
    private enum Kind {
        DEPLOY,
        MOVE,
        SHAPE,
        SHOOT,
        CHARGE,
        MELEE,
        STANDING,
        FRIENDS,
        WAYPOINT
    }

    private final BattleGame game;
    private final Set<FigureId> theirs;
    private final ControlId id;
    private final PlayerGroups groups;
    private final int more;
    private final String page;

    /** {@code page} is a figure of the group to show; with none, it is the first group that has something to decide. */
    public BattleSheetPanel(BattleGame game, Set<FigureId> theirs, String page, ControlId id) {
        this.game = game;
        this.theirs = theirs;
        this.id = id;
        this.page = page.replace(MORE, "");
        more = page.length() - this.page.length();
        groups = new PlayerGroups(game, theirs);
    }

    /** What this wait is for. */
    public static String question(BattleGame game) {
        if (game.waiting().kind() == Wait.Kind.DEPLOY) {
            return "Deploy your army.";
        }
        if (game.pace() == Pace.POSTAL) {
            return new BattleStatusText(game.battle()).turn() + ": move, shoot and charge.";
        }
        boolean oneStep = game.waiting().kind() == Wait.Kind.ONE_STEP;
        String what = switch (game.step()) {
            case DEPLOY, MOVE ->
                oneStep
                        ? "move the troops that go "
                                + Words.inches(game.battle().moment().band())
                        : "move and shoot";
            case SHOOT -> "shoot";
            case CHARGE -> oneStep ? "charge" : "charge and fight";
            case REACT -> "meet the charge";
            case FIGHT -> "fight";
            case BACK_OFF, ROUT, RALLY, GREED -> "face the rallied";
        };
        return new BattleStatusText(game.battle()).turn() + ": " + what + ".";
    }

    public Panel panel(List<Scoreboard.Tally> tallies) {
        if (groups.all().isEmpty()) {
            return Panel.asking("None of your figures is still standing.", List.of());
        }
        PlayerGroups.Own own = groups.containing(new FigureId(page)).orElseGet(this::first);
        LegalOrders menu = new LegalOrders(game, own.side());
        List<String> lines = new ArrayList<>();
        groups.all().stream()
                .filter(it -> it.side().equals(own.side()))
                .forEach(it -> lines.add(
                        (it.equals(own) ? "▶ " : "") + new BattleOptions(game, menu, it, groups.name(it)).line()));
        boolean awaited = game.awaited().stream().anyMatch(theirs::contains);
        boolean ready = game.waiting().ready().stream().anyMatch(theirs::contains) && !awaited;
        String note = awaited
                ? "Orders stand until you change them. Tap Ready when they are right."
                : (ready ? "You are ready. " : "") + "You can change these until everyone is ready.";

        List<Row> rows = new ArrayList<>();
        if (groups.all().size() > 1) {
            rows.add(
                    new Row.Menu(id.with(ControlVerbs.STANDING, "#group"), "Group: " + groups.name(own), choices(own)));
        }
        List<List<Kind>> pages = pages(own.group(), menu);
        int shown = more < pages.size() ? more : 0;
        rows.addAll(menus(own, menu, pages, shown));
        List<Button> readiness = awaited || ready ? List.of(Panel.readyButton(id, !ready)) : List.of();
        List<Button> buttons = new ArrayList<>(readiness);
        if (groups.all().size() > 1) {
            PlayerGroups.Own next = groups.all()
                    .get((groups.all().indexOf(own) + 1) % groups.all().size());
            buttons.add(Button.plain(id.with(ControlVerbs.STANDING, pageOf(next, more)), "Next: " + groups.name(next)));
        }
        buttons.add(Button.plain(
                id.with(ControlVerbs.STANDING, pageOf(own, (shown + 1) % pages.size())),
                shown + 1 == pages.size()
                        ? "Back"
                        : shown == 0
                                ? "More…"
                                : pages.get(shown + 1).contains(Kind.WAYPOINT)
                                        ? "Friends, waypoints…"
                                        : "With friends…"));
        buttons.add(Button.plain(id.with(ControlVerbs.TYPE, ""), "Type orders"));
        boolean overview = SheetOverview.serves(game, groups);
        boolean atFront = more == 0 && groups.containing(new FigureId(page)).isEmpty();

        rows.addAll(Row.of(buttons));
        Panel panel = Panel.headed("Your sealed orders. " + question(game), rows)
                .listing(lines)
                .noting(note)
                .showing(() -> BattleMap.preview(game.battle(), Preview.of(game, own.side()), Focus.ACTION, tallies));
        if (overview && atFront) {
            return panel.fronted(new SheetOverview(game, theirs, id).front(note, readiness));
        }
        List<Row> back = overview
                ? Row.of(Button.plain(id.with(ControlVerbs.STANDING, SheetOverview.PAGE), "Overview"))
                : List.of();
        return panel.fronted(new Panel.Front(
                "**" + question(game) + "**\n"
                        + Markup.shorten(new BattleOptions(game, menu, own, groups.name(own)).line(), 1000),
                note,
                List.of(),
                Stream.concat(rows.stream(), back.stream()).toList()));
    }

    /** The first page has the menus that matter most now, and any last one has those about friends and waypoints. */
    private List<List<Kind>> pages(Group group, LegalOrders menu) {
        List<Kind> kinds = kinds(group, menu);
        int front =
                Math.min(kinds.contains(Kind.MELEE) ? kinds.indexOf(Kind.MELEE) + 1 : MENUS_A_PAGE, kinds.size() - 1);
        List<Kind> last = Stream.of(Kind.FRIENDS, Kind.WAYPOINT)
                .filter(kind -> game.step() == Step.MOVE
                        && orders(kind, group, menu).findAny().isPresent())
                .toList();
        return Stream.of(kinds.subList(0, front), kinds.subList(front, kinds.size()), last)
                .filter(it -> !it.isEmpty())
                .toList();
    }

    private List<Row> menus(PlayerGroups.Own own, LegalOrders menu, List<List<Kind>> pages, int shown) {
        BattleOptions offers = new BattleOptions(game, menu, own, groups.name(own));
        List<Kind> all = pages.stream().flatMap(List::stream).toList();
        return pages.get(shown).stream()
                .<Row>map(kind -> new Row.Menu(
                        id.with(ControlVerbs.SET, all.indexOf(kind) + ":" + pageOf(own, shown)),
                        groups.name(own) + ": " + prompt(kind),
                        orders(kind, own.group(), menu)
                                .limit(MENU_LENGTH)
                                .map(order -> offers.of(order).choice())
                                .toList()))
                .toList();
    }

    /** Those that matter most at this step come first. */
    private List<Kind> kinds(Group group, LegalOrders menu) {
        Step step = game.step();
        Set<Kind> kinds = new LinkedHashSet<>();
        if (step.compareTo(Step.MOVE) <= 0) {
            kinds.add(step == Step.DEPLOY ? Kind.DEPLOY : Kind.MOVE);
        }
        if (step == Step.DEPLOY || step == Step.RALLY) {
            kinds.add(Kind.SHAPE);
        }
        if ((step == Step.MOVE || step == Step.SHOOT)
                && menu.fire(group).findAny().isPresent()) {
            kinds.add(Kind.SHOOT);
        }
        if (step != Step.DEPLOY && step.compareTo(Step.CHARGE) <= 0) {
            kinds.add(Kind.CHARGE);
        }
        if (step.compareTo(Step.CHARGE) >= 0) {
            kinds.add(Kind.MELEE);
        }

        kinds.addAll(List.of(Kind.SHAPE, Kind.STANDING));

        return List.copyOf(kinds);
    }

    private Stream<GroupOrder> orders(Kind kind, Group group, LegalOrders menu) {
        List<GroupOrder.Habit.Topic> asked = BattleOptions.topic(game.step());
        return switch (kind) {
            case DEPLOY, MOVE -> menu.moves(group);
            case SHAPE -> menu.shapes(group);
            case FRIENDS -> menu.escorts(group);
            case WAYPOINT -> menu.waypoints(group);
            case SHOOT -> menu.fire(group);
            case CHARGE -> menu.charges(group);
            case MELEE -> habits(habit -> asked.isEmpty() || asked.contains(habit.topic()));
            case STANDING -> habits(habit -> true);
        };
    }

    private static String prompt(Kind kind) {
        return switch (kind) {
            case DEPLOY -> "Deploy…";
            case MOVE -> "Move…";
            case SHAPE -> "Formation and facing…";
            case SHOOT -> "Shoot…";
            case FRIENDS -> "Follow, guard or stay with friends…";
            case WAYPOINT -> "Go by way of…";
            case CHARGE -> "Charge…";
            case MELEE -> "In melee…";
            case STANDING -> "Standing orders…";
        };
    }

    private PlayerGroups.Own first() {
        Set<FigureId> awaited = Set.copyOf(game.awaited());
        return groups.all().stream()
                .filter(own -> game.step() == Step.CHARGE
                        ? new LegalOrders(game, own.side()).reaching(own.group(), OrderTarget.NEAREST) > 0
                        : own.group().figures().stream().anyMatch(awaited::contains))
                .findFirst()
                .orElse(groups.all().get(0));
    }

    /** One who plays both sides may have more groups than a menu holds, so then it starts at the present one. */
    private List<Choice> choices(PlayerGroups.Own own) {
        List<PlayerGroups.Own> all = new ArrayList<>(groups.all());
        if (all.size() > MENU_LENGTH) {
            Collections.rotate(all, -all.indexOf(own));
        }
        return all.stream().limit(MENU_LENGTH).map(this::choice).toList();
    }

    private Choice choice(PlayerGroups.Own own) {
        List<Soldier> members =
                own.group().standing(new WorkingRoster(game.battle().soldiers()));
        return new Choice(
                groups.name(own), pageOf(own, more), Markup.plain(new BattleWords(game.battle()).troops(members)));
    }

    private static Stream<GroupOrder> habits(Predicate<GroupOrder.Habit> wanted) {
        return Arrays.stream(GroupOrder.Habit.values()).filter(wanted).map(habit -> habit);
    }

    private static String pageOf(PlayerGroups.Own own, int more) {
        return MORE.repeat(more) + own.group().figures().get(0);
    }
}
