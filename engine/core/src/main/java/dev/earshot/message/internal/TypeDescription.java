package dev.earshot.message.internal;

import dev.earshot.common.internal.Text;
import dev.earshot.message.ChoiceType;
import dev.earshot.message.CompositeType;
import dev.earshot.message.LeafType;
import dev.earshot.message.ListType;
import dev.earshot.message.MapType;
import dev.earshot.message.OptionalType;
import dev.earshot.message.RangeType;
import dev.earshot.message.Type;
import dev.earshot.message.UnionType;
import dev.earshot.message.internal.wire.WireLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Describes a type to the JavaScript codec, whose description.js gives the form. All that follows from a definition
 * is worked out here, so that the two codecs cannot disagree on it.
 */
public final class TypeDescription {
    private final List<Json> nodes = new ArrayList<>();
    private final Map<Type, Integer> positions = new HashMap<>();

    private TypeDescription() {}

    public static String of(String name, Type type, int limit) {
        var description = new TypeDescription();
        description.add(type);
        WireLayout layout = WireLayout.of(type);
        return new Json()
                .text("name", Text.oneLine(name))
                .with("limit", limit)
                .with("frameBit", layout.hasFrameBit())
                .with("hasTail", layout.hasTail())
                .with("nodes", description.nodes)
                .toString();
    }

    private int add(Type type) {
        Integer known = positions.get(type);
        if (known != null) {
            return known;
        }
        nodes.add(node(type));
        positions.put(type, nodes.size() - 1);
        return nodes.size() - 1;
    }

    private Json node(Type type) {
        if (type instanceof CompositeType composite) {
            return start(type, "composite")
                    .with("fields", composite.fields().stream().map(this::field).toList())
                    .with("leading", composite.leading().size());
        } else if (type instanceof ListType list) {
            return start(type, "list")
                    .with("element", add(list.element()))
                    .with("max", list.max())
                    .with("lengthBits", WireLayout.shortLengthBits(list.max()))
                    .with("leastBits", WireLayout.of(list.element()).minBits());
        } else if (type instanceof MapType map) {
            return start(type, "map")
                    .with("key", add(map.key()))
                    .with("value", add(map.value()))
                    .with("max", map.max())
                    .with("lengthBits", WireLayout.shortLengthBits(map.max()));
        } else if (type instanceof UnionType union) {
            return start(type, "union")
                    .with("kinds", add(union.kinds()))
                    .with("variants", union.variants().stream().map(this::add).toList());
        } else if (type instanceof OptionalType optional) {
            return start(type, "optional").with("value", add(optional.value()));
        } else if (type instanceof ChoiceType choice) {
            return start(type, "oneOf")
                    .with("names", choice.names().stream().map(Text::quote).toList())
                    .with("bits", choice.isGrowing() ? -1 : WireLayout.positionBits(choice));
        } else if (type instanceof RangeType range) {
            RangeGrid grid = range.grid();
            return start(type, "range")
                    .with("min", grid.min())
                    .with("max", grid.max())
                    .with("lowest", grid.lowest())
                    .with("highest", grid.highest())
                    .with("scale", grid.scale())
                    .with("base", grid.base())
                    .with("stride", grid.stride())
                    .with("last", grid.last())
                    .with("bits", grid.bits());
        }
        return start(type, type instanceof LeafType ? type.toString() : "custom");
    }

    private Json field(CompositeType.Field field) {
        return new Json()
                .text("name", field.name())
                .text("step", Text.oneLine(field.name()))
                .with("node", add(field.type()));
    }

    private static Json start(Type type, String kind) {
        return new Json().text("kind", kind).text("allowed", type.allowed());
    }

    /** Builds a JSON object. */
    private static final class Json {
        private final StringJoiner members = new StringJoiner(",", "{", "}");

        /** The value's {@code toString} must be JSON. */
        Json with(String key, Object value) {
            members.add(Text.quote(key) + ":" + value);
            return this;
        }

        Json text(String key, String value) {
            return with(key, Text.quote(value));
        }

        @Override
        public String toString() {
            return members.toString();
        }
    }
}
