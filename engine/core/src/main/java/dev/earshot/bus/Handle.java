package dev.earshot.bus;

/** Something that outlives the call that made it: a subscription, a post or a timer. Not for implementing. */
public interface Handle {
    /** Ends it. Does nothing if it has ended. */
    void cancel();

    /** False once it has ended; for a post or timer, from just before its send. */
    boolean active();

    /** Seconds of game time until a timer fires. 0 once it has ended, and for all that is no timer. */
    default double remaining() {
        return 0;
    }
}
