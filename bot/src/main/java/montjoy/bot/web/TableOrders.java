package montjoy.bot.web;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Outbox;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.input.OrderText;
import montjoy.bot.routing.CommandRouter;
import montjoy.bot.session.GameService;

/** Turns what is done on the page into the chat's own commands and presses, and posts what they tell the channel. */
record TableOrders(GameService games, CommandRouter router, Outbox outbox) {
    /** @param notices what only the one who acted is told */
    record Done(boolean ok, List<Notice> notices) {}

    /**
     * @param now the same visit, looked up afresh. It is asked for in the channel's queue, so that the link and the
     *     stamp are checked against the very state that the order will act on.
     */
    CompletableFuture<Done> carryOut(Visit visit, Deed deed, String stamp, Supplier<Visit> now) {
        Caller caller = visit.caller();
        if (deed.text().length() > OrderText.LONGEST) {
            throw new BadInput("That is too long: orders take up to " + OrderText.LONGEST + " characters.");
        }
        Runnable fresh = () -> checkFresh(now, stamp);
        String order = visit.game().control(ControlVerbs.ORDER, "").toString();
        return told(
                caller,
                switch (deed.kind()) {
                    case ORDER ->
                        router.answer(new Press(caller, order, deed.text(), Press.Source.PRIVATE_MESSAGE), fresh);
                    case TYPED -> router.answer(new Press(caller, order, deed.text(), Press.Source.FORM), fresh);
                    case BUTTON -> router.answer(button(caller, deed.text()), fresh);
                    case CORRECT ->
                        router.answer(
                                new Request(
                                        caller,
                                        "umpire move",
                                        Map.of(
                                                "figure",
                                                deed.text(),
                                                "to",
                                                Ask.needed(deed.to()).toString())),
                                fresh);
                    case START -> router.answer(new Request(caller, "game start", Map.of()), fresh);
                    case UNDO -> router.answer(new Request(caller, "game undo", Map.of()), fresh);
                    case CONCEDE -> router.answer(new Request(caller, "game concede", Map.of()), fresh);
                });
    }

    /** Runs a command, and fails with its own words if it is refused. The next can follow once it has been posted. */
    CompletableFuture<Reply> command(Request request) {
        return router.answer(request)
                .thenCompose(reply -> post(request.caller(), reply).thenApply(posted -> {
                    if (!reply.ok()) {
                        throw new BadInput(
                                reply.messages().stream().map(Message::text).collect(joining("\n")));
                    }
                    return reply;
                }));
    }

    private void checkFresh(Supplier<Visit> now, String stamp) {
        try {
            Visit visit = now.get();
            if (!games.current(visit.channel()).id().equals(visit.game().id())
                    || !TableView.stamp(
                                    visit.game(), visit.board(games.ruleSets()).position())
                            .equals(stamp)) {
                throw new BadInput("The table had changed, so nothing was done. This is how it stands now.");
            }
        } catch (WebRefusal refusal) {
            throw new BadInput(String.valueOf(refusal.getMessage()));
        }
    }

    private static Press button(Caller caller, String id) {
        if (ControlId.parse(id).filter(it -> Notice.VERBS.contains(it.verb())).isEmpty()) {
            throw WebRefusal.notAllowed();
        }
        return new Press(caller, id, null, Press.Source.PRIVATE_MESSAGE);
    }

    /** The page does not wait for Discord. A result that cannot be posted stays owed, like any other. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private CompletableFuture<Done> told(Caller caller, CompletableFuture<Reply> answer) {
        return answer.thenApply(reply -> {
            post(caller, reply);
            return new Done(
                    reply.ok(),
                    reply.messages().stream()
                            .filter(it -> !it.text().isEmpty()
                                    && it.card() == null
                                    && (!reply.ok() || it.delivery() != Message.Delivery.PUBLIC))
                            .map(Notice::of)
                            .toList());
        });
    }

    private CompletableFuture<Void> post(Caller caller, Reply reply) {
        return outbox.post(
                        caller.channel(),
                        reply.messages().stream()
                                .filter(it -> it.delivery() == Message.Delivery.PUBLIC)
                                .toList())
                .handle((fault, failure) -> failure == null && Outbox.settled(fault))
                .thenCompose(reply.receipt()::confirm);
    }
}
