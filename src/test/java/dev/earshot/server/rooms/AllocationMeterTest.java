package dev.earshot.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AllocationMeterTest {
    private static final long MIB = 1 << 20;

    @Test
    void garbageFromBeforeAFrameDoesNotHideWhatItHolds() {
        var meter = new AllocationMeter();
        meter.beginIteration(200 * MIB);
        assertThat(new byte[8 << 20]).isNotEmpty();
        meter.noteCollection(30 * MIB);
        assertThat(meter.heldByFrame(35 * MIB)).isEqualTo(5 * MIB);
        meter.endIteration();
        assertThat(meter.heldByFrame(35 * MIB)).isZero();
    }
}
