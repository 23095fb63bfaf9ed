package dev.earshot.server.rooms;

import java.lang.ref.SoftReference;

/**
 * Memory that is kept from the games, so that there is some with which to find and stop the one that fills the heap. It
 * is held softly, so the JVM also takes it back before it fails any thread.
 */
final class HeapReserve {
    /** With its header, one fills the smallest region that a collector has. */
    private static final int PIECE_BYTES = (1 << 20) - 64;

    private final int pieces;
    private SoftReference<byte[][]> held = new SoftReference<>(null);

    HeapReserve(long bytes) {
        pieces = (int) (bytes / PIECE_BYTES);
    }

    /** Does nothing if it is held. */
    void setAside() {
        if (bytes() == 0) {
            held = new SoftReference<>(new byte[pieces][]);
            for (int i = 0; i < pieces && bytes() > 0; i++) {
                store(i, new byte[PIECE_BYTES]);
            }
        }
    }

    /** The pieces are never held strongly while the next is made, so that making them cannot fail another thread. */
    private void store(int index, byte[] piece) {
        byte[][] all = held.get();
        if (all != null) {
            all[index] = piece;
        }
    }

    long bytes() {
        return held.get() == null ? 0 : (long) pieces * PIECE_BYTES;
    }

    void release() {
        held.clear();
    }
}
