package dev.earshot.bench.cluster;

import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Times one contender's signals from the send to their arrival. A signal that does not arrive fails the benchmark. */
final class Wire {
    /** Below the 5,000 messages at which jnats's {@code publish} begins to block. */
    private static final int MOST_UNDER_WAY = 4000;

    private static final int BURST = 500;
    private static final long REST_NANOS = TimeUnit.MICROSECONDS.toNanos(500);

    private final Semaphore arrivals = new Semaphore(0);
    private volatile long arrivedAt;
    private volatile boolean timing;

    /** The contender's receiver calls this for each signal. */
    void arrived() {
        if (timing) {
            arrivedAt = System.nanoTime();
        }
        arrivals.release();
    }

    /** Signals a second, as fast as they arrive. */
    double rate(Runnable send, int millis) throws InterruptedException {
        long began = System.nanoTime();
        long sent = 0;
        int underWay = 0;
        while (System.nanoTime() - began < TimeUnit.MILLISECONDS.toNanos(millis)) {
            if (underWay == MOST_UNDER_WAY) {
                await(BURST);
                underWay -= BURST;
            }
            for (int i = 0; i < BURST; i++) {
                send.run();
            }
            underWay += BURST;
            sent += BURST;
        }
        await(underWay);
        return sent * 1e9 / (double) (System.nanoTime() - began);
    }

    /** Nanoseconds, sorted, for signals that travel alone. */
    double[] latencies(Runnable send, int count) throws InterruptedException {
        timing = true;
        double[] nanos = new double[count];
        for (int i = 0; i < count; i++) {
            LockSupport.parkNanos(REST_NANOS);
            long sentAt = System.nanoTime();
            send.run();
            await(1);
            nanos[i] = (double) (arrivedAt - sentAt);
        }
        timing = false;
        Arrays.sort(nanos);
        return nanos;
    }

    private void await(int count) throws InterruptedException {
        if (!arrivals.tryAcquire(count, 20, TimeUnit.SECONDS)) {
            throw new IllegalStateException("signals were lost");
        }
    }
}
