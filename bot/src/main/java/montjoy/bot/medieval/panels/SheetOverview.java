package montjoy.bot.medieval.panels;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Card;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Form;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Row;
import montjoy.bot.medieval.orders.BattleMapCodec;
import montjoy.bot.medieval.orders.BattleOptions;
import montjoy.bot.medieval.orders.PlayerGroups;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Panel;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.computer.BattleComputer;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.play.Group;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.GroupOrders;
import montjoy.engine.medieval.play.LegalOrders;

/** The front of a player's sheet: a line and a button for each group, and the one form that sets its move, shooting and charge. */
public final class SheetOverview {
    /** The sheet's page that has it. */
    static final String PAGE = "all";

    /** One of the form's menus. */
    private record Part(String prompt, GroupOrder now, Stream<GroupOrder> choices) {}

    private final BattleGame game;
    private final ControlId id;
    private final PlayerGroups groups;
    private final List<BattleOrder.Give> advice;

    public SheetOverview(BattleGame game, Set<FigureId> theirs, ControlId id) {
        this.game = game;
        this.id = id;
        groups = new PlayerGroups(game, theirs);
        advice = BattleComputer.restOfSheetFor(game, theirs);
    }

    /** Whether one card has room for every group, and this wait is about what the form sets. */
    static boolean serves(BattleGame game, PlayerGroups groups) {
        return groups.all().size() <= Card.MOST_LINES && game.step().compareTo(Step.CHARGE) <= 0;
    }

    Panel.Front front(String note, List<Button> ready) {
        List<Card.Line> lines = new ArrayList<>();
        boolean advised = false;
        for (PlayerGroups.Own own : groups.all()) {
            BattleOptions options = options(own);
            List<String> changes = parts(own).stream()
                    .flatMap(part -> likely(own, part).stream())
                    .map(options::words)
                    .toList();
            advised |= !changes.isEmpty();
            lines.add(new Card.Line(
                    Markup.shorten(options.briefLine(), 160)
                            + (changes.isEmpty()
                                    ? ""
                                    : "\n-# Likely: " + Markup.shorten(Markup.escape(String.join("; ", changes)), 100)),
                    Button.plain(
                            id.with(
                                    ControlVerbs.PLAN,
                                    own.group().figures().get(0).text()),
                            "Order")));
        }
        List<Button> buttons = new ArrayList<>(ready);
        buttons.addAll(
                advised
                        ? List.of(
                                Button.plain(id.with(ControlVerbs.ORDER, BattleMapCodec.LIKELY), "Take all the likely"))
                        : List.of());
        buttons.add(Button.plain(
                id.with(
                        ControlVerbs.STANDING,
                        groups.all().get(0).group().figures().get(0).text()),
                "More…"));
        buttons.add(Button.plain(id.with(ControlVerbs.TYPE, ""), "Type orders"));
        return new Panel.Front("**" + BattleSheetPanel.question(game) + "**", note, lines, Row.of(buttons));
    }

    /** A group that has been told nothing yet starts from the likely orders, and any other from its own. */
    public Optional<Form> form(FigureId member) {
        return groups.containing(member).filter(it -> serves(game, groups)).map(own -> {
            BattleOptions options = options(own);
            GroupOrders orders = own.group().orders();
            boolean untold = orders.move().equals(GroupOrder.Move.HOLD)
                    && orders.fire().equals(GroupOrder.Fire.NEAREST)
                    && orders.charge().equals(GroupOrder.Charge.STAND);
            List<Part> parts = parts(own);
            return Form.ofMenus(
                    id.with(ControlVerbs.SET, "form:" + PAGE),
                    groups.name(own),
                    parts.stream()
                            .map(part -> {
                                Stream<Choice> now = Stream.of(
                                        new Choice(Words.capital(options.words(part.now())), Form.NO_CHANGE, "As now"));
                                Stream<Choice> likely = likely(own, part).stream()
                                        .map(it -> options.of(it).choice())
                                        .map(it -> new Choice(
                                                it.label(),
                                                it.value(),
                                                "Likely" + (it.detail().isEmpty() ? "" : ": " + it.detail())));
                                Stream<Choice> rest = part.choices()
                                        .filter(it -> !it.equals(part.now()))
                                        .limit(Choice.MOST)
                                        .map(it -> options.of(it).choice());
                                return new Row.Menu(
                                        id.with(ControlVerbs.SET, "#" + parts.indexOf(part)),
                                        part.prompt(),
                                        Stream.of(untold ? likely : now, untold ? now : likely, rest)
                                                .flatMap(it -> it)
                                                .toList());
                            })
                            .toList());
        });
    }

    private List<Part> parts(PlayerGroups.Own own) {
        Group group = own.group();
        GroupOrders orders = group.orders();
        LegalOrders menu = new LegalOrders(game, own.side());
        Step step = game.step();
        List<Part> parts = new ArrayList<>();
        if (step.compareTo(Step.MOVE) <= 0) {
            parts.add(new Part(step == Step.DEPLOY ? "Deploy" : "Move", orders.move(), menu.moves(group)));
        }
        if (step == Step.DEPLOY) {
            parts.add(new Part("Formation", orders.form(), menu.shapes(group)));
            return parts;
        }
        if (step != Step.CHARGE && menu.fire(group).findAny().isPresent()) {
            parts.add(new Part("Shoot", orders.fire(), menu.fire(group)));
        }
        parts.add(new Part("Charge", orders.charge(), menu.charges(group)));
        return parts;
    }

    /** What the veteran would put in that menu, if it is a change. */
    private Optional<GroupOrder> likely(PlayerGroups.Own own, Part part) {
        return advice.stream()
                .filter(it -> it.side().equals(own.side())
                        && it.group().equals(own.group().name())
                        && it.order().getClass() == part.now().getClass())
                .reduce((first, last) -> last)
                .filter(it -> !it.order().equals(part.now()) && new BattleMapCodec(game).carries(it))
                .map(BattleOrder.Give::order);
    }

    private BattleOptions options(PlayerGroups.Own own) {
        return new BattleOptions(game, new LegalOrders(game, own.side()), own, groups.name(own));
    }
}
