package dev.earshot.script.host;

import static dev.earshot.script.spi.TypeScriptText.key;
import static java.util.stream.Collectors.joining;

import dev.earshot.script.host.Overloads.Overload;
import dev.earshot.script.spi.TypeScriptText;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.math.BigInteger;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes Java types as TypeScript, by what their values become in scripts. {@code live} is for an exposed class's members. */
final class JavaTypeText {
    private final ExposedClasses classes;

    /** The types being written, since a record may hold itself. */
    private final Set<Class<?>> open = new HashSet<>();

    JavaTypeText(ExposedClasses classes) {
        this.classes = classes;
    }

    /** Its name in the namespace {@code Java}. */
    static String nameOf(Class<?> exposed) {
        return "Java." + exposed.getSimpleName();
    }

    String of(Type type, boolean live) {
        if (type instanceof WildcardType wildcard) {
            return of(
                    (wildcard.getLowerBounds().length > 0 ? wildcard.getLowerBounds() : wildcard.getUpperBounds())[0],
                    live);
        } else if (type instanceof GenericArrayType array) {
            return "(" + of(array.getGenericComponentType(), live) + ")[]";
        } else if (!((type instanceof ParameterizedType generic ? generic.getRawType() : type)
                instanceof Class<?> raw)) {
            return "any";
        } else if (!classes.typesOf(raw).isEmpty()) {
            return classes.typesOf(raw).stream().map(JavaTypeText::nameOf).collect(joining(" & "));
        } else {
            return Optional.ofNullable(leaf(raw))
                    .or(() -> Optional.ofNullable(container(raw, type, live)))
                    .orElseGet(() -> composite(raw, type));
        }
    }

    private static @Nullable String leaf(Class<?> raw) {
        if (raw == void.class || raw == Void.class) {
            return "void";
        } else if (raw == boolean.class || raw == Boolean.class) {
            return "boolean";
        } else if (raw == long.class || raw == Long.class || raw == BigInteger.class) {
            return "bigint";
        } else if (raw.isPrimitive() || raw == Character.class || Number.class.isAssignableFrom(raw)) {
            return "number";
        } else if (raw.isEnum()) {
            return TypeScriptText.oneOf(Stream.of(raw.getEnumConstants())
                    .map(each -> ((Enum<?>) each).name())
                    .toList());
        }
        return raw == String.class ? "string" : null;
    }

    private @Nullable String container(Class<?> raw, Type type, boolean live) {
        if (raw.isArray()) {
            return raw == byte[].class && !live ? "Uint8Array" : "(" + of(raw.getComponentType(), live) + ")[]";
        } else if (raw == Optional.class) {
            return argument(type, 0, false) + " | undefined";
        } else if (Map.class.isAssignableFrom(raw)) {
            return live
                    ? "globalThis.Map<" + argument(type, 0, true) + ", " + argument(type, 1, true) + ">"
                    : "{ [key: string]: " + argument(type, 1, false) + " }";
        } else if (List.class.isAssignableFrom(raw) || (!live && Collection.class.isAssignableFrom(raw))) {
            return "(" + argument(type, 0, live) + ")[]";
        } else if (live && Iterable.class.isAssignableFrom(raw)) {
            return "globalThis." + (Set.class.isAssignableFrom(raw) ? "Set<" : "Iterable<") + argument(type, 0, true)
                    + ">";
        }
        return null;
    }

    private String argument(Type type, int index, boolean live) {
        return type instanceof ParameterizedType generic && index < generic.getActualTypeArguments().length
                ? of(generic.getActualTypeArguments()[index], live)
                : "any";
    }

    /** A record is a plain object, and an interface with one method a function. Of all else, nothing is known. */
    private String composite(Class<?> raw, Type type) {
        if (!open.add(raw)) {
            return "any";
        }
        try {
            if (raw.isRecord()) {
                return Stream.of(raw.getRecordComponents())
                        .map(component -> key(component.getName()) + ": " + of(component.getGenericType(), false))
                        .collect(joining("; ", "{ ", " }"));
            }
            List<Method> methods = Callbacks.abstractMethodsOf(raw);
            if (methods.size() != 1) {
                return "any";
            }
            Method method = methods.get(0);
            List<Type> parameters = Stream.of(method.getGenericParameterTypes())
                    .map(each -> Callbacks.resolve(each, raw, type))
                    .toList();
            return "((" + parameters(parameters, false) + ") => "
                    + of(Callbacks.resolve(method.getGenericReturnType(), raw, type), false) + ")";
        } finally {
            open.remove(raw);
        }
    }

    String parameters(List<Type> types, boolean live) {
        return IntStream.range(0, types.size())
                .mapToObj(i -> "arg" + (i + 1) + ": " + of(types.get(i), live))
                .collect(joining(", "));
    }

    /** Each as a line of an interface. */
    Stream<String> fieldsOf(JavaMembers members) {
        return members.fields().values().stream()
                .map(field -> (Modifier.isFinal(field.getModifiers()) ? "readonly " : "") + key(field.getName()) + ": "
                        + of(field.getGenericType(), true)
                        + (field.getAnnotatedType().isAnnotationPresent(Nullable.class) ? " | null" : ""));
    }

    Stream<String> methodsOf(JavaMembers members, boolean live) {
        return members.methods().entrySet().stream()
                .filter(named -> !live || !members.fields().containsKey(named.getKey()))
                .flatMap(named -> named.getValue().stream())
                .map(overload -> method(overload, live));
    }

    private String method(Overload overload, boolean live) {
        var method = (Method) overload.code();
        return key(method.getName()) + "(" + parameters(overload.types(), live) + "): "
                + of(method.getGenericReturnType(), live);
    }
}
