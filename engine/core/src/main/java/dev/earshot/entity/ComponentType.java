package dev.earshot.entity;

import dev.earshot.common.internal.Internal;
import dev.earshot.common.internal.Text;
import dev.earshot.entity.internal.template.ParamTypes;
import dev.earshot.entity.internal.template.Params;
import dev.earshot.message.Codec;
import dev.earshot.message.CompositeType;
import dev.earshot.message.CustomType;
import dev.earshot.message.Type;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * What templates may say about one kind of component: its name, and its params with their types and defaults. A param
 * is required unless it is optional or has a default. Immutable, so one constant serves any number of libraries.
 */
public final class ComponentType {
    /** The type of a param that holds any object. It is given at spawn, as is one of any other {@link CustomType}. */
    public static final Type OBJECT =
            new CustomType<>("object", Object.class, Codec.of(ComponentType::notAMessage, ComponentType::notAMessage));

    private final String name;
    private final Params defaults;
    private final Consumer<? super Fields> rule;

    private ComponentType(String name, Params defaults, Consumer<? super Fields> rule) {
        this.name = name;
        this.defaults = defaults;
        this.rule = rule;
    }

    /** A type with no params. */
    public static ComponentType of(String name) {
        return of(name, Type.composite().build());
    }

    public static ComponentType of(String name, CompositeType params) {
        if (name.isEmpty() || !name.equals(name.strip())) {
            throw new IllegalArgumentException(
                    "a component's name is " + Text.quote(name) + "; allowed: a name with no space at either end");
        }
        ParamTypes.requireWritable(name, params);
        return new ComponentType(name, Params.none(params), unused -> {});
    }

    /**
     * A copy with these defaults, which override any that it had. A nested map may give only some of a nested param.
     *
     * @throws IllegalArgumentException for a name that is not a param, or a value that does not fit
     */
    public ComponentType withDefaults(Map<String, ?> values) {
        return new ComponentType(name, defaults.with(values, name), rule);
    }

    /**
     * A copy with a rule that the params' types cannot express. The rule refuses by throwing {@link
     * IllegalArgumentException}. It sees the params of each template that is not abstract, and of each spawn that
     * overrides some.
     */
    public ComponentType withRule(Consumer<? super Fields> rule) {
        return new ComponentType(name, defaults, Objects.requireNonNull(rule, "rule"));
    }

    public String name() {
        return name;
    }

    public CompositeType params() {
        return defaults.type();
    }

    public Fields defaults() {
        return defaults;
    }

    @Internal
    public Consumer<? super Fields> rule() {
        return rule;
    }

    @Override
    public String toString() {
        return Text.oneLine(name) + " " + params();
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // it never returns
    private static <T> T notAMessage(Object unused) {
        throw new UnsupportedOperationException("\"object\" is for params, and cannot be part of a message");
    }
}
