package montjoy.bot.command.club;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import montjoy.bot.action.GameOptions;
import montjoy.bot.action.Permissions;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.competition.ClubRecord;
import montjoy.bot.competition.ClubSettings;
import montjoy.bot.input.HouseRuleText;
import montjoy.bot.input.Lookup;
import montjoy.bot.session.GameService;
import montjoy.engine.game.HouseRule;
import montjoy.engine.text.Names;

/** {@code /club settings}. */
public record ChangeClubSettings(GameService games) implements ClubCommand {
    private static final List<String> DEFAULTS = List.of("pace", "deadline", "joining");
    private static final String USUAL = "as-elsewhere";
    private static final int MOST_CHANNELS = 40;

    @Override
    public CommandSpec spec() {
        List<String> starters =
                Stream.of(ClubSettings.Starters.values()).map(Names::word).toList();
        return CommandSpec.of(
                        "club settings", "See the club's defaults for new games, or with Manage Server, change them")
                .with(GameOptions.named("house-rules", "pace", "deadline", "joining"))
                .with(List.of(
                        OptionSpec.oneOf("starting", "Who may start games in this server", starters),
                        OptionSpec.oneOf(
                                "starting-here",
                                "Who may in this channel and its threads",
                                Stream.concat(starters.stream(), Stream.of(USUAL))
                                        .toList()),
                        OptionSpec.flag("reset", "Forget all the club's settings first")));
    }

    @Override
    public boolean usesGame() {
        return false;
    }

    @Override
    public Reply run(Request request) {
        Caller caller = request.caller();
        if (request.options().isEmpty()) {
            return Reply.of(Message.privately(words(club(caller).settings())));
        }
        if (!Permissions.manages(caller)) {
            throw new BadInput("Only someone with Manage Server can change the club's settings.");
        }
        ClubRecord club = change(
                caller, it -> it.with(changed(request.flag("reset") ? ClubSettings.NONE : it.settings(), request)));
        return Reply.of(
                Message.publicly(caller.player().shown() + " changes the club's settings.\n" + words(club.settings())));
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        return HouseRuleText.suggest(request.text(option).orElse(""), switches());
    }

    private ClubSettings changed(ClubSettings old, Request request) {
        Map<String, String> defaults = new TreeMap<>(old.defaults());
        DEFAULTS.forEach(name -> request.text(name).ifPresent(it -> defaults.put(name, it)));
        GameOptions.deadline(request).filter(Duration::isZero).ifPresent(none -> defaults.remove("deadline"));
        Map<String, String> houseRules = new TreeMap<>(old.houseRules());
        houseRules.putAll(HouseRuleText.read(request.text("house-rules").orElse(""), switches()));
        Lookup<ClubSettings.Starters> starters =
                Lookup.of("choice", List.of(ClubSettings.Starters.values()), Names::word);
        Map<String, ClubSettings.Starters> channels = new TreeMap<>(old.channels());
        request.text("starting-here")
                .ifPresent(it -> channels.compute(
                        request.caller().channel().text(),
                        (channel, was) -> it.equals(USUAL) ? null : starters.find(it)));
        if (channels.size() > MOST_CHANNELS) {
            throw new BadInput("At most " + MOST_CHANNELS + " channels can have a rule of their own.");
        }
        return new ClubSettings(
                defaults,
                houseRules,
                request.text("starting").map(starters::find).orElse(old.starting()),
                channels);
    }

    private List<HouseRule> switches() {
        return games.catalog().configured().stream()
                .flatMap(it -> it.switches().stream())
                .toList();
    }

    private static String words(ClubSettings settings) {
        List<String> defaults = Stream.concat(
                        settings.defaults().entrySet().stream(), settings.houseRules().entrySet().stream())
                .map(it -> Markup.escape(it.getKey() + ": " + it.getValue()))
                .toList();
        return "**New games** "
                + (defaults.isEmpty() ? "have the usual settings." : "start with " + String.join(", ", defaults) + ".")
                + "\n**Who may start them:** " + words(settings.starting())
                + settings.channels().entrySet().stream()
                        .map(it -> "; in " + new ChannelId(it.getKey()).mention() + ", " + words(it.getValue()))
                        .collect(joining())
                + ".";
    }

    private static String words(ClubSettings.Starters starters) {
        return starters == ClubSettings.Starters.MANAGERS ? "those with Manage Server" : Names.word(starters);
    }
}
