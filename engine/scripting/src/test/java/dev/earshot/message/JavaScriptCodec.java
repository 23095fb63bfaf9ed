package dev.earshot.message;

import dev.earshot.message.internal.PlainValues;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.Collectors;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.io.IOAccess;

/** Runs the JavaScript codec with nothing of the script host around it, as a browser would. Bytes cross as hex. */
public final class JavaScriptCodec implements AutoCloseable {
    private static final String DRIVER = """
            import { Codec } from "./codec.js";
            const hex = (bytes) => Array.from(bytes, (b) => b.toString(16).padStart(2, "0")).join("");
            const unhex = (text) => Uint8Array.from(text.match(/../g) ?? [], (pair) => parseInt(pair, 16));
            const entries = (value) => value instanceof Map ? [...value] : Object.entries(value ?? {});
            const same = (a, b) => typeof a !== "object" || typeof b !== "object" ? Object.is(a, b)
              : Object.getPrototypeOf(a) === Object.getPrototypeOf(b) && entries(a).length === entries(b).length
                && entries(a).every(([key, value], i) => key === entries(b)[i][0] && same(value, entries(b)[i][1]));
            let codec;
            export const use = (description) => { codec = new Codec(JSON.parse(description)); };
            export const run = (expression) => {
              try { return String(eval(expression)); } catch (e) { return `${e.name}: ${e.message}`; }
            };
            """;

    private final Context context = Context.newBuilder("js")
            .allowIO(IOAccess.ALL)
            .option("engine.WarnInterpreterOnly", "false")
            .option("js.esm-eval-returns-exports", "true")
            .option("js.text-encoding", "true")
            .build();
    private final Value driver;
    private Type type;

    public JavaScriptCodec() throws IOException, URISyntaxException {
        Path codec = Path.of(
                Type.class.getResource("/dev/earshot/script/js/codec/codec.js").toURI());
        driver = context.eval(
                Source.newBuilder("js", codec.resolveSibling("driver.mjs").toFile())
                        .content(DRIVER)
                        .build());
    }

    public void use(MessageType<?> message) {
        type = message.type();
        driver.invokeMember("use", message.describe());
    }

    public String encode(Object value) {
        return run("hex(codec.encode(%s))".formatted(literal(type, value)));
    }

    public String encodeDelta(Object base, Object next) {
        return run("hex(codec.encodeDelta(%s, %s))".formatted(literal(type, base), literal(type, next)));
    }

    /** "true" if the bytes decode to exactly {@code expected}; else "false", or the error. */
    public String decodesTo(byte[] bytes, Message expected) {
        return run("same(codec.decode(unhex('%s')), %s)".formatted(hex(bytes), literal(expected)));
    }

    public String decodesDeltaTo(Object base, byte[] delta, Message expected) {
        return run("same(codec.decodeDelta(%s, unhex('%s')), %s)"
                .formatted(literal(type, base), hex(delta), literal(expected)));
    }

    private String run(String expression) {
        return driver.invokeMember("run", expression).asString();
    }

    public static String hex(byte[] bytes) {
        return HexFormat.of().formatHex(bytes);
    }

    private String literal(Message message) {
        return literal(type, message == null ? null : message.root());
    }

    private static String literal(Type type, Object value) {
        if (value == null) {
            return "undefined";
        } else if (type instanceof OptionalType optional) {
            return literal(optional.value(), value);
        } else if (type instanceof ListType list) {
            return PlainValues.elements(value).stream()
                    .map(element -> literal(list.element(), element))
                    .collect(Collectors.joining(",", "[", "]"));
        } else if (type instanceof MapType map) {
            return ((Map<?, ?>) value)
                    .entrySet().stream()
                            .map(entry -> "[" + literal(map.key(), entry.getKey()) + ","
                                    + literal(map.value(), entry.getValue()) + "]")
                            .collect(Collectors.joining(",", "new Map([", "])"));
        } else if (type instanceof UnionType union) {
            String kind = PlainValues.kind(value);
            return "({kind:" + string(kind) + ",..." + literal(union.variant(kind), value) + "})";
        } else if (type == LeafType.UUID) {
            return string(value.toString());
        } else if (type instanceof CompositeType composite) {
            var values = PlainValues.fields(value);
            return composite.fields().stream()
                    .filter(field -> values.containsKey(field.name()))
                    .map(field -> "[" + string(field.name()) + "]:" + literal(field.type(), values.get(field.name())))
                    .collect(Collectors.joining(",", "({", "})"));
        } else if (value instanceof String text) {
            return string(text);
        } else if (value instanceof byte[] bytes) {
            return "Uint8Array.from(" + Arrays.toString(bytes) + ")";
        } else if (value instanceof Float number) {
            return String.valueOf(number.doubleValue());
        }
        return value + (type == LeafType.I64 || type == LeafType.U64 ? "n" : "");
    }

    private static String string(String text) {
        return text.chars().mapToObj(c -> String.format("\\u%04x", c)).collect(Collectors.joining("", "'", "'"));
    }

    @Override
    public void close() {
        context.close();
    }
}
