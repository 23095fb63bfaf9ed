package dev.earshot.message.internal.binding;

import static java.lang.invoke.MethodHandles.collectArguments;
import static java.lang.invoke.MethodHandles.countedLoop;
import static java.lang.invoke.MethodHandles.dropArguments;
import static java.lang.invoke.MethodHandles.filterArguments;
import static java.lang.invoke.MethodHandles.filterReturnValue;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.permuteArguments;
import static java.lang.invoke.MethodType.methodType;

import dev.earshot.message.ListType;
import dev.earshot.message.internal.CodecFault;
import dev.earshot.message.internal.PlainValues;
import dev.earshot.message.internal.wire.WireLayout;
import dev.earshot.message.internal.wire.WireReader;
import dev.earshot.message.internal.wire.WireWriter;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An array, or a {@link List} or {@link Set}, which crosses the wire as an array of objects and is decoded unmodifiable. */
record ListBinding(ListType type, Class<?> javaClass, Binding element) implements Binding {
    private Class<?> arrayClass() {
        return javaClass.isArray() ? javaClass : Object[].class;
    }

    @Override
    public MethodHandle writer() {
        Class<?> array = arrayClass();
        MethodHandle each = element.writer().asType(Handles.writerType(array.componentType()));
        if (WireLayout.of(element.type()).needsFiller()) {
            each = foldArguments(each, MethodHandles.insertArguments(Handles.find(WireWriter.class, "bool"), 1, false));
        }
        MethodHandle atIndex = collectArguments(each, 1, MethodHandles.arrayElementGetter(array));
        MethodHandle body =
                permuteArguments(atIndex, methodType(void.class, int.class, WireWriter.class, array), 1, 2, 0);
        MethodHandle length = filterArguments(
                Handles.bound(ListBinding.class, "writeLength", type.max()), 1, MethodHandles.arrayLength(array));
        MethodHandle loop = countedLoop(length, null, body);
        return javaClass.isArray()
                ? loop
                : Handles.writing(javaClass, filterArguments(loop, 1, Handles.find(ListBinding.class, "toArray")));
    }

    @Override
    public MethodHandle reader() {
        Class<?> array = arrayClass();
        WireLayout layout = WireLayout.of(element.type());
        MethodHandle each = element.reader().asType(methodType(array.componentType(), WireReader.class));
        if (layout.needsFiller()) {
            each = foldArguments(each, Handles.find(WireReader.class, "filler"));
        }
        MethodHandle atIndex = filterArguments(MethodHandles.arrayElementSetter(array), 2, each);
        MethodHandle body =
                permuteArguments(atIndex, methodType(void.class, int.class, array, WireReader.class), 1, 0, 2);
        MethodHandle fill = countedLoop(MethodHandles.arrayLength(array), null, body);
        MethodHandle filled = foldArguments(dropArguments(MethodHandles.identity(array), 1, WireReader.class), fill);
        MethodHandle length = Handles.bound(ListBinding.class, "readLength", type.max(), layout.minBits());
        MethodHandle read = foldArguments(filled, filterReturnValue(length, MethodHandles.arrayConstructor(array)));
        return javaClass.isArray()
                ? read
                : filterReturnValue(read, Handles.find(ListBinding.class, javaClass == Set.class ? "toSet" : "toList"));
    }

    @Override
    public Object fromPlain(@Nullable Object plain) {
        List<@Nullable Object> elements = PlainValues.elements(plain);
        Object array = Array.newInstance(arrayClass().componentType(), elements.size());
        for (int i = 0; i < elements.size(); i++) {
            try {
                Array.set(array, i, element.fromPlain(elements.get(i)));
            } catch (CodecFault fault) {
                throw fault.prependIndex(i);
            }
        }
        return javaClass.isArray()
                ? array
                : javaClass == Set.class ? toSet((Object[]) array) : toList((Object[]) array);
    }

    static int writeLength(int max, WireWriter out, int length) {
        if (length > max) {
            throw CodecFault.misfit("too long", "a list of at most " + max);
        }
        out.length(length, max);
        return length;
    }

    static int readLength(int max, int minBits, WireReader in) {
        int length = in.length(max);
        in.expect(length, minBits);
        return length;
    }

    static Object[] toArray(Collection<?> elements) {
        return elements.toArray();
    }

    /** On the wire it is a list, so an element may come twice; it then counts once. */
    static Set<?> toSet(Object[] elements) {
        return Collections.unmodifiableSet(new LinkedHashSet<>(Arrays.asList(elements)));
    }

    static List<?> toList(Object[] elements) {
        return Collections.unmodifiableList(Arrays.asList(elements));
    }
}
