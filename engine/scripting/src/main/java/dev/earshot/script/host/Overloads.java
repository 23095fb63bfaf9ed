package dev.earshot.script.host;

import dev.earshot.script.Realm;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** The methods of one name, or the constructors of one class, as a script calls them. */
final class Overloads {
    /** Of overloads that fit, the one with the narrowest number wins, and Object comes last. */
    private static final List<Class<?>> WIDENING = List.of(
            int.class,
            Integer.class,
            long.class,
            Long.class,
            double.class,
            Double.class,
            float.class,
            Float.class,
            Object.class);

    static final Comparator<Overload> PREFERRED = Comparator.<Overload>comparingInt(
                    overload -> Arrays.stream(overload.code.getParameterTypes())
                            .mapToInt(WIDENING::indexOf)
                            .sum())
            .thenComparing(overload -> Arrays.toString(overload.code.getParameterTypes()));

    /** Keeps what reflection would work out anew for each call. */
    record Overload(Executable code, List<Type> types, List<AnnotatedType> annotations) {
        static Overload of(Executable code) {
            List<Type> types = Arrays.stream(code.getParameters())
                    .map(parameter -> parameter.getParameterizedType())
                    .toList();
            return new Overload(code, types, List.of(code.getAnnotatedParameterTypes()));
        }
    }

    private final Realm realm;
    private final String path;
    private final List<Overload> overloads;
    private final boolean live;
    private final List<String> places;

    /** {@code live} is for an exposed class, whose methods take null, and give collections that are no copies. */
    Overloads(Realm realm, String path, List<Overload> overloads, boolean live) {
        this.realm = realm;
        this.path = path;
        this.overloads = overloads;
        this.live = live;
        int most = overloads.stream().mapToInt(each -> each.types.size()).max().orElse(0);
        places = IntStream.rangeClosed(1, most)
                .mapToObj(position -> "argument " + position + " of " + path)
                .toList();
    }

    /** An overload that makes a callback of an argument is taken only if no other fits. */
    @Nullable
    Object call(@Nullable Object target, Value[] arguments) {
        IllegalArgumentException misfit = null;
        Overload withCallback = null;
        for (Overload overload : overloads) {
            if (overload.types.size() != arguments.length) {
                continue;
            }
            @Nullable Object[] values;
            try {
                values = convert(overload, arguments);
            } catch (IllegalArgumentException e) {
                misfit = misfit == null ? e : misfit;
                continue;
            }
            if (overloads.size() == 1 || Arrays.stream(values).allMatch(value -> Callbacks.handleOf(value) == null)) {
                return invoke(overload.code, target, values);
            }
            withCallback = withCallback == null ? overload : withCallback;
        }
        if (withCallback != null) {
            return invoke(withCallback.code, target, convert(withCallback, arguments));
        }
        throw misfit != null ? misfit : wrongCount(arguments.length);
    }

    private @Nullable Object[] convert(Overload overload, Value[] arguments) {
        @Nullable Object[] values = new Object[arguments.length];
        for (int i = 0; i < values.length; i++) {
            Type type = overload.types.get(i);
            values[i] = live
                    ? LiveInput.toJava(realm, arguments[i], type, places.get(i))
                    : realm.toJava.slot(arguments[i], type, overload.annotations.get(i), places.get(i), 0);
        }
        return values;
    }

    private IllegalArgumentException wrongCount(int count) {
        String counts = overloads.stream()
                .map(overload -> overload.types.size())
                .distinct()
                .sorted()
                .map(String::valueOf)
                .collect(Collectors.joining(" or "));
        return new IllegalArgumentException(path + ": the number of arguments is " + count + "; allowed: " + counts);
    }

    private @Nullable Object invoke(Executable code, @Nullable Object target, @Nullable Object[] values) {
        try {
            if (!(code instanceof Method method)) {
                return realm.toScript.value(((Constructor<?>) code).newInstance(values));
            }
            Object result = method.invoke(target, values);
            if (method.getReturnType() == void.class) {
                return realm.toScript.undefined();
            }
            return live ? realm.live.toScript(result, method.getGenericReturnType()) : realm.toScript.value(result);
        } catch (InvocationTargetException e) {
            throw HostObjects.scriptErrorFor(realm, path, e.getTargetException());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(path + " was checked and made accessible", e);
        }
    }
}
