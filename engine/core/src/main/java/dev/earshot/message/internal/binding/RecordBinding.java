package dev.earshot.message.internal.binding;

import static java.lang.invoke.MethodHandles.dropArguments;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.guardWithTest;

import dev.earshot.common.internal.RecordShape;
import dev.earshot.message.CompositeType;
import dev.earshot.message.Type;
import dev.earshot.message.internal.CodecFault;
import dev.earshot.message.internal.PlainValues;
import dev.earshot.message.internal.wire.WireReader;
import dev.earshot.message.internal.wire.WireWriter;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A record as a composite: {@code parts} bind its components, in order. */
final class RecordBinding implements Binding {
    /** A method handle takes 254 argument slots, and a long or a double fills two. */
    static final int MAX_COMPILED_COMPONENTS = 120;

    private final Class<?> javaClass;
    private final RecordComponent[] components;
    private final List<Binding> parts;
    private final CompositeType type;
    private final Constructor<?> constructor;

    RecordBinding(Class<?> javaClass, List<Binding> parts) {
        this.javaClass = javaClass;
        this.components = javaClass.getRecordComponents();
        this.parts = parts;
        var fields = Type.composite();
        for (int i = 0; i < components.length; i++) {
            fields.field(components[i].getName(), parts.get(i).type());
        }
        this.type = fields.build();
        Class<?>[] classes =
                Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
        try {
            this.constructor = open(javaClass.getDeclaredConstructor(classes));
        } catch (NoSuchMethodException e) {
            throw new LinkageError(javaClass + " has no canonical constructor", e);
        }
    }

    @Override
    public Type type() {
        return type;
    }

    @Override
    public Class<?> javaClass() {
        return javaClass;
    }

    @Override
    public MethodHandle writer() {
        MethodType shape = Handles.writerType(javaClass);
        int tailStart = type.leading().size();
        MethodHandle leading = writeFields(0, tailStart);
        MethodHandle withoutTail = Handles.inOrder(shape, List.of(leading, Handles.find(WireWriter.class, "noTail")));
        if (type.tail().isEmpty()) {
            return withoutTail;
        }
        MethodHandle end = MethodHandles.permuteArguments(
                Handles.find(WireWriter.class, "endTail"), shape.insertParameterTypes(0, WireWriter.Mark.class), 1, 0);
        MethodHandle marked = foldArguments(end, 1, writeFields(tailStart, parts.size()));
        MethodHandle tail = foldArguments(marked, Handles.find(WireWriter.class, "beginTail"));
        MethodHandle withTail = guardWithTest(
                Handles.find(WireWriter.class, "acceptsTail"),
                foldArguments(tail, leading),
                MethodHandles.empty(shape));
        return guardWithTest(dropArguments(hasTail(), 0, WireWriter.class), withTail, withoutTail);
    }

    private MethodHandle writeFields(int from, int to) {
        List<MethodHandle> steps = new ArrayList<>();
        for (int i = from; i < to; i++) {
            steps.add(MethodHandles.filterArguments(parts.get(i).writer(), 1, getter(i)));
        }
        return Handles.inOrder(Handles.writerType(javaClass), steps);
    }

    /** {@code (javaClass) boolean} */
    private MethodHandle hasTail() {
        MethodHandle yes = dropArguments(MethodHandles.constant(boolean.class, true), 0, javaClass);
        MethodHandle any = MethodHandles.empty(yes.type());
        for (int i = type.leading().size(); i < parts.size(); i++) {
            MethodHandle present = ((OptionalBinding) parts.get(i)).presence();
            any = guardWithTest(MethodHandles.filterReturnValue(getter(i), present), yes, any);
        }
        return any;
    }

    private MethodHandle getter(int index) {
        try {
            return MethodHandles.lookup()
                    .unreflect(open(components[index].getAccessor()))
                    .asType(MethodType.methodType(parts.get(index).javaClass(), javaClass));
        } catch (IllegalAccessException e) {
            throw new LinkageError("an opened accessor is closed", e);
        }
    }

    /** Starts from the constructor and folds in its arguments from the last to the first, so the first is read first. */
    @Override
    public MethodHandle reader() {
        int tailStart = type.leading().size();
        MethodHandle read = dropArguments(constructorHandle(), parts.size(), WireReader.class);
        if (type.tail().isEmpty()) {
            read = foldArguments(read, tailStart, Handles.find(WireReader.class, "skipTail"));
        } else {
            read = dropArguments(read, parts.size() + 1, WireReader.Mark.class);
            read = foldArguments(read, parts.size(), Handles.find(WireReader.class, "endTail"));
            for (int i = parts.size() - 1; i >= tailStart; i--) {
                read = foldArguments(read, i, ((OptionalBinding) parts.get(i)).tailReader());
            }
            read = foldArguments(markFirst(read, tailStart), tailStart, Handles.find(WireReader.class, "beginTail"));
        }
        for (int i = tailStart - 1; i >= 0; i--) {
            read = foldArguments(read, i, parts.get(i).reader());
        }
        return read;
    }

    /** Swaps the reader and the mark, which are the last two arguments and start at {@code at}. */
    private static MethodHandle markFirst(MethodHandle read, int at) {
        int[] order = new int[at + 2];
        Arrays.setAll(order, i -> i < at ? i : 2 * at + 1 - i);
        MethodType swapped = read.type()
                .changeParameterType(at, WireReader.Mark.class)
                .changeParameterType(at + 1, WireReader.class);
        return MethodHandles.permuteArguments(read, swapped, order);
    }

    /** A generic record's constructor takes erased types, so it is cast to those of the parts. */
    private MethodHandle constructorHandle() {
        List<Class<?>> classes =
                parts.stream().<Class<?>>map(Binding::javaClass).toList();
        try {
            return MethodHandles.lookup()
                    .unreflectConstructor(constructor)
                    .asType(MethodType.methodType(javaClass, classes));
        } catch (IllegalAccessException e) {
            throw new LinkageError("an opened constructor is closed", e);
        }
    }

    @Override
    public Object fromPlain(@Nullable Object plain) {
        Map<String, Object> fields = PlainValues.fields(plain);
        @Nullable Object[] arguments = new Object[parts.size()];
        for (int i = 0; i < arguments.length; i++) {
            String name = type.fields().get(i).name();
            try {
                arguments[i] = parts.get(i).fromPlain(fields.get(name));
            } catch (CodecFault fault) {
                throw fault.prependPath(name);
            }
        }
        try {
            return RecordShape.of(javaClass).newInstance(arguments);
        } catch (RuntimeException e) {
            throw CodecFault.refused("the constructor of " + javaClass.getSimpleName(), e, 0);
        }
    }

    private <T extends AccessibleObject> T open(T member) {
        if (!member.trySetAccessible()) {
            throw new IllegalArgumentException("the record " + javaClass.getName()
                    + " is closed to Earshot; allowed: a public record in an exported package, or any in an open one");
        }
        return member;
    }
}
