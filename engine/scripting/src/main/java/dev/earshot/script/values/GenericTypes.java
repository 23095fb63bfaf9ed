package dev.earshot.script.values;

import dev.earshot.message.internal.RecordAdapter;
import dev.earshot.message.internal.TypeArguments;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out which Java type a script's value must become. */
final class GenericTypes {
    /** A class that scripts give as the record of its {@code @SentAs}. */
    record Adapted(RecordAdapter adapter) implements Type {}

    private record Generic(Class<?> getRawType, List<Type> arguments) implements ParameterizedType {
        @Override
        public Type[] getActualTypeArguments() {
            return arguments.toArray(Type[]::new);
        }

        @Override
        public @Nullable Type getOwnerType() {
            return getRawType.getDeclaringClass();
        }
    }

    private record ArrayOf(Type getGenericComponentType) implements GenericArrayType {}

    private GenericTypes() {}

    /** The type of a component, in a record that was asked for as {@code declared}: itself, or a sealed interface. */
    static Type of(RecordComponent component, Type declared) {
        RecordAdapter adapter = RecordAdapter.of(component);
        return adapter == null && declared instanceof Class<?>
                ? component.getGenericType()
                : resolve(component.getGenericType(), component.getDeclaringRecord(), declared, adapter);
    }

    private static Type resolve(Type type, Class<?> record, Type declared, @Nullable RecordAdapter adapter) {
        Class<?> raw = rawClass(type);
        if (type instanceof TypeVariable<?>) {
            return TypeArguments.of(record, rawClass(declared), argumentsOf(declared))
                    .getOrDefault(type, type);
        } else if (adapter != null && adapter.adapted() == raw) {
            return new Adapted(adapter);
        }
        List<Type> arguments = argumentsOf(type).stream()
                .map(argument -> resolve(argument, record, declared, adapter))
                .toList();
        return arguments.isEmpty() ? type : raw.isArray() ? new ArrayOf(arguments.get(0)) : new Generic(raw, arguments);
    }

    /** One of a generic type's arguments, or an array's element. It is Object where the type is raw. */
    static Type argument(Type type, int index) {
        List<Type> arguments = argumentsOf(type);
        return arguments.isEmpty() ? Object.class : arguments.get(index);
    }

    private static List<Type> argumentsOf(Type type) {
        if (type instanceof ParameterizedType generic) {
            return Arrays.asList(generic.getActualTypeArguments());
        } else if (type instanceof GenericArrayType array) {
            return List.of(array.getGenericComponentType());
        }
        Class<?> raw = rawClass(type);
        return raw.isArray() ? List.of(raw.componentType()) : List.of();
    }

    static Class<?> rawClass(Type type) {
        if (type instanceof Class<?> raw) {
            return raw;
        } else if (type instanceof Adapted adapted) {
            return adapted.adapter.adapted();
        } else if (type instanceof ParameterizedType generic) {
            return rawClass(generic.getRawType());
        } else if (type instanceof GenericArrayType array) {
            return rawClass(array.getGenericComponentType()).arrayType();
        }
        return rawClass(
                type instanceof WildcardType wildcard
                        ? wildcard.getUpperBounds()[0]
                        : ((TypeVariable<?>) type).getBounds()[0]);
    }
}
