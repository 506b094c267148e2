package montjoy.bot.hosting;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.Outbox;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Responder;
import montjoy.bot.chat.ServerId;

/** Stands before the bot. It turns away those who ask too often and more than memory can hold, and times the rest. */
public final class AdmissionControl implements Responder {
    /** A request is in hand until its reply has been sent, and a reply may hold a map of some 100 KB. */
    static final int MOST_IN_HAND = 600;

    private static final Backlog.Limits SHARES = new Backlog.Limits(MOST_IN_HAND, 150, 150, 75);

    private final Responder bot;
    private final RateLimit limit;
    private final MeterRegistry meters;
    private final Backlog inHand = new Backlog(SHARES);
    private final Map<String, Timer> timers = new HashMap<>();

    public AdmissionControl(Responder bot, RateLimit limit, MeterRegistry meters) {
        this.bot = bot;
        this.limit = limit;
        this.meters = meters;
        Gauge.builder("montjoy.in.hand", inHand::total)
                .description("Requests whose reply has not yet been sent")
                .register(meters);
        for (String outcome : List.of("done", "refused", "limited", "busy", "undelivered")) {
            timers.put(
                    outcome,
                    Timer.builder("montjoy.requests")
                            .description("From a command or a press to the end of its reply")
                            .tag("outcome", outcome)
                            .serviceLevelObjectives(
                                    Duration.ofMillis(100), Duration.ofMillis(500), Duration.ofSeconds(3))
                            .register(meters));
        }
    }

    @Override
    public List<CommandSpec> commands() {
        return bot.commands();
    }

    @Override
    public CompletableFuture<Reply> answer(Request request) {
        return admit(request.caller(), () -> bot.answer(request));
    }

    @Override
    public CompletableFuture<Reply> answer(Press press) {
        return admit(press.caller(), () -> bot.answer(press));
    }

    /** Suggestions come with every key that is typed, so the rate limit leaves them out. They are the first to go. */
    @Override
    public CompletableFuture<List<Choice>> complete(Request request, String option) {
        return inHand.total() > MOST_IN_HAND / 2
                ? CompletableFuture.completedFuture(List.of())
                : bot.complete(request, option);
    }

    @Override
    public void connect(Outbox outbox) {
        bot.connect(outbox);
    }

    @Override
    public CompletableFuture<Void> tick(Outbox outbox) {
        return bot.tick(outbox);
    }

    @Override
    public CompletableFuture<Void> attend(Predicate<ServerId> concerned, Set<ServerId> present) {
        return bot.attend(concerned, present);
    }

    private CompletableFuture<Reply> admit(Caller caller, Supplier<CompletableFuture<Reply>> work) {
        Timer.Sample sample = Timer.start(meters);
        Optional<Reply> limited = limit.refusal(caller.player().id());
        boolean admitted = limited.isEmpty() && inHand.tryAdd(caller, 1);
        CompletableFuture<Reply> answer =
                admitted ? started(caller, work) : CompletableFuture.completedFuture(limited.orElse(Reply.BUSY));
        return answer.thenApply(reply -> reply.with(whole -> {
            if (admitted) {
                inHand.remove(caller, 1);
            }
            sample.stop(requireNonNull(timers.get(limited.isPresent() ? "limited" : outcome(reply, whole))));
            return reply.receipt().confirm(whole);
        }));
    }

    /** Work that throws gets no reply, and so no receipt to take it off the count. */
    private CompletableFuture<Reply> started(Caller caller, Supplier<CompletableFuture<Reply>> work) {
        try {
            return work.get();
        } catch (RuntimeException failure) {
            inHand.remove(caller, 1);
            throw failure;
        }
    }

    private static String outcome(Reply reply, boolean whole) {
        if (reply.equals(Reply.BUSY)) {
            return "busy";
        }
        return !whole ? "undelivered" : reply.ok() ? "done" : "refused";
    }
}
