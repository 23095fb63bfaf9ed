package dev.earshot.message;

import dev.earshot.common.Limit;
import dev.earshot.common.LimitException;
import dev.earshot.common.Limits;
import dev.earshot.common.internal.Internal;
import dev.earshot.common.internal.Text;
import dev.earshot.message.internal.CodecFault;
import dev.earshot.message.internal.Compatibility;
import dev.earshot.message.internal.PlainValues;
import dev.earshot.message.internal.TypeDescription;
import dev.earshot.message.internal.TypeParser;
import dev.earshot.message.internal.binding.Binder;
import dev.earshot.message.internal.binding.Binding;
import dev.earshot.message.internal.binding.CompiledCodec;
import dev.earshot.message.internal.binding.Handles;
import dev.earshot.message.internal.wire.PlainCodec;
import dev.earshot.message.internal.wire.WireLayout;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A named {@link Type} and its codec, for values that are records or dynamic {@link Message}s. Types of the same shape
 * give the same bytes, in Java and in scripts.
 *
 * <p>Any thread may use one. Making one for a class takes milliseconds, so keep it. It holds on to one array about
 * as large as its recent messages.
 *
 * <p>A value that does not fit is a {@link MisfitException}, one whose bytes would exceed {@link Limit#MESSAGE_BYTES} a
 * {@link LimitException}, and bad bytes are a {@link DecodeException}. No call changes its arguments.
 */
public final class MessageType<T> implements Codec<T> {
    /**
     * Sends a component of any class as a record, which scripts and browsers can read. It reaches through lists, sets,
     * optionals and a map's values. The record has a constructor that takes the class, and one method that returns it:
     *
     * <pre>{@code
     * record Point(float x, float y) {
     *     Point(Vector2 v) { this(v.x, v.y); }
     *     Vector2 toVector() { return new Vector2(x, y); }
     * }
     * record Move(@SentAs(Point.class) Vector2 to) {}
     * }</pre>
     */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.RECORD_COMPONENT)
    public @interface SentAs {
        Class<? extends Record> value();
    }

    private final String name;
    private final Class<T> valueClass;
    private final PlainCodec plain;
    private final Function<@Nullable Object, @Nullable Object> fromPlain;
    private final @Nullable CompiledCodec compiled;
    private final boolean basic;

    private MessageType(
            String name,
            Class<T> valueClass,
            PlainCodec plain,
            Function<@Nullable Object, @Nullable Object> fromPlain,
            @Nullable CompiledCodec compiled,
            boolean basic) {
        this.name = name;
        this.valueClass = valueClass;
        this.plain = plain;
        this.fromPlain = fromPlain;
        this.compiled = compiled;
        this.basic = basic;
    }

    /**
     * Derives the type from a record's components, a sealed interface's records, or a single leaf or array, such as {@code Integer}.
     *
     * @throws IllegalArgumentException listing each component that cannot be sent
     */
    public static <T> MessageType<T> of(Class<T> valueClass) {
        return named(valueClass.getSimpleName()).build(valueClass);
    }

    /** A type whose values are dynamic messages. */
    public static MessageType<Message> of(String name, Type type) {
        return named(name).build(type);
    }

    /** Starts a type that has a name of your choice, other limits or custom leaves. */
    public static Builder named(String name) {
        return new Builder(name);
    }

    public String name() {
        return name;
    }

    public Type type() {
        return plain.type();
    }

    public Class<T> valueClass() {
        return valueClass;
    }

    @Override
    public byte[] encode(T value) {
        byte[] bytes = compiled == null ? null : compiled.encode(value);
        return bytes != null ? bytes : withMisfitErrors(plain::encode, value);
    }

    @Override
    @SuppressWarnings("unchecked") // the compiled codec makes only values of the class
    public T decode(byte[] bytes) {
        Object value = compiled == null ? null : compiled.decode(bytes);
        return value != null ? (T) value : decodeWith(plain::decode, bytes);
    }

    /** What differs on the wire between the two. Only the same definition, with the same base, can decode it. */
    public byte[] encodeDelta(T base, T next) {
        return withMisfitErrors(value -> plain.encodeDelta(base, value), next);
    }

    /** Returns what decoding the whole of the next value would have. */
    public T decodeDelta(T base, byte[] delta) {
        Object roundedBase = this.<@Nullable Object>withMisfitErrors(plain::rounded, base);
        return decodeWith(bytes -> plain.decodeDelta(roundedBase, bytes), delta);
    }

    /**
     * For a test that guards stored bytes: checks that this definition reads all that {@code earlier} could write, as the
     * same values.
     *
     * @throws IllegalArgumentException listing each change that would refuse or misread old bytes
     */
    public void checkReads(Type earlier) {
        Compatibility.check(name, type(), earlier);
    }

    /** As {@link #checkReads(Type)}, given what {@code type().toString()} was for the earlier definition. */
    public void checkReads(String earlier) {
        checkReads(TypeParser.parse(earlier));
    }

    /** A dynamic message of this type in which nothing is set. */
    public Message newMessage() {
        return new Message(name, type(), PlainValues.blank(type()));
    }

    /** A dynamic copy of a value, to read by path or to visit. */
    public Message toMessage(T value) {
        return newMessage().set("", value);
    }

    /** Makes a value from a dynamic message, or any other plain value that fits. */
    public T fromPlain(@Nullable Object value) {
        return withMisfitErrors(given -> toValue(PlainValues.fit(type(), given)), value);
    }

    private T toValue(@Nullable Object value) {
        return valueClass.cast(Objects.requireNonNull(fromPlain.apply(value)));
    }

    private <R extends @Nullable Object> R withMisfitErrors(
            Function<@Nullable Object, R> work, @Nullable Object value) {
        try {
            return work.apply(value);
        } catch (CodecFault fault) {
            throw fault.toMisfit(name);
        }
    }

    private T decodeWith(Function<byte[], @Nullable Object> work, byte[] bytes) {
        Object value;
        try {
            value = work.apply(bytes);
        } catch (CodecFault fault) {
            throw fault.toDecodeException(name);
        }
        try {
            return toValue(value);
        } catch (CodecFault refusedByConstructor) {
            throw refusedByConstructor.toDecodeException(name, bytes.length);
        }
    }

    /**
     * The definition as JSON, from which Earshot's JavaScript codec of the same release reads and writes this type.
     * Not for storing: its form may change.
     */
    @Internal
    public String describe() {
        return TypeDescription.of(name, type(), plain.limit());
    }

    /** See {@link Binder#isBasic}. */
    @Internal
    public boolean isBasic() {
        return basic;
    }

    /** A type of dynamic messages with this one's name and limit on bytes. Its depth is not checked again. */
    @Internal
    public MessageType<Message> withShape(Type shape) {
        Limits same = Limits.DEFAULT.with(Limit.MESSAGE_BYTES, plain.limit());
        return named(name)
                .limits(same.with(Limit.MESSAGE_DEPTH, Integer.MAX_VALUE))
                .build(shape);
    }

    @Override
    public String toString() {
        return Text.oneLine(name) + " " + type();
    }

    /** The options of a message type. */
    public static final class Builder {
        private final String name;
        private final Map<Class<?>, CustomType<?>> leaves = new HashMap<>();
        private Limits limits = Limits.DEFAULT;

        private Builder(String name) {
            if (name.isEmpty()) {
                throw new IllegalArgumentException("a message's name is empty; allowed: any other string");
            }
            this.name = name;
        }

        /** {@link Limit#MESSAGE_BYTES} and {@link Limit#MESSAGE_DEPTH} apply. */
        public Builder limits(Limits limits) {
            this.limits = limits;
            return this;
        }

        /** Sends every component of the leaf's class, at any depth, as that leaf. */
        public Builder leaf(CustomType<?> leaf) {
            if (leaves.putIfAbsent(leaf.valueClass(), leaf) != null) {
                throw new IllegalArgumentException(
                        leaf.valueClass().getName() + " has two custom leaves; allowed: one for each class");
            }
            return this;
        }

        public <T> MessageType<T> build(Class<T> valueClass) {
            var binder = new Binder(leaves);
            Binding binding = binder.bind(valueClass);
            PlainCodec plain = plainCodec(binding.type());
            CompiledCodec compiled = binder.compilable() ? CompiledCodec.of(binding, plain.limit()) : null;
            return new MessageType<>(
                    name, Handles.boxed(valueClass), plain, binding::fromPlain, compiled, binder.isBasic());
        }

        public MessageType<Message> build(Type type) {
            return new MessageType<>(
                    name, Message.class, plainCodec(type), root -> new Message(name, type, root), null, true);
        }

        private PlainCodec plainCodec(Type type) {
            int depth = WireLayout.of(type).depth();
            int maxDepth = limits.get(Limit.MESSAGE_DEPTH);
            if (depth > maxDepth) {
                throw new LimitException(
                        Text.oneLine(name) + " nests " + depth + " deep", Limit.MESSAGE_DEPTH, maxDepth);
            }
            return new PlainCodec(type, limits.get(Limit.MESSAGE_BYTES));
        }
    }
}
