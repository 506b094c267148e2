package montjoy.bot.store;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import montjoy.bot.competition.Clubs;
import montjoy.bot.session.FailedSave;
import montjoy.bot.session.GameStore;
import montjoy.bot.session.PendingResultStore;
import montjoy.bot.session.Profiles;

/** Lets a store make some more writes and then none, which is all that a process's death is to it. */
final class DyingStore {
    private static final Set<String> WRITES = Set.of("commit", "add", "remove", "change");
    private static final Set<Class<?>> PARTS = Set.of(Profiles.class, Clubs.class, PendingResultStore.class);

    private final AtomicInteger left = new AtomicInteger(Integer.MAX_VALUE);

    void dieAfter(int writes) {
        left.set(writes);
    }

    GameStore round(GameStore store) {
        return (GameStore) round(GameStore.class, store);
    }

    private Object round(Class<?> type, Object real) {
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
            if (WRITES.contains(method.getName()) && left.getAndDecrement() <= 0) {
                throw new FailedSave("a dead process", new IOException());
            }
            try {
                Object answer = method.invoke(real, arguments);
                return PARTS.contains(method.getReturnType()) ? round(method.getReturnType(), answer) : answer;
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
    }
}
