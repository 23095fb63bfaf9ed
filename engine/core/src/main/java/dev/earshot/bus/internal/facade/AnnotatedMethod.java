package dev.earshot.bus.internal.facade;

import dev.earshot.bus.ReceiveOptions;
import dev.earshot.bus.Receives;
import dev.earshot.bus.Signal;
import dev.earshot.bus.internal.Channels;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** A method with {@link Receives}, checked and ready to be subscribed for any object of its class. */
record AnnotatedMethod(Method method, Signal<?> signal, ReceiveOptions options, Constructor<?> handlers) {
    private static final ClassValue<List<AnnotatedMethod>> BY_CLASS = new ClassValue<>() {
        @Override
        protected List<AnnotatedMethod> computeValue(Class<?> type) {
            return find(type);
        }
    };

    /** In the order of their names. Throws {@link IllegalArgumentException} with every fault. */
    static List<AnnotatedMethod> allOf(Class<?> type) {
        return BY_CLASS.get(type);
    }

    private static List<AnnotatedMethod> find(Class<?> type) {
        var found = new ArrayList<AnnotatedMethod>();
        var faults = new ArrayList<String>();
        for (Method method : annotatedIn(type)) {
            try {
                found.add(of(method));
            } catch (IllegalArgumentException fault) {
                faults.add(nameOf(method) + ": " + fault.getMessage());
            }
        }
        if (found.isEmpty() && faults.isEmpty()) {
            faults.add(type.getName() + " has no method with @Receives");
        }
        if (!faults.isEmpty()) {
            throw new IllegalArgumentException(String.join("\n", faults));
        }
        return List.copyOf(found);
    }

    /** Inherited ones too. Of a method and those that it overrides, the nearest annotation counts. */
    private static List<Method> annotatedIn(Class<?> type) {
        var methods = new ArrayList<Method>();
        var overridden = new HashSet<List<Object>>();
        for (Class<?> declaring : hierarchyOf(type)) {
            for (Method method : declaring.getDeclaredMethods()) {
                if (method.isAnnotationPresent(Receives.class)) {
                    var signature = List.<Object>of(method.getName(), List.of(method.getParameterTypes()));
                    boolean fresh = Modifier.isPrivate(method.getModifiers()) || !overridden.contains(signature);
                    if (fresh && !isBridgeToItsOwn(method)) {
                        methods.add(method);
                    }
                    overridden.add(signature);
                }
            }
        }
        methods.sort(Comparator.comparing(Method::getName).thenComparing(Method::toString));
        return methods;
    }

    /** A bridge has its target's annotation. Its target may also be inherited, and then the bridge stands for it. */
    private static boolean isBridgeToItsOwn(Method method) {
        return method.isBridge()
                && Stream.of(method.getDeclaringClass().getDeclaredMethods())
                        .anyMatch(other -> !other.isBridge()
                                && other.getName().equals(method.getName())
                                && other.isAnnotationPresent(Receives.class));
    }

    /** The classes, nearest first, and then their interfaces. */
    private static Set<Class<?>> hierarchyOf(Class<?> type) {
        var all = new ArrayList<Class<?>>();
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            all.add(each);
        }
        for (int i = 0; i < all.size(); i++) {
            all.addAll(List.of(all.get(i).getInterfaces()));
        }
        return new LinkedHashSet<>(all);
    }

    private static AnnotatedMethod of(Method method) {
        if (Modifier.isStatic(method.getModifiers())) {
            throw new IllegalArgumentException("it is static; allowed: an instance method");
        }
        if (method.getParameterCount() > 1) {
            throw new IllegalArgumentException(
                    "it has " + method.getParameterCount() + " parameters; allowed: the payload, or none");
        }
        Receives annotation = method.getAnnotation(Receives.class);
        ReceiveOptions options = annotation.once() ? ReceiveOptions.ONCE : ReceiveOptions.DEFAULT;
        return new AnnotatedMethod(
                method, signalOf(method, annotation), options.withPriority(annotation.priority()), handlersOf(method));
    }

    @SuppressWarnings("unchecked") // only() checks the subtype
    private static Signal<?> signalOf(Method method, Receives annotation) {
        String name = annotation.value().isEmpty() ? method.getName() : annotation.value();
        Signal<?> taken =
                method.getParameterCount() == 0 ? Signal.of(name) : Signal.of(name, method.getParameterTypes()[0]);
        if (annotation.type() == void.class) {
            return taken;
        }
        var whole = (Signal<Object>) Signal.of(name, annotation.type());
        boolean takesAll = method.getParameterCount() == 0 || taken.type().isAssignableFrom(whole.type());
        return takesAll ? whole : whole.only(taken.type());
    }

    private static Constructor<?> handlersOf(Method method) {
        if (!method.trySetAccessible()) {
            throw new IllegalArgumentException("Earshot may not call it; add \"opens "
                    + method.getDeclaringClass().getPackageName() + " to earshot.core;\" to module-info.java");
        }
        try (InputStream code = MethodHandler.class.getResourceAsStream("MethodHandler.class")) {
            MethodHandle call = MethodHandles.lookup().unreflect(method);
            call = method.getParameterCount() == 0 ? MethodHandles.dropArguments(call, 1, Object.class) : call;
            return MethodHandles.lookup()
                    .defineHiddenClassWithClassData(
                            Objects.requireNonNull(code).readAllBytes(),
                            call.asFixedArity().asType(MethodType.genericMethodType(2)),
                            true)
                    .lookupClass()
                    .getDeclaredConstructor(Object.class);
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError("cannot define a handler for " + nameOf(method), e);
        }
    }

    /** Throws {@link IllegalArgumentException} if the signal has another type on this bus, or strict refuses it. */
    void requireFit(Channels channels) {
        Signal<?> known = channels.named(signal.name()).signal();
        try {
            channels.use(signal);
        } catch (IllegalArgumentException refused) {
            boolean related = known != null
                    && known.type() != signal.whole().type()
                    && (known.type().isAssignableFrom(signal.type()) || method.getParameterCount() == 0);
            String cure = known != null && related
                    ? "; give @Receives type = " + known.type().getSimpleName() + ".class"
                    : "";
            throw new IllegalArgumentException(nameOf(method) + ": " + refused.getMessage() + cure, refused);
        }
    }

    /** Both a Consumer and a Function. */
    Object handlerFor(Object receiver) {
        try {
            return handlers.newInstance(receiver);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot make a handler for " + nameOf(method), e);
        }
    }

    boolean answers() {
        return method.getReturnType() != void.class;
    }

    private static String nameOf(Method method) {
        return method.getDeclaringClass().getName() + "." + method.getName();
    }
}
