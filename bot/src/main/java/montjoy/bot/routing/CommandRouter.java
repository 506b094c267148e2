package montjoy.bot.routing;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import montjoy.bot.action.SavedRolls;
import montjoy.bot.announce.ResultRedelivery;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Form;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Outbox;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Responder;
import montjoy.bot.chat.ServerId;
import montjoy.bot.chat.Upload;
import montjoy.bot.command.Command;
import montjoy.bot.command.game.EndGame;
import montjoy.bot.command.me.ForgetMe;
import montjoy.bot.command.order.GiveOrders;
import montjoy.bot.hosting.Backlog;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.session.ChannelQueue;
import montjoy.bot.session.GameService;
import montjoy.engine.dice.Dice;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends each request to its command, on the right thread, and turns every failure into a reply. */
public final class CommandRouter implements Responder {
    private static final Logger LOG = LoggerFactory.getLogger(CommandRouter.class);

    /** A few seconds' work in all. A person's share of one channel leaves room for others there, and for them elsewhere. */
    private static final Backlog.Limits REQUESTS = new Backlog.Limits(100, 25, 25, 10);

    /** No channel's limit applies, or the others in it could keep its host from ending its game. */
    private static final Backlog.Limits ENDINGS = new Backlog.Limits(50, 50, 4, 2);

    /** In MiB. A file counts as the most that its option allows, from before it is fetched. */
    private static final Backlog.Limits UPLOADS = new Backlog.Limits(50, 20, 20, 20);

    /** How many threads one channel may have, where its requests need not run one at a time. */
    private static final int PER_CHANNEL = 4;

    private record Route(Command command, Lane lane, ChannelQueue suggestionQueue, Backlog suggestionBacklog) {}

    private final Map<String, Route> byPath = new LinkedHashMap<>();
    private final Map<String, Route> byVerb = new HashMap<>();
    private final Backlog gameBacklog = new Backlog(REQUESTS);
    private final Backlog uploads = new Backlog(UPLOADS);
    private final Lane rolling;
    private final Threads threads;
    private final GameService games;
    private final ResultRedelivery redelivery;
    private final ScheduledJobs jobs;
    private final ForgetMe forgetMe;

    /** {@code dice} serves rolls outside any game. */
    public CommandRouter(GameService games, Catalog catalog, Dice dice, Threads threads) {
        this.threads = threads;
        this.games = games;
        ChannelQueue queue = new ChannelQueue(threads.games());
        redelivery = new ResultRedelivery(games, threads.receipts());
        jobs = new ScheduledJobs(games, queue, redelivery);
        forgetMe = new ForgetMe(games, queue, jobs.leagues());

        ChannelQueue lookups = new ChannelQueue(threads.lookups(), PER_CHANNEL);
        Lane play = new Lane(gameBacklog, (caller, work) -> queue.submit(caller, () -> inGame(caller, work)));
        Lane ending =
                new Lane(new Backlog(ENDINGS), (caller, work) -> queue.submitFirst(caller, () -> inGame(caller, work)));
        Lane personal = new Lane(new Backlog(REQUESTS), lookups::submit);
        Backlog suggestions = new Backlog(REQUESTS);
        for (Command command : CommandList.usingStore(games, catalog, dice, forgetMe, jobs)) {
            Lane lane = command instanceof EndGame ? ending : command.usesGame() ? play : personal;
            add(new Route(command, lane, lookups, suggestions));
        }

        ChannelQueue rolls = new ChannelQueue(threads.dice(), PER_CHANNEL);
        rolling = new Lane(new Backlog(REQUESTS), rolls::submit);
        Backlog topics = new Backlog(REQUESTS);
        CommandList.withoutStore(catalog, dice, new SavedRolls(games))
                .forEach(command -> add(new Route(command, rolling, rolls, topics)));
    }

    @Override
    public List<CommandSpec> commands() {
        return byPath.values().stream().map(route -> route.command().spec()).toList();
    }

    @Override
    public CompletableFuture<Reply> answer(Request request) {
        return answer(request, () -> {});
    }

    /** As {@link #answer(Request)} for one with no file, if {@code check} throws no {@link BadInput} when its turn comes. */
    public CompletableFuture<Reply> answer(Request request, Runnable check) {
        Route route = byPath.get(request.command());
        if (route == null) {
            return unknown();
        }
        Optional<Form> form = route.command().form(request);
        if (form.isPresent()) {
            return CompletableFuture.completedFuture(Reply.asking(form.get()));
        }
        return request.files().isEmpty()
                ? route.lane().answer(request.caller(), () -> {
                    check.run();
                    return SuggestionLabels.run(route.command(), request);
                })
                : fetchAndAnswer(route, request);
    }

    @Override
    public CompletableFuture<Reply> answer(Press press) {
        return answer(press, () -> {});
    }

    /** As {@link #answer(Press)}, if {@code check} throws no {@link BadInput} when its turn comes. */
    public CompletableFuture<Reply> answer(Press press, Runnable check) {
        ControlId id = ControlId.parse(press.controlId()).orElse(ControlId.of("", ""));
        if (id.verb().equals(ControlVerbs.TYPE)) {
            // A form can only be the first response, so it must not wait behind anything.
            return CompletableFuture.completedFuture(GiveOrders.form(id));
        }
        if (id.verb().equals(ControlVerbs.FORGET)) {
            return Lane.admit(gameBacklog, 1, press.caller(), () -> forgetMe.carryOut(press.caller()));
        }
        Route route = byVerb.get(id.verb());
        if (route == null) {
            return unknown();
        }
        return route.lane().answer(press.caller(), () -> {
            check.run();
            return requireNonNull(route.command().controls().get(id.verb())).apply(press, id);
        });
    }

    @Override
    public CompletableFuture<List<Choice>> complete(Request request, String option) {
        Route route = byPath.get(request.command());
        if (route == null || !route.suggestionBacklog().tryAdd(request.caller(), 1)) {
            return CompletableFuture.completedFuture(List.of());
        }
        return route.suggestionQueue()
                .submit(request.caller(), () -> Choice.fitting(route.command().complete(request, option)))
                .whenComplete((choices, failure) -> route.suggestionBacklog().remove(request.caller(), 1))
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
    public void connect(Outbox outbox) {
        jobs.connect(outbox);
    }

    @Override
    public CompletableFuture<Void> tick(Outbox outbox) {
        return jobs.all(outbox);
    }

    @Override
    public CompletableFuture<List<Message>> tickBefore(Request request) {
        Route route = byPath.get(request.command());
        return route != null && route.lane().equals(rolling)
                ? CompletableFuture.completedFuture(List.of())
                : jobs.one(request.caller().channel());
    }

    @Override
    public CompletableFuture<Void> attend(Predicate<ServerId> concerned, Set<ServerId> present) {
        return jobs.attend(concerned, present);
    }

    private void add(Route route) {
        byPath.put(route.command().spec().path(), route);
        route.command().controls().keySet().forEach(verb -> byVerb.put(verb, route));
    }

    private CompletableFuture<Reply> fetchAndAnswer(Route route, Request request) {
        List<OptionSpec> given = route.command().spec().options().stream()
                .filter(option -> request.file(option.name()).isPresent())
                .toList();
        int mebibytes = given.stream().mapToInt(OptionSpec::most).sum() / Upload.MEBIBYTE;
        Supplier<Reply> work = () -> {
            request.files().values().forEach(file -> threads.reserve(file.mostUnpacked()));
            return SuggestionLabels.run(route.command(), request);
        };
        return Lane.admit(
                uploads,
                mebibytes,
                request.caller(),
                () -> CompletableFuture.allOf(given.stream()
                                .map(option -> request.file(option.name())
                                        .orElseThrow()
                                        .fetch(option.most()))
                                .toArray(CompletableFuture<?>[]::new))
                        .thenCompose(fetched -> route.lane().answer(request.caller(), work)));
    }

    /** From the channel's queue. The reply also brings whatever the channel has missed, and any league game that it lets start. */
    private Reply inGame(Caller caller, Supplier<Reply> work) {
        Reply reply = redelivery.round(
                caller.channel(), () -> work.get().and(jobs.leagues().advance(caller.channel())));
        return reply.and(games.store().timers().takeNotice(caller.channel()).map(Message::privately).stream()
                .toList());
    }

    private static CompletableFuture<Reply> unknown() {
        return CompletableFuture.completedFuture(
                Reply.refusal("I do not know that command or button. `/help` lists what I can do."));
    }
}
