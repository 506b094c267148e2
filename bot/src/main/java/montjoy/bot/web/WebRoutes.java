package montjoy.bot.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import montjoy.bot.announce.FailureReplies;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Reply;
import montjoy.bot.hosting.RateLimit;
import montjoy.bot.report.Run;
import montjoy.bot.ruleset.RuleSets;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.TableLink;
import montjoy.bot.session.TableLinks;

/** The routes under {@code /api}. Each is a POST of JSON, with a link's token as its bearer. */
final class WebRoutes implements AutoCloseable {
    private static final int MOST_LOOKS = 3000;
    private static final int MOST_SKETCHES = 400;
    private static final int MOST_CHECKS = 60;
    private static final int MOST_QUEUED = 1000;
    private static final int STEPS_A_PAGE = 40;

    private record Call(String token, TableLinks.Held held, Ask ask) {}

    private record Route(RateLimit limit, Function<Call, CompletableFuture<WebAnswer>> work) {}

    private record Listed(String game, String title, String status, boolean over, boolean yours, long since) {}

    private final Map<String, Route> routes = new HashMap<>();
    private final Semaphore queued = new Semaphore(MOST_QUEUED);
    private final GameService games;
    private final Executor threads;
    private final StepHistory history;
    private final TableViews views;
    private final WaitingPages waiting;

    /** @param deeds the limit on whatever changes a game, which is the chat's own */
    WebRoutes(GameService games, TableOrders orders, Executor threads, RateLimit deeds) {
        this.games = games;
        this.threads = threads;
        history = new StepHistory(games);
        views = new TableViews(games, history);
        waiting = new WaitingPages(games);
        ScenarioShelf shelf = new ScenarioShelf(games.catalog());
        NewTable tables = new NewTable(games, orders);
        RateLimit looks = new RateLimit(MOST_LOOKS, games::now);
        RateLimit sketches = new RateLimit(MOST_SKETCHES, games::now);
        RateLimit checks = new RateLimit(MOST_CHECKS, games::now);
        RuleSets rules = games.ruleSets();

        add("hello", looks, call -> Map.of("role", call.held().link().role(), "chat", games.hasChat()));
        routes.put("view", new Route(looks, call -> view(call, WaitingPages.deadline())));
        add(
                "steps",
                looks,
                call -> steps(visit(call)).stream()
                        .skip(Math.max(0, Ask.needed(call.ask().from())))
                        .limit(STEPS_A_PAGE)
                        .toList());
        add("details", checks, this::details);
        add(
                "inspect",
                sketches,
                call -> visit(call).board(rules).inspect(Ask.needed(call.ask().figure())));
        add(
                "preview",
                sketches,
                call -> visit(call).board(rules).preview(Ask.needed(call.ask().gesture())));
        add("report", deeds, this::report);
        routes.put(
                "act",
                new Route(
                        deeds,
                        call -> orders.carryOut(
                                        visit(call),
                                        Ask.needed(call.ask().deed()),
                                        Ask.needed(call.ask().stamp()),
                                        () -> visit(again(call)))
                                .thenApply(WebAnswer::of)));
        add(
                "invite",
                deeds,
                call -> Map.of("link", tables.invite(visit(call), call.ask().side())));
        add(
                "shelf",
                checks,
                call -> Map.of(
                        "games", listed(editor(call).held()), "scenarios", shelf.packed(), "blanks", shelf.blanks()));
        add("check", checks, call -> shelf.check(editor(call).ask()));
        add("trial", checks, call -> shelf.tryOut(editor(call).ask()));
        routes.put(
                "start",
                new Route(
                        deeds,
                        call -> tables.start(
                                        call.held(),
                                        shelf.chosen(editor(call).ask()),
                                        Ask.needed(call.ask().seating()),
                                        Ask.needed(call.ask().side()))
                                .thenApply(WebAnswer::of)));
    }

    /** The link is checked before the body is read, so that a stranger cannot hold a thread by sending one slowly. */
    void answer(Context context) {
        Route route = routes.get(context.pathParam("route"));
        if (route == null) {
            throw new WebRefusal(404, "There is no such route.");
        }
        CompletableFuture<WebAnswer> answer = CompletableFuture.completedFuture(route)
                .thenCompose(it -> admit(it, context))
                .exceptionally(WebRoutes::explain);
        context.future(() -> answer.thenAccept(it -> it.sendTo(context)));
    }

    Set<String> names() {
        return routes.keySet();
    }

    @Override
    public void close() {
        waiting.close();
    }

    private void add(String name, RateLimit limit, Function<Call, Object> work) {
        routes.put(name, new Route(limit, call -> CompletableFuture.completedFuture(WebAnswer.of(work.apply(call)))));
    }

    private CompletableFuture<WebAnswer> admit(Route route, Context context) {
        String token = requireNonNullElse(context.header("Authorization"), "").replaceFirst("^Bearer ", "");
        TableLinks.Held held = games.links().find(token).orElseThrow(WebRefusal::deadLink);
        route.limit().refusal(held.holder().id()).ifPresent(refusal -> {
            throw new WebRefusal(429, refusal.messages().get(0).text());
        });
        Call call = new Call(token, held, Ask.read(context.bodyAsBytes()));
        if (!queued.tryAcquire()) {
            throw new WebRefusal(503, Reply.BUSY.messages().get(0).text());
        }

        return CompletableFuture.completedFuture(call)
                .thenComposeAsync(
                        it -> {
                            queued.release();
                            return route.work().apply(it);
                        },
                        threads);
    }

    /** Answers as soon as the view differs from the one that the page has. A change that the viewer cannot see is no change. */
    private CompletableFuture<WebAnswer> view(Call call, long deadline) {
        Visit visit = visit(call);
        TableViews.Made view = views.of(visit);
        if (!view.tag().equals(call.ask().tag())) {
            return CompletableFuture.completedFuture(view.answer());
        }
        return waiting.change(visit, deadline)
                .thenComposeAsync(
                        changed -> changed
                                ? view(again(call), deadline)
                                : CompletableFuture.completedFuture(WebAnswer.of(Map.of("tag", view.tag()))),
                        threads);
    }

    private List<StepHistory.Step> steps(Visit visit) {
        return history.of(visit.channel(), visit.game());
    }

    private List<List<Run>> details(Call call) {
        Visit visit = visit(call);
        return steps(visit).stream()
                .skip(Math.max(0, Ask.needed(call.ask().from())))
                .findFirst()
                .map(step -> history.details(visit.channel(), visit.game(), step))
                .orElse(List.of());
    }

    private Map<String, String> report(Call call) {
        Visit visit = visit(call);
        return Map.of(
                "html",
                new String(
                        new GameMessages(games, visit.game())
                                .report(visit.channel())
                                .bytes(),
                        UTF_8));
    }

    private List<Listed> listed(TableLinks.Held held) {
        return held.link().role() != TableLink.Role.OWNER
                ? List.of()
                : games.store().gamesOf(held.holder().id()).entrySet().stream()
                        .map(it -> listed(it.getKey(), it.getValue(), held.holder()))
                        .sorted(Comparator.comparing(Listed::over).thenComparing(it -> -it.since()))
                        .toList();
    }

    private Listed listed(ChannelId channel, Game game, Player player) {
        return new Listed(
                channel.text(),
                game.state().title(),
                Markup.plain(games.adapt(game).progress()),
                game.over(),
                game.awaited().stream().anyMatch(player::is),
                game.timing().since());
    }

    private Visit visit(Call call) {
        return Visit.of(games, call.held(), call.ask().game());
    }

    private Call again(Call call) {
        return new Call(call.token(), games.links().find(call.token()).orElseThrow(WebRefusal::deadLink), call.ask());
    }

    private static Call editor(Call call) {
        TableLink.Role role = call.held().link().role();
        if (role != TableLink.Role.OWNER && role != TableLink.Role.EDIT) {
            throw WebRefusal.notAllowed();
        }
        return call;
    }

    private static WebAnswer explain(Throwable thrown) {
        Throwable failure =
                thrown instanceof CompletionException ? requireNonNullElse(thrown.getCause(), thrown) : thrown;
        if (failure instanceof WebRefusal refusal) {
            return refusal.answer();
        }
        if (failure instanceof io.javalin.http.HttpResponseException tooLarge) {
            return new WebRefusal(tooLarge.getStatus(), "That is more than this table takes in one request.").answer();
        }
        Reply reply = failure instanceof RejectedExecutionException
                ? Reply.BUSY
                : FailureReplies.explain(failure, new ChannelId("web"));
        return new WebRefusal(
                        failure instanceof BadInput ? 422 : 503,
                        Markup.plain(reply.messages().get(0).text()))
                .answer();
    }
}
