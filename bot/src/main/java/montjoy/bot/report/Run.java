package montjoy.bot.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import montjoy.bot.chat.DiceMarks;
import montjoy.bot.chat.Markup;

/** A stretch of a line for a browser to show as text: words, or the dice that stand for them. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Run(String text, boolean bold, List<DiceMarks.Face> dice) {
    /** Each line of a message's text, as runs. */
    public static List<List<Run>> lines(String marked) {
        return marked.lines().filter(it -> !it.isBlank()).map(Run::line).toList();
    }

    private static List<Run> line(String marked) {
        List<Run> runs = new ArrayList<>();
        List<String> parts = Markup.boldRuns(marked);
        for (int i = 0; i < parts.size(); i++) {
            boolean bold = i % 2 == 1;
            DiceMarks.split(parts.get(i), (words, dice) -> runs.add(new Run(Markup.plain(words), bold, dice)));
        }
        runs.removeIf(it -> it.text().isEmpty() && it.dice().isEmpty());
        return runs;
    }
}
