package montjoy.bot.medieval.orders;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.Group;
import montjoy.engine.medieval.play.Sheet;

/** The groups that one player commands, on either side, as their own sheets have them. */
public final class PlayerGroups {

    public record Own(SideId side, Group group) {}

    private final List<Own> all = new ArrayList<>();

    public PlayerGroups(BattleGame game, Set<FigureId> mine) {
        WorkingRoster roster = new WorkingRoster(game.battle().soldiers());
        for (Sheet sheet : game.sheets()) {
            sheet.groups().stream()
                    .filter(group -> group.standing(roster).stream().anyMatch(it -> mine.contains(it.id())))
                    .forEach(group -> all.add(new Own(sheet.side(), group)));
        }
    }

    public List<Own> all() {
        return List.copyOf(all);
    }

    /** Plain text. The side is named only for one who plays both, and only where it is needed. */
    public String name(Own own) {
        boolean twice = all.stream()
                        .filter(it -> it.group().name().equals(own.group().name()))
                        .count()
                > 1;
        return (twice ? own.side() + " " : "") + own.group().name();
    }

    public Optional<Own> containing(FigureId figure) {
        return all.stream()
                .filter(own -> own.group().figures().contains(figure))
                .findFirst();
    }
}
