package dev.earshot.recording.format;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** A hash of what is too large to store: the first 8 bytes of its SHA-256. */
public final class Digest {
    private final MessageDigest sha256;

    public Digest() {
        try {
            sha256 = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has SHA-256", e);
        }
    }

    public static long of(byte[] bytes) {
        var digest = new Digest();
        digest.sha256.update(bytes);
        return digest.finish();
    }

    /** Hashes the text's UTF-16 units, high byte first. */
    static long of(String text) {
        var units = ByteBuffer.allocate(Character.BYTES * text.length());
        units.asCharBuffer().put(text);
        return of(units.array());
    }

    public void add(Frame.Send send) {
        sha256.update(Encoder.standalone(out -> FrameFormat.write(out, send)));
    }

    public long finish() {
        return ByteBuffer.wrap(sha256.digest()).getLong();
    }
}
