package dev.earshot.message.internal.binding;

import dev.earshot.message.Type;
import dev.earshot.message.internal.CodecFault;
import dev.earshot.message.internal.RecordAdapter;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A class that is sent as a record. */
record AdapterBinding(RecordAdapter adapter, Binding record) implements Binding {
    @Override
    public Type type() {
        return record.type();
    }

    @Override
    public Class<?> javaClass() {
        return adapter.adapted();
    }

    @Override
    public MethodHandle writer() {
        return MethodHandles.filterArguments(record.writer(), 1, adapter.toRecord());
    }

    @Override
    public MethodHandle reader() {
        return MethodHandles.filterReturnValue(record.reader(), adapter.fromRecord());
    }

    @Override
    public Object fromPlain(@Nullable Object plain) {
        Object sent = Objects.requireNonNull(record.fromPlain(plain));
        try {
            return adapter.fromRecord(sent);
        } catch (IllegalArgumentException e) {
            throw CodecFault.refused(adapter.record().getSimpleName(), Objects.requireNonNullElse(e.getCause(), e), 0);
        }
    }
}
