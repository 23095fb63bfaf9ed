package dev.earshot.message.internal.wire;

import dev.earshot.message.ChoiceType;
import dev.earshot.message.CompositeType;
import dev.earshot.message.CompositeType.Field;
import dev.earshot.message.LeafType;
import dev.earshot.message.ListType;
import dev.earshot.message.MapType;
import dev.earshot.message.OptionalType;
import dev.earshot.message.RangeType;
import dev.earshot.message.Type;
import dev.earshot.message.UnionType;
import java.util.List;

/**
 * What a type implies for its bytes. Those that hold several values cache theirs, so asking never walks the tree.
 *
 * @param minBits the size of the smallest value, without framing
 * @param fixed whether every value has that size
 * @param depth how many lists, maps and composites lie inside each other
 * @param hasComposite whether any version of the type could have a tail
 * @param hasTail whether this version has optional fields at the end of some composite
 */
public record WireLayout(int minBits, boolean fixed, int depth, boolean hasComposite, boolean hasTail) {
    /** A list with a larger max has a varint for its length. */
    static final int MAX_SHORT_LIST_LENGTH = 255;

    static final int STRING_HEAD_BITS = 5;
    /** The head of a string that is not packed. Any lower head is the length of one that is. */
    static final int UNPACKED_STRING = (1 << STRING_HEAD_BITS) - 1;

    public static WireLayout of(Type type) {
        if (type instanceof CompositeType composite) {
            return composite.layout();
        } else if (type instanceof ListType list) {
            return list.layout();
        } else if (type instanceof MapType map) {
            return map.layout();
        } else if (type instanceof UnionType union) {
            return union.layout();
        } else if (type instanceof OptionalType optional) {
            WireLayout value = of(optional.value());
            return new WireLayout(1, false, value.depth, value.hasComposite, value.hasTail);
        } else if (type instanceof RangeType range) {
            return leaf(range.grid().bits(), true);
        } else if (type instanceof ChoiceType choice) {
            return choice.isGrowing() ? leaf(1, false) : leaf(positionBits(choice), true);
        } else if (type instanceof LeafType leaf) {
            return switch (leaf) {
                case BOOL -> leaf(1, true);
                case I8, U8 -> leaf(Byte.SIZE, true);
                case I16, U16 -> leaf(Short.SIZE, true);
                case F32 -> leaf(Float.SIZE, true);
                case F64 -> leaf(Double.SIZE, true);
                case UUID -> leaf(2 * Long.SIZE, true);
                case I32, U32, I64, U64, BYTES -> leaf(Byte.SIZE, false);
                case STRING -> leaf(STRING_HEAD_BITS, false);
            };
        }
        return leaf(Byte.SIZE, false);
    }

    private static WireLayout leaf(int minBits, boolean fixed) {
        return new WireLayout(minBits, fixed, 0, false, false);
    }

    public static WireLayout ofList(Type element, int max) {
        WireLayout each = of(element);
        return new WireLayout(lengthBits(max), false, each.depth + 1, each.hasComposite, each.hasTail);
    }

    public static WireLayout ofComposite(List<Field> leading, List<Field> tail) {
        long bits = 0;
        int depth = 0;
        boolean fixed = tail.isEmpty();
        boolean hasTail = !tail.isEmpty();
        for (Field field : leading) {
            WireLayout part = of(field.type());
            bits += part.minBits;
            depth = Math.max(depth, part.depth);
            fixed &= part.fixed;
            hasTail |= part.hasTail;
        }
        for (Field field : tail) {
            depth = Math.max(depth, of(field.type()).depth);
        }
        return new WireLayout((int) Math.min(bits, Integer.MAX_VALUE), fixed, depth + 1, true, hasTail);
    }

    /** Its least size is that of the first variant's position alone, so that more variants do not change it. */
    public static WireLayout ofUnion(List<CompositeType> variants) {
        int depth = 0;
        boolean hasTail = false;
        for (CompositeType variant : variants) {
            depth = Math.max(depth, variant.layout().depth);
            hasTail |= variant.layout().hasTail;
        }
        return new WireLayout(1, false, depth, true, hasTail);
    }

    /** For a choice that cannot grow. */
    public static int positionBits(ChoiceType choice) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(choice.names().size() - 1);
    }

    /** The least size of the length of a list of at most {@code max}. */
    static int lengthBits(int max) {
        return max > MAX_SHORT_LIST_LENGTH ? Byte.SIZE : Integer.SIZE - Integer.numberOfLeadingZeros(max);
    }

    /** The bits of the length of a list of at most {@code max}, or -1 if that is a varint. */
    public static int shortLengthBits(int max) {
        return max > MAX_SHORT_LIST_LENGTH ? -1 : lengthBits(max);
    }

    /** Whether, as a list's element, it needs a bit of filler so that a length can be checked against the bytes. */
    public boolean needsFiller() {
        return minBits == 0;
    }

    /** Whether, as a whole message, it starts with the bit that says if there are tails. */
    public boolean hasFrameBit() {
        return hasComposite || needsFiller();
    }
}
