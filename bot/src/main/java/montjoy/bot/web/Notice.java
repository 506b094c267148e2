package montjoy.bot.web;

import java.util.List;
import java.util.Set;
import montjoy.bot.board.Action;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Row;
import montjoy.bot.report.Run;

/** A message for the page to show, with those of its buttons that the page may press. */
record Notice(List<List<Run>> lines, List<Action> buttons) {
    /** The others open panels and forms, which the page has no use for, or reach beyond the seat. */
    static final Set<String> VERBS = Set.of(
            ControlVerbs.MEANT,
            ControlVerbs.FOR_TEAMMATE,
            ControlVerbs.ANYWAY,
            ControlVerbs.CONCEDE,
            ControlVerbs.AGREE,
            ControlVerbs.OBJECT);

    static Notice of(Message message) {
        return new Notice(
                Run.lines(message.marked()),
                message.rows().stream()
                        .flatMap(row -> row.either(Row.Buttons::buttons, menu -> List.<Button>of()).stream())
                        .filter(it -> VERBS.contains(it.id().verb()))
                        .map(it -> new Action(it.label(), "", it.id().toString()))
                        .toList());
    }
}
