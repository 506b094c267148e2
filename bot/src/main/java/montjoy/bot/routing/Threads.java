package montjoy.bot.routing;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import montjoy.bot.chat.Upload;

/** A pool for each kind of work, so that none waits for another's threads. Tasks that need much memory take turns. */
public final class Threads implements AutoCloseable {
    /** More than there are cores, as most of a save is spent waiting for the disk. */
    private static final int EACH = Math.max(8, 2 * Runtime.getRuntime().availableProcessors());

    /** Parsed and told, JSON takes several times its size. Every thread can afford this much at once. */
    private static final long SMALL = Upload.MEBIBYTE;

    private final ReentrantLock largeTask = new ReentrantLock(true);
    private final Pool games = new Pool();
    private final Pool lookups = new Pool();
    private final Pool dice = new Pool();
    private final Pool receipts = new Pool();
    private final Pool pages = new Pool();

    public Executor games() {
        return games;
    }

    /** For what the web table reads, so that watchers never hold up a game. */
    public Executor pages() {
        return pages;
    }

    /** For what uses the store, but needs no turn in a channel's queue. */
    Executor lookups() {
        return lookups;
    }

    /** For what never uses the store. */
    Executor dice() {
        return dice;
    }

    Executor receipts() {
        return receipts;
    }

    /**
     * A task calls this before it parses that many bytes. If they are many, it waits until no other such task is running,
     * and keeps its turn until it ends. Its pool has an extra thread meanwhile, so that small tasks do not wait too.
     */
    public void reserve(long bytes) {
        if (bytes > SMALL && !largeTask.isHeldByCurrentThread() && Thread.currentThread() instanceof Worker worker) {
            worker.pool.resize(1);
            largeTask.lock();
            worker.pool.resize(-1);
        }
    }

    /** Waits for the work in hand. */
    @Override
    public void close() {
        try {
            for (Pool pool : List.of(pages, games, lookups, dice, receipts)) {
                pool.shutdown();
                if (!pool.awaitTermination(5, TimeUnit.SECONDS)) {
                    pool.shutdownNow();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private final class Pool extends ThreadPoolExecutor {
        Pool() {
            // With an unbounded queue, only the core size counts.
            super(EACH, Integer.MAX_VALUE, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
            setThreadFactory(work -> new Worker(this, work));
        }

        synchronized void resize(int change) {
            setCorePoolSize(getCorePoolSize() + change);
        }

        @Override
        protected void afterExecute(Runnable task, Throwable failure) {
            if (largeTask.isHeldByCurrentThread()) {
                largeTask.unlock();
            }
        }
    }

    private static final class Worker extends Thread {
        private final Pool pool;

        Worker(Pool pool, Runnable work) {
            super(work);
            this.pool = pool;
            setDaemon(false);
        }
    }
}
