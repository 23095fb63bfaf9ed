package dev.earshot.script.host;

import dev.earshot.common.internal.Text;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The classes whose instances are live in scripts. Immutable. */
public final class ExposedClasses {
    public static final ExposedClasses NONE = new ExposedClasses(Map.of());

    /** GraalJS gives these the values that Earshot would, so scripts can use such fields through it. */
    private static final Set<Class<?>> DIRECT_TYPES = Set.of(int.class, float.class, double.class, boolean.class);

    /** Whether scripts may make instances of each. */
    private final Map<Class<?>, Boolean> constructible;

    private ExposedClasses(Map<Class<?>, Boolean> constructible) {
        this.constructible = constructible;
    }

    /** Throws {@link IllegalArgumentException} for a class that scripts could not use. */
    public ExposedClasses with(Class<?> type, boolean constructors) {
        if (type.isPrimitive()
                || type.isArray()
                || type.isEnum()
                || type == Object.class
                || type.getSimpleName().isEmpty()) {
            throw new IllegalArgumentException("cannot expose " + type.getTypeName()
                    + "; allowed: a named class or interface, but no enum or Object");
        }
        if (Stream.of(type.getDeclaredFields())
                        .anyMatch(field -> Modifier.isPublic(field.getModifiers()) && !field.trySetAccessible())
                || Stream.of(type.getDeclaredMethods())
                        .anyMatch(method -> Modifier.isPublic(method.getModifiers()) && !method.trySetAccessible())) {
            throw new IllegalArgumentException("cannot expose " + type.getName() + "; add \"opens "
                    + type.getPackageName() + ";\" to module-info.java");
        }
        if (constructors && constructorsOf(type).isEmpty()) {
            throw new IllegalArgumentException(type.getName() + " has no public constructor, or is abstract");
        }
        for (Class<?> other : all()) {
            if (other != type && other.getSimpleName().equals(type.getSimpleName())) {
                throw new IllegalArgumentException(
                        "scripts would know both " + other.getName() + " and " + type.getName() + " as "
                                + Text.quote(type.getSimpleName()) + "; allowed: classes with different simple names");
            }
        }
        var more = new LinkedHashMap<>(constructible);
        more.merge(type, constructors, Boolean::logicalOr);
        return new ExposedClasses(more);
    }

    public List<Class<?>> all() {
        return List.copyOf(constructible.keySet());
    }

    boolean isEmpty() {
        return constructible.isEmpty();
    }

    /** The exposed types that an instance of {@code type} has, nearest first. */
    List<Class<?>> typesOf(Class<?> type) {
        return JavaMembers.withSupertypes(type)
                .filter(constructible::containsKey)
                .distinct()
                .toList();
    }

    /** Empty unless scripts may call them. */
    List<Overloads.Overload> allowedConstructorsOf(Class<?> type) {
        return constructible.getOrDefault(type, false) ? constructorsOf(type) : List.of();
    }

    private static List<Overloads.Overload> constructorsOf(Class<?> type) {
        return Stream.of(type.getConstructors())
                .filter(constructor -> !Modifier.isAbstract(type.getModifiers()) && constructor.trySetAccessible())
                .map(Overloads.Overload::of)
                .sorted(Overloads.PREFERRED)
                .toList();
    }

    /** The fields that GraalJS itself may read and write. */
    public List<Field> directFields() {
        return all().stream()
                .flatMap(type -> JavaMembers.of(type).fields().values().stream())
                .filter(ExposedClasses::mayBeDirect)
                .toList();
    }

    static boolean mayBeDirect(Field field) {
        return DIRECT_TYPES.contains(field.getType());
    }
}
