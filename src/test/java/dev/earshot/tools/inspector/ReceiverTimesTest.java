package dev.earshot.tools.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ReceiverTimesTest {
    private long now;
    private final ReceiverTimes times = new ReceiverTimes(() -> now);

    /** The game runs for {@code nanos}; then the inspector takes long over an event. */
    private void after(long nanos, Runnable event) {
        now += nanos;
        times.pause();
        event.run();
        now += 1_000_000;
        times.resume();
    }

    @Test
    void aReceiverIsChargedForNeitherWhatItSendsNorTheInspector() {
        after(500, times::beginSend);
        after(500, () -> times.call(new ReceiverTimes.Key("Gun", "update")));
        after(3, times::beginSend);
        after(500, () -> times.call(new ReceiverTimes.Key("Wall", "fired")));
        after(40, () -> times.endSend(1));
        after(4, () -> times.call(new ReceiverTimes.Key("Gun", "update")));
        after(5, () -> times.endSend(0));
        after(500, () -> {});
        assertThat(times.rows(signal -> true))
                .map(row -> row.key.who() + " " + row.calls + " " + row.nanos + " " + row.longestNanos)
                .containsExactly("Wall 1 40 40", "Gun 2 12 7");
    }
}
