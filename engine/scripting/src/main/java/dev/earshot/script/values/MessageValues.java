package dev.earshot.script.values;

import dev.earshot.bus.Signal;
import dev.earshot.bus.internal.Channel;
import dev.earshot.common.LimitException;
import dev.earshot.common.internal.MapValue;
import dev.earshot.common.internal.RecordShape;
import dev.earshot.message.CompositeType;
import dev.earshot.message.CompositeType.Field;
import dev.earshot.message.CustomType;
import dev.earshot.message.LeafType;
import dev.earshot.message.ListType;
import dev.earshot.message.MapType;
import dev.earshot.message.MaxLength;
import dev.earshot.message.Message;
import dev.earshot.message.MessageType;
import dev.earshot.message.OptionalType;
import dev.earshot.message.Range;
import dev.earshot.message.RangeType;
import dev.earshot.message.Type;
import dev.earshot.message.UnionType;
import dev.earshot.message.Width;
import dev.earshot.message.internal.JavaValues;
import dev.earshot.message.internal.PlainValues;
import dev.earshot.message.internal.Variants;
import dev.earshot.protocol.internal.DeclaredArgs;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Shapes for scripts the values that have a message type: dynamic messages, records that declare widths or
 * ranges, and the payloads of signals with {@code args}. There the type, not the Java class, says what is a BigInt and
 * what is absent, so that a script sees what its own {@code decode} would give, though not rounded.
 */
final class MessageValues {
    private static final ClassValue<Optional<MessageType<?>>> ANNOTATED = new ClassValue<>() {
        @Override
        protected Optional<MessageType<?>> computeValue(Class<?> type) {
            try {
                boolean annotated = type.isRecord()
                        && Arrays.stream(type.getRecordComponents()).anyMatch(MessageValues::isAnnotated);
                return annotated
                        ? Optional.<MessageType<?>>of(MessageType.of(type)).filter(MessageType::isBasic)
                        : Optional.empty();
            } catch (IllegalArgumentException | LimitException notAMessage) {
                return Optional.empty();
            }
        }
    };

    private MessageValues() {}

    private static boolean isAnnotated(RecordComponent component) {
        return component.isAnnotationPresent(Width.class)
                || component.isAnnotationPresent(Range.class)
                || component.isAnnotationPresent(MaxLength.class);
    }

    /** Null unless the value is a dynamic message or an annotated record. */
    static @Nullable Type typeOf(Object value) {
        return value instanceof Message message
                ? message.type()
                : ANNOTATED.get(value.getClass()).map(MessageType::type).orElse(null);
    }

    /** Null unless the class is an annotated record. */
    static @Nullable MessageType<?> messageTypeOf(Class<?> javaClass) {
        return ANNOTATED.get(javaClass).orElse(null);
    }

    /** The arguments of a Java payload, for {@link ToScript} to copy; null if it is one with no message type. */
    static @Nullable List<?> argumentsForScript(Channel channel, @Nullable Object payload) {
        Signal<?> signal = channel.signal();
        if (signal == null || payload == null) {
            return null;
        }
        List<Field> fields;
        if (channel.argumentCheck() instanceof DeclaredArgs declared) {
            // Checked again: a posted payload may have changed, or be older than the declaration.
            declared.check(signal.type(), payload);
            fields = declared.fields();
        } else if (signal.type() == payload.getClass() && typeOf(payload) instanceof CompositeType own) {
            own.check(payload);
            fields = own.fields();
        } else {
            return signal.type() == payload.getClass() && payload instanceof Record record
                    ? new ArrayList<>(componentsForScript(record).values())
                    : null;
        }
        List<@Nullable Object> values = DeclaredArgs.argumentsOf(signal.type(), payload);
        for (int i = 0; i < values.size(); i++) {
            values.set(i, forScript(fields.get(i).type(), values.get(i)));
        }
        return values;
    }

    /** The components of a record that has no message type, as they are unless they have a {@code @SentAs}. */
    static Map<String, @Nullable Object> componentsForScript(Record record) {
        RecordShape shape = RecordShape.of(record.getClass());
        @Nullable Object[] values = shape.componentValues(record);
        var fields = new LinkedHashMap<String, @Nullable Object>();
        for (int i = 0; i < values.length; i++) {
            RecordComponent component = shape.components().get(i);
            fields.put(component.getName(), shape.isAnnotated() ? JavaValues.adapted(component, values[i]) : values[i]);
        }
        return fields;
    }

    /** Adds the kind to the fields of a record of a sealed interface. A component of that name wins. */
    static Object withKindOf(Object value, Object fields) {
        String kind = Variants.kindIfVariant(value.getClass());
        return kind == null ? fields : PlainValues.withKind(kind, fields);
    }

    /** Reshapes a value that fits its type, for {@link ToScript} to copy. What is absent is an empty Optional. */
    static Object forScript(Type type, @Nullable Object value) {
        if (value == null) {
            return Optional.empty();
        } else if (value instanceof Optional<?> optional) {
            return forScript(type, optional.orElse(null));
        } else if (value instanceof Message message) {
            return forScript(type, message.has("") ? message.get("") : null);
        } else if (type instanceof OptionalType optional) {
            return forScript(optional.value(), value);
        } else if (type instanceof ListType list) {
            return Objects.requireNonNull(JavaValues.elementsOf(value)).stream()
                    .map(element -> forScript(list.element(), element))
                    .toList();
        } else if (type instanceof CompositeType composite) {
            Map<?, ?> given = value instanceof Record record ? JavaValues.componentsOf(record) : (Map<?, ?>) value;
            var fields = new LinkedHashMap<String, Object>();
            composite
                    .fields()
                    .forEach(field -> fields.put(field.name(), forScript(field.type(), given.get(field.name()))));
            return fields;
        } else if (type instanceof MapType map) {
            var entries = new MapValue();
            ((Map<?, ?>) value)
                    .forEach((key, entry) -> entries.put(forScript(map.key(), key), forScript(map.value(), entry)));
            return entries;
        } else if (type instanceof UnionType union) {
            String kind = PlainValues.kindOf(union, value);
            return PlainValues.withKind(kind, forScript(union.variant(kind), value));
        } else if (type == LeafType.UUID) {
            return value.toString();
        }
        return leafForScript(type, value instanceof Character unit ? Integer.valueOf(unit) : value);
    }

    private static Object leafForScript(Type type, Object value) {
        if (!(value instanceof Number number) || type instanceof CustomType) {
            return value;
        } else if (type == LeafType.I64 || type == LeafType.U64) {
            boolean floating = number instanceof Double || number instanceof Float;
            return (floating ? new BigDecimal(number.doubleValue()) : new BigDecimal(number.toString())).toBigInteger();
        }
        // A float at the edge of a range may lie just outside it as a double.
        return type instanceof RangeType range
                ? Math.max(range.min(), Math.min(range.max(), number.doubleValue()))
                : number.doubleValue();
    }
}
