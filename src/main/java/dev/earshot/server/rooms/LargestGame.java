package dev.earshot.server.rooms;

import static java.util.Comparator.comparingLong;

import dev.earshot.server.rooms.GameSizer.Size;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the game that holds the most. Counting takes time and memory, so all games are counted a little further in each
 * round, and only until the answer is plain.
 */
final class LargestGame {
    private static final int FIRST_ROUND_OBJECTS = 50_000;
    private static final int GROWTH_PER_ROUND = 4;

    /** Keeps what counting needs to about a tenth of the heap. */
    private static final int HEAP_BYTES_PER_OBJECT = 200;

    /** Keeps it to some seconds on a large heap. */
    private static final int MOST_OBJECTS = 20_000_000;

    /** Games that hold less of the heap than this between them are not why it is full. */
    private static final double WORTH_STOPPING = 0.05;

    /** A game that may be stopped. */
    interface Candidate {
        /** Gives up after {@code maxObjects}. */
        Size count(int maxObjects);

        /** By a frame that is still running, whose stack may hold all of it where no count can see it. */
        long allocatedByFrame();
    }

    private LargestGame() {}

    /** Empty if stopping games would not help. {@code liveBytes} is what a full collection has left. */
    static <T extends Candidate> Optional<T> among(List<T> games, long liveBytes, long heapBytes) {
        var sizes = new LinkedHashMap<T, Size>();
        games.forEach(game -> sizes.put(game, new Size(0, false)));
        long mostObjects = Math.min(heapBytes / HEAP_BYTES_PER_OBJECT, MOST_OBJECTS);
        try {
            for (long objects = FIRST_ROUND_OBJECTS, last = 0;
                    last < mostObjects && !isPlain(sizes, heapBytes);
                    last = objects, objects *= GROWTH_PER_ROUND) {
                int limit = (int) Math.min(objects, mostObjects);
                sizes.replaceAll((game, size) -> size.whole() ? size : game.count(limit));
            }
        } catch (OutOfMemoryError noRoomToCount) {
            // What has been counted must do.
        }
        long counted = total(sizes.values());
        long unexplained = Math.max(0, liveBytes - counted);
        return sizes.entrySet().stream()
                .filter(game -> !game.getValue().whole() || counted >= heapBytes * WORTH_STOPPING)
                .max(comparingLong(game -> mostHeldBy(game.getKey(), game.getValue(), unexplained)))
                .map(Map.Entry::getKey);
    }

    /** What nothing has explained is most likely in a game that was not counted to its end, or on a frame's stack. */
    private static long mostHeldBy(Candidate game, Size size, long unexplained) {
        return size.bytes() + (size.whole() ? Math.min(unexplained, game.allocatedByFrame()) : unexplained);
    }

    /** Whether all are counted, or all but one, which is already the largest and worth stopping. */
    private static boolean isPlain(Map<? extends Candidate, Size> sizes, long heapBytes) {
        List<Size> open = sizes.values().stream().filter(size -> !size.whole()).toList();
        long mostOfOthers = sizes.entrySet().stream()
                .filter(game -> game.getValue().whole())
                .mapToLong(game -> game.getValue().bytes() + game.getKey().allocatedByFrame())
                .max()
                .orElse(0);
        return open.isEmpty()
                || (open.size() == 1
                        && open.get(0).bytes() >= mostOfOthers
                        && total(sizes.values()) >= heapBytes * WORTH_STOPPING);
    }

    private static long total(Collection<Size> sizes) {
        return sizes.stream().mapToLong(Size::bytes).sum();
    }
}
