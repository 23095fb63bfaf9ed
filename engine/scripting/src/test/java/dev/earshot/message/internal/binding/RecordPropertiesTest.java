package dev.earshot.message.internal.binding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.earshot.message.ChoiceType;
import dev.earshot.message.CompositeType;
import dev.earshot.message.DecodeException;
import dev.earshot.message.LeafType;
import dev.earshot.message.ListType;
import dev.earshot.message.MapType;
import dev.earshot.message.Message;
import dev.earshot.message.MessageType;
import dev.earshot.message.OptionalType;
import dev.earshot.message.RandomMessages;
import dev.earshot.message.RangeType;
import dev.earshot.message.Type;
import dev.earshot.message.UnionType;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Writes random types as records, compiles them, and holds their fast codec to the one that walks the tree. */
class RecordPropertiesTest {
    private static final int TYPES = 60;

    private final Random style = new Random(1);
    private final List<String> declarations = new ArrayList<>();

    @Test
    void aRecordHasTheBytesOfItsDynamicTwin(@TempDir Path folder) throws Exception {
        var random = new RandomMessages(7, false);
        var names = new ArrayList<String>();
        for (int i = 0; i < TYPES; i++) {
            names.add(javaType(random.composite(3), new StringBuilder(), true));
        }
        names.add(widest(RecordBinding.MAX_COMPILED_COMPONENTS));
        String tooWide = widest(RecordBinding.MAX_COMPILED_COMPONENTS + 7);
        compile(folder);
        try (var loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            for (String name : names) {
                assertTwins(loader.loadClass(name), random);
            }
            assertGoesRound(MessageType.of(loader.loadClass(tooWide)), random);
        }
    }

    /** A record that fills as many argument slots as it can, and has a tail. */
    private String widest(int components) {
        String longs =
                IntStream.range(1, components).mapToObj(i -> "long f" + i).collect(Collectors.joining(", "));
        return declare("record %s(" + longs + ", Optional<Long> last) {}");
    }

    private static <T> void assertGoesRound(MessageType<T> type, RandomMessages random) {
        T value = type.fromPlain(random.value(type.type()));
        assertThat(type.decode(type.encode(value))).isEqualTo(value);
    }

    private static <T> void assertTwins(Class<T> record, RandomMessages random) {
        MessageType<T> typed = MessageType.of(record);
        MessageType<Message> dynamic = MessageType.of(typed.name(), typed.type());
        CompiledCodec fast = CompiledCodec.of(new Binder(Map.of()).bind(record), 1 << 20);
        for (int i = 0; i < 20; i++) {
            Message message = dynamic.fromPlain(random.value(typed.type()));
            byte[] bytes = dynamic.encode(message);
            assertThat(fast.encode(typed.fromPlain(dynamic.decode(bytes))))
                    .as("%s", dynamic)
                    .isEqualTo(bytes);
            assertThat(dynamic.fromPlain(fast.decode(bytes))).isEqualTo(dynamic.decode(bytes));

            byte[] damaged = random.damaged(bytes);
            if (catchThrowableOfType(DecodeException.class, () -> dynamic.decode(damaged)) == null) {
                assertThat(dynamic.fromPlain(fast.decode(damaged))).isEqualTo(dynamic.decode(damaged));
            } else {
                assertThat(fast.decode(damaged)).isNull();
            }
        }
    }

    private void compile(Path folder) throws Exception {
        String imports = "import dev.earshot.message.*; import java.util.*; import org.jspecify.annotations.*;\n";
        Path source = Files.writeString(folder.resolve("Records.java"), imports + String.join("\n", declarations));
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", System.getProperty("java.class.path"), source.toString());
        assertThat(status).isZero();
    }

    /** Collects the component's annotations in {@code notes}. */
    private String javaType(Type type, StringBuilder notes, boolean boxed) {
        if (type instanceof CompositeType composite) {
            return declare("record %s(" + components(composite) + ") {}");
        } else if (type instanceof UnionType union) {
            List<String> variants =
                    union.variants().stream().map(this::components).toList();
            String name = declare("sealed interface %s {}");
            variants.forEach(components -> declare("record %s(" + components + ") implements " + name + " {}"));
            return name;
        } else if (type instanceof MapType map) {
            notes.append(notes.isEmpty() ? "@MaxLength(" + map.max() + ") " : "");
            return "Map<" + javaType(map.key(), new StringBuilder(), true) + ", " + javaType(map.value(), notes, true)
                    + ">";
        } else if (type instanceof ChoiceType choice) {
            return declare((choice.isGrowing() ? "@ChoiceType.Growing " : "") + "enum %s {"
                    + String.join(", ", choice.names()) + "}");
        } else if (type instanceof OptionalType optional) {
            String value = javaType(optional.value(), notes, true);
            return style.nextBoolean() || value.endsWith("]") ? "Optional<" + value + ">" : "@Nullable " + value;
        } else if (type instanceof ListType list) {
            notes.append(notes.isEmpty() ? "@MaxLength(" + list.max() + ") " : "");
            boolean array = style.nextBoolean() && list.element() != LeafType.I8;
            String element = javaType(list.element(), notes, !array);
            return array ? element + "[]" : "List<" + element + ">";
        } else if (type instanceof RangeType range) {
            notes.append("@Range(min = %s, max = %s, step = %s) ".formatted(range.min(), range.max(), range.step()));
            boolean whole = new NumberBinding(range, long.class).classHoldsType();
            return whole ? primitive(long.class, boxed) : primitive(double.class, boxed);
        }
        return leaf((LeafType) type, notes, boxed);
    }

    private String components(CompositeType composite) {
        return composite.fields().stream()
                .map(field -> {
                    var own = new StringBuilder();
                    String javaType = javaType(field.type(), own, false);
                    return own + javaType + " " + field.name();
                })
                .collect(Collectors.joining(", "));
    }

    private static String leaf(LeafType leaf, StringBuilder notes, boolean boxed) {
        Class<?> javaClass = switch (leaf) {
            case BOOL -> boolean.class;
            case I8 -> byte.class;
            case U8, I16 -> short.class;
            case U16 -> char.class;
            case I32 -> int.class;
            case U32, I64, U64 -> long.class;
            case F32 -> float.class;
            case F64 -> double.class;
            case STRING -> String.class;
            case BYTES -> byte[].class;
            case UUID -> UUID.class;
        };
        if (leaf.isInteger() && NumberBinding.naturalLeaf(javaClass) != leaf) {
            notes.append("@Width(LeafType." + leaf.name() + ") ");
        }
        return primitive(javaClass, boxed);
    }

    private static String primitive(Class<?> javaClass, boolean boxed) {
        return (boxed ? Handles.boxed(javaClass) : javaClass).getSimpleName();
    }

    private String declare(String template) {
        String name = "T" + declarations.size();
        declarations.add(template.formatted(name));
        return name;
    }
}
