package dev.earshot.message;

import dev.earshot.common.internal.Text;
import dev.earshot.message.internal.Grid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Describes a type to the JavaScript codec, whose description.js gives the form. All that follows from a definition
 * is worked out here, so that the two codecs cannot disagree on it.
 */
final class Description {
    private final List<String> nodes = new ArrayList<>();
    private final Map<Type, Integer> positions = new HashMap<>();

    private Description() {}

    static String of(String name, Type type, int limit) {
        var description = new Description();
        description.add(type);
        Layout layout = Layout.of(type);
        return object(
                "name", Text.quote(Text.oneLine(name)),
                "limit", limit,
                "frameBit", layout.hasFrameBit(),
                "hasTail", layout.hasTail(),
                "nodes", description.nodes);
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

    private String node(Type type) {
        if (type instanceof CompositeType composite) {
            List<String> fields = new ArrayList<>();
            for (CompositeType.Field field : composite.fields()) {
                fields.add(object(
                        "name", Text.quote(field.name()),
                        "step", Text.quote(Text.oneLine(field.name())),
                        "node", add(field.type())));
            }
            return node(
                    type,
                    "composite",
                    "fields",
                    fields,
                    "leading",
                    composite.leading().size());
        } else if (type instanceof ListType list) {
            return node(
                    type,
                    "list",
                    "element",
                    add(list.element()),
                    "max",
                    list.max(),
                    "lengthBits",
                    list.max() > Layout.LONGEST_SHORT_LIST ? -1 : Layout.lengthBits(list.max()),
                    "leastBits",
                    Layout.of(list.element()).leastBits());
        } else if (type instanceof OptionalType optional) {
            return node(type, "optional", "value", add(optional.value()));
        } else if (type instanceof ChoiceType choice) {
            return node(type, "oneOf", "names", "[" + Text.quoteAll(choice.names()) + "]", "bits", choice.bits());
        } else if (type instanceof RangeType range) {
            Grid grid = range.grid();
            return node(
                    type,
                    "range",
                    "min",
                    grid.min(),
                    "max",
                    grid.max(),
                    "scale",
                    grid.scale(),
                    "base",
                    grid.base(),
                    "stride",
                    grid.stride(),
                    "last",
                    grid.last(),
                    "bits",
                    grid.bits());
        }
        return node(type, type instanceof LeafType ? type.toString() : "custom");
    }

    private static String node(Type type, String kind, Object... more) {
        List<Object> pairs = new ArrayList<>(List.of("kind", Text.quote(kind), "allowed", Text.quote(type.allowed())));
        pairs.addAll(List.of(more));
        return object(pairs.toArray());
    }

    /** Takes keys and values in turn; a value's {@code toString} must be JSON. */
    private static String object(Object... pairs) {
        List<String> members = new ArrayList<>();
        for (int i = 0; i < pairs.length; i += 2) {
            members.add("\"" + pairs[i] + "\":" + pairs[i + 1]);
        }
        return members.stream().collect(Collectors.joining(",", "{", "}"));
    }
}
