package dev.earshot.recording;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Stands for what is too large to store: the first 8 bytes of its SHA-256. */
final class Digest {
    private final MessageDigest sha256;

    Digest() {
        try {
            sha256 = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has SHA-256", e);
        }
    }

    static long of(byte[] bytes) {
        var digest = new Digest();
        digest.add(bytes);
        return digest.finish();
    }

    /** Of its UTF-16 units, high byte first. */
    static long of(String text) {
        var units = ByteBuffer.allocate(Character.BYTES * text.length());
        units.asCharBuffer().put(text);
        return of(units.array());
    }

    void add(byte[] bytes) {
        sha256.update(bytes);
    }

    long finish() {
        return ByteBuffer.wrap(sha256.digest()).getLong();
    }
}
