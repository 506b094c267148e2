package montjoy.bot.medieval.reading;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.Words;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Term;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.play.Group;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.OrderTarget;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** Reads one sentence of a line, once for each group that it is for. */
final class SentenceReading {
    private final SheetView view;
    private final SheetSentences.Sentence sentence;
    private final Phrase<BattleName> phrase;
    private final SubjectReading subjects;

    SentenceReading(SheetView view, Phrase<BattleName> line, SheetSentences.Sentence sentence) {
        this.view = view;
        this.sentence = sentence;
        phrase = line.part(
                sentence.clauses().stream().flatMap(it -> it.terms().stream()).toList());
        subjects = new SubjectReading(view, line);
    }

    /** Adds to {@code orders}, and to what might be {@code alsoMeant}. {@code named} are the groups that the line names as subjects. */
    void read(
            Set<BattleName.Troops> named, Antecedents earlier, List<BattleOrder> orders, List<BattleOrder> alsoMeant) {
        List<SubjectReading.Party> parties =
                sentence.subjects().isEmpty() ? unnamed() : subjects.parties(sentence.subjects(), named);
        if (parties.isEmpty()) {
            throw new BadInput("That leaves none of your groups.");
        }
        boolean splits = phrase.take(BattleCue.DETACH);
        String newName = splits
                ? phrase.find(Common.AS)
                        .map(phrase::takeText)
                        .map(GroupNames::checked)
                        .orElse(null)
                : null;
        if (splits) {
            parties = List.of(toSplit(parties));
        }
        Inches slowest = parties.stream()
                .map(it -> view.game
                        .battle()
                        .terms()
                        .move(view.names.onSheet(it.group()).get(0)))
                .min(Comparator.naturalOrder())
                .orElseThrow();
        Phrase<BattleName> rest = phrase.part(phrase.terms());

        for (SubjectReading.Party party : parties) {
            rest.restore();
            Addressee to = addressee(party, newName, orders).after(earlier);
            if (!(splits && rest.spent()) && !joins(to, orders)) {
                GroupReading reading = new GroupReading(to, rest, sentence.clauses());
                if (reading.saysOnlyAttack() && !view.deploying()) {
                    AttackReading.attack(new GroupOrder.Charge(OrderTarget.NEAREST, ChargeSide.FRONT, false))
                            .forEach(order -> alsoMeant.add(
                                    new BattleOrder.Give(to.side(), to.group().name(), order)));
                }
                List<GroupOrder> given =
                        subjects.standing(party.group()).isEmpty() ? absent(rest) : reading.orders(slowest);
                // An order to several to shoot passes over those who cannot.
                boolean others = parties.stream().anyMatch(it -> new Addressee(view, it.group(), to.group()).shoots());
                given.stream()
                        .filter(it -> !(it instanceof GroupOrder.Fire) || to.shoots() || !others)
                        .forEach(order -> orders.add(
                                new BattleOrder.Give(to.side(), to.group().name(), order)));
            }
        }
    }

    /** The rules will say why a group that is not on the table takes no orders. */
    private static List<GroupOrder> absent(Phrase<BattleName> rest) {
        rest.takeAll();
        return List.of(GroupOrder.Move.HOLD);
    }

    /** With no subject, it is for the only group that it could be for. Otherwise that is a guess. */
    private List<SubjectReading.Party> unnamed() {
        if (phrase.spent()) {
            throw new BadInput(
                    "Orders read like `longbows shoot knights` or `knights advance 6`; `/help topic:battle orders` has more.");
        }
        Optional<BattleName.Troops> theirs = phrase.terms().stream()
                .filter(it -> !it.slight())
                .limit(1)
                .filter(it -> phrase.next(it, next -> BattleCue.topic(next).isPresent())
                        .isPresent())
                .flatMap(it -> it.best(BattleName.Troops.class, any -> true).stream())
                .findFirst();
        if (theirs.isPresent()) {
            throw new BadInput("You do not command " + Markup.escape(view.names.shown(theirs.get())) + ". Yours are "
                    + Words.and(view.commanded().stream()
                            .map(it -> Markup.escape(it.group()))
                            .toList()) + ".");
        }
        boolean shoots = phrase.has(BattleCue.SHOOT, BattleCue.HOLD_FIRE, BattleCue.CONCENTRATE);
        List<SubjectReading.Party> all = view.commanded().stream()
                .filter(it -> !shoots || new Addressee(view, it, view.group(it)).shoots())
                .map(it -> new SubjectReading.Party(it, List.of()))
                .toList();
        return all.size() < 2
                ? all
                : phrase.pick(
                        Stream.concat(Stream.of(all), all.stream().map(List::of))
                                .toList(),
                        "Say which group that is for.");
    }

    /** A group that is split with no count is split in two. */
    private SubjectReading.Party toSplit(List<SubjectReading.Party> parties) {
        SubjectReading.Party party = parties.get(0);
        if (parties.size() > 1) {
            throw new BadInput("Detach some of one group, as in `detach 4 pikes as Guard`.");
        }
        if (!party.some().isEmpty()) {
            return party;
        }
        int size = subjects.standing(party.group()).size();
        boolean halves = phrase.take(Common.HALF);
        for (Term<BattleName> number : phrase.numbers()) {
            if (number.number().value() == 2 || (halves && number.number().value() == size / 2.0)) {
                halves = true;
                phrase.take(number);
            }
        }
        if (!halves) {
            phrase.doubt("How many should be detached?");
        }
        return new SubjectReading.Party(party.group(), subjects.last(party.group(), Math.max(1, size / 2)));
    }

    /** Part of a group that is given an order becomes a group of its own. */
    private Addressee addressee(SubjectReading.Party party, @Nullable String newName, List<BattleOrder> orders) {
        BattleName.Troops whole = party.group();
        Group group = view.group(whole);
        if (party.some().isEmpty()) {
            return new Addressee(view, whole, group);
        }
        BattleName.Troops man =
                new BattleName.Troops(whole.side(), whole.group(), party.some().get(0));
        Stream<String> taken = Stream.concat(
                view.game.sheet(whole.side()).groups().stream().map(Group::name),
                orders.stream()
                        .flatMap(it ->
                                it instanceof BattleOrder.Detach detach ? Stream.of(detach.name()) : Stream.empty()));
        String name = newName != null
                ? newName
                : party.some().size() == 1 ? view.names.shown(man) : Names.another(whole.group(), taken.toList());
        orders.add(new BattleOrder.Detach(whole.side(), whole.group(), party.some(), name));
        return new Addressee(
                view, party.some().size() == 1 ? man : whole, new Group(name, party.some(), group.orders(), List.of()));
    }

    /** Groups of the same troops become one. Any other can only stay with its friend. */
    private boolean joins(Addressee to, List<BattleOrder> orders) {
        Optional<Term<BattleName>> term = phrase.names().stream()
                .filter(it -> phrase.has(BattleCue.JOIN) && !to.friends(it).isEmpty())
                .findFirst();
        if (term.isEmpty()) {
            return false;
        }
        BattleName.Troops host = to.takeFriend(phrase, term.get());
        Soldier theirs = view.names.onSheet(host).get(0);
        if (to.sample().personality()
                && to.group().figures().size() == 1
                && !(theirs.troop().equals(to.sample().troop())
                        && theirs.mounted() == to.sample().mounted())) {
            phrase.part(List.of(term.get())).restore();
            return false;
        }
        phrase.take(BattleCue.JOIN, BattleCue.GO, BattleCue.BACK);
        return orders.add(new BattleOrder.Merge(to.side(), to.group().name(), host.group()));
    }
}
