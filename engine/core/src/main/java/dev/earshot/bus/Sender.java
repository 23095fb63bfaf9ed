package dev.earshot.bus;

import java.util.Objects;

/** The filters that let many senders through. */
public enum Sender {
    /** Every sender; scripts write it as {@code 0}. */
    ANY;

    private record InstanceOf(Class<?> type) implements SenderKind {
        @Override
        public boolean includes(Object sender) {
            return type.isInstance(sender);
        }

        @Override
        public String toString() {
            return "any " + type.getSimpleName();
        }
    }

    /** The senders that are instances of {@code type}. */
    public static SenderKind anyOf(Class<?> type) {
        return new InstanceOf(Objects.requireNonNull(type, "type"));
    }
}
