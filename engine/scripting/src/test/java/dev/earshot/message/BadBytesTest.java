package dev.earshot.message;

import static dev.earshot.message.CodecShapes.bytes;
import static dev.earshot.message.CodecShapes.fields;
import static dev.earshot.message.LeafType.BOOL;
import static dev.earshot.message.LeafType.BYTES;
import static dev.earshot.message.LeafType.STRING;
import static dev.earshot.message.LeafType.U16;
import static dev.earshot.message.LeafType.U32;
import static dev.earshot.message.LeafType.U64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.common.Limit;
import dev.earshot.common.LimitException;
import dev.earshot.common.Limits;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class BadBytesTest {
    private static JavaScriptCodec script;

    @BeforeAll
    static void start() throws Exception {
        script = new JavaScriptCodec();
    }

    @AfterAll
    static void close() {
        script.close();
    }

    private static void assertRefused(Type type, byte[] bytes, String message) {
        var messageType = MessageType.of("M", type);
        assertThatThrownBy(() -> messageType.decode(bytes))
                .isInstanceOf(DecodeException.class)
                .hasMessage(message);
        script.use(messageType);
        assertThat(script.decodesTo(bytes, null)).isEqualTo("DecodeError: " + message);
    }

    @Test
    void theErrorHasThePathAndTheOffset() {
        Type type = fields("hits", Type.list(fields("id", U16, "damage", Type.range(0, 100)), 3));
        byte[] bytes = bytes(0b100, 1, 0, 0xfc, 2, 0, 1);
        assertRefused(type, bytes, "M: hits[1].damage is number 127 of its values; allowed: 0 to 100 (at byte 6)");
        assertThatThrownBy(() -> MessageType.of("M", type).decode(bytes))
                .isInstanceOfSatisfying(DecodeException.class, e -> {
                    assertThat(e.path()).isEqualTo("hits[1].damage");
                    assertThat(e.offset()).isEqualTo(6);
                });
    }

    @Test
    void bytesMustEndWhereTheMessageDoes() {
        assertRefused(fields(), bytes(), "M is cut short (at byte 0)");
        assertRefused(U16, bytes(1, 2, 3), "M runs on for 1 byte (at byte 2)");
        assertRefused(BOOL, bytes(3), "M has bits set after its last field (at byte 0)");
    }

    @Test
    void varintsMustBeShortestAndInRange() {
        assertRefused(U32, bytes(0x80, 0), "M is an overlong varint; allowed: its shortest form (at byte 1)");
        assertRefused(
                U32,
                bytes(255, 255, 255, 255, 16),
                "M is a varint of more than 32 bits; allowed: up to 32 (at byte 4)");
        assertRefused(
                U64,
                bytes(255, 255, 255, 255, 255, 255, 255, 255, 255, 2),
                "M is a varint of more than 64 bits; allowed: up to 64 (at byte 9)");
    }

    @Test
    void textMustBeUtf8() {
        String message = "M is malformed text; allowed: UTF-8 (at byte 4)";
        assertRefused(STRING, bytes(31, 3, 0xed, 0xa0, 0x80), message);
        assertRefused(STRING, bytes(31, 3, 0xe0, 0x80, 0x80), message);
        assertRefused(STRING, bytes(31, 3, 'a', 0xe2, 0x82), message);
    }

    @Test
    void aMapHasEachKeyOnceAndNoMoreThanItsMax() {
        Type map = Type.mapOf(U16, BOOL, 2);
        assertRefused(map, bytes(2, 7, 0, 7, 0), "M: [1].key is a repeated key; allowed: each key once (at byte 4)");
        assertRefused(map, bytes(3), "M is a Map of 3; allowed: a Map of at most 2 (at byte 0)");
        assertRefused(
                Type.mapOf(Type.oneOf("only"), fields(), Integer.MAX_VALUE),
                bytes(0, 255, 255, 255, 255, 7),
                "M: [1].key is a repeated key; allowed: each key once (at byte 5)");
    }

    @Test
    void anUnknownVariantOrNameIsRefused() {
        assertRefused(
                fields("shape", Type.union(fields("circle", fields(), "box", fields()))),
                bytes(0b1100),
                "M: shape.kind is number 2 of its values; allowed: 0 to 1 (at byte 0)");
        assertRefused(Type.growingOneOf("a"), bytes(0b010), "M is number 1 of its values; allowed: 0 to 0 (at byte 0)");
    }

    record Huge(@MaxLength(Integer.MAX_VALUE) List<Long> numbers) {}

    @Test
    void aClaimedLengthIsCheckedBeforeRoomIsMade() {
        assertRefused(BYTES, bytes(255, 255, 255, 255, 7), "M is cut short (at byte 5)");
        assertRefused(
                Type.list(fields(), Integer.MAX_VALUE), bytes(0, 255, 255, 255, 255, 7), "M is cut short (at byte 6)");
        assertThatThrownBy(() -> MessageType.of(Huge.class).decode(bytes(0, 255, 255, 255, 255, 7)))
                .hasMessage("Huge: numbers is cut short (at byte 6)");
    }

    @Test
    void sizeIsLimitedBothWays() {
        var type = MessageType.named("Blob")
                .limits(Limits.DEFAULT.with(Limit.MESSAGE_BYTES, 100))
                .build(byte[].class);
        script.use(type);
        assertThat(type.decode(type.encode(new byte[99]))).hasSize(99);
        assertThat(script.encode(new byte[99])).hasSize(200);
        assertThatThrownBy(() -> type.encode(new byte[100])).isInstanceOf(LimitException.class);
        assertThat(script.encode(new byte[100])).endsWith("allowed: 100 (the limit message-bytes)");
        assertThatThrownBy(() -> type.decode(new byte[101]))
                .isInstanceOf(DecodeException.class)
                .hasMessageContaining("the limit message-bytes");
    }

    @Test
    void depthIsLimited() {
        Type type = BOOL;
        for (int i = 0; i < 32; i++) {
            type = fields("inner", type);
        }
        Type deeper = Type.list(type);
        assertThat(MessageType.of("Deep", type).decode(bytes(2)).getBoolean("inner" + ".inner".repeat(31)))
                .isTrue();
        assertThatThrownBy(() -> MessageType.of("Deep", deeper))
                .isInstanceOf(LimitException.class)
                .hasMessage("Deep nests 33 deep; allowed: 32 (the limit message-depth)");
    }
}
