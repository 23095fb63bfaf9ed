package dev.earshot.script.host;

import dev.earshot.script.host.Overloads.Overload;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What scripts may reach of some types: their public instance fields and methods, but none of Object's. */
record JavaMembers(SortedMap<String, Field> fields, SortedMap<String, List<Overload>> methods) {
    private static final ClassValue<JavaMembers> OF_ONE = new ClassValue<>() {
        @Override
        protected JavaMembers computeValue(Class<?> type) {
            return of(List.of(type));
        }
    };

    private static final ClassValue<Set<String>> PROPERTIES = new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> type) {
            Stream<String> fields = withSupertypes(type)
                    .flatMap(each -> Stream.of(each.getDeclaredFields()))
                    .filter(field -> !Modifier.isStatic(field.getModifiers()))
                    .map(Field::getName);
            Stream<String> methods = Stream.of(type.getMethods())
                    .filter(method -> method.getDeclaringClass() != Object.class)
                    .flatMap(method -> Stream.of(method.getName(), propertyOf(method.getName())));
            return Stream.concat(fields, methods).collect(Collectors.toUnmodifiableSet());
        }
    };

    static JavaMembers of(Class<?> type) {
        return OF_ONE.get(type);
    }

    /** A method that a closed module's class declares is still reachable through its public interface. */
    static JavaMembers of(List<Class<?>> types) {
        var fields = new TreeMap<String, Field>();
        var methods = new TreeMap<String, List<Overload>>();
        for (Class<?> type : types.stream().flatMap(JavaMembers::withSupertypes).toList()) {
            for (Field field : type.getDeclaredFields()) {
                if (isPublicInstance(field.getModifiers()) && field.trySetAccessible()) {
                    fields.putIfAbsent(field.getName(), field);
                }
            }
            for (Method method : type.getMethods()) {
                if (method.getDeclaringClass() != Object.class
                        && isPublicInstance(method.getModifiers())
                        && !method.isBridge()
                        && method.trySetAccessible()) {
                    add(methods, method);
                }
            }
        }
        methods.values().forEach(overloads -> overloads.sort(Overloads.PREFERRED));
        return new JavaMembers(fields, methods);
    }

    private static boolean isPublicInstance(int modifiers) {
        return Modifier.isPublic(modifiers) && !Modifier.isStatic(modifiers);
    }

    private static void add(Map<String, List<Overload>> methods, Method method) {
        List<Overload> overloads = methods.computeIfAbsent(method.getName(), name -> new ArrayList<>());
        if (overloads.stream()
                .noneMatch(other -> Arrays.equals(other.code().getParameterTypes(), method.getParameterTypes()))) {
            overloads.add(Overload.of(method));
        }
    }

    /** The type itself first. */
    static Stream<Class<?>> withSupertypes(Class<?> type) {
        Stream<Class<?>> above =
                Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
        return Stream.concat(Stream.of(type), above.flatMap(JavaMembers::withSupertypes));
    }

    /** Whether {@code name} is that of a field, a method, or the property of a getter or setter. */
    static boolean hasProperty(Class<?> type, String name) {
        return PROPERTIES.get(type).contains(name);
    }

    private static String propertyOf(String method) {
        String rest = method.replaceFirst("^(get|set|is)(?=\\p{Lu})", "");
        return rest.substring(0, 1).toLowerCase(Locale.ROOT) + rest.substring(1);
    }
}
