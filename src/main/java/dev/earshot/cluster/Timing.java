package dev.earshot.cluster;

import java.time.Duration;

/** The times on which the servers of a cluster agree, and which docs/cluster.md promises. */
final class Timing {
    static final Duration RENEWAL = Duration.ofSeconds(1);

    /** How long a lease is good to its holder, from just before the renewal was sent. */
    static final Duration HOLD = Duration.ofSeconds(8);

    /** How long NATS keeps a lease, from when the renewal arrived. Its lead over {@link #HOLD} is the safety margin. */
    static final Duration EXPIRY = Duration.ofSeconds(10);

    /** How long a joining player waits for a silent owner's lease to expire. */
    static final Duration PATIENCE = Duration.ofSeconds(13);

    /** A signal older than this is not delivered. */
    static final Duration STALE = Duration.ofSeconds(2);

    /** How long NATS may take to answer. */
    static final Duration ANSWER = Duration.ofSeconds(2);

    /** Between attempts to connect, or to claim a room. */
    static final Duration RETRY = Duration.ofMillis(250);

    private Timing() {}
}
