package montjoy.bot.command.army;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import montjoy.bot.action.ArmyEditor;
import montjoy.bot.army.ArmyListReader;
import montjoy.bot.army.ListParseResult;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Form;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Upload;
import montjoy.bot.command.Command;

/** {@code /army import}: a file, a list, or with neither, a form to paste one into. */
public record ImportArmy(ArmyEditor armies) implements Command {
    /** The start of a side's name finds it, and this much fits the form's id. */
    private static final int ENOUGH_OF_A_SIDE = 90;

    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "army import",
                "Replace your army with a list or a file; with neither, paste one in",
                OptionSpec.file("file", "A .txt, .csv, .tsv, .xlsx or .json file", Upload.MEBIBYTE),
                OptionSpec.text("list", "Entries split by semicolons", 6000),
                ArmyEditor.SIDE);
    }

    @Override
    public Optional<Form> form(Request request) {
        return request.file("file").isPresent() || request.text("list").isPresent()
                ? Optional.empty()
                : Optional.of(new Form(
                        ControlId.of(
                                ControlVerbs.IMPORT,
                                Markup.cut(request.text("side").orElse(""), ENOUGH_OF_A_SIDE)),
                        "Your army",
                        "One entry to a line, or spreadsheet cells",
                        "12 longbows\n4 mounted knights (general)\nAthos, superb"));
    }

    @Override
    public Reply run(Request request) {
        Optional<Upload> file = request.file("file");
        if (file.isPresent() && request.text("list").isPresent()) {
            throw new BadInput("Give a `file` or a `list`, not both.");
        }
        ArmyEditor.Own own = armies.own(request);
        ArmyListReader reader = new ArmyListReader(own.forces());
        return muster(
                own,
                file.map(it -> reader.file(it.bytes()))
                        .orElseGet(() -> reader.text(request.options().getOrDefault("list", ""))));
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(ControlVerbs.IMPORT, (press, id) -> {
            String pasted = requireNonNullElse(press.value(), "");
            try {
                ArmyEditor.Own own =
                        armies.own(press.caller(), Optional.of(id.argument()).filter(side -> !side.isEmpty()));
                return muster(own, new ArmyListReader(own.forces()).text(pasted));
            } catch (BadInput bad) {
                // The form has closed, and taken the text with it.
                return Reply.of(Message.privately(bad.why())
                                .attaching(List.of(Attachment.text("list.txt", pasted, "What you pasted"))))
                        .refused();
            }
        });
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        return armies.sides(request);
    }

    private Reply muster(ArmyEditor.Own own, ListParseResult reading) {
        return armies.replace(
                own, reading.squads(), ("imports an army. " + reading.passedOver()).strip() + reading.readAs());
    }
}
