package dev.earshot.script;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One thread that notices when a stretch of work takes too long, for any number of games. */
final class Watchdog implements AutoCloseable {
    private static final long RESTING = -1;
    private static final long FIRED = -2;

    private final long epoch = System.nanoTime();
    private final Set<Alarm> alarms = ConcurrentHashMap.newKeySet();
    private final Thread thread = daemon(this::watch, "earshot-watchdog");
    private volatile boolean closed;

    Watchdog() {
        thread.start();
    }

    /** {@code action} runs at most once, on a thread of its own. */
    Alarm newAlarm(long allowanceNanos, Runnable action) {
        var alarm = new Alarm(allowanceNanos, action);
        alarms.add(alarm);
        LockSupport.unpark(thread);
        return alarm;
    }

    private long now() {
        return System.nanoTime() - epoch;
    }

    /** Work that begins during a sleep has its deadline after that sleep, so only a new alarm wakes this thread. */
    private void watch() {
        while (!closed) {
            long sleep = Long.MAX_VALUE;
            for (Alarm alarm : alarms) {
                sleep = Math.min(sleep, alarm.check());
            }
            LockSupport.parkNanos(sleep);
        }
    }

    /** Returns when the thread has ended. */
    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
        join(thread);
    }

    private static Thread daemon(Runnable work, String name) {
        var thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    private static void join(Thread thread) {
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The time limit of one load of scripts. */
    final class Alarm implements AutoCloseable {
        private final long allowance;
        private final Runnable action;
        private final AtomicLong startedAt = new AtomicLong(RESTING);
        private @Nullable Thread acting;

        private Alarm(long allowance, Runnable action) {
            this.allowance = allowance;
            this.action = action;
        }

        void begin() {
            startedAt.compareAndSet(RESTING, now());
        }

        void end() {
            startedAt.updateAndGet(started -> started == FIRED ? FIRED : RESTING);
        }

        boolean fired() {
            return startedAt.get() == FIRED;
        }

        /** Fires if it is due. Returns how long it cannot be due for. */
        private synchronized long check() {
            long started = startedAt.get();
            long left = started < 0 ? allowance : started + allowance - now();
            if (left <= 0 && startedAt.compareAndSet(started, FIRED)) {
                acting = daemon(action, "earshot-alarm");
                acting.start();
            }
            return left;
        }

        /** Returns when the action, if it was started, has ended. */
        @Override
        public void close() {
            alarms.remove(this);
            Thread started;
            synchronized (this) {
                started = acting;
            }
            if (started != null) {
                join(started);
            }
        }
    }
}
