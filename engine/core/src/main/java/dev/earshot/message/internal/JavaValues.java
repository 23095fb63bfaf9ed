package dev.earshot.message.internal;

import dev.earshot.common.internal.RecordShape;
import dev.earshot.message.LeafType;
import dev.earshot.message.Width;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Views records as maps and arrays and sets as lists. */
public final class JavaValues {
    private JavaValues() {}

    /** In order. A long that carries a u64 comes as the number it stands for, and an adapted class as its record. */
    public static Map<String, @Nullable Object> componentsOf(Record record) {
        RecordShape shape = RecordShape.of(record.getClass());
        @Nullable Object[] parts = shape.componentValues(record);
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (int i = 0; i < parts.length; i++) {
            RecordComponent component = shape.components().get(i);
            Width width = component.getAnnotation(Width.class);
            values.put(
                    component.getName(),
                    width != null && width.value() == LeafType.U64
                            ? replaced(parts[i], Long.class, bits -> PlainValues.box(LeafType.U64, (Long) bits))
                            : adapted(component, parts[i]));
        }
        return values;
    }

    /** A component's value, with the records of its {@code @SentAs} in place of the adapted class. */
    public static @Nullable Object adapted(RecordComponent component, @Nullable Object value) {
        RecordAdapter adapter = RecordAdapter.of(component);
        return adapter == null ? value : replaced(value, adapter.adapted(), adapter::toRecord);
    }

    /** Reaches through the same containers as a component's annotations do. */
    private static @Nullable Object replaced(@Nullable Object value, Class<?> type, UnaryOperator<Object> replace) {
        if (value == null) {
            return null;
        } else if (type.isInstance(value)) {
            return replace.apply(value);
        } else if (value instanceof Optional<?> optional) {
            return optional.map(present -> replaced(present, type, replace));
        } else if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, entry) -> copy.put(key, replaced(entry, type, replace)));
            return copy;
        }
        List<?> elements = elementsOf(value);
        return elements == null
                ? value
                : elements.stream().map(each -> replaced(each, type, replace)).toList();
    }

    /** The elements of a collection or an array; null for anything else. */
    public static @Nullable List<?> elementsOf(Object value) {
        if (value instanceof List<?> list) {
            return list;
        } else if (value instanceof Collection<?> collection) {
            return new ArrayList<>(collection);
        } else if (!value.getClass().isArray()) {
            return null;
        }
        return new AbstractList<Object>() {
            @Override
            public Object get(int index) {
                return Array.get(value, index);
            }

            @Override
            public int size() {
                return Array.getLength(value);
            }
        };
    }
}
