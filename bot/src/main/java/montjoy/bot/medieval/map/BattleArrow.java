package montjoy.bot.medieval.map;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import montjoy.bot.draw.Arrow;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.SideStyle;
import montjoy.bot.draw.Viewport;

/** A trail as it is drawn, in pixels. */
record BattleArrow(BattleTrail.Kind kind, Color colour, Arrow arrow) {
    private static final double SHORTEST = 30;

    /** Empty if it is out of view, or if figures hide nearly all of it. */
    static Optional<BattleArrow> of(BattleTrail trail, SideStyle sideStyle, Viewport view, List<BattleToken> tokens) {
        Arrow whole = new Arrow(trail.path().stream().map(view::at).toList());
        Arrow arrow = (trail.kind() == BattleTrail.Kind.VOLLEY ? whole.bowed() : whole)
                .clearOf(point -> tokens.stream()
                        .anyMatch(token -> token.standing() && token.at().distance(point) < 1.3 * token.radius()));
        return arrow.length() >= SHORTEST && arrow.every(8).stream().anyMatch(view.frame()::contains)
                ? Optional.of(new BattleArrow(trail.kind(), sideStyle.colour(), arrow))
                : Optional.empty();
    }

    void paintBold(Graphics2D g) {
        arrow.bold(g, (bold, there) -> new BattleArrow(kind, colour, bold).paint(there));
    }

    void paint(Graphics2D g) {
        switch (kind) {
            case MOVE -> arrow.walk(g, MapStyle.mix(colour, Color.WHITE, 0.2));
            case VOLLEY -> arrow.volley(g, colour);
            case RECOIL -> arrow.push(g);
            case FLIGHT -> arrow.flight(g, colour);
            case CHARGE -> arrow.charge(g, colour);
        }
    }
}
