package montjoy.engine.dice.notation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The targets of one handful, as they are read: the first throw's, and then one for each later link. */
final class Chain {
    private static final int MOST_EXTRA = 5;

    private final Cursor in;
    private final Die die;
    private final List<Stage> later = new ArrayList<>();
    private final Map<Integer, Critical> criticals = new TreeMap<>();
    private Reroll reroll = Reroll.NONE;
    private @Nullable Faces target;

    Chain(Cursor in, Die die) {
        this.in = in;
        this.die = die;
    }

    @Nullable
    Faces target() {
        return target;
    }

    Reroll reroll() {
        return reroll;
    }

    List<Stage> later() {
        return List.copyOf(later);
    }

    List<Critical> criticals() {
        return List.copyOf(criticals.values());
    }

    /** The number of the latest link. */
    int last() {
        return later.size();
    }

    /** A lone "save 3+" is a plain pool: there are no hits yet to take the saves from. A save may be one that cannot be made. */
    void add(Faces faces, boolean save, int at) {
        if (!(save && target != null && faces.relation() == Faces.Relation.AT_LEAST)
                && showable(faces, at).number() > die.highest()) {
            throw new NotationError.Stop(NotationError.Fault.NO_SUCH_FACE, at);
        }
        if (target == null) {
            target = faces;
        } else {
            later.add(new Stage(faces, save, Reroll.NONE));
        }
    }

    void reroll(int link, List<Faces> faces, boolean repeatedly, int at) {
        Reroll before = link == 0 ? reroll : later.get(link - 1).reroll();
        if (!before.faces().isEmpty() && before.repeatedly() != repeatedly) {
            throw new NotationError.Stop(NotationError.Fault.SAID_TWICE, at);
        }
        Reroll after = new Reroll(
                Stream.concat(before.faces().stream(), faces.stream()).toList(), repeatedly);
        if (repeatedly && !die.any(after.faces(), face -> !after.applies(face))) {
            throw new NotationError.Stop(NotationError.Fault.ENDLESS, at);
        }
        if (link == 0) {
            reroll = after;
        } else {
            later.set(
                    link - 1,
                    new Stage(later.get(link - 1).target(), later.get(link - 1).save(), after));
        }
    }

    /** Takes a wargamer's name for a rule, if one comes next and there is a target for it to bear on. */
    boolean takeRule() {
        int at = in.at;
        if (target == null) {
            return false;
        }
        if (in.takePhrase("full rerolls", "full reroll")) {
            rerollFailures(lastToSucceed(), at);
        } else if (in.takePhrase("twin linked")) {
            rerollFailures(wounds(at), at);
        } else if (in.takePhrase("sustained hits")) {
            critical(0, extra(at), false, at);
        } else if (in.takePhrase("sustained")) {
            critical(lastToSucceed(), extra(at), false, at);
        } else if (takeSixes("count double", "count twice", "count as two", "are double", "double")) {
            critical(lastToSucceed(), 1, false, at);
        } else if (takeSixes("skip")) {
            critical(lastToSucceed(), 0, true, at);
        } else if (in.takePhrase("lethal hits", "lethal", "poisoned", "poison")
                || takeSixes("auto wound", "autowound", "wound automatically")) {
            critical(0, 0, true, at);
        } else if (in.takePhrase("devastating wounds", "devastating", "dev wounds")) {
            critical(wounds(at), 0, true, at);
        } else if (in.takeWord("ap", "rend")) {
            worsenSave(at);
        } else {
            return false;
        }
        return true;
    }

    /** "Reroll misses", "reroll failed wounds" or "reroll saves", once "reroll" has been taken. */
    boolean takeFailures(int at) {
        int start = in.at;
        in.takeWord("all", "any");
        boolean failed = in.takeWord("misses", "missed", "miss", "failed", "fails", "fail", "failures");
        int link = in.atTarget() || targetFollowsWord()
                ? -1
                : in.takeWord("hits", "hit")
                        ? 0
                        : in.takeWord("wounds", "wound")
                                ? wounds(at)
                                : in.takeWord("saves", "save") ? firstSave(at) : -1;
        if (target == null || (!failed && link < 0)) {
            in.at = start;
            return false;
        }
        rerollFailures(link < 0 ? last() : link, at);
        return true;
    }

    /** A critical that would skip a link that is not there is a slip. */
    void checkCriticals(int at) {
        if (criticals.values().stream().anyMatch(it -> it.skips() && it.link() == last())) {
            throw new NotationError.Stop(NotationError.Fault.STRAY_DICE_WORD, at);
        }
    }

    Faces showable(Faces faces, int at) {
        if (!die.any(List.of(faces), faces::has)) {
            throw new NotationError.Stop(NotationError.Fault.NO_SUCH_FACE, at);
        }
        return faces;
    }

    private boolean targetFollowsWord() {
        int start = in.at;

        boolean follows =
                in.takeWord("hit", "hits", "wound", "wounds", "save", "saves") && (in.takeWord("on") || in.atTarget());
        in.at = start;
        return follows;
    }

    private boolean takeSixes(String... then) {
        int start = in.at;
        boolean sixes = die.highest() == 6 && (in.takeWord("sixes") || (in.take('6') && in.takeWord("s")));
        boolean taken = sixes && in.takePhrase(then);
        in.at = taken ? in.at : start;
        return taken;
    }

    private int extra(int at) {
        long extra = in.atDigit() && !in.atTarget() ? in.number() : 1;
        if (extra < 1 || extra > MOST_EXTRA) {
            throw new NotationError.Stop(NotationError.Fault.TOO_BIG, at);
        }
        return (int) extra;
    }

    private void rerollFailures(int link, int at) {
        Faces wanted = link == 0 ? requireNonNull(target) : later.get(link - 1).target();
        reroll(
                link,
                wanted.others().stream()
                        .filter(it -> die.any(List.of(it), it::has))
                        .toList(),
                false,
                at);
    }

    private void critical(int link, int extra, boolean skips, int at) {
        Critical before = criticals.getOrDefault(link, Critical.none(link));
        if ((extra > 0 && before.extra() > 0) || (skips && before.skips())) {
            throw new NotationError.Stop(NotationError.Fault.SAID_TWICE, at);
        }
        criticals.put(link, new Critical(link, before.extra() + extra, skips || before.skips()));
    }

    private void worsenSave(int at) {
        in.take('-');
        int link = firstSave(at);
        Stage save = later.get(link - 1);
        if (save.target().relation() != Faces.Relation.AT_LEAST
                || !save.reroll().faces().isEmpty()) {
            throw new NotationError.Stop(NotationError.Fault.STRAY_DICE_WORD, at);
        }
        later.set(
                link - 1,
                new Stage(new Faces(Faces.Relation.AT_LEAST, save.target().number() + in.number()), true, Reroll.NONE));
    }

    /** The latest link that is not a save. */
    private int lastToSucceed() {
        return IntStream.rangeClosed(0, last())
                .filter(link -> link == 0 || !later.get(link - 1).save())
                .max()
                .orElseThrow();
    }

    private int wounds(int at) {
        if (later.isEmpty() || later.get(0).save()) {
            throw new NotationError.Stop(NotationError.Fault.STRAY_DICE_WORD, at);
        }
        return 1;
    }

    private int firstSave(int at) {
        return IntStream.rangeClosed(1, last())
                .filter(link -> later.get(link - 1).save())
                .findFirst()
                .orElseThrow(() -> new NotationError.Stop(NotationError.Fault.STRAY_DICE_WORD, at));
    }
}
