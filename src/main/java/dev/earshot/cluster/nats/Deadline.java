package dev.earshot.cluster.nats;

import java.time.Duration;

/**
 * A moment that has passed as soon as either clock says so: the monotonic one stands still while a machine is suspended,
 * and the wall clock can be set back.
 */
public record Deadline(long nanos, long wallMillis) {
    public static Deadline after(Duration time) {
        return new Deadline(System.nanoTime() + time.toNanos(), System.currentTimeMillis() + time.toMillis());
    }

    public Deadline orLater(Deadline other) {
        return other.nanos - nanos > 0 ? other : this;
    }

    public boolean passed() {
        return System.nanoTime() - nanos >= 0 || System.currentTimeMillis() >= wallMillis;
    }
}
