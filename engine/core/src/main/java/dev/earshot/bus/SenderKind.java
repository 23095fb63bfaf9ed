package dev.earshot.bus;

/**
 * Stands in place of {@code from} for all senders of a kind, such as {@link Sender#anyOf}. Equal kinds give the same
 * subscription. Not for implementing.
 */
public interface SenderKind {
    boolean includes(Object sender);
}
