package dev.earshot.message.internal.binding;

import dev.earshot.message.LeafType;
import dev.earshot.message.RangeType;
import dev.earshot.message.Type;
import dev.earshot.message.internal.CodecFault;
import dev.earshot.message.internal.PlainValues;
import dev.earshot.message.internal.RangeGrid;
import dev.earshot.message.internal.ValueText;
import dev.earshot.message.internal.wire.WireReader;
import dev.earshot.message.internal.wire.WireWriter;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A primitive number or its box, as a leaf or a range. */
record NumberBinding(Type type, Class<?> javaClass) implements Binding {
    private static final Map<Class<?>, LeafType> NATURAL = Map.of(
            byte.class, LeafType.I8,
            short.class, LeafType.I16,
            char.class, LeafType.U16,
            int.class, LeafType.I32,
            long.class, LeafType.I64,
            float.class, LeafType.F32,
            double.class, LeafType.F64);

    /** The leaf that a class has with no annotation; null if it is not a number. */
    static @Nullable LeafType naturalLeaf(Class<?> javaClass) {
        return NATURAL.get(Handles.unboxed(javaClass));
    }

    private LeafType natural() {
        return Objects.requireNonNull(naturalLeaf(javaClass));
    }

    /** Whether every value of the type can be decoded into the class. */
    boolean classHoldsType() {
        LeafType natural = natural();
        if (type instanceof RangeType range) {
            return natural.isInteger()
                    ? range.grid().scale() == 1
                            && range.min() == Math.rint(range.min())
                            && range.step() == Math.rint(range.step())
                            && range.min() >= (double) Math.max(natural.min(), -RangeGrid.MAX_STEPS)
                            && range.max() <= (double) Math.min(natural.max(), RangeGrid.MAX_STEPS)
                    : natural == LeafType.F64
                            || (PlainValues.fitsFloat(range.min()) && PlainValues.fitsFloat(range.max()));
        }
        LeafType leaf = (LeafType) type;
        if (leaf == LeafType.U64) {
            return natural == LeafType.I64;
        } else if (leaf.isInteger()) {
            return natural.isInteger()
                    && PlainValues.holds(natural, leaf.min())
                    && PlainValues.holds(natural, leaf.max());
        }
        return leaf == natural || (leaf == LeafType.F32 && natural == LeafType.F64);
    }

    /** Such a range needs no floating-point arithmetic. */
    private boolean countsInOnes(RangeType range) {
        return natural().isInteger()
                && range.step() == 1
                && range.max() == range.min() + (double) range.grid().last();
    }

    private static MethodHandle offsetIn(RangeType range, String method) {
        RangeGrid grid = range.grid();
        return Handles.bound(NumberBinding.class, method, (long) range.min(), grid.last(), grid.bits());
    }

    @Override
    public MethodHandle writer() {
        if (type instanceof RangeType range && countsInOnes(range)) {
            return Handles.writing(javaClass, offsetIn(range, "writeOffset"));
        } else if (type instanceof RangeType range) {
            String name = natural() == LeafType.F32 ? "writeFloatStep" : "writeStep";
            return Handles.writing(javaClass, Handles.bound(NumberBinding.class, name, range.grid()));
        }
        LeafType leaf = (LeafType) type;
        String name = switch (leaf) {
            case I8, U8 -> "fixed8";
            case I16, U16 -> "fixed16";
            case I64 -> "zigzag";
            case U32, U64 -> "varint";
            default -> leaf.toString();
        };
        MethodHandle write = Handles.find(WireWriter.class, name);
        if (leaf != natural() && leaf != LeafType.U64) {
            MethodHandle check = leaf.isInteger()
                    ? Handles.bound(NumberBinding.class, "within", leaf.min(), leaf.max())
                    : Handles.find(NumberBinding.class, "narrowed");
            write = MethodHandles.filterArguments(Handles.writing(check.type().returnType(), write), 1, check);
        }
        return Handles.writing(javaClass, write);
    }

    @Override
    public MethodHandle reader() {
        if (type instanceof RangeType range && countsInOnes(range)) {
            return Handles.reading(javaClass, offsetIn(range, "readOffset"));
        }
        return Handles.reading(
                javaClass,
                type instanceof RangeType range
                        ? Handles.bound(NumberBinding.class, "readStep", range.grid())
                        : Handles.find(WireReader.class, type.toString()));
    }

    @Override
    public Object fromPlain(@Nullable Object plain) {
        Number number = (Number) Objects.requireNonNull(plain);
        if (type instanceof RangeType && natural().isInteger() && number.doubleValue() % 1 != 0) {
            throw CodecFault.misfit(
                    ValueText.found(number), "a whole number, for " + ValueText.withArticle(javaClass.getSimpleName()));
        }
        return switch (natural()) {
            case I8 -> number.byteValue();
            case I16 -> number.shortValue();
            case U16 -> (char) number.intValue();
            case I32 -> number.intValue();
            case I64 -> number.longValue();
            case F32 -> number.floatValue();
            default -> number.doubleValue();
        };
    }

    static long within(long min, long max, long value) {
        require(value >= min && value <= max);
        return value;
    }

    static float narrowed(double value) {
        require(PlainValues.fitsFloat(value));
        return (float) value;
    }

    static void writeOffset(long min, long last, int bits, WireWriter out, long value) {
        out.bits(within(min, min + last, value) - min, bits);
    }

    static long readOffset(long min, long last, int bits, WireReader in) {
        return min + in.index(bits, last);
    }

    static void writeStep(RangeGrid grid, WireWriter out, double value) {
        require(grid.holds(value));
        out.bits(grid.indexOf(value), grid.bits());
    }

    static void writeFloatStep(RangeGrid grid, WireWriter out, float value) {
        require(grid.holdsFloat(value));
        out.bits(grid.indexOf(grid.clamp(value)), grid.bits());
    }

    static double readStep(RangeGrid grid, WireReader in) {
        return grid.valueAt(in.index(grid.bits(), grid.last()));
    }

    private static void require(boolean fits) {
        if (!fits) {
            throw CodecFault.misfit("out of range", "a number in range");
        }
    }
}
