package dev.earshot.message.internal.binding;

import dev.earshot.message.ChoiceType;
import dev.earshot.message.CustomType;
import dev.earshot.message.LeafType;
import dev.earshot.message.Type;
import dev.earshot.message.internal.wire.WireLayout;
import dev.earshot.message.internal.wire.WireLeaves;
import dev.earshot.message.internal.wire.WireReader;
import dev.earshot.message.internal.wire.WireStrings;
import dev.earshot.message.internal.wire.WireWriter;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Objects;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A leaf that is not a number: a boolean, a string, bytes, a UUID, an enum or a custom type. */
record LeafBinding(
        Type type, Class<?> javaClass, MethodHandle writer, MethodHandle reader, UnaryOperator<Object> converter)
        implements Binding {

    LeafBinding {
        writer = Handles.writing(javaClass, writer);
        reader = Handles.reading(javaClass, reader);
    }

    static Binding ofBoolean(Class<?> javaClass) {
        return of(LeafType.BOOL, javaClass, WireWriter.class, "bool", WireReader.class, "bool");
    }

    static Binding ofString() {
        return of(LeafType.STRING, String.class, WireStrings.class, "write", WireStrings.class, "read");
    }

    static Binding ofBytes() {
        return of(LeafType.BYTES, byte[].class, WireWriter.class, "block", WireReader.class, "block");
    }

    static Binding ofUuid() {
        return of(LeafType.UUID, UUID.class, WireWriter.class, "uuid", WireReader.class, "uuid");
    }

    private static Binding of(Type type, Class<?> javaClass, Class<?> out, String write, Class<?> in, String read) {
        return new LeafBinding(type, javaClass, Handles.find(out, write), Handles.find(in, read), plain -> plain);
    }

    static Binding ofCustom(CustomType<?> custom) {
        return new LeafBinding(
                custom,
                custom.valueClass(),
                Handles.bound(WireLeaves.class, "writeCustom", custom),
                Handles.bound(WireLeaves.class, "readCustom", custom),
                plain -> plain);
    }

    static Binding ofEnum(Class<?> javaClass) {
        Enum<?>[] constants = (Enum<?>[]) javaClass.getEnumConstants();
        String[] names = Arrays.stream(constants).map(Enum::name).toArray(String[]::new);
        boolean growing = javaClass.isAnnotationPresent(ChoiceType.Growing.class);
        ChoiceType choice = growing ? Type.growingOneOf(names) : Type.oneOf(names);
        int bits = growing ? -1 : WireLayout.positionBits(choice);
        return new LeafBinding(
                choice,
                javaClass,
                Handles.bound(LeafBinding.class, "writeEnum", bits),
                Handles.bound(LeafBinding.class, "readEnum", bits, constants),
                name -> constants[choice.indexOf((String) name)]);
    }

    /** {@code bits} is -1 for an enum that can grow. */
    @SuppressWarnings("EnumOrdinal") // a choice is sent as its position
    static void writeEnum(int bits, WireWriter out, Enum<?> value) {
        if (bits < 0) {
            out.gap(value.ordinal());
        } else {
            out.bits(value.ordinal(), bits);
        }
    }

    static Enum<?> readEnum(int bits, Enum<?>[] constants, WireReader in) {
        int last = constants.length - 1;
        return constants[bits < 0 ? in.position(last) : (int) in.index(bits, last)];
    }

    @Override
    public Object fromPlain(@Nullable Object plain) {
        return converter.apply(Objects.requireNonNull(plain));
    }
}
