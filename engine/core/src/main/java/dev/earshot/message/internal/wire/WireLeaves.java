package dev.earshot.message.internal.wire;

import dev.earshot.message.ChoiceType;
import dev.earshot.message.CustomType;
import dev.earshot.message.LeafType;
import dev.earshot.message.RangeType;
import dev.earshot.message.Type;
import dev.earshot.message.internal.CodecFault;
import dev.earshot.message.internal.PlainValues;
import java.util.Objects;
import java.util.UUID;

/** The plain value of a leaf, a range, a choice or a custom type, to and from the wire. */
public final class WireLeaves {
    private WireLeaves() {}

    static void write(WireWriter out, Type type, Object value) {
        if (type instanceof RangeType range) {
            out.bits(range.grid().indexOf((Double) value), range.grid().bits());
        } else if (type instanceof ChoiceType choice && choice.isGrowing()) {
            out.gap(choice.indexOf((String) value));
        } else if (type instanceof ChoiceType choice) {
            out.bits(choice.indexOf((String) value), WireLayout.positionBits(choice));
        } else if (type instanceof CustomType<?> custom) {
            writeCustom(custom, out, value);
        } else {
            writeLeaf(out, (LeafType) type, value);
        }
    }

    private static void writeLeaf(WireWriter out, LeafType leaf, Object value) {
        switch (leaf) {
            case BOOL -> out.bool((Boolean) value);
            case I8, U8 -> out.fixed8((Integer) value);
            case I16, U16 -> out.fixed16((Integer) value);
            case I32, I64 -> out.zigzag(((Number) value).longValue());
            case U32, U64 -> out.varint(((Number) value).longValue());
            case F32 -> out.f32((Float) value);
            case F64 -> out.f64((Double) value);
            case STRING -> WireStrings.write(out, (String) value);
            case BYTES -> out.block((byte[]) value);
            case UUID -> out.uuid((UUID) value);
        }
    }

    static <T> void writeCustom(CustomType<T> custom, WireWriter out, Object value) {
        byte[] bytes;
        try {
            bytes = custom.codec().encode(custom.valueClass().cast(Objects.requireNonNull(value)));
        } catch (RuntimeException e) {
            throw CodecFault.refused("the codec of " + custom, e, 0);
        }
        out.block(bytes);
    }

    static Object read(WireReader in, Type type) {
        if (type instanceof RangeType range) {
            return range.grid()
                    .valueAt(in.index(range.grid().bits(), range.grid().last()));
        } else if (type instanceof ChoiceType choice) {
            int last = choice.names().size() - 1;
            return choice.names()
                    .get(
                            choice.isGrowing()
                                    ? in.position(last)
                                    : (int) in.index(WireLayout.positionBits(choice), last));
        } else if (type instanceof CustomType<?> custom) {
            return readCustom(custom, in);
        }
        LeafType leaf = (LeafType) type;
        return switch (leaf) {
            case BOOL -> in.bool();
            case I8 -> PlainValues.box(leaf, in.i8());
            case U8 -> PlainValues.box(leaf, in.u8());
            case I16 -> PlainValues.box(leaf, in.i16());
            case U16 -> PlainValues.box(leaf, in.u16());
            case I32 -> PlainValues.box(leaf, in.i32());
            case U32 -> PlainValues.box(leaf, in.u32());
            case I64 -> PlainValues.box(leaf, in.i64());
            case U64 -> PlainValues.box(leaf, in.u64());
            case F32 -> in.f32();
            case F64 -> in.f64();
            case STRING -> WireStrings.read(in);
            case BYTES -> in.block();
            case UUID -> in.uuid();
        };
    }

    static Object readCustom(CustomType<?> custom, WireReader in) {
        int start = in.offset();
        byte[] bytes = in.block();
        try {
            return Objects.requireNonNull(custom.codec().decode(bytes), "it returned null");
        } catch (RuntimeException e) {
            throw CodecFault.refused("the codec of " + custom, e, start);
        }
    }
}
