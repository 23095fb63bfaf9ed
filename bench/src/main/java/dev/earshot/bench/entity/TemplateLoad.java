package dev.earshot.bench.entity;

import dev.earshot.bench.harness.Growth;
import dev.earshot.entity.ComponentType;
import dev.earshot.entity.TemplateFile;
import dev.earshot.entity.TemplateLibrary;
import dev.earshot.message.LeafType;
import dev.earshot.message.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Loads a library from bytes in memory. Each template changes a number and extends a list that it inherits. */
final class TemplateLoad implements Growth.Load {
    /** How the templates descend from each other. */
    enum Shape {
        TREE("A tree, ten children each"),
        LINE("One long line of parents");

        final String label;

        Shape(String label) {
            this.label = label;
        }

        int parentOf(int template) {
            return this == TREE ? (template - 1) / 10 : template - 1;
        }
    }

    private static final int TEMPLATES_PER_FILE = 100;
    private static final ComponentType HULL = ComponentType.of(
            "Hull", Type.composite().field("armour", LeafType.I32).build());
    private static final ComponentType CARGO = ComponentType.of(
            "Cargo",
            Type.composite()
                    .field("weight", LeafType.F32)
                    .field("tags", Type.list(LeafType.STRING))
                    .build());
    private static final String TEMPLATE = """
            <template name="t%d" parent="%s">
              <component type="Hull"><param name="armour" op="%s" value="1"/></component>
              <component type="Cargo" weight="2.5"><param name="tags" op="%3$s"><item value="tag"/></param></component>
            </template>
            """;

    private final Shape shape;
    private final List<TemplateFile> files = new ArrayList<>();
    private @Nullable TemplateLibrary library;
    private int last;

    TemplateLoad(Shape shape, int most) {
        this.shape = shape;
        for (int first = 0; first < most; first += TEMPLATES_PER_FILE) {
            files.add(TemplateFile.ofText(
                    first + ".xml",
                    IntStream.range(first, first + TEMPLATES_PER_FILE)
                            .mapToObj(i -> i == 0
                                    ? TEMPLATE.formatted(i, "", "replace")
                                    : TEMPLATE.formatted(i, "t" + shape.parentOf(i), "add"))
                            .collect(Collectors.joining("", "<templates>", "</templates>"))));
        }
    }

    @Override
    public void build(int size) {
        library = TemplateLibrary.create().register(HULL).register(CARGO);
        library.load(files.subList(0, size / TEMPLATES_PER_FILE));
        last = size - 1;
    }

    @Override
    public void clear() {
        int generations = 1;
        for (int template = last; template > 0; template = shape.parentOf(template)) {
            generations++;
        }
        int armour =
                Objects.requireNonNull(library).get("t" + last).params("Hull").getInt("armour");
        if (armour != generations) {
            throw new IllegalStateException("the last template's armour is " + armour + ", not " + generations);
        }
        library = null;
    }
}
