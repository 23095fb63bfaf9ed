package dev.earshot.message.internal;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells what the type variables of a generic record stand for. */
public final class TypeArguments {
    private TypeArguments() {}

    /**
     * The arguments of {@code type}'s variables, where it is {@code declared} or implements that interface. Variables that
     * the declaration says nothing of are left out.
     */
    public static <A> Map<Type, A> of(Class<?> type, Class<?> declared, List<A> arguments) {
        Map<Type, A> found = new HashMap<>();
        if (type == declared) {
            for (int i = 0; i < arguments.size(); i++) {
                found.put(type.getTypeParameters()[i], arguments.get(i));
            }
            return found;
        }
        for (Type parent : type.getGenericInterfaces()) {
            if (parent instanceof ParameterizedType generic && generic.getRawType() instanceof Class<?> raw) {
                Map<Type, A> inherited = of(raw, declared, arguments);
                Type[] given = generic.getActualTypeArguments();
                for (int i = 0; i < given.length; i++) {
                    A argument = inherited.get(raw.getTypeParameters()[i]);
                    if (argument != null && given[i] instanceof TypeVariable<?>) {
                        found.put(given[i], argument);
                    }
                }
            }
        }
        return found;
    }
}
