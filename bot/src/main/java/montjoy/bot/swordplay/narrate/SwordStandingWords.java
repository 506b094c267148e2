package montjoy.bot.swordplay.narrate;

import java.util.ArrayList;
import java.util.List;
import montjoy.bot.chat.Markup;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.model.SwordHouseRules;
import montjoy.engine.swordplay.play.FollowStyle;
import montjoy.engine.swordplay.play.PushStyle;
import montjoy.engine.swordplay.play.RepeatingOrder;
import montjoy.engine.swordplay.play.StandingOrders;
import montjoy.engine.swordplay.play.SwapStyle;
import montjoy.engine.swordplay.play.SwordGame;
import org.jspecify.annotations.Nullable;

/** Standing orders in words. All but {@link #describe} give plain text. */
public record SwordStandingWords(SwordGame game) {

    /** One line of Markdown for one figure. */
    public String describe(FigureId figure) {
        StandingOrders orders = game.brief(figure).standing();
        List<String> parts = new ArrayList<>(List.of(duty(orders.duty()), push(orders.push()), swap(orders.swap())));
        if (followsUp()) {
            parts.add(follow(orders.follow()));
        }
        return "**" + new SwordWords(game.fight()).name(figure) + "**: " + Markup.escape(String.join("; ", parts))
                + ".";
    }

    public boolean followsUp() {
        return game.fight().terms().houseRules().followUp() == SwordHouseRules.FollowUp.ON;
    }

    public static String push(PushStyle style) {
        return switch (style) {
            case BACK -> "push back by a clear line";
            case CORNER -> "push into a corner";
            case FRIENDS -> "push towards my friends";
            case OBSTACLE -> "push over an obstacle";
            case ASK -> "ask which way to push";
        };
    }

    public static String swap(SwapStyle style) {
        return switch (style) {
            case ESCAPE -> "swap only to escape a corner";
            case NEVER -> "never swap";
            case HELPS -> "swap whenever it helps the push";
            case ASK -> "ask whether to swap";
        };
    }

    public static String follow(FollowStyle style) {
        return switch (style) {
            case ALWAYS -> "always follow up";
            case NEVER -> "never follow up";
            case ASK -> "ask whether to follow up";
        };
    }

    public String duty(@Nullable RepeatingOrder duty) {
        SwordWords words = new SwordWords(game.fight());
        return duty == null
                ? "ask me each turn"
                : duty.accept(new RepeatingOrder.Visitor<String>() {
                    @Override
                    public String hunt(RepeatingOrder.Hunt hunt) {
                        return "attack " + game.fight().fighter(hunt.target()).name() + " to the finish";
                    }

                    @Override
                    public String nearest(RepeatingOrder.Nearest nearest) {
                        return "attack the nearest";
                    }

                    @Override
                    public String guard(RepeatingOrder.Guard guard) {
                        return "guard " + (guard.spot() == null ? "this spot" : words.place(guard.spot()));
                    }

                    @Override
                    public String travel(RepeatingOrder.Travel travel) {
                        return "go to " + words.place(travel.to());
                    }

                    @Override
                    public String stay(RepeatingOrder.Stay stay) {
                        return "hold";
                    }
                });
    }
}
