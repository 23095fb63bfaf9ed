package dev.earshot.protocol.internal;

import dev.earshot.bus.spi.ArgumentCheck;
import dev.earshot.common.internal.Text;
import dev.earshot.message.CompositeType;
import dev.earshot.message.CompositeType.Field;
import dev.earshot.message.Message;
import dev.earshot.message.MessageType;
import dev.earshot.message.Type;
import dev.earshot.message.internal.JavaValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A signal's {@code args}, whoever declared them. They are matched to a payload by position, not by name. */
public final class DeclaredArgs implements ArgumentCheck {
    private static final String SINGLE_FIELD = "value";

    private final MessageType<?> declared;
    private final MessageType<Message> message;
    private final CompositeType fields;
    private final MessageType<Message> arguments;

    public DeclaredArgs(MessageType<?> type) {
        declared = type;
        message = type.withShape(type.type());
        fields = type.type() instanceof CompositeType composite
                ? composite
                : Type.composite().field(SINGLE_FIELD, type.type()).build();
        arguments = type.withShape(fields);
    }

    public MessageType<?> declared() {
        return declared;
    }

    /** A composite with a field for each argument. */
    public MessageType<Message> arguments() {
        return arguments;
    }

    public List<Field> fields() {
        return fields.fields();
    }

    @Override
    public void check(Class<?> signalType, @Nullable Object payload) {
        Message unused = arguments.fromPlain(byName(argumentsOf(signalType, payload)));
    }

    /** The payload of a signal of dynamic messages. */
    public Message toMessage(List<@Nullable Object> values) {
        Map<String, @Nullable Object> named = byName(values);
        return message.fromPlain(message.type() instanceof CompositeType ? named : named.get(SINGLE_FIELD));
    }

    private Map<String, @Nullable Object> byName(List<@Nullable Object> values) {
        if (values.size() > fields().size()) {
            String names = fields().stream().map(Field::name).collect(Collectors.joining(", "));
            throw tooMany(message.name(), values.size(), names.isEmpty() ? "none" : names);
        }
        Map<String, @Nullable Object> named = new HashMap<>();
        for (int i = 0; i < values.size(); i++) {
            named.put(fields().get(i).name(), values.get(i));
        }
        return named;
    }

    public static IllegalArgumentException tooMany(String signal, long count, String allowed) {
        return new IllegalArgumentException(Text.oneLine(
                signal + " has " + count + (count == 1 ? " argument" : " arguments") + "; allowed: " + allowed));
    }

    /** The arguments that a Java payload stands for. */
    public static List<@Nullable Object> argumentsOf(Class<?> signalType, @Nullable Object payload) {
        List<@Nullable Object> values = new ArrayList<>();
        if (payload instanceof Record record && signalType == record.getClass()) {
            values.addAll(JavaValues.componentsOf(record).values());
        } else if (signalType == Message.class
                && payload instanceof Message dynamic
                && dynamic.type() instanceof CompositeType composite) {
            composite.check(dynamic);
            composite
                    .fields()
                    .forEach(field -> values.add(dynamic.has(field.name()) ? dynamic.get(field.name()) : null));
        } else if (payload != null) {
            values.add(payload);
        }
        return values;
    }
}
