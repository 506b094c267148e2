package montjoy.bot.medieval.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import montjoy.bot.chat.BadInput;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Term;
import montjoy.engine.geometry.Compass;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.OrderTarget;

/** Reads the shape that a group is to take, and the way that it is to face. */
record ShapeReading(Addressee to) {
    private static final int STEP = 45;

    /** From anywhere in the sentence. "Line" before a place is left for the move. */
    static List<GroupOrder> shapes(Phrase<BattleName> sentence) {
        List<GroupOrder> shapes = new ArrayList<>();
        sentence.find(BattleCue.WIDE)
                .flatMap(wide -> sentence.takeCount(wide).filter(it -> sentence.take(BattleCue.WIDE)))
                .or(() -> sentence.find(BattleCue.FRONTAGE)
                        .flatMap(word -> sentence.next(word, Term::isNumber)
                                .map(sentence::takeWhole)
                                .or(() -> sentence.takeCount(word))))
                .ifPresent(files ->
                        shapes.add(new GroupOrder.Frontage(positive(files, "A frontage is at least one figure."))));
        if (!shapes.isEmpty()) {
            sentence.take(BattleCue.FRONTAGE, BattleCue.COLUMN);
        }
        sentence.find(BattleCue.RANKS)
                .map(sentence::take)
                .map(ranks -> sentence.takeCount(ranks).orElse(2))
                .ifPresent(ranks ->
                        shapes.add(new GroupOrder.Form(positive(ranks, "A formation has at least one rank."))));
        boolean line = sentence.where(it -> it.is(BattleCue.LINE)
                        && sentence.next(
                                        it,
                                        next -> (next.isNumber()
                                                        && next.number().pair() != null)
                                                || (next.is(Common.LEFT, Common.RIGHT)
                                                        && sentence.next(next, ShapeReading::isPlace)
                                                                .isPresent())
                                                || isPlace(next))
                                .isEmpty())
                .take(BattleCue.LINE);
        if (shapes.isEmpty() && (line || sentence.take(BattleCue.COLUMN))) {
            shapes.add(line ? GroupOrder.Form.LINE : GroupOrder.Form.COLUMN);
        }
        if (line && sentence.numbers().isEmpty()) {
            // "Line the knights up" is no move.
            sentence.take(BattleCue.UP);
        }
        if (sentence.take(BattleCue.REFORM) && shapes.isEmpty()) {
            shapes.add(new GroupOrder.Reform());
        }
        return shapes;
    }

    /** Left and right are a quarter turn, or for a wheel an eighth, unless they say how far. */
    Optional<GroupOrder.Face> face(Phrase<BattleName> phrase) {
        boolean wheels = phrase.take(BattleCue.WHEEL);
        if (!phrase.take(BattleCue.FACE) && !wheels) {
            return Optional.empty();
        }
        Optional<GroupOrder.Face> named = to.takeFoe(phrase)
                .map(GroupOrder.Face::at)
                .or(() -> to.takePlace(phrase, false)
                        .map(it ->
                                GroupOrder.Face.to(Compass.nearest(to.centre().bearingTo(it.centre())))))
                .or(() -> phrase.takeOne(Compass.class).map(GroupOrder.Face::to));
        boolean turns = phrase.has(Common.LEFT, Common.RIGHT);
        named.ifPresent(it -> phrase.take(BattleCue.ABOUT));
        GroupOrder.Face face = named.orElseGet(() -> !turns && phrase.take(Common.ENEMY, Common.THEM)
                ? (wheels ? GroupOrder.Face.at(OrderTarget.NEAREST) : GroupOrder.Face.AS_NEEDED)
                : to.view().menu(to.side()).turned(to.group(), degrees(phrase, wheels ? STEP : 2 * STEP)));
        return Optional.of(wheels ? face.wheeling() : face);
    }

    private static int degrees(Phrase<BattleName> phrase, int usual) {
        Optional<GroupOrder.Hand> said = SheetView.takeHand(phrase);
        boolean about = phrase.take(BattleCue.ABOUT);
        if (said.isEmpty() && phrase.take(BattleCue.FRONT, BattleCue.REAR)) {
            phrase.doubt("Which way should they face?");
            return 0;
        }
        int degrees = phrase.numbers().stream()
                .filter(it -> it.number().whole())
                .findFirst()
                .map(phrase::takeWhole)
                .orElse(about && said.isEmpty() ? 180 : usual);
        if (degrees % STEP != 0) {
            phrase.doubt("Groups turn in steps of 45 degrees.");
        }
        GroupOrder.Hand hand = said.orElseGet(() -> degrees == 180
                ? GroupOrder.Hand.RIGHT
                : phrase.pick(List.of(GroupOrder.Hand.values()), "Which way should they turn?"));
        return Math.max(STEP, degrees) * (hand == GroupOrder.Hand.LEFT ? -1 : 1);
    }

    private static boolean isPlace(Term<BattleName> term) {
        return !term.all(BattleName.Place.class, it -> true).isEmpty();
    }

    private static int positive(int count, String otherwise) {
        if (count == 0) {
            throw new BadInput(otherwise);
        }
        return count;
    }
}
