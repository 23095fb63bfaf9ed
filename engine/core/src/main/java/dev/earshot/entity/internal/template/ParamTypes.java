package dev.earshot.entity.internal.template;

import dev.earshot.common.internal.Text;
import dev.earshot.entity.ComponentType;
import dev.earshot.message.CompositeType;
import dev.earshot.message.LeafType;
import dev.earshot.message.ListType;
import dev.earshot.message.MapType;
import dev.earshot.message.RangeType;
import dev.earshot.message.Type;
import dev.earshot.message.UnionType;
import dev.earshot.message.internal.FieldPath;

/** Queries on the types of params. */
public final class ParamTypes {
    private ParamTypes() {}

    public static boolean isNumber(Type type) {
        return type instanceof RangeType
                || (type instanceof LeafType leaf
                        && (leaf.isInteger() || leaf == LeafType.F32 || leaf == LeafType.F64));
    }

    /** Refuses the types that templates have no way to write. {@code path} begins the error. */
    public static void requireWritable(String path, Type declared) {
        Type type = FieldPath.unwrapOptional(declared);
        if (type instanceof CompositeType composite) {
            composite.fields().forEach(field -> requireWritable(path + "." + field.name(), field.type()));
        } else if (type instanceof ListType list) {
            requireWritable(path + "[]", list.element());
        } else if (type instanceof MapType || type instanceof UnionType || type == LeafType.UUID) {
            throw new IllegalArgumentException(Text.oneLine("the param " + path) + " is " + type
                    + "; allowed: maps, unions and uuids in messages, args and replicate, but not in params");
        }
    }

    /** What fits, in the words that errors use. */
    public static String allowed(Type type) {
        return FieldPath.unwrapOptional(type).equals(ComponentType.OBJECT) ? "an object" : type.allowed();
    }
}
