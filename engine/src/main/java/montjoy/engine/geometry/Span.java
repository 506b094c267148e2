package montjoy.engine.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A stretch of a straight move, in inches from its start. */
public record Span(double from, double to) {

    /** Joins the spans that overlap, and puts them in order. */
    public static List<Span> merge(List<Span> spans) {
        if (spans.size() < 2) {
            return spans;
        }
        List<Span> sorted = new ArrayList<>(spans);
        sorted.sort(Comparator.comparingDouble(Span::from));
        List<Span> merged = new ArrayList<>();
        Span open = sorted.get(0);
        for (Span next : sorted) {
            if (next.from > open.to) {
                merged.add(open);
                open = next;
            } else {
                open = new Span(open.from, Math.max(open.to, next.to));
            }
        }
        merged.add(open);
        return merged;
    }
}
