package montjoy.bot.medieval.orders;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.input.GeometryParser;
import montjoy.bot.input.RealDice;
import montjoy.bot.input.VerbMatch;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.owntable.OwnBattle;
import montjoy.engine.medieval.owntable.OwnBattleOrder;
import montjoy.engine.medieval.stated.Declaration;
import montjoy.engine.medieval.stated.FigureSelection;
import org.jspecify.annotations.Nullable;

/** Reads one typed declaration in a battle on the players' own table. */
record OwnBattleParser(OwnBattle game, Set<FigureId> mine) {
    private static final String SHORT = "(?:fails?|failed|f[ae]lls? short|short)";
    private static final List<Map.Entry<DeclarationKind, Pattern>> VERBS = List.of(
            VerbMatch.verb(DeclarationKind.SHOOT, "(?:shoots?|fires?|looses?)(?: (?:at|on)(?! \\d+$))?(?: (.+))?"),
            VerbMatch.verb(
                    DeclarationKind.FALL_SHORT,
                    "(?:charges? )?" + SHORT + "(?:(?: the| their| his| to)? charge)?(?:(?: of| on| at)? (.+))?"),
            VerbMatch.verb(DeclarationKind.FALL_SHORT, "charges? (.+?),?(?: but| and)? " + SHORT),
            VerbMatch.verb(DeclarationKind.CHARGE, "charges?(?: (.+?))??(?:,? (?:made|home))?"),
            VerbMatch.verb(DeclarationKind.COUNTER, "(?:counter ?charges?|counters?|laps?(?: a?round)?)(?: .+)?"),
            VerbMatch.verb(DeclarationKind.FIGHT, "(?:fights?|attacks?|strikes?)(?: (.+))?"),
            VerbMatch.verb(DeclarationKind.PARRY, "parry|parries"),
            VerbMatch.verb(DeclarationKind.BLOCKED, "(?:are |is )?(?:blocked|cut off)|can(?:no)?t (?:back off|retire)"),
            VerbMatch.verb(
                    DeclarationKind.ROUT, "(?:tests? (?:for |against )?(?:rout|morale)|(?:rout|morale) test)(.*)"),
            VerbMatch.verb(DeclarationKind.RALLY, "(?:tests? (?:to |for )?rally|rally test|rally|rallies)(.*)"),
            VerbMatch.verb(
                    DeclarationKind.GREED,
                    "(?:tests? (?:for |against )?greed|greed test)(?:,?(?: for| at| near| over)? (?:the |a )?(.+))?"),
            VerbMatch.verb(DeclarationKind.DELIVER, "(?:are |is |gets? )?home(?: with (?:the )?loot)?"),
            VerbMatch.verb(DeclarationKind.EXIT, "(?:march(?:es)? off|exits?)(?: the table)?"),
            VerbMatch.verb(DeclarationKind.OCCUPY, "(?:(?:are |is )?at|holds?) the objective"),
            VerbMatch.verb(
                    DeclarationKind.LOOT,
                    "(?:are |is )?(?:loots?|looting)(?: (?:the )?(.+))?|reach(?:es)? (?:the )?loot(?: for (?:the )?(.+))?"),
            VerbMatch.verb(DeclarationKind.GIVE_UP, "gives? up(?: the loot)?"),
            VerbMatch.verb(
                    DeclarationKind.FLEE,
                    "(?:(?:are |is |runs? |flees? )?off|leaves?|left)(?: the)? table|flees?|fled"),
            VerbMatch.verb(
                    DeclarationKind.CAUGHT,
                    "(?:are |is )?(?:caught|(?:caught )?in(?: the| a)? burst)|tests? (?:for |against )?burst"),
            VerbMatch.verb(DeclarationKind.PART, "(?:are |is )?(?:clear(?: of the enemy)?|parted|not touching)"),
            VerbMatch.verb(DeclarationKind.SPLIT, "splits?(?: off)?(?: as .+)?"),
            VerbMatch.verb(DeclarationKind.JOIN, "(?:re)?joins? (.+)"));
    private static final Pattern SPLIT = Pattern.compile("^(?:split|detach) (.+?)( as .+)?$");
    private static final Pattern NEW_NAME = Pattern.compile("(?is).*?\\has\\h+(.+)");

    /** "3/8 longbows": three of the eight who can still act. */
    private static final Pattern OUT_OF = Pattern.compile("\\d{1,4}/(\\d{1,4}) .+");

    OwnBattleOrder read(RealDice order) {
        String text = SPLIT.matcher(GeometryParser.fold(order.order())).replaceFirst("$1 split$2");
        boolean next = text.matches("next(?: phase)?|done|ready|auto|stand ?by");
        if (next || text.matches("(?:end|next)(?: the| of)? turn")) {
            checkNoHits(order);
            return next ? OwnBattleOrder.MoveOn.NEXT_PHASE : OwnBattleOrder.MoveOn.END_TURN;
        }
        FigureSelectionParser parties = new FigureSelectionParser(game.battle());
        VerbMatch<DeclarationKind> said = VerbMatch.split(text, parties::knows, VERBS)
                .filter(it -> !it.subject().isEmpty())
                .orElseThrow(
                        () -> new BadInput(
                                "That is not a declaration that I know. They read like `8 longbows shoot 4 knights at 10 cover`, `4 knights fight 2 pikes flank` or `next`; `/help topic:own battle` has them all."));
        DeclarationKind call = said.verb();
        if (call != DeclarationKind.SHOOT && call != DeclarationKind.FIGHT) {
            checkNoHits(order);
        }
        FigureSelection who = parties.find(said.subject(), it -> mine.contains(it.id()));
        DeclarationFactsParser facts = DeclarationFactsParser.read(call, said.rest());
        Matcher named = NEW_NAME.matcher(order.order());
        String name = call == DeclarationKind.SPLIT && named.matches()
                ? GroupNames.checked(named.group(1))
                : call == DeclarationKind.GREED && !said.rest().isEmpty()
                        ? GroupNames.checked(said.rest())
                        : call == DeclarationKind.LOOT && !said.rest().isEmpty() ? said.rest() : null;
        Declaration declaration = new Declaration(
                call,
                who,
                other(parties, call, who, facts.rest()),
                facts.facts(),
                facts.range(),
                call == DeclarationKind.ROUT ? facts.deaths() : order.hits(),
                name);
        Matcher outOf = OUT_OF.matcher(said.subject());
        return new OwnBattleOrder.Declare(declaration, outOf.matches() ? Integer.valueOf(outOf.group(1)) : null);
    }

    private @Nullable FigureSelection other(
            FigureSelectionParser parties, DeclarationKind call, FigureSelection who, String typed) {
        if (typed.isEmpty() || call == DeclarationKind.GREED || call == DeclarationKind.LOOT) {
            return null;
        }
        if (call == DeclarationKind.ROUT || call == DeclarationKind.RALLY) {
            throw new BadInput(
                    "I do not know " + Markup.quote(typed) + ". A test takes `general`, and for rout, `2 deaths`.");
        }
        BattleWords words = new BattleWords(game.battle());
        Predicate<Soldier> friend =
                it -> it.side().equals(words.soldier(who.among().get(0)).side());
        FigureSelection other = parties.find(typed, call == DeclarationKind.JOIN ? friend : friend.negate());
        if (call != DeclarationKind.JOIN
                && friend.test(words.soldier(other.among().get(0)))) {
            throw new BadInput("They are on the same side.");
        }
        return other;
    }

    private static void checkNoHits(RealDice order) {
        if (order.hits() != null) {
            throw new BadInput(
                    "`hits` goes with shooting and fighting. Give other dice by their faces, as in `rolled 6 2 5`.");
        }
    }
}
