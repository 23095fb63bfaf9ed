package dev.earshot.cluster;

import dev.earshot.cluster.nats.Deadline;
import dev.earshot.cluster.nats.Timing;
import java.time.Duration;
import java.util.HexFormat;
import java.util.OptionalLong;
import java.util.UUID;

/** One unbroken lease of this server, under which it holds all its rooms. Once over, it is over for good. Any thread. */
final class LeaseTerm {
    private static final int HEX_DIGITS = 16;

    /** In hex, the process and then a random number. */
    private final String id;

    private volatile Deadline deadline;
    private volatile Deadline grace = Deadline.after(Duration.ZERO);
    private volatile boolean over;

    LeaseTerm(long process, Deadline deadline) {
        var hex = HexFormat.of();
        this.id = hex.toHexDigits(process) + hex.toHexDigits(UUID.randomUUID().getLeastSignificantBits());
        this.deadline = deadline;
    }

    /** Whom to ask about a lease. An id that is random throughout names a process that does not exist. */
    static OptionalLong processOf(String id) {
        return id.matches("\\p{XDigit}{" + 2 * HEX_DIGITS + "}")
                ? OptionalLong.of(HexFormat.fromHexDigitsToLong(id, 0, HEX_DIGITS))
                : OptionalLong.empty();
    }

    String id() {
        return id;
    }

    boolean running() {
        if (deadline.passed()) {
            over = true;
        }
        return !over;
    }

    /** A renewal that is acknowledged too late counts for nothing. */
    synchronized void extendTo(Deadline later) {
        if (running()) {
            deadline = deadline.orLater(later);
        }
    }

    /** NATS has lost this lease, so a room that is not stored afresh must stop when the lease would have ended. */
    void markStoreLost() {
        grace = deadline;
    }

    /** NATS dropped this lease during an election, so each room must make sure that it is still this server's. */
    void markExpired() {
        grace = Deadline.after(Timing.ELECTION);
    }

    /** The end for rooms that were last stored before the latest of those two, each of which gives it a new value. */
    Deadline grace() {
        return grace;
    }

    void end() {
        over = true;
    }
}
