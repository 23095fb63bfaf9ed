package dev.earshot.message;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads records, public or not, by reflection. */
final class RecordAccess {
    private record Component(String name, Method accessor, boolean unsigned) {}

    private static final ClassValue<List<Component>> COMPONENTS = new ClassValue<>() {
        @Override
        protected List<Component> computeValue(Class<?> type) {
            return Arrays.stream(type.getRecordComponents())
                    .map(part -> new Component(part.getName(), open(part.getAccessor(), type), isUnsigned(part)))
                    .toList();
        }
    };

    private RecordAccess() {}

    static Map<String, @Nullable Object> componentsOf(Record record) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (Component component : COMPONENTS.get(record.getClass())) {
            try {
                Object value = component.accessor().invoke(record);
                values.put(component.name(), component.unsigned() ? unsigned(value) : value);
            } catch (InvocationTargetException e) {
                throw Fault.refused("its accessor", e.getTargetException(), 0).under(component.name());
            } catch (IllegalAccessException e) {
                throw new LinkageError("an opened accessor is closed", e);
            }
        }
        return values;
    }

    static <T extends AccessibleObject> T open(T member, Class<?> record) {
        if (!member.trySetAccessible()) {
            throw new IllegalArgumentException("the record " + record.getName()
                    + " is closed to Earshot; allowed: a public record in an exported package, or any in an open one");
        }
        return member;
    }

    private static boolean isUnsigned(RecordComponent component) {
        Width width = component.getAnnotation(Width.class);
        return width != null && width.value() == LeafType.U64;
    }

    private static @Nullable Object unsigned(@Nullable Object value) {
        if (value instanceof Long bits) {
            return LeafType.U64.box(bits);
        } else if (value instanceof Optional<?> optional) {
            return unsigned(optional.orElse(null));
        }
        List<?> elements = value == null ? null : PlainValues.elementsOf(value);
        return elements == null
                ? value
                : elements.stream().map(RecordAccess::unsigned).toList();
    }
}
