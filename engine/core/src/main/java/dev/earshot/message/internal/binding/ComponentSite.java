package dev.earshot.message.internal.binding;

import dev.earshot.message.ListType;
import dev.earshot.message.MaxLength;
import dev.earshot.message.Range;
import dev.earshot.message.Width;
import dev.earshot.message.internal.RecordAdapter;
import java.lang.reflect.RecordComponent;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where in a message a Java type is used, and the annotations of the component that apply there. */
record ComponentSite(
        String path,
        @Nullable Width width,
        @Nullable Range range,
        @Nullable MaxLength maxLength,
        @Nullable RecordAdapter adapter) {

    static ComponentSite of(String path) {
        return new ComponentSite(path, null, null, null, null);
    }

    ComponentSite component(RecordComponent component) {
        ComponentSite bare = of(path + "." + component.getName());
        return new ComponentSite(
                bare.path,
                component.getAnnotation(Width.class),
                component.getAnnotation(Range.class),
                component.getAnnotation(MaxLength.class),
                bare.withPathInErrors(() -> RecordAdapter.of(component)));
    }

    /** For the elements of a list, or the values of a map. */
    ComponentSite inside() {
        return new ComponentSite(path + "[]", width, range, null, adapter);
    }

    int max() {
        return maxLength == null ? ListType.DEFAULT_MAX : maxLength.value();
    }

    IllegalArgumentException unsupported(String found, String allowed) {
        return new IllegalArgumentException(path + " " + found + "; allowed: " + allowed);
    }

    <T extends @Nullable Object> T withPathInErrors(Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(path + ": " + e.getMessage(), e);
        }
    }
}
