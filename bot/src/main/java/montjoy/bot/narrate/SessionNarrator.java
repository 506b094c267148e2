package montjoy.bot.narrate;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import montjoy.bot.chat.Markup;
import montjoy.bot.log.SessionEvent;
import montjoy.engine.game.FigureId;
import montjoy.engine.text.Names;

/** Tells what happened round the table. Most of it has been announced already, and is only for the log. */
public record SessionNarrator(Narration story, Function<List<FigureId>, String> names)
        implements SessionEvent.Visitor<Narration> {
    private static final int MOST_FACES = 60;

    @Override
    public Narration opened(SessionEvent.Opened event) {
        return logged("**" + Markup.escape(event.title()) + "** is set up"
                + (event.houseRules().isEmpty() ? "" : " with " + switches(event.houseRules())) + ". Dice commitment: "
                + Markup.code(event.commitment()));
    }

    @Override
    public Narration joined(SessionEvent.Joined event) {
        String salt = event.salt();
        return logged("A player joins " + Words.side(event.side())
                + (salt == null ? "." : ", with the salt " + Markup.quote(salt) + "."));
    }

    @Override
    public Narration left(SessionEvent.Left event) {
        return logged("A player leaves " + Words.side(event.side()) + ".");
    }

    @Override
    public Narration revealed(SessionEvent.Revealed event) {
        return logged("Dice secret: `" + event.secret().hex() + "`");
    }

    @Override
    public Narration mustered(SessionEvent.Mustered event) {
        return logged(Words.capital(Words.side(event.side())) + " muster " + Words.count(event.figures(), "figure")
                + ", for " + Words.count(event.points(), "point") + ".");
    }

    @Override
    public Narration settled(SessionEvent.Settled event) {
        return logged(
                "The settings are now: " + Names.word(event.pace()) + " pace, " + switches(event.houseRules()) + ".");
    }

    @Override
    public Narration threw(SessionEvent.Threw event) {
        Integer hits = event.hits();
        Function<Integer, String> sentence = most -> {
            List<String> parts = Stream.of(
                            hits == null ? "" : Words.count(hits, "hit"),
                            event.saved() == null ? "" : event.saved() + " saved",
                            event.uses().isEmpty()
                                    ? faces(event.faces(), most)
                                    : ThrowWords.uses(event.uses(), names, most))
                    .filter(it -> !it.isEmpty())
                    .toList();
            return "*"
                    + ((parts.isEmpty() ? "" : "Real dice, thrown by a player: " + String.join(", then ", parts) + ".")
                                    + (event.spare().isEmpty()
                                            ? ""
                                            : " Not needed: " + faces(event.spare(), most) + "."))
                            .strip()
                    + "*";
        };
        if (!event.asked()) {
            story.aside(sentence.apply(MOST_FACES));
        }
        return logged(sentence.apply(Integer.MAX_VALUE));
    }

    @Override
    public Narration corrected(SessionEvent.Corrected event) {
        String change = names.apply(event.figures()) + (event.figures().size() == 1 ? " is" : " are") + " now "
                + Stream.concat(
                                Stream.ofNullable(event.to()).map(to -> "at " + to),
                                event.status().stream().map(Markup::escape))
                        .collect(joining(", "))
                + ".";
        story.aside(change);
        return logged("*Umpire's correction:* " + change);
    }

    @Override
    public Narration skipped(SessionEvent.Skipped event) {
        String sides = Words.and(event.sides().stream().map(Words::side).toList());
        story.aside("Play moves past " + sides + ", on standing orders.");
        return logged(
                (event.byDeadline() ? "*The deadline passes for " : "*The umpire skips a player of ") + sides + ".*");
    }

    @Override
    public Narration reseated(SessionEvent.Reseated event) {
        return logged("*The umpire changes who plays " + Words.side(event.side()) + ".*");
    }

    @Override
    public Narration undone(SessionEvent.Undone event) {
        story.aside("The table is as it was " + Words.count(event.steps(), "step") + " ago.");
        return logged("*Undone: the last " + Words.count(event.steps(), "step")
                + ". Any dice stay thrown, and are not used again.*");
    }

    @Override
    public Narration paused(SessionEvent.Paused event) {
        return logged("*The game is paused, as nobody has acted.*");
    }

    @Override
    public Narration imported(SessionEvent.Imported event) {
        return logged("The game is imported. Dice commitment from here on: " + Markup.code(event.commitment()));
    }

    @Override
    public Narration stood(SessionEvent.Stood event) {
        return story;
    }

    @Override
    public Narration began(SessionEvent.Began event) {
        return story;
    }

    @Override
    public Narration asked(SessionEvent.Asked event) {
        return logged("*Dice are asked for, " + ThrowWords.purpose(event.purpose()) + ".*");
    }

    @Override
    public Narration improvised(SessionEvent.Improvised event) {
        String side = event.side() == null ? "" : Words.side(event.side());
        String text = event.text() == null ? "" : Markup.quote(event.text());
        String line = switch (event.what()) {
            case REINFORCEMENTS -> Words.capital(side) + " get " + Words.count(event.amount(), "more figure") + ".";
            case MODIFIER, MODIFIER_ONCE ->
                Words.signed(event.amount()) + " to " + names.apply(event.figures()) + " for " + text
                        + (event.what() == SessionEvent.Invention.MODIFIER
                                ? ", until removed."
                                : ", when next they fight.");
            case TURNS -> "The game now lasts " + Words.count(event.amount(), "turn") + ".";
            case NOTE ->
                side.isEmpty()
                        ? (event.figures().isEmpty() ? "" : names.apply(event.figures()) + ": ")
                                + Markup.escape(requireNonNullElse(event.text(), ""))
                        : "There is a note for " + side + " alone.";
            case OBJECTIVE -> Words.capital(side) + " have a secret objective.";
            case ROLL -> "A roll that only its roller and the umpire can see.";
            case REMOVAL -> (text.isEmpty() ? "A secret" : text) + " no longer applies.";
            case DISCLOSURE ->
                "**The secret objective of " + side + ":** " + Markup.escape(requireNonNullElse(event.text(), ""));
        };
        story.aside(line);
        return logged("*Umpire:* " + line);
    }

    private Narration logged(String line) {
        story.detail(line);
        return story;
    }

    private static String faces(List<Integer> faces, int most) {
        return faces.stream().limit(most).map(String::valueOf).collect(joining(" "))
                + (faces.size() > most ? " …" : "");
    }

    private static String switches(Map<String, String> houseRules) {
        return houseRules.entrySet().stream()
                .map(it -> Markup.escape(it.getKey() + ": " + it.getValue()))
                .collect(joining(", "));
    }
}
