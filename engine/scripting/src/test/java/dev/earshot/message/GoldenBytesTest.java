package dev.earshot.message;

import static dev.earshot.message.CodecShapes.entries;
import static dev.earshot.message.CodecShapes.fields;
import static dev.earshot.message.CodecShapes.values;
import static dev.earshot.message.JavaScriptCodec.hex;
import static dev.earshot.message.LeafType.BOOL;
import static dev.earshot.message.LeafType.BYTES;
import static dev.earshot.message.LeafType.F32;
import static dev.earshot.message.LeafType.F64;
import static dev.earshot.message.LeafType.I16;
import static dev.earshot.message.LeafType.I32;
import static dev.earshot.message.LeafType.I64;
import static dev.earshot.message.LeafType.I8;
import static dev.earshot.message.LeafType.STRING;
import static dev.earshot.message.LeafType.U16;
import static dev.earshot.message.LeafType.U32;
import static dev.earshot.message.LeafType.U64;
import static dev.earshot.message.LeafType.U8;
import static dev.earshot.message.Type.list;
import static dev.earshot.message.Type.optional;
import static dev.earshot.message.Type.range;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.message.internal.PlainValues;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds both codecs to the bytes in golden-bytes.txt and golden-models.txt. */
class GoldenBytesTest {
    private static final Type ITEM = fields("id", U16, "label", optional(STRING));
    private static final Type BAG = fields(
            "items",
            list(ITEM, 8),
            "owner",
            optional(U8),
            "gold",
            U32,
            "cursed",
            optional(BOOL),
            "map",
            optional(BYTES));
    private static final Object PLAIN_BAG = values("items", List.of(values("id", 1)), "gold", 9);
    private static final Object FULL_BAG = values(
            "items",
            List.of(values("id", 1, "label", "key"), values("id", 2)),
            "owner",
            7,
            "gold",
            300,
            "cursed",
            true);

    private static final Type SHAPES =
            list(Type.union(fields("circle", fields("r", U8), "box", fields("w", U8, "h", U8), "dot", fields())), 3);
    private static final Object BOX = values("kind", "box", "w", 1, "h", 2);
    private static final Object CIRCLE = values("kind", "circle", "r", 3);
    private static final Object DOT = values("kind", "dot");

    private static final Properties GOLDEN = new Properties();
    private static JavaScriptCodec script;

    @BeforeAll
    static void load() throws Exception {
        for (String name : List.of("golden-bytes.txt", "golden-models.txt")) {
            try (var file = GoldenBytesTest.class.getResourceAsStream(name)) {
                GOLDEN.load(file);
            }
        }
        script = new JavaScriptCodec();
    }

    @AfterAll
    static void close() {
        script.close();
    }

    @Test
    void smallestMessages() {
        assertMessage("single-leaf", I32, -7);
        assertMessage("empty", fields(), values());
        assertMessage("constant", range(5, 5), 5);
        assertMessage("fillers", list(fields(), 300), List.of(values(), values(), values()));
    }

    @Test
    void leaves() {
        assertMessage(
                "integers",
                fields("a", I8, "b", U8, "c", I16, "d", U16, "e", I32, "f", U32, "g", I64, "h", U64),
                values(
                        "a",
                        -128,
                        "b",
                        255,
                        "c",
                        -2,
                        "d",
                        513,
                        "e",
                        Integer.MIN_VALUE,
                        "f",
                        0xffff_ffffL,
                        "g",
                        Long.MIN_VALUE,
                        "h",
                        PlainValues.box(U64, -1)));
        assertMessage(
                "floats",
                fields("a", F32, "b", F64, "c", F32, "d", F64),
                values("a", 1.5, "b", -0.0, "c", Float.intBitsToFloat(0xffc0_0001), "d", Double.longBitsToDouble(-1)));
        assertMessage(
                "strings", list(STRING, 7), List.of("", "Ada", "x".repeat(30), "y".repeat(31), "Zoë 🚀", "a\ud800b"));
    }

    @Test
    void packedBits() {
        Type axis = range(-1, 1, 0.125);
        assertMessage(
                "stick",
                fields("x", axis, "y", axis, "fire", BOOL, "bomb", BOOL),
                values("x", 1, "y", -1, "fire", true, "bomb", false));
        assertMessage(
                "bits-between-bytes",
                fields("a", BOOL, "b", U8, "c", Type.oneOf("p", "q", "r"), "d", U8, "e", range(0, 127)),
                values("a", true, "b", 0xbb, "c", "r", "d", 0xdd, "e", 127));
        assertMessage(
                "ranges",
                fields(
                        "a",
                        range(0, 1, 0.01),
                        "b",
                        range(0, 1, 1.0 / 3),
                        "c",
                        range(-1e12, 1e12),
                        "d",
                        range(0, 10, 4)),
                values("a", 0.347, "b", 1, "c", 123_456_789_012L, "d", 10));
    }

    @Test
    void tails() {
        assertMessage("no-tails", BAG, PLAIN_BAG);
        assertMessage("tails", BAG, FULL_BAG);
        assertMessage("long-tail", BAG, values("items", List.of(), "gold", 0, "map", new byte[130]));
    }

    @Test
    void deltas() {
        assertDelta("delta-none", BAG, FULL_BAG, FULL_BAG);
        assertDelta("delta-gains", BAG, values("items", List.of(), "gold", 9), FULL_BAG);
        assertDelta("delta-loses", BAG, FULL_BAG, PLAIN_BAG);
        assertDelta("delta-gaps", list(U8), Collections.nCopies(12, 0), List.of(1, 1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3));
    }

    @Test
    void mapsUnionsAndGrowingChoices() {
        assertMessage("map", Type.mapOf(STRING, U8, 3), entries("b", 1, "a", 2));
        assertMessage("union", SHAPES, List.of(BOX, CIRCLE, DOT));
        assertMessage("growing", list(Type.growingOneOf("a", "b", "c", "d"), 3), List.of("a", "d", "b"));
        assertMessage("uuid", LeafType.UUID, "00112233-4455-6677-8899-aabbccddeeff");
        assertDelta(
                "delta-map",
                Type.mapOf(U8, U8),
                entries(1, 10, 2, 20, 3, 30, 4, 40, 5, 50),
                entries(1, 10, 3, 31, 9, 90, 4, 40, 5, 50, 7, 70));
        assertDelta("delta-union", SHAPES, List.of(BOX, CIRCLE), List.of(values("kind", "box", "w", 1, "h", 5), DOT));
    }

    private static byte[] golden(String name) {
        return HexFormat.ofDelimiter(" ").parseHex(GOLDEN.getProperty(name));
    }

    private static void assertMessage(String name, Type type, Object value) {
        var message = MessageType.of(name, type);
        byte[] golden = golden(name);
        script.use(message);
        assertThat(message.encode(message.fromPlain(value))).as(name).isEqualTo(golden);
        assertThat(message.encode(message.decode(golden))).as(name).isEqualTo(golden);
        assertThat(script.encode(value)).as(name).isEqualTo(hex(golden));
        assertThat(script.decodesTo(golden, message.decode(golden))).as(name).isEqualTo("true");
    }

    private static void assertDelta(String name, Type type, Object base, Object next) {
        var message = MessageType.of(name, type);
        byte[] golden = golden(name);
        script.use(message);
        assertThat(message.encodeDelta(message.fromPlain(base), message.fromPlain(next)))
                .as(name)
                .isEqualTo(golden);
        assertThat(message.decodeDelta(message.fromPlain(base), golden)).isEqualTo(message.fromPlain(next));
        assertThat(script.encodeDelta(base, next)).as(name).isEqualTo(hex(golden));
        assertThat(script.decodesDeltaTo(base, golden, message.fromPlain(next)))
                .as(name)
                .isEqualTo("true");
    }
}
