package dev.earshot.message;

import dev.earshot.common.internal.Spelling;
import dev.earshot.common.internal.Text;
import dev.earshot.message.internal.CodecFault;
import dev.earshot.message.internal.PlainValues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a value: a leaf, or a list, map, optional, composite or union of other types. Types are immutable, equal when
 * their shapes are, and print as a script would write them. A definition that makes no sense is an {@link
 * IllegalArgumentException}.
 *
 * <p>The <em>plain value</em> of each type:
 *
 * <table>
 *   <caption>Plain values</caption>
 *   <tr><th>Type<th>Given out as<th>Also taken
 *   <tr><td>bool, string, bytes<td>Boolean, String, byte[]<td>
 *   <tr><td>i8, u8, i16, u16, i32<td>Integer<td>any whole Number in range, Character
 *   <tr><td>u32, i64<td>Long<td>likewise
 *   <tr><td>u64<td>BigInteger<td>likewise
 *   <tr><td>f32<td>Float<td>any Number
 *   <tr><td>f64, range<td>Double<td>any Number
 *   <tr><td>uuid<td>UUID<td>its text
 *   <tr><td>oneOf<td>String<td>an enum constant of that name
 *   <tr><td>list<td>List<td>an array or any Collection
 *   <tr><td>mapOf<td>Map, in its order<td>
 *   <tr><td>optional<td>the value, or null<td>Optional
 *   <tr><td>composite<td>Map by field name<td>a record or a {@link Message}; extra entries are ignored
 *   <tr><td>union<td>Map by field name, with {@code kind}<td>a record that is named as the variant is
 * </table>
 */
public sealed interface Type
        permits LeafType, RangeType, ChoiceType, CustomType, ListType, MapType, OptionalType, CompositeType, UnionType {

    /** The type that scripts call {@code name}: a {@link LeafType}, {@code vec2} or {@code vec3}. */
    static Type named(String name) {
        Map<String, Type> types = new LinkedHashMap<>();
        for (LeafType leaf : LeafType.values()) {
            types.put(leaf.toString(), leaf);
        }
        types.put("vec2", CompositeType.VEC2);
        types.put("vec3", CompositeType.VEC3);
        Type type = types.get(name);
        if (type == null) {
            throw new IllegalArgumentException("unknown type " + Text.quote(name) + Spelling.hint(name, types.keySet())
                    + "; allowed: " + String.join(", ", types.keySet()));
        }
        return type;
    }

    static RangeType range(double min, double max) {
        return range(min, max, 1);
    }

    static RangeType range(double min, double max, double step) {
        return new RangeType(min, max, step);
    }

    static ChoiceType oneOf(String... names) {
        return new ChoiceType(List.of(names), false);
    }

    /** As {@link #oneOf}, but it may gain names at its end. Later names take more bits. */
    static ChoiceType growingOneOf(String... names) {
        return new ChoiceType(List.of(names), true);
    }

    static ListType list(Type element) {
        return list(element, ListType.DEFAULT_MAX);
    }

    static ListType list(Type element, int max) {
        return new ListType(element, max);
    }

    static MapType mapOf(Type key, Type value) {
        return mapOf(key, value, ListType.DEFAULT_MAX);
    }

    /** A key is a string, an integer, a bool, a uuid or a choice. */
    static MapType mapOf(Type key, Type value, int max) {
        return new MapType(key, value, max);
    }

    /** Each field of {@code variants} is a variant, and must itself be a composite. */
    static UnionType union(CompositeType variants) {
        return new UnionType(variants);
    }

    /** An optional of an optional is that optional, since a value has only one way to be absent. */
    static OptionalType optional(Type value) {
        return value instanceof OptionalType optional ? optional : new OptionalType(value);
    }

    /** Starts a composite: {@code Type.composite().field("id", LeafType.U16).build()}. */
    static CompositeType.Builder composite() {
        return new CompositeType.Builder();
    }

    /** What fits, in the words that errors use, such as {@code a whole number from 0 to 255}. */
    String allowed();

    /**
     * Checks a plain value, and neither changes nor rounds it.
     *
     * @throws MisfitException at the first part that does not fit
     */
    default void check(@Nullable Object value) {
        try {
            PlainValues.fit(this, value);
        } catch (CodecFault fault) {
            throw fault.toMisfit("");
        }
    }
}
