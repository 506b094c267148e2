package montjoy.bot.announce;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.ruleset.Panel;

/** Lays a panel's text out as Markdown, for Discord and the console. */
public final class PanelLayout {
    private PanelLayout() {}

    public static String text(Panel panel) {
        String first = ((panel.heading().isEmpty() ? "" : "**" + panel.heading() + "** ") + panel.prompt()).strip();
        return Stream.of(List.of(first), panel.lines(), List.of(panel.note().isEmpty() ? "" : "-# " + panel.note()))
                .flatMap(List::stream)
                .filter(line -> !line.isEmpty())
                .collect(joining("\n"));
    }

    static String text(Panel.Front front) {
        return front.prompt() + (front.note().isEmpty() ? "" : "\n-# " + front.note());
    }
}
