package dev.earshot.client;

import java.util.List;

/** Lets tests in other packages make the arguments of an {@code Input}. */
public final class Inputs {
    private Inputs() {}

    public static byte[] encode(Mirror mirror, String signal, Object... args) {
        return mirror.encode(signal, List.of(args));
    }
}
