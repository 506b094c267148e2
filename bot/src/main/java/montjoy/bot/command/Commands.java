package montjoy.bot.command;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Form;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Outbox;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Responder;
import montjoy.bot.play.ChannelQueue;
import montjoy.bot.play.DamagedSave;
import montjoy.bot.play.FailedSave;
import montjoy.bot.play.Games;
import montjoy.bot.quick.Adjudication;
import montjoy.bot.rulebook.Library;
import montjoy.bot.rulebook.Verbs;
import montjoy.engine.dice.Dice;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends each request to its command, on the right thread, and turns every failure into a reply. */
public final class Commands implements Responder {
    private static final Logger LOG = LoggerFactory.getLogger(Commands.class);

    /** After an outage, timers catch up at this many a round. */
    private static final int TIMERS_AT_ONCE = 10;

    private final Map<String, Command> byPath = new LinkedHashMap<>();
    private final Map<String, Command> byVerb = new HashMap<>();
    private final Executor workers;
    private final ChannelQueue queue;
    private final Games games;

    /** {@code dice} serves rolls outside any game. */
    public Commands(Games games, Library library, Dice dice, Executor workers) {
        this.workers = workers;
        this.games = games;
        queue = new ChannelQueue(workers);
        Quartermaster quartermaster = new Quartermaster(games, library);
        List<Command> commands = new ArrayList<>(List.of(
                new NewGame(games, library),
                new JoinGame(games),
                new SeatComputer(games),
                new Learn(games, library),
                new LeaveGame(games),
                new StartGame(games),
                new ShowStatus(games),
                new ShowLog(games),
                new Concede(games),
                new EndGame(games),
                new ChangeSettings(games, library),
                new AddToArmy(quartermaster),
                new RemoveFromArmy(quartermaster),
                new ShowArmy(quartermaster),
                new ImportArmy(quartermaster),
                new SuggestArmy(quartermaster),
                new SavedArmies(quartermaster, SavedArmies.Verb.SAVE),
                new SavedArmies(quartermaster, SavedArmies.Verb.LOAD),
                new SavedArmies(quartermaster, SavedArmies.Verb.DELETE),
                new CorrectFigure(games, false),
                new CorrectFigure(games, true),
                new HandOverSeat(games),
                new SkipPlayer(games),
                new MyGames(games),
                new MySettings(games, false),
                new MySettings(games, true),
                new MyStats(games),
                new Undo(games),
                new MoveGame(games, false),
                new MoveGame(games, true),
                new Verify(games),
                new ShowReport(games),
                new GiveOrders(games),
                new ShowMap(games),
                new Roll(dice, new Reveals()),
                new ShowRules(),
                new ShowHelp(),
                new OddsOfDice()));
        Adjudication.all(library.books())
                .forEach(adjudication -> commands.add(new Adjudicate(adjudication.spec(), library, dice)));
        for (Command command : commands) {
            byPath.put(command.spec().path(), command);
            command.controls().keySet().forEach(verb -> byVerb.put(verb, command));
        }
    }

    @Override
    public List<CommandSpec> commands() {
        return byPath.values().stream().map(Command::spec).toList();
    }

    @Override
    public CompletableFuture<Reply> answer(Request request) {
        Command command = byPath.get(request.command());
        if (command == null) {
            return unknown();
        }
        Optional<Form> form = command.form(request);
        if (form.isPresent()) {
            return CompletableFuture.completedFuture(Reply.asking(form.get()));
        }
        CompletableFuture<?>[] fetches = command.spec().options().stream()
                .flatMap(option -> request.file(option.name()).map(file -> file.fetch(option.most())).stream())
                .toArray(CompletableFuture<?>[]::new);
        return CompletableFuture.allOf(fetches)
                .thenCompose(fetched -> run(command, request.caller(), () -> command.run(request)))
                .exceptionally(failure -> explain(
                        requireNonNullElse(failure.getCause(), failure),
                        request.caller().channel()));
    }

    @Override
    public CompletableFuture<Reply> answer(Press press) {
        ControlId id = ControlId.parse(press.controlId()).orElse(ControlId.of("", ""));
        if (id.verb().equals(Verbs.TYPE)) {
            // A form can only be the first response, so it must not wait behind anything.
            return CompletableFuture.completedFuture(GiveOrders.form(id));
        }
        Command command = byVerb.get(id.verb());
        return command == null
                ? unknown()
                : run(
                        command,
                        press.caller(),
                        () -> requireNonNull(command.controls().get(id.verb())).apply(press, id));
    }

    @Override
    public CompletableFuture<List<Choice>> complete(Request request, String option) {
        return CompletableFuture.supplyAsync(
                        () -> Choice.fitting(
                                requireNonNull(byPath.get(request.command())).complete(request, option)),
                        workers)
                .exceptionally(failure -> {
                    LOG.warn(
                            "No suggestions for /{} in channel {}: {}",
                            request.command(),
                            request.caller().channel(),
                            failure.toString());
                    return List.of();
                });
    }

    @Override
    public CompletableFuture<Void> tick(Outbox outbox) {
        return CompletableFuture.allOf(games.store().alarms().due(games.now(), TIMERS_AT_ONCE).stream()
                .map(channel -> queue.submit(channel, () -> new Timekeeper(games).fire(channel))
                        .thenCompose(messages -> outbox.post(channel, messages))
                        .thenCompose(fault -> queue.submit(channel, () -> {
                            fault.ifPresent(it -> new Timekeeper(games).undelivered(channel, it));
                            return fault;
                        })))
                .toArray(CompletableFuture<?>[]::new));
    }

    @Override
    public CompletableFuture<List<Message>> tick(ChannelId channel) {
        return queue.submit(
                channel,
                () -> games.store().alarms().due(games.now(), Integer.MAX_VALUE).contains(channel)
                        ? new Timekeeper(games).fire(channel)
                        : List.of());
    }

    private CompletableFuture<Reply> run(Command command, Caller caller, Supplier<Reply> work) {
        CompletableFuture<Reply> reply = command.usesGame()
                ? queue.submit(caller.channel(), work)
                : CompletableFuture.supplyAsync(work, workers);
        return reply.exceptionally(
                        failure -> explain(requireNonNullElse(failure.getCause(), failure), caller.channel()))
                .thenApply(answer -> games.store()
                        .alarms()
                        .takeNotice(caller.channel())
                        .map(notice -> answer.and(Message.privately(notice)))
                        .orElse(answer))
                .thenApply(Reply::fitted);
    }

    private static Reply explain(Throwable failure, ChannelId channel) {
        if (failure instanceof BadInput bad) {
            return Reply.refusal(bad.why());
        }
        if (failure instanceof DamagedSave damage) {
            LOG.error("The save of channel {} cannot be read, and is kept as it is: {}", channel, damage.getMessage());
            String remedy = damage.replaceable() ? " `/game new` sets it aside, still whole, and begins another." : "";
            return Reply.of(Message.publicly(
                            "This channel's saved game is damaged or cannot be read. The file has been kept, and the bot's log names it for whoever runs me."
                                    + remedy))
                    .refused();
        }
        if (failure instanceof FailedSave) {
            LOG.error(
                    "Could not save {} for channel {}: {}",
                    failure.getMessage(),
                    channel,
                    String.valueOf(failure.getCause()));
            return Reply.refusal(
                    "I could not save that, so it has not happened and the game is as it was. Try again; if it goes on, tell whoever runs me to check the disk.");
        }
        LOG.error("A request in channel {} failed", channel, failure);
        return Reply.refusal(
                "Something went wrong on my side, and it is in my log. `/game status` shows where any game stands.");
    }

    private static CompletableFuture<Reply> unknown() {
        return CompletableFuture.completedFuture(
                Reply.refusal("I do not know that command or button. `/help` lists what I can do."));
    }
}
