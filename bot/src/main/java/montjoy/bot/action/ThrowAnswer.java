package montjoy.bot.action;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import montjoy.bot.announce.ThrowPanel;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Player;
import montjoy.bot.input.Lookup;
import montjoy.bot.narrate.ThrowWords;
import montjoy.bot.narrate.Words;
import montjoy.bot.reader.RealDice;
import montjoy.bot.reader.TypedLine;
import montjoy.bot.session.Game;
import montjoy.bot.session.PendingThrow;
import montjoy.engine.dice.Dealing;
import montjoy.engine.dice.Dice;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.FigureId;
import montjoy.engine.text.Names;

/** What a player says of the dice that were asked for: their faces, how many succeeded, or that the bot is to roll them. */
final class ThrowAnswer {
    private static final Pattern ROLL =
            Pattern.compile("(?:please |you )?(?:roll(?: it| them)?(?: for me)?|auto)(?: please)?");
    private static final Pattern COUNT = Pattern.compile(
            "(?:i |we )?(?:rolled |got |made )?(\\w+)(?: of \\w+| of them)? (?:(hits?|saved?|saves|pass(?:ed|es)?|stand|rally|rallied|parried)|(fail(?:ed|s)?|miss(?:ed|es)?|ran|runs?|rout(?:ed|s)?|fle[de]s?))");

    private static final Pattern NAMED = Pattern.compile("(\\p{L}.*?):? (?:rolled |got )?([1-6])");

    private final Game game;
    private final Caller caller;
    private final Player thrower;
    private final String said;

    ThrowAnswer(Game game, Caller caller, String text) {
        this.game = game;
        this.caller = caller;
        String folded = Names.fold(text).replaceFirst("[.!]$", "");
        Optional<Player> other = game.awaited().stream()
                .filter(it -> folded.startsWith("for " + Names.fold(it.name()) + " "))
                .findFirst();
        thrower = other.orElse(caller.player());
        said = other.map(it -> folded.substring(("for " + Names.fold(it.name()) + " ").length()))
                .orElse(folded);
        if (other.isPresent()
                && !Permissions.umpires(game, caller)
                && Collections.disjoint(
                        game.seats().sidesOf(thrower), game.seats().sidesOf(caller.player()))) {
            throw new BadInput("Only a teammate or the umpire can throw for " + thrower.shown() + ".");
        }
    }

    static List<PendingThrow.Die> rolled(List<PendingThrow.Ask> asks, Dice own) {
        return asks.stream()
                .flatMap(it -> it.dice().stream())
                .map(it -> new PendingThrow.Die(it, own.d6(), false))
                .toList();
    }

    /** The umpire throws for figures that have no owner. */
    boolean concerns(List<Player> owners) {
        return owners.isEmpty()
                ? Permissions.umpires(game, caller)
                : owners.stream().anyMatch(thrower::is);
    }

    boolean withdraws() {
        return said.equals(ThrowPanel.AGAIN);
    }

    /** A count answers the first of their asks, and faces answer them in order. */
    List<PendingThrow.Die> dice(List<PendingThrow.Ask> theirs, Dice own) {
        List<Throw> first = theirs.get(0).dice();
        boolean counted = first.get(0).purpose().counted();
        Matcher count =
                COUNT.matcher(said.replaceFirst("^(?:i |we )?(hit|saved|passed|failed|missed) (\\w+)$", "$2 $1"));
        if (ROLL.matcher(said).matches()) {
            return rolled(theirs, own);
        }
        if (counted && count.matches()) {
            int number = number(count.group(1), first);
            return counting(first, count.group(2) == null ? first.size() - number : number);
        }
        List<Throw> all = theirs.stream().flatMap(it -> it.dice().stream()).toList();
        List<PendingThrow.Die> named = named(all);
        if (!named.isEmpty()) {
            return named;
        }
        String bare = said.replaceFirst("^(?:i |we )?(?:rolled|threw|got) ", "");
        List<Integer> faces = faces(bare, first);
        // A number by itself could as well be a count.
        if (counted && first.size() > 1 && faces.size() == 1 && bare.equals(said)) {
            throw unread(first);
        }
        if (faces.size() > all.size()) {
            throw new BadInput("That is " + Words.dice(faces.size()) + ", and I asked for " + all.size()
                    + ", so nothing was done.");
        }
        return IntStream.range(0, faces.size())
                .mapToObj(i -> new PendingThrow.Die(all.get(i), faces.get(i), true))
                .toList();
    }

    /** "Aramis 6, Porthos 2", if every part names one of those dice's figures. */
    private List<PendingThrow.Die> named(List<Throw> dice) {
        Lookup<FigureId> figures = Lookup.figures(game.state().figures());
        List<Throw> left = new ArrayList<>(dice);
        List<PendingThrow.Die> given = new ArrayList<>();
        for (String part : said.split(", ?(?:and )?| and ", -1)) {
            Matcher pair = NAMED.matcher(part);
            if (!pair.matches() || !figures.knows(pair.group(1))) {
                return List.of();
            }
            String figure = figures.find(pair.group(1)).text();
            Throw die = left.stream()
                    .filter(it -> it.by().equals(figure))
                    .findFirst()
                    .orElseThrow(() -> unread(dice));
            left.remove(die);
            given.add(new PendingThrow.Die(die, Integer.parseInt(pair.group(2)), true));
        }
        return given;
    }

    private static List<Integer> faces(String typed, List<Throw> dice) {
        try {
            List<Integer> faces = RealDice.faces(typed);
            if (!faces.isEmpty()) {
                return faces;
            }
        } catch (BadInput notFaces) {
            throw unread(dice);
        }
        throw unread(dice);
    }

    /** Hits, or failed saves, are dealt to the figures in turn. */
    private static List<PendingThrow.Die> counting(List<Throw> dice, int passed) {
        boolean toHit = dice.get(0).purpose().toHit();
        if (passed > 0 && dice.get(0).needs() > 6) {
            throw new BadInput("No face is high enough for those to pass.");
        }
        Map<Throw, Long> each =
                dice.stream().collect(Collectors.groupingBy(it -> it, LinkedHashMap::new, Collectors.counting()));
        int[] shares = Dealing.shares(
                toHit ? passed : dice.size() - passed,
                each.values().stream().mapToInt(Long::intValue).toArray());
        List<PendingThrow.Die> dealt = new ArrayList<>();
        int figure = 0;
        for (Map.Entry<Throw, Long> one : each.entrySet()) {
            for (int die = 0; die < one.getValue(); die++) {
                dealt.add(new PendingThrow.Die(
                        one.getKey(), (die < shares[figure]) == toHit ? Throw.PASSED : Throw.FAILED, true));
            }
            figure++;
        }
        return dealt;
    }

    private static int number(String word, List<Throw> dice) {
        int number = switch (word) {
            case "no", "none" -> 0;
            case "all", "both" -> dice.size();
            default ->
                TypedLine.plain(word)
                        .read(phrase -> phrase.takeWhole(
                                phrase.numbers().stream().findFirst().orElseThrow(() -> unread(dice))))
                        .sure()
                        .orElseThrow(() -> unread(dice));
        };
        if (number > dice.size()) {
            throw new BadInput(
                    "There " + (dice.size() == 1 ? "is" : "are") + " only " + Words.dice(dice.size()) + " to throw.");
        }
        return number;
    }

    private static BadInput unread(List<Throw> dice) {
        return new BadInput("Nothing was done, as I am waiting for your " + ThrowWords.ask(dice) + ". Say "
                + ThrowWords.examples(dice) + ", or `roll for me`. `undo` takes the order back.");
    }
}
