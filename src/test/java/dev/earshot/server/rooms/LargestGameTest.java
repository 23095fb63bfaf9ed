package dev.earshot.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.server.rooms.GameSizer.Size;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LargestGameTest {
    private static final long MIB = 1 << 20;
    private static final long HEAP = 512 * MIB;

    private static final class Sized implements LargestGame.Candidate {
        final long bytes;
        final long objects;
        int failsAbove = Integer.MAX_VALUE;
        int countedTo;
        long allocatedByFrame;

        Sized(long mebibytes, long objects) {
            bytes = mebibytes * MIB;
            this.objects = objects;
        }

        @Override
        public Size count(int maxObjects) {
            if (maxObjects > failsAbove) {
                throw new OutOfMemoryError();
            }
            countedTo = maxObjects;
            return objects < maxObjects ? new Size(bytes, true) : new Size(bytes * maxObjects / objects, false);
        }

        @Override
        public long allocatedByFrame() {
            return allocatedByFrame;
        }
    }

    private static Optional<Sized> largest(Sized... games) {
        long live = 30 * MIB + Stream.of(games).mapToLong(game -> game.bytes).sum();
        return LargestGame.among(List.of(games), live, HEAP);
    }

    @Test
    void itIsTheOneWithTheMostBytesHoweverManyObjectsEachHas() {
        var random = new Random(15);
        for (int run = 0; run < 500; run++) {
            Sized[] games = random.ints(1 + random.nextInt(6), 30, 200)
                    .distinct()
                    .mapToObj(mebibytes -> new Sized(mebibytes, 1 + random.nextInt(1 << random.nextInt(22))))
                    .toArray(Sized[]::new);
            assertThat(largest(games)).isEqualTo(Stream.of(games).max(Comparator.comparingLong(game -> game.bytes)));
        }
    }

    @Test
    void countingStopsOnceTheAnswerIsPlain() {
        var leaking = new Sized(380, 5_000_000);
        var small = new Sized(1, 10_000);
        assertThat(largest(small, leaking)).containsSame(leaking);
        assertThat(leaking.countedTo).isLessThan(1_000_000);
        assertThat(small.countedTo).isLessThan(100_000);
    }

    @Test
    void aGameThatCannotBeCountedToItsEndAnswersForTheRestOfTheHeap() {
        var countless = new Sized(230, 10_000_000);
        assertThat(largest(new Sized(150, 100), countless)).containsSame(countless);
        countless.failsAbove = 100_000;
        assertThat(largest(new Sized(150, 100), countless)).containsSame(countless);

        var larger = new Sized(250, 100);
        assertThat(largest(larger, new Sized(130, 10_000_000))).containsSame(larger);
    }

    @Test
    void aRunningFrameAnswersForWhatItHasAllocatedAndNoCountExplains() {
        var steady = new Sized(40, 600_000);
        var busy = new Sized(1, 10_000);
        busy.allocatedByFrame = 350 * MIB;
        assertThat(LargestGame.among(List.of(steady, busy), 400 * MIB, HEAP)).containsSame(busy);

        var leaking = new Sized(380, 600_000);
        assertThat(largest(busy, leaking)).as("beside a frame of garbage").containsSame(leaking);
    }

    @Test
    void smallGamesAreNotBlamedForAHeapThatSomethingElseHasFilled() {
        assertThat(LargestGame.among(List.of(new Sized(1, 10_000), new Sized(9, 100_000)), 400 * MIB, HEAP))
                .isEmpty();
    }
}
