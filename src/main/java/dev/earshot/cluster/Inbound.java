package dev.earshot.cluster;

import dev.earshot.cluster.Format.Batch;
import dev.earshot.cluster.Format.Signal;
import java.util.LinkedHashMap;
import java.util.Map;

/** Signals from other servers. Drops what is bad, old or out of order, and hands the rest to the rooms. */
final class Inbound {
    private static final int MOST_SENDERS = 10_000;

    private final Residents residents;
    private final NatsClock clock;
    private final Counts counts;

    /** The number of each sender's next signal, the longest silent first. */
    private final Map<Long, Long> expected = new LinkedHashMap<>(16, 0.75f, true);

    Inbound(Residents residents, NatsClock clock, Counts counts) {
        this.residents = residents;
        this.clock = clock;
        this.counts = counts;
    }

    /** Synchronized, since a lost connection's thread may still be here when its successor's arrives. */
    synchronized void take(byte[] bytes) {
        Batch batch;
        try {
            batch = Format.BATCH.decode(bytes);
        } catch (Format.Unreadable bad) {
            counts.bad.increment();
            return;
        }
        long next = expected.getOrDefault(batch.sender(), batch.first());
        if (batch.first() < next) {
            counts.stale.add(batch.signals().size());
            return;
        }
        counts.missed.add(batch.first() - next);
        expected.put(batch.sender(), batch.first() + batch.signals().size());
        if (expected.size() > MOST_SENDERS) {
            expected.remove(expected.keySet().iterator().next());
        }
        long now = clock.now();
        for (Signal signal : batch.signals()) {
            if (clock.isStale(signal, now)) {
                counts.stale.increment();
            } else {
                counts.received.increment();
                residents.deliver(signal.room(), signal.name(), signal.args());
            }
        }
    }
}
