package dev.earshot.message;

import dev.earshot.common.internal.Internal;
import dev.earshot.common.internal.Text;
import dev.earshot.message.CompositeType.Field;
import dev.earshot.message.internal.wire.WireLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of several named composites, its variants. A value has the variant's fields, and its name as {@link #KIND}. A
 * later version may have more variants at its end.
 */
public final class UnionType implements Type {
    public static final String KIND = "kind";

    private final CompositeType definition;
    private final ChoiceType kinds;
    private final List<CompositeType> variants;
    private final WireLayout layout;

    UnionType(CompositeType definition) {
        if (definition.fields().isEmpty()) {
            throw new IllegalArgumentException("a union has no variants; allowed: one or more");
        }
        this.definition = definition;
        this.kinds = new ChoiceType(definition.names(), true);
        this.variants = definition.fields().stream().map(UnionType::variantOf).toList();
        this.layout = WireLayout.ofUnion(variants);
    }

    private static CompositeType variantOf(Field field) {
        String what = "the variant " + Text.quote(field.name());
        if (!(field.type() instanceof CompositeType variant)) {
            throw new IllegalArgumentException(what + " is " + field.type() + "; allowed: an object of fields");
        } else if (variant.field(KIND).isPresent()) {
            throw new IllegalArgumentException(
                    what + " has a field \"kind\", where a union puts the variant's name; allowed: any other name");
        }
        return variant;
    }

    /** The names of the variants, in order. */
    public ChoiceType kinds() {
        return kinds;
    }

    /** In the order of {@link #kinds}. */
    public List<CompositeType> variants() {
        return variants;
    }

    /** For one of the {@link #kinds}. */
    @Internal
    public CompositeType variant(String kind) {
        return variants.get(kinds.indexOf(kind));
    }

    @Internal
    public WireLayout layout() {
        return layout;
    }

    @Override
    public String allowed() {
        return "an object whose kind is one of " + kinds.allowed();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof UnionType union && definition.equals(union.definition);
    }

    @Override
    public int hashCode() {
        return -definition.hashCode();
    }

    @Override
    public String toString() {
        return "union(" + definition + ")";
    }
}
