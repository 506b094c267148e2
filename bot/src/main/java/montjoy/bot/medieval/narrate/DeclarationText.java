package montjoy.bot.medieval.narrate;

import montjoy.bot.narrate.Words;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.FigureRef;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.text.Names;

/** What is said on the players' own table, in words. */
public record DeclarationText(BattleWords words) {
    public static String phase(Step step) {
        return switch (step) {
            case DEPLOY -> "set up";
            case REACT -> "countercharge";
            case ROUT, RALLY -> "rout";
            case MOVE, SHOOT, CHARGE, FIGHT, BACK_OFF, GREED -> Names.word(step).replace('-', ' ');
        };
    }

    /** As it is told, and as it can be typed. */
    public static String verb(DeclarationKind call, boolean plural) {
        String forms = switch (call) {
            case SHOOT -> "shoot{s}";
            case CAUGHT -> "{are} caught in the burst";
            case CHARGE -> "charge{s}";
            case FALL_SHORT -> "fall{s} short";
            case COUNTER -> "countercharge{s}";
            case FIGHT -> "fight{s}";
            case PARRY -> plural ? "parry" : "parries";
            case BLOCKED -> "{are} blocked";
            case ROUT -> "test{s} for rout";
            case RALLY -> "test{s} to rally";
            case GREED -> "test{s} for greed";
            case LOOT -> "reach{es} the loot";
            case GIVE_UP -> "give{s} up the loot";
            case FLEE -> "{are} off the table";
            case DELIVER -> "{are} home with the loot";
            case EXIT -> "march{es} off";
            case OCCUPY -> "{are} at the objective";
            case KILLED -> "{are} dead";
            case PART -> "{are} clear of the enemy";
            case SPLIT -> "split{s} off";
            case JOIN -> "join{s}";
        };
        return forms.replace("{are}", plural ? "are" : "is").replaceAll("\\{(e?s)}", plural ? "" : "$1");
    }

    /** For a menu. */
    public static String prompt(DeclarationKind call) {
        return "Who " + verb(call, false) + "?";
    }

    String sentence(BattleEvent.Declared event) {
        FigureRef first = event.who().get(0);
        if (event.call() == DeclarationKind.JOIN) {
            return Words.capital(words.theGroup(first)) + " form one unit with "
                    + words.theGroup(event.at().get(0)) + ".";
        }
        String rest = event.at().isEmpty()
                ? ""
                : event.call() == DeclarationKind.SPLIT
                        ? " as " + words.group(event.at().get(0))
                        : " " + words.counts(event.at());
        return words.counts(event.who()) + " " + verb(event.call(), event.who().size() > 1) + rest + ".";
    }
}
