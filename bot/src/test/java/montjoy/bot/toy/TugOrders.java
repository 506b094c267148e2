package montjoy.bot.toy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.narrate.GeneralRefusalText;
import montjoy.bot.ruleset.OrderAdapter;
import montjoy.bot.ruleset.OrderCodec;
import montjoy.bot.ruleset.OrderResult;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.ComputerPlayer;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GeneralRefusal;
import montjoy.engine.game.NotYours;
import montjoy.engine.game.Transition;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.outcome.Refusal;
import montjoy.engine.text.Names;

record TugOrders(Tug game) implements OrderAdapter<Tug, TugOrder> {
    private static final Pattern TYPED = Pattern.compile("(?:([a-z]\\d+) )?(pull|heave|auto|lean|bet (?:on )?([1-6]))");

    @Override
    public TugRules rules() {
        return TugRules.RULES;
    }

    @Override
    public TugCodec codec() {
        return new TugCodec(game);
    }

    @Override
    public Optional<ComputerPlayer<Tug, TugOrder>> computer() {
        return Optional.of(new TugComputer());
    }

    @Override
    public OrderResult typed(List<String> lines, Actor actor, Dice dice) {
        Transition<Tug> progress = Transition.at(game);
        List<OrderResult.Rejection> rejections = new ArrayList<>();
        for (String line : lines) {
            Tug now = progress.state();
            try {
                Outcome<Transition<Tug>> outcome = rules().apply(now, actor, List.of(parse(now, line, actor)), dice);
                outcome.refusal().ifPresent(why -> rejections.add(OrderResult.Rejection.of(line, why, reason(why))));
                progress = outcome.accepted().map(progress::and).orElse(progress);
            } catch (BadInput bad) {
                rejections.add(OrderResult.Rejection.of(line, bad));
            }
        }
        return OrderResult.of(progress, rejections);
    }

    @Override
    public boolean addressed(String line, Set<FigureId> theirs) {
        return line.matches("(?i)[a-z]\\d+ .*");
    }

    @Override
    public List<Choice> suggest(String typed, Set<FigureId> theirs) {
        return Choice.matching(typed, Stream.of("pull", "lean", "bet on 6").map(Choice::of));
    }

    @Override
    public String reason(Refusal why) {
        if (why instanceof TugRules.OutOfTurn wait) {
            return "It is " + wait.up() + "'s go.";
        }
        return why instanceof NotYours other
                ? other.figure() + " is not yours."
                : GeneralRefusalText.reason((GeneralRefusal) why);
    }

    /** An order that names nobody is for the figure whose go it is, or failing that, for the player's first. */
    private static TugOrder parse(Tug now, String line, Actor actor) {
        Matcher words = TYPED.matcher(Names.fold(line));
        if (!words.matches()) {
            throw new BadInput("Say `pull`, `lean` or `bet on 6`.");
        }
        FigureId usual = actor.figures().contains(now.puller())
                ? now.puller()
                : actor.figures().stream().findFirst().orElse(now.puller());
        FigureId figure = words.group(1) == null ? usual : OrderCodec.figure(now, words.group(1));
        if (words.group(3) != null) {
            return new TugOrder.Bet(figure, Integer.parseInt(words.group(3)));
        }
        return words.group(2).equals("lean") ? new TugOrder.Lean(figure) : new TugOrder.Pull(figure);
    }
}
