package dev.earshot.bus.spi;

import java.util.Locale;

/** How a send comes to be delivered, or what it asks. */
public enum SendKind {
    AT_ONCE,

    /** From a client or another room; it does not leave the game again. */
    INCOMING,

    POST,
    TIMER,

    /** An ordered signal, sent while it was being delivered. */
    WAITING,

    /** A sticky value that is handed to a new subscription, and so no new send. */
    STICKY,

    ASK,
    ADJUST,
    PROPOSE;

    /** Whether its receivers answer. */
    public boolean isQuestion() {
        return this == ASK || this == ADJUST || this == PROPOSE;
    }

    /** For a question, the function that makes it. */
    public String verb() {
        return name().toLowerCase(Locale.ROOT);
    }
}
