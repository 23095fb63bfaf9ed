package dev.earshot.message.internal;

import dev.earshot.message.MessageType.SentAs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Converts between a class and the record that {@link SentAs} names for it.
 *
 * @param toRecord {@code (adapted) record}
 * @param fromRecord {@code (record) adapted}
 */
public record RecordAdapter(Class<?> adapted, Class<?> record, MethodHandle toRecord, MethodHandle fromRecord) {
    private static final ClassValue<RecordAdapter> ADAPTERS = new ClassValue<>() {
        @Override
        protected RecordAdapter computeValue(Class<?> record) {
            return find(record);
        }
    };

    /** Null for a component with no {@link SentAs}. */
    public static @Nullable RecordAdapter of(RecordComponent component) {
        SentAs sentAs = component.getAnnotation(SentAs.class);
        return sentAs == null ? null : ADAPTERS.get(sentAs.value());
    }

    private static RecordAdapter find(Class<?> record) {
        List<RecordAdapter> found = new ArrayList<>();
        for (Method method : record.getDeclaredMethods()) {
            for (Constructor<?> constructor : record.getDeclaredConstructors()) {
                if (isConversion(method)
                        && List.of(constructor.getParameterTypes()).equals(List.of(method.getReturnType()))) {
                    found.add(of(constructor, method));
                }
            }
        }
        if (found.size() != 1) {
            throw new IllegalArgumentException("the record " + record.getSimpleName() + " has " + found.size()
                    + " ways to convert for @SentAs; allowed: one, as a constructor that takes only the class"
                    + " and a method with no parameters that returns it");
        }
        return found.get(0);
    }

    private static boolean isConversion(Method method) {
        Class<?> record = method.getDeclaringClass();
        return method.getParameterCount() == 0
                && !Modifier.isStatic(method.getModifiers())
                && !List.of("toString", "hashCode").contains(method.getName())
                && Arrays.stream(record.getRecordComponents())
                        .noneMatch(component -> component.getAccessor().equals(method));
    }

    private static RecordAdapter of(Constructor<?> constructor, Method method) {
        try {
            constructor.trySetAccessible();
            method.trySetAccessible();
            return new RecordAdapter(
                    method.getReturnType(),
                    method.getDeclaringClass(),
                    MethodHandles.lookup().unreflectConstructor(constructor),
                    MethodHandles.lookup().unreflect(method));
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException(
                    method + " is closed to Earshot; allowed: a public one, or an open package", e);
        }
    }

    Object toRecord(Object value) {
        return call(toRecord, value);
    }

    public Object fromRecord(Object value) {
        return call(fromRecord, value);
    }

    private Object call(MethodHandle conversion, Object value) {
        try {
            return conversion.invoke(value);
        } catch (Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalArgumentException(record.getSimpleName() + " could not convert a value: " + e, e);
        }
    }
}
