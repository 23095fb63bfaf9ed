package dev.earshot.message;

import dev.earshot.common.internal.Text;
import dev.earshot.message.internal.ValueQueues;
import dev.earshot.message.internal.ValueQueues.Length;
import dev.earshot.message.internal.ValueQueues.Presence;
import java.util.NoSuchElementException;

/**
 * Fills every part of a message, giving each leaf the next value of the class that {@link Type} lists for it:
 *
 * <pre>{@code
 * message.accept(new ValueFiller().add(3).add(8).add("Starfall").add("Orion"));
 * }</pre>
 *
 * Too few values are a {@link NoSuchElementException}, and too many an {@link IllegalArgumentException}; either way
 * the message stays as it was. Filling uses the values up.
 */
public final class ValueFiller implements MessageVisitor {
    private final ValueQueues queues = new ValueQueues();

    /** An enum constant counts as a String, for a choice. */
    public ValueFiller add(Object value) {
        Object plain = value instanceof Enum<?> constant ? constant.name() : value;
        queues.add(plain.getClass(), plain);
        return this;
    }

    /** Adds a {@code Map} for a map or a union, or a value for a custom leaf whose class is an enum, or a supertype of the value's. */
    public <V> ValueFiller addAs(Class<V> kind, V value) {
        queues.add(kind, value);
        return this;
    }

    /** Gives the next list its length. */
    public ValueFiller addLength(int length) {
        return add(new Length(length));
    }

    /** Says whether the next optional is present. */
    public ValueFiller addPresence(boolean present) {
        return add(new Presence(present));
    }

    @Override
    public void leaf(Part part) {
        part.set(take(ValueQueues.classOf(part.type()), part));
    }

    @Override
    public boolean enter(Part part) {
        if (part.type() instanceof ListType) {
            part.resize(take(Length.class, part).value());
        } else if (part.type() instanceof OptionalType) {
            part.set(null);
            if (take(Presence.class, part).value()) {
                part.open();
            }
        }
        return true;
    }

    @Override
    public void finish() {
        if (!queues.isEmpty()) {
            throw new IllegalArgumentException("values are left over: " + queues + "; allowed: one for each leaf");
        }
    }

    private <V> V take(Class<V> kind, Part part) {
        return queues.take(kind, "for " + (part.path().isEmpty() ? "the message" : Text.oneLine(part.path())));
    }
}
