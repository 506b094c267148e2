package montjoy.bot.rulebook;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlId;
import montjoy.bot.narrate.SwordWords;
import montjoy.bot.orders.Obeyed;
import montjoy.bot.orders.PostalOrders;
import montjoy.bot.orders.SwordOrders;
import montjoy.bot.orders.SwordSuggestions;
import montjoy.bot.render.Focus;
import montjoy.bot.render.Picture;
import montjoy.bot.render.SwordMap;
import montjoy.engine.computer.Opponent;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.Destination;
import montjoy.engine.swordplay.Ground;
import montjoy.engine.swordplay.orders.Post;
import montjoy.engine.swordplay.orders.SwordGame;
import montjoy.engine.table.Point;
import montjoy.engine.table.Terrain;

/** A Sword Play game. */
record SwordDesk(SwordGame game) implements AnySwordDesk, Desk.Mapped {
    @Override
    public String ownPanelName() {
        return game.sealsOrders() ? "My orders" : "Standing orders";
    }

    @Override
    public Picture map(List<Event> recent, Focus focus) {
        return SwordMap.draw(game.fight(), recent, focus);
    }

    @Override
    public String plan(Focus focus) {
        return SwordMap.plan(game.fight(), focus);
    }

    @Override
    public Terrain table() {
        return ((Ground.Board) game.fight().ground()).table();
    }

    @Override
    public Point locate(String typed) {
        Ground.Board board = (Ground.Board) game.fight().ground();
        Destination place = SwordOrders.place(game, typed);
        if (place instanceof Destination.Landmark landmark) {
            return board.table()
                    .landmark(landmark.name())
                    .orElseThrow()
                    .outline()
                    .centre();
        }
        return Optional.ofNullable(board.positions().get(((Destination.Figure) place).id()))
                .orElseThrow(() -> new BadInput("That figure has left the table."));
    }

    @Override
    public Panel panel(Set<FigureId> theirs, String view, ControlId id) {
        if (game.sealsOrders()) {
            SwordWords words = new SwordWords(game.fight());
            return Desk.sealed(
                    SwordPlanPanel.question(game),
                    "In this order: "
                            + words.names(
                                    Post.toCome(game.fight()).stream().limit(20).toList()) + ".",
                    id);
        }
        return game.pending().orElseThrow().accept(new SwordPanel(game, theirs, view, id));
    }

    @Override
    public Panel standingOrders(Set<FigureId> theirs, String whom, ControlId id) {
        return game.sealsOrders() && (whom.isEmpty() || whom.startsWith(SwordPlanPanel.PAGE))
                ? new SwordPlanPanel(game, theirs, id).panel(whom)
                : new SwordStandingPanel(game, theirs, whom, id).panel();
    }

    @Override
    public Obeyed obey(List<String> orders, Set<FigureId> theirs, Dice dice) {
        return obey(orders, theirs, dice, Opponent.NONE);
    }

    @Override
    public Obeyed obey(List<String> orders, Set<FigureId> theirs, Dice dice, Opponent opponent) {
        return game.sealsOrders()
                ? PostalOrders.obey(game, orders, theirs, dice, opponent)
                : SwordOrders.obey(game, orders, theirs, dice, opponent);
    }

    @Override
    public List<Choice> suggest(String typed, Set<FigureId> theirs) {
        return SwordSuggestions.suggest(game, theirs, typed);
    }
}
