package dev.earshot.common.internal;

import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** The plain value of a message's map. Its class tells it from a composite's, in which order does not count. */
public final class MapValue extends LinkedHashMap<Object, @Nullable Object> {
    private static final long serialVersionUID = 1;
}
