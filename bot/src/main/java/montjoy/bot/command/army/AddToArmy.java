package montjoy.bot.command.army;

import java.util.List;
import montjoy.bot.action.ArmyEditor;
import montjoy.bot.army.ArmyListReader;
import montjoy.bot.army.ListParseResult;
import montjoy.bot.army.RawEntry;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;

/** {@code /army add}. */
public record AddToArmy(ArmyEditor armies) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "army add",
                "Add your own figures, before the start",
                OptionSpec.text(
                                "figures",
                                "Such as: 12 longbows; 4 mounted knights (general). Or: Athos, superb; 5 guards, good",
                                2000)
                        .needed(),
                OptionSpec.text("name", "Medieval: the group's name", 30),
                OptionSpec.text("general", "Medieval: the name of your general, who is one of this group", 40),
                OptionSpec.text("personalities", "Medieval: the names of any other heroes in this group", 200),
                OptionSpec.text("skill", "Sword Play: a number from -1 to 4, or a level's name", 30),
                ArmyEditor.SIDE);
    }

    @Override
    public Reply run(Request request) {
        ArmyEditor.Own own = armies.own(request);
        ListParseResult added = new ArmyListReader(own.forces())
                .entries(
                        request.text("figures").orElse(""),
                        rawEntry -> rawEntry.with(
                                        RawEntry.Part.NAME, request.text("name").orElse(""))
                                .with(
                                        RawEntry.Part.GENERAL,
                                        request.text("general").orElse(""))
                                .with(
                                        RawEntry.Part.PERSONALITIES,
                                        request.text("personalities").orElse(""))
                                .with(RawEntry.Part.SKILL, request.text("skill").orElse("")));
        return armies.add(own, added.squads(), added.readAs());
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        return armies.sides(request);
    }
}
