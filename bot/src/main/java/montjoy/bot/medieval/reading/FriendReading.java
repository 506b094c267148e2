package montjoy.bot.medieval.reading;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.NameIndex;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Term;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.OrderTarget;

/** Reads a move that is about another group of the same side. */
record FriendReading(Addressee to, Phrase<BattleName> phrase) {
    /** It is empty if the phrase names no friend, or means the enemy of the same name. */
    Optional<List<GroupOrder>> orders() {
        return friend().map(term -> {
                    BattleName.Troops friend = to.takeFriend(phrase, term);
                    if (to.troops().figure() != null
                            && to.view().group(to.troops()).name().equals(friend.group())
                            && phrase.has(Common.WITH, BattleCue.LEAD, BattleCue.JOIN)) {
                        throw new BadInput("He is one of that group already, and goes where they go.");
                    }
                    return friend;
                })
                .or(this::spokenOf)
                .map(friend -> {
                    List<GroupOrder> orders = about(friend);
                    phrase.take(BattleCue.HOLD, BattleCue.ADVANCE, BattleCue.BACK);
                    return orders;
                });
    }

    /** The friend in "longbows hold, spears behind them" or "spears on their right". */
    private Optional<BattleName.Troops> spokenOf() {
        List<BattleName.Troops> friends = to.earlier().friends().stream()
                .filter(it -> it.side().equals(to.side())
                        && !it.group().equals(to.group().name()))
                .toList();
        boolean them = phrase.has(Common.THEM)
                && phrase.has(
                        BattleCue.BEHIND,
                        BattleCue.BESIDE,
                        BattleCue.BEFORE,
                        BattleCue.FOLLOW,
                        BattleCue.GUARD,
                        BattleCue.HELP,
                        BattleCue.PACE,
                        Common.WITH);
        boolean theirHand = phrase.has(Common.THEIRS)
                && phrase.has(Common.AT)
                && phrase.has(Common.LEFT, Common.RIGHT)
                && phrase.numbers().isEmpty();
        if (friends.isEmpty()
                || !phrase.names().isEmpty()
                || phrase.has(Common.ENEMY, Common.NEAREST)
                || !(them || theirHand)) {
            return Optional.empty();
        }
        List<Optional<BattleName.Troops>> meant = Stream.concat(
                        friends.stream().map(Optional::of),
                        to.earlier().othersNamed() ? Stream.of(Optional.<BattleName.Troops>empty()) : Stream.empty())
                .toList();
        return meant.size() == 1 ? meant.get(0) : phrase.pick(meant, "Whom do you mean by “them”?");
    }

    /** The first term that names a friend. */
    Optional<Term<BattleName>> friend() {
        return phrase.names().stream()
                .filter(it -> !to.friends(it).isEmpty())
                .findFirst()
                .filter(term -> {
                    List<BattleName.Troops> foes = to.foes(phrase, term);
                    NameIndex.Fit fit = term.fit(to.friends(term).get(0));
                    if (term.best(BattleName.Place.class, it -> term.fit(it).compareTo(fit) < 0)
                                    .size()
                            > 0) {
                        return false;
                    }
                    if (foes.isEmpty()
                            || phrase.has(
                                    BattleCue.GUARD, BattleCue.HELP, BattleCue.PACE, BattleCue.JOIN, BattleCue.LEAD)
                            || (phrase.has(Common.WITH) && !phrase.has(BattleCue.CLOSE))) {
                        return true;
                    }
                    boolean hostile = phrase.has(
                                    BattleCue.CLOSE,
                                    BattleCue.FLANK,
                                    BattleCue.REAR,
                                    BattleCue.AWAY,
                                    BattleCue.RANGE,
                                    Common.VERSUS)
                            || phrase.follows(term, Common.FROM, Common.THEIRS)
                            || (phrase.follows(term, Common.AT) && !phrase.has(BattleCue.GO));
                    int better = fit.compareTo(term.fit(foes.get(0)));
                    boolean either = better == 0
                            && !hostile
                            && phrase.has(BattleCue.SNEAK, BattleCue.ADVANCE)
                            && !phrase.has(BattleCue.BEHIND, BattleCue.BESIDE);
                    return either
                            ? phrase.pick(
                                    phrase.has(BattleCue.SNEAK) ? List.of(true, false) : List.of(false, true),
                                    phrase.quote(term) + " could be yours or the enemy's.")
                            : !hostile && better <= 0;
                });
    }

    private List<GroupOrder> about(BattleName.Troops friend) {
        String name = friend.group();
        if (phrase.take(BattleCue.HELP)) {
            List<OrderTarget> theirFoes =
                    to.view().menu(to.side()).foes(to.view().group(friend));
            List<GroupOrder> attack = AttackReading.attack(new GroupOrder.Charge(
                    theirFoes.isEmpty() ? OrderTarget.NEAREST : theirFoes.get(0), ChargeSide.FRONT, false));
            List<GroupOrder> beside = List.of(GroupOrder.Move.beside(name, null));
            boolean fighting = to.view().menu(to.side()).fighting(to.view().group(friend)) > 0;
            return phrase.pick(
                    List.of(
                            fighting ? attack : beside,
                            fighting ? beside : attack,
                            List.of(GroupOrder.Move.with(GroupOrder.Move.Kind.GUARD, name))),
                    "How should they help?");
        }
        Optional<GroupOrder.Hand> hand = SheetView.takeHand(phrase);
        if (phrase.take(BattleCue.FLANK, BattleCue.BESIDE) || hand.isPresent()) {
            phrase.take(BattleCue.PACE);
            boolean outer = phrase.take(BattleCue.GUARD);
            return List.of(GroupOrder.Move.beside(name, hand.orElse(outer ? outerFlank(friend) : null)));
        }
        return List.of(GroupOrder.Move.with(kind(), name));
    }

    private GroupOrder.Move.Kind kind() {
        if (phrase.take(BattleCue.PACE)) {
            return GroupOrder.Move.Kind.PACE;
        }
        if (phrase.take(BattleCue.BEHIND, BattleCue.SNEAK, BattleCue.REAR)) {
            phrase.take(BattleCue.FOLLOW, BattleCue.COVER);
            return GroupOrder.Move.Kind.BEHIND;
        }
        if (phrase.take(BattleCue.GUARD, BattleCue.BEFORE)) {
            return GroupOrder.Move.Kind.GUARD;
        }
        if (phrase.take(BattleCue.FOLLOW)) {
            return GroupOrder.Move.Kind.FOLLOW;
        }
        if (phrase.take(BattleCue.WITHIN)) {
            phrase.takeDistance();
            return GroupOrder.Move.Kind.WITH;
        }
        if (phrase.take(BattleCue.LEAD, BattleCue.JOIN, Common.NEAR, Common.WITH, Common.BY)) {
            return GroupOrder.Move.Kind.WITH;
        }
        if (!phrase.has(BattleCue.GO, BattleCue.BACK, BattleCue.ADVANCE, Common.TO)) {
            phrase.doubt("What are they to do about them?");
        }
        return GroupOrder.Move.Kind.FOLLOW;
    }

    /** The one that is further from the middle of their army. */
    private GroupOrder.Hand outerFlank(BattleName.Troops friend) {
        Point middle = Point.mean(to.view().names.groupsOnSheets().stream()
                .filter(it -> it.side().equals(to.side()))
                .map(to.view()::centre)
                .toList());
        return middle.along(GroupOrder.Hand.RIGHT.of(to.forward()), to.view().centre(friend)) < 0
                ? GroupOrder.Hand.LEFT
                : GroupOrder.Hand.RIGHT;
    }
}
