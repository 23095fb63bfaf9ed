package dev.earshot.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class RoomThreadsTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @Test
    void stuckTasksHoldNoOtherUpAndTheSpareThreadsEndThoughWorkGoesOn() throws InterruptedException {
        try (var threads = new RoomThreads("spare", 2, Duration.ofMillis(20), 0)) {
            var started = new CountDownLatch(5);
            var release = new CompletableFuture<Void>();
            for (int i = 0; i < 5; i++) {
                threads.runAfter(0, () -> {
                    started.countDown();
                    release.join();
                });
            }
            assertThat(started.await(PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
            for (int i = 0; i < 20; i++) {
                repeat(threads);
            }
            release.complete(null);
            long began = System.nanoTime();
            while (countThreads() > 2) {
                assertThat(Duration.ofNanos(System.nanoTime() - began)).isLessThan(PATIENCE);
                LockSupport.parkNanos(5_000_000);
            }
        }
    }

    private static void repeat(RoomThreads threads) {
        threads.runAfter(0, () -> {
            LockSupport.parkNanos(100_000);
            repeat(threads);
        });
    }

    private static long countThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("spare-\\d+"))
                .count();
    }
}
