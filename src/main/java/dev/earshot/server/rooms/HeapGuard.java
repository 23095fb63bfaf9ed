package dev.earshot.server.rooms;

import dev.earshot.common.internal.MemoryRetry;
import dev.earshot.game.spi.ManagedGame;
import dev.earshot.server.rooms.GameSizer.Size;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Stops the game that holds the most before the heap is full, since an {@link OutOfMemoryError} strikes whichever
 * thread comes next.
 */
final class HeapGuard implements AutoCloseable {
    /** Short, since a compiled script can fill the last quarter of a small heap in a few of these. */
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    /** The engine's own threads can hold a closed game's objects for a moment, and no other is to be blamed for them. */
    private static final long REST_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Of the heap. A frame that holds less is no runaway, however little is free. */
    private static final double LEAST_RUNAWAY = 0.25;

    private record Suspect(RoomLoop loop, ManagedGame game, long heldByFrame, GameSizer sizer)
            implements LargestGame.Candidate {
        @Override
        public Size count(int maxObjects) {
            Size counted = sizer.sizeOf(game, maxObjects);
            return new Size(Math.max(counted.bytes(), heldByFrame), counted.whole());
        }

        @Override
        public long allocatedByFrame() {
            return loop.allocations().allocatedByFrame();
        }
    }

    private final Supplier<List<Room>> rooms;
    private final Consumer<String> console;
    private final HeapGauge heap = new HeapGauge();
    private long restsUntil = System.nanoTime();
    private boolean saidNoRoomHoldsIt;
    private volatile boolean closed;

    HeapGuard(Supplier<List<Room>> rooms, Consumer<String> console) {
        this.rooms = rooms;
        this.console = console;
    }

    /** On a thread of its own, since those of the rooms may all be in long frames. */
    void start() {
        var thread = new Thread(() -> MemoryRetry.run(this::watch), "earshot-heap-guard");
        thread.setDaemon(true);
        thread.start();
    }

    /** Any thread. */
    long liveBytes() {
        return heap.liveBytes();
    }

    private void watch() {
        while (!closed) {
            if (heap.update()) {
                check();
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
    }

    private void check() {
        if (runaway() != null) {
            heap.collect(); // it may only have made garbage
        }
        RoomLoop runaway = runaway();
        if (runaway != null) {
            stopRunaway(runaway);
        } else if (System.nanoTime() - restsUntil < 0) {
            return;
        } else if (heap.hasRunShort()) {
            stopLargest();
        } else {
            saidNoRoomHoldsIt = false;
            heap.keepReserve();
            return;
        }
        heap.reset();
        restsUntil = System.nanoTime() + REST_NANOS;
    }

    /**
     * A room whose frame holds more than is still free. It cannot be paused, and would fill the rest before the games
     * had been counted.
     */
    private @Nullable RoomLoop runaway() {
        long live = heap.liveBytes();
        long most = Math.max(heap.heapBytes - live, (long) (heap.heapBytes * LEAST_RUNAWAY));
        for (Room room : rooms.get()) {
            AllocationMeter meter = room.loop().allocations();
            meter.noteCollection(live);
            if (live > most && meter.heldByFrame(live) > most) {
                return room.loop();
            }
        }
        return null;
    }

    private void stopRunaway(RoomLoop runaway) {
        heap.releaseReserve();
        ManagedGame game = runaway.game().orElse(null);
        if (game != null) {
            runaway.stopForMemory(game, CrashMessages.RUNAWAY_FRAME);
        }
    }

    /** Meanwhile no frame begins, so that the heap gets no fuller. */
    private void stopLargest() {
        heap.releaseReserve();
        List<Room> held = rooms.get();
        Runnable resume = () -> held.forEach(room -> room.pauseControl().resume(this));
        try {
            held.forEach(room -> room.pauseControl().hold(this));
            stopLargestOf(held);
        } finally {
            MemoryRetry.run(resume);
        }
    }

    private void stopLargestOf(List<Room> held) {
        var sizer = new GameSizer();
        long live = heap.liveBytes();
        List<Suspect> suspects = held.stream()
                .map(Room::loop)
                .flatMap(loop -> loop.game().stream()
                        .map(game -> new Suspect(loop, game, loop.allocations().heldByFrame(live), sizer)))
                .toList();
        Optional<Suspect> largest = LargestGame.among(suspects, live, heap.heapBytes);
        if (!heap.isShort()) {
            return; // a game has ended by itself meanwhile
        }
        if (largest.isPresent()) {
            largest.get().loop.stopForMemory(largest.get().game, CrashMessages.HEAP_NEARLY_FULL);
        } else if (!saidNoRoomHoldsIt) {
            saidNoRoomHoldsIt = true;
            console.accept(CrashMessages.HEAP_FULL_OF_OTHER_THINGS);
        }
    }

    @Override
    public void close() {
        closed = true;
    }
}
