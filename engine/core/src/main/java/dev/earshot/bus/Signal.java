package dev.earshot.bus;

import dev.earshot.common.internal.Internal;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/**
 * A signal's name and the type of its payload. Immutable, so one constant serves any number of buses.
 *
 * <p>Scripts know the signal by its name. They see a record's components as their arguments, in order, and any other
 * payload as one argument.
 */
public final class Signal<T> {
    private final String name;
    private final Class<T> type;
    private final int hash;

    /** The signal that this is {@link #only} a part of, if it is. */
    private final @Nullable Signal<?> whole;

    private Signal(String name, Class<T> type, @Nullable Signal<?> whole) {
        if (name.isEmpty()) {
            throw new IllegalArgumentException("a signal's name is \"\"; allowed: any non-empty string");
        }
        this.name = name;
        this.type = type;
        this.whole = whole;
        hash = name.hashCode();
    }

    /** A signal with no payload. */
    public static Signal<Void> of(String name) {
        return new Signal<>(name, Void.class, null);
    }

    /** On one bus, all signals of one name must have one type. A primitive type stands for its wrapper. */
    @SuppressWarnings("unchecked") // int.class is a Class<Integer>
    public static <T> Signal<T> of(String name, Class<T> type) {
        return new Signal<>(name, (Class<T>) MethodType.methodType(type).wrap().returnType(), null);
    }

    /**
     * The same signal, for a receiver that is to hear only the payloads of one subtype. For any other payload, that
     * receiver is not called or counted.
     */
    public <S extends T> Signal<S> only(Class<S> subtype) {
        if (!type.isAssignableFrom(subtype)) {
            throw new IllegalArgumentException(
                    "the subtype is " + subtype.getName() + "; allowed: a subtype of " + type.getName());
        }
        return new Signal<>(name, subtype, whole());
    }

    /** The signal with the type that it has on a bus. */
    @Internal
    public Signal<?> whole() {
        return whole == null ? this : whole;
    }

    public String name() {
        return name;
    }

    public Class<T> type() {
        return type;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Signal<?> signal
                && name.equals(signal.name)
                && type == signal.type
                && whole().type == signal.whole().type;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return name;
    }
}
