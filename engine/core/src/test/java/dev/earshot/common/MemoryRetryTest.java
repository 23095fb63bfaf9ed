package dev.earshot.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.common.internal.MemoryRetry;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class MemoryRetryTest {
    @Test
    void workIsBegunAgainOnlyWhenMemoryRanOut() {
        var tries = new AtomicInteger();
        assertThatThrownBy(() -> MemoryRetry.run(() -> {
                    throw tries.incrementAndGet() < 3 ? new OutOfMemoryError() : new StackOverflowError();
                }))
                .isInstanceOf(StackOverflowError.class);
        assertThat(tries).hasValue(3);
    }
}
