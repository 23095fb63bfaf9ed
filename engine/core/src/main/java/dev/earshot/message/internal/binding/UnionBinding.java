package dev.earshot.message.internal.binding;

import static java.lang.invoke.MethodHandles.dropArguments;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.insertArguments;
import static java.lang.invoke.MethodType.methodType;

import dev.earshot.message.UnionType;
import dev.earshot.message.internal.PlainValues;
import dev.earshot.message.internal.wire.WireReader;
import dev.earshot.message.internal.wire.WireWriter;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sealed interface as a union: {@code variants} bind its records, in order. */
record UnionBinding(UnionType type, Class<?> javaClass, List<Binding> variants) implements Binding {
    @Override
    public MethodHandle writer() {
        MethodHandle[] cases = new MethodHandle[variants.size()];
        for (int i = 0; i < cases.length; i++) {
            MethodHandle position = insertArguments(Handles.find(WireWriter.class, "gap"), 1, i);
            MethodHandle write = foldArguments(variants.get(i).writer(), position);
            cases[i] = dropArguments(write.asType(Handles.writerType(javaClass)), 0, int.class);
        }
        Class<?>[] classes = variants.stream().map(Binding::javaClass).toArray(Class<?>[]::new);
        MethodHandle position = Handles.bound(UnionBinding.class, "positionOf", (Object) classes)
                .asType(methodType(int.class, javaClass));
        return foldArguments(MethodHandles.tableSwitch(cases[0], cases), dropArguments(position, 0, WireWriter.class));
    }

    @Override
    public MethodHandle reader() {
        MethodHandle[] cases = variants.stream()
                .map(variant -> variant.reader().asType(methodType(javaClass, WireReader.class)))
                .map(read -> dropArguments(read, 0, int.class))
                .toArray(MethodHandle[]::new);
        MethodHandle position = insertArguments(Handles.find(WireReader.class, "position"), 1, cases.length - 1);
        return foldArguments(MethodHandles.tableSwitch(cases[0], cases), position);
    }

    @Override
    public @Nullable Object fromPlain(@Nullable Object plain) {
        return variants.get(type.kinds().indexOf(PlainValues.kind(plain))).fromPlain(plain);
    }

    static int positionOf(Class<?>[] classes, Object value) {
        int position = 0;
        while (classes[position] != value.getClass()) {
            position++;
        }
        return position;
    }
}
