package dev.earshot.message.internal;

import dev.earshot.common.internal.Text;
import dev.earshot.message.ChoiceType;
import dev.earshot.message.CompositeType;
import dev.earshot.message.CompositeType.Field;
import dev.earshot.message.CustomType;
import dev.earshot.message.LeafType;
import dev.earshot.message.ListType;
import dev.earshot.message.MapType;
import dev.earshot.message.OptionalType;
import dev.earshot.message.RangeType;
import dev.earshot.message.Type;
import dev.earshot.message.UnionType;
import dev.earshot.message.internal.wire.WireLayout;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the changes to a definition that would refuse or misread its old bytes. Names are not sent, so a new name in an
 * old place counts as a renaming. An old name in a new place is a fault, as its values would go to another.
 */
public final class Compatibility {
    private final List<String> faults = new ArrayList<>();

    private Compatibility() {}

    public static void check(String name, Type now, Type old) {
        var check = new Compatibility();
        check.compare("", now, old);
        if (!check.faults.isEmpty()) {
            throw new IllegalArgumentException(
                    Text.oneLine(name) + " does not read its old bytes:\n" + String.join("\n", check.faults));
        }
    }

    private void compare(String path, Type now, Type old) {
        if (now instanceof CompositeType a && old instanceof CompositeType b) {
            compareFields(path, a, b);
        } else if (now instanceof OptionalType a && old instanceof OptionalType b) {
            compare(path, a.value(), b.value());
        } else if (now instanceof ListType a && old instanceof ListType b) {
            compareMax(path, a.max(), b.max());
            compare(path + "[]", a.element(), b.element());
        } else if (now instanceof MapType a && old instanceof MapType b) {
            compareMax(path, a.max(), b.max());
            compare(path + "[].key", a.key(), b.key());
            compare(path + "[].value", a.value(), b.value());
        } else if (now instanceof UnionType a && old instanceof UnionType b) {
            List<String> kinds = a.kinds().names();
            compareChoices(path, a.kinds(), b.kinds());
            for (int i = 0; i < Math.min(kinds.size(), b.variants().size()); i++) {
                compareFields(
                        CodecFault.join(path, kinds.get(i)),
                        a.variants().get(i),
                        b.variants().get(i));
            }
        } else if (now instanceof ChoiceType a && old instanceof ChoiceType b && a.isGrowing() == b.isGrowing()) {
            compareChoices(path, a, b);
        } else if (!leafReads(now, old)) {
            fault(path, "is " + now + ", but was " + old);
        }
    }

    private void compareFields(String path, CompositeType now, CompositeType old) {
        comparePlaces(path, now.names(), old.names());
        int common = Math.min(now.fields().size(), old.fields().size());
        for (int i = 0; i < common; i++) {
            Field field = now.fields().get(i);
            compare(
                    CodecFault.join(path, field.name()),
                    field.type(),
                    old.fields().get(i).type());
        }
        requireOptional(path, now.fields(), common, "is new, and not optional");
        requireOptional(path, old.fields(), common, "is gone, and was not optional");
    }

    private void requireOptional(String path, List<Field> fields, int from, String problem) {
        for (Field field : fields.subList(from, fields.size())) {
            if (!(field.type() instanceof OptionalType)) {
                fault(CodecFault.join(path, field.name()), problem);
            }
        }
    }

    private void compareChoices(String path, ChoiceType now, ChoiceType old) {
        comparePlaces(path, now.names(), old.names());
        int count = now.names().size();
        if (count < old.names().size()) {
            fault(path, "has " + count + " names, but had " + old.names().size());
        } else if (!now.isGrowing() && WireLayout.positionBits(now) != WireLayout.positionBits(old)) {
            fault(
                    path,
                    "has " + count + " names, which take more bits than the "
                            + old.names().size() + " it had");
        }
    }

    private void comparePlaces(String path, List<String> now, List<String> old) {
        for (int was = 0; was < old.size(); was++) {
            int place = now.indexOf(old.get(was));
            if (place >= 0 && place != was) {
                fault(
                        path,
                        "has " + Text.quote(old.get(was)) + " in place " + (place + 1) + ", but had it in place "
                                + (was + 1));
            }
        }
    }

    private void compareMax(String path, int now, int old) {
        if (now < old) {
            fault(path, "holds at most " + now + ", but held " + old);
        } else if (WireLayout.shortLengthBits(now) != WireLayout.shortLengthBits(old)) {
            fault(path, "holds at most " + now + ", which takes more bits than the " + old + " it held");
        }
    }

    private static boolean leafReads(Type now, Type old) {
        if (now instanceof RangeType a && old instanceof RangeType b) {
            RangeGrid grid = b.grid();
            return a.min() == b.min()
                    && a.step() == b.step()
                    && a.grid().bits() == grid.bits()
                    && a.grid().last() >= grid.last()
                    && a.grid().valueAt(grid.last()) == grid.valueAt(grid.last());
        } else if (now instanceof CustomType<?> && old instanceof CustomType<?>) {
            return now.toString().equals(old.toString());
        }
        return now.equals(old)
                || (now == LeafType.I64 && old == LeafType.I32)
                || (now == LeafType.U64 && old == LeafType.U32);
    }

    private void fault(String path, String problem) {
        faults.add("- " + (path.isEmpty() ? "the message" : Text.oneLine(path)) + " " + problem);
    }
}
