package dev.earshot.bench.entity;

import dev.earshot.bench.harness.WarmUp;
import dev.earshot.entity.ComponentType;
import dev.earshot.entity.TemplateFile;
import dev.earshot.entity.TemplateLibrary;
import dev.earshot.message.LeafType;
import dev.earshot.message.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Loads a library from bytes in memory. Each template changes a number and extends a list that it inherits. */
@State(Scope.Thread)
public class TemplateLoad {
    /** How the templates descend from each other. */
    public enum Shape {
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

    @Param("TREE")
    public Shape shape;

    @Param("1000")
    public int templates;

    private final List<TemplateFile> files = new ArrayList<>();

    @Setup
    public void write() {
        for (int first = 0; first < templates; first += TEMPLATES_PER_FILE) {
            files.add(TemplateFile.ofText(
                    first + ".xml",
                    IntStream.range(first, first + TEMPLATES_PER_FILE)
                            .mapToObj(i -> i == 0
                                    ? TEMPLATE.formatted(i, "", "replace")
                                    : TEMPLATE.formatted(i, "t" + shape.parentOf(i), "add"))
                            .collect(Collectors.joining("", "<templates>", "</templates>"))));
        }
        WarmUp.untilCompiled(this::load);
    }

    @Benchmark
    public TemplateLibrary load() {
        TemplateLibrary library = TemplateLibrary.create().register(HULL).register(CARGO);
        library.load(files);
        return library;
    }

    @TearDown
    public void check() {
        int generations = 1;
        for (int template = templates - 1; template > 0; template = shape.parentOf(template)) {
            generations++;
        }
        int armour = load().get("t" + (templates - 1)).params("Hull").getInt("armour");
        if (armour != generations) {
            throw new IllegalStateException("the last template's armour is " + armour + ", not " + generations);
        }
    }
}
