package dev.earshot.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.cluster.nats.Deadline;
import dev.earshot.cluster.nats.Timing;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ClocksTest {
    private static final Duration HOUR = Duration.ofHours(1);

    @Test
    void eitherClockEndsALease() {
        Deadline later = Deadline.after(HOUR);
        Deadline earlier = Deadline.after(HOUR.negated());
        assertThat(later.passed()).isFalse();
        assertThat(new Deadline(later.nanos(), earlier.wallMillis()).passed()).isTrue();
        assertThat(new Deadline(earlier.nanos(), later.wallMillis()).passed()).isTrue();
    }

    @Test
    void aLateRenewalDoesNotReviveATerm() {
        var term = new LeaseTerm(1, Deadline.after(Duration.ZERO));
        term.extendTo(Deadline.after(HOUR));
        assertThat(term.running()).isFalse();
    }

    @Test
    void theClockFollowsNatsEitherWayAndASlowAnswerDoesNotMoveIt() {
        var clock = new NatsClock(Timing.PROMISED);
        for (long stamp : new long[] {5_000_000, 9_000_000_000_000L}) {
            long local = NatsClock.localMillis();
            clock.align(stamp, local, local);
            clock.align(stamp, local - HOUR.toMillis(), local + HOUR.toMillis());
            assertThat(clock.now()).isBetween(stamp, stamp + 60_000);
        }
    }
}
