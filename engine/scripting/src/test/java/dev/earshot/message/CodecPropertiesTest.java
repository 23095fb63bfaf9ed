package dev.earshot.message;

import static dev.earshot.message.JavaScriptCodec.hex;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.common.Limit;
import dev.earshot.common.LimitException;
import dev.earshot.common.Limits;
import dev.earshot.message.internal.FieldPath;
import dev.earshot.message.internal.PlainValues;
import dev.earshot.message.internal.TypeParser;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;

/** Random types and values, through the Java codec and the JavaScript one. */
class CodecPropertiesTest {
    private static JavaScriptCodec script;

    @BeforeContainer
    static void start() throws Exception {
        script = new JavaScriptCodec();
    }

    @AfterContainer
    static void close() {
        script.close();
    }

    @Property(tries = 1000, seed = "1", shrinking = ShrinkingMode.OFF)
    void decodingUndoesEncodingUpToRounding(@ForAll long seed) {
        var random = new RandomMessages(seed, true);
        var type = MessageType.of("M", random.type());
        Object value = random.value(type.type());
        byte[] bytes = type.encode(type.fromPlain(value));

        assertThat(bytes).isNotEmpty();
        assertRounded(type.type(), value, type.decode(bytes).root());
        assertThat(type.encode(type.decode(bytes))).isEqualTo(bytes);
    }

    private static void assertRounded(Type declared, Object sent, Object received) {
        Type type = FieldPath.unwrapOptional(declared);
        if (sent == null) {
            assertThat(received).isNull();
        } else if (type instanceof CompositeType composite) {
            for (var field : composite.fields()) {
                assertRounded(
                        field.type(),
                        PlainValues.fields(sent).get(field.name()),
                        PlainValues.fields(received).get(field.name()));
            }
        } else if (type instanceof ListType list) {
            var elements = PlainValues.elements(sent);
            assertThat(PlainValues.elements(received)).hasSameSizeAs(elements);
            for (int i = 0; i < elements.size(); i++) {
                assertRounded(
                        list.element(),
                        elements.get(i),
                        PlainValues.elements(received).get(i));
            }
        } else if (type instanceof MapType map) {
            var entries = PlainValues.entries(received);
            assertThat(entries.keySet())
                    .containsExactlyElementsOf(PlainValues.entries(sent).keySet());
            PlainValues.entries(sent).forEach((key, value) -> assertRounded(map.value(), value, entries.get(key)));
        } else if (type instanceof UnionType union) {
            assertThat(PlainValues.kind(received)).isEqualTo(PlainValues.kind(sent));
            assertRounded(union.variant(PlainValues.kind(sent)), sent, received);
        } else if (type instanceof RangeType range) {
            boolean pastLastStep =
                    (Double) sent > range.grid().valueAt(range.grid().last());
            assertThat((Double) received)
                    .isCloseTo((Double) sent, within(range.step() * (pastLastStep ? 1 : 0.51)))
                    .isBetween(range.min(), range.max());
        } else {
            // UTF-16 replaces a lone surrogate by U+FFFD, as the wire must.
            assertThat(received)
                    .isEqualTo(sent instanceof String text ? new String(text.getBytes(UTF_16), UTF_16) : sent);
        }
    }

    @Property(tries = 1000, seed = "2", shrinking = ShrinkingMode.OFF)
    void aDeltaGivesWhatTheWholeMessageWould(@ForAll long seed) {
        var random = new RandomMessages(seed, true);
        var type = MessageType.of("M", random.type());
        Object value = random.value(type.type());
        Message base = type.fromPlain(value);
        Message next = type.fromPlain(random.changed(type.type(), value));

        assertThat(type.decodeDelta(base, type.encodeDelta(base, next))).isEqualTo(type.decode(type.encode(next)));
        assertThat(type.encodeDelta(base, type.decode(type.encode(base)))).containsExactly(0);
        assertThat(base).isEqualTo(type.fromPlain(value));
    }

    @Property(tries = 100, seed = "3", shrinking = ShrinkingMode.OFF)
    void oldAndNewDefinitionsReadEachOther(@ForAll long seed) {
        var random = new RandomMessages(seed, true);
        var older = MessageType.of("M", random.type());
        var newer = MessageType.of("M", random.later(older.type()));
        Message whole = newer.decode(newer.encode(newer.fromPlain(random.value(newer.type()))));
        Message known = older.fromPlain(whole);

        assertThat(older.decode(newer.encode(whole))).isEqualTo(known);
        assertThat(newer.decode(older.encode(known))).isEqualTo(newer.fromPlain(known));
        script.use(older);
        assertThat(script.decodesTo(newer.encode(whole), known)).isEqualTo("true");
        script.use(newer);
        assertThat(script.decodesTo(older.encode(known), newer.fromPlain(known)))
                .isEqualTo("true");
    }

    @Property(tries = 500, seed = "7", shrinking = ShrinkingMode.OFF)
    void aDefinitionThatGrewReadsOldBytesAndAnOldOneNeverMisreadsNewOnes(@ForAll long seed) {
        var random = new RandomMessages(seed, true);
        var older = MessageType.of("M", random.type());
        var newer = MessageType.of("M", random.later(older.type(), true));
        byte[] oldBytes = older.encode(older.fromPlain(random.value(older.type())));
        Message whole = newer.decode(newer.encode(newer.fromPlain(random.value(newer.type()))));

        newer.checkReads(older.type().toString());
        assertThat(TypeParser.parse(older.type().toString())).isEqualTo(older.type());
        assertThat(newer.decode(oldBytes)).isEqualTo(newer.fromPlain(older.decode(oldBytes)));
        if (catchThrowableOfType(MisfitException.class, () -> older.fromPlain(whole)) == null) {
            assertThat(older.decode(newer.encode(whole))).isEqualTo(older.fromPlain(whole));
        } else {
            assertThatThrownBy(() -> older.decode(newer.encode(whole))).isInstanceOf(DecodeException.class);
        }
    }

    @Property(tries = 100, seed = "4", shrinking = ShrinkingMode.OFF)
    void javaAndJavaScriptAgreeOnEveryByte(@ForAll long seed) {
        var random = new RandomMessages(seed, true);
        var type = MessageType.of("M", random.type());
        Object base = random.value(type.type());
        Object next = random.changed(type.type(), base);
        byte[] bytes = type.encode(type.fromPlain(next));
        byte[] delta = type.encodeDelta(type.fromPlain(base), type.fromPlain(next));
        script.use(type);

        assertThat(script.encode(next)).isEqualTo(hex(bytes));
        assertThat(script.decodesTo(bytes, type.decode(bytes))).isEqualTo("true");
        assertThat(script.encodeDelta(base, next)).isEqualTo(hex(delta));
        assertThat(script.decodesDeltaTo(base, delta, type.decode(bytes))).isEqualTo("true");
    }

    @Property(tries = 60, seed = "6", shrinking = ShrinkingMode.OFF)
    void theLimitOnBytesIsExactInBothCodecs(@ForAll long seed) {
        var random = new RandomMessages(seed, true);
        Type shape = CodecShapes.fields("first", LeafType.U16, "rest", random.type());
        Object value = random.value(shape);
        var free = MessageType.of("M", shape);
        Message message = free.fromPlain(value);
        byte[] bytes = free.encode(message);
        var fitting = limited(shape, bytes.length);
        var tight = limited(shape, bytes.length - 1);

        assertThat(fitting.encode(message)).isEqualTo(bytes);
        assertThatThrownBy(() -> tight.encode(message)).isInstanceOf(LimitException.class);
        script.use(fitting);
        assertThat(script.encode(value)).isEqualTo(hex(bytes));
        script.use(tight);
        assertThat(script.encode(value)).endsWith("(the limit message-bytes)");
    }

    private static MessageType<Message> limited(Type shape, int bytes) {
        return MessageType.named("M")
                .limits(Limits.DEFAULT.with(Limit.MESSAGE_BYTES, bytes))
                .build(shape);
    }

    @Property(tries = 60, seed = "5", shrinking = ShrinkingMode.OFF)
    void damagedBytesGiveBothCodecsTheSameValueOrTheSameDecodeError(@ForAll long seed) {
        var random = new RandomMessages(seed, true);
        var type = MessageType.of("M", random.type());
        Object value = random.value(type.type());
        Message base = type.fromPlain(value);
        byte[] delta = type.encodeDelta(base, type.fromPlain(random.changed(type.type(), value)));
        script.use(type);
        for (int i = 0; i < 6; i++) {
            byte[] badBytes = random.damaged(type.encode(base));
            byte[] badDelta = random.damaged(delta);
            assertSameOutcome(() -> type.decode(badBytes), expected -> script.decodesTo(badBytes, expected));
            assertSameOutcome(
                    () -> type.decodeDelta(base, badDelta),
                    expected -> script.decodesDeltaTo(value, badDelta, expected));
        }
    }

    private static void assertSameOutcome(Supplier<Message> java, Function<Message, String> javaScript) {
        Message decoded;
        try {
            decoded = java.get();
        } catch (DecodeException e) {
            assertThat(javaScript.apply(null)).isEqualTo("DecodeError: " + e.getMessage());
            return;
        }
        decoded.type().check(decoded);
        assertThat(javaScript.apply(decoded)).isEqualTo("true");
    }
}
