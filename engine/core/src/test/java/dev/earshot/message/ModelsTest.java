package dev.earshot.message;

import static dev.earshot.message.LeafType.U64;
import static dev.earshot.message.LeafType.U8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.entity.ComponentType;
import dev.earshot.message.MessageType.SentAs;
import dev.earshot.message.internal.binding.Binder;
import dev.earshot.message.internal.binding.CompiledCodec;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Maps, sets, sealed interfaces, generic records and adapted classes. */
class ModelsTest {
    /** Through the compiled codec, the one that walks the tree, and a delta. */
    private static <T> T assertGoesRound(Class<T> valueClass, String definition, T value) {
        MessageType<T> type = MessageType.of(valueClass);
        MessageType<Message> dynamic = MessageType.of(type.name(), type.type());
        CompiledCodec fast = CompiledCodec.of(new Binder(Map.of()).bind(valueClass), 1 << 20);
        byte[] bytes = dynamic.encode(type.toMessage(value));

        assertThat(type.type()).hasToString(definition);
        assertThat(fast.encode(value)).isEqualTo(bytes);
        assertThat(fast.decode(bytes)).isEqualTo(value);
        assertThat(type.decodeDelta(value, type.encodeDelta(value, value))).isEqualTo(value);
        return type.decode(bytes);
    }

    sealed interface Shape permits Round, BigBox, UFO {}

    sealed interface Round extends Shape permits Circle {}

    record UFO() implements Shape {}

    record BigBox(int size, @Nullable String label) implements Shape {}

    record Circle(int size) implements Round {}

    @Test
    void aSealedInterfaceIsAUnionInTheOrderThatItPermits() {
        String definition = "union({circle: {size: i32}, bigBox: {size: i32, label: optional(string)}, UFO: {}})";
        for (Shape shape : List.of(new Circle(2), new BigBox(2, null), new BigBox(2, "x"), new UFO())) {
            assertGoesRound(Shape.class, definition, shape);
        }
        assertThat(MessageType.of(Shape.class).toMessage(new Circle(2))).hasToString("Shape circle {size: 2}");
    }

    record Tally(Map<String, Integer> counts) {}

    @Test
    void aDeltaFindsItsKeyInAnEqualMapThatIteratesDifferently() {
        var sent = new HashMap<String, Integer>();
        var held = new HashMap<String, Integer>();
        List.of("Aa", "BB").forEach(key -> sent.put(key, 1)); // these have one hash code
        List.of("BB", "Aa").forEach(key -> held.put(key, 1));
        MessageType<Tally> type = MessageType.of(Tally.class);
        var next = new Tally(Map.of("Aa", 9, "BB", 1));
        assertThat(type.decodeDelta(new Tally(held), type.encodeDelta(new Tally(sent), next)))
                .isEqualTo(next);
        assertThat(type.encode(new Tally(held))).isEqualTo(type.encode(new Tally(sent)));
    }

    record Guild(
            @MaxLength(4) @Width(U64) Map<UUID, Long> gold,
            @Width(U8) Set<Integer> ranks,
            Map<String, Optional<String>> titles) {}

    @Test
    void mapsAndSetsKeepTheirOrderAndAnnotationsReachTheirValues() {
        Map<String, Optional<String>> titles = new LinkedHashMap<>();
        titles.put("z", Optional.empty());
        titles.put("a", Optional.of("Sir"));
        Guild guild = assertGoesRound(
                Guild.class,
                "{gold: mapOf(uuid, u64, 4), ranks: list(u8), titles: mapOf(string, optional(string))}",
                new Guild(Map.of(new UUID(1, -2), -1L), new LinkedHashSet<>(List.of(9, 1, 5)), titles));

        assertThat(guild.ranks()).isUnmodifiable().containsExactly(9, 1, 5);
        assertThat(guild.titles()).isUnmodifiable();
        assertThat(guild.titles().keySet()).containsExactly("z", "a");
    }

    record Stock(@Width(U8) @MaxLength(2000) Map<String, Integer> counts) {}

    @Test
    void aDeltaOfAMapCarriesOnlyTheEntriesThatDiffer() {
        var type = MessageType.of(Stock.class);
        Map<String, Integer> counts = new TreeMap<>();
        for (int i = 0; i < 1000; i++) {
            counts.put("item" + i, 1);
        }
        var base = new Stock(new TreeMap<>(counts));
        counts.remove("item0");
        counts.put("item5x", 2);
        counts.put("item700", 3);
        byte[] delta = type.encodeDelta(base, new Stock(counts));

        assertThat(delta).hasSizeLessThan(20);
        assertThat(type.decodeDelta(base, delta).counts()).containsExactlyEntriesOf(counts);
    }

    @Test
    void aMisfitInAMapOrUnionHasItsPath() {
        var stock = MessageType.of(Stock.class);
        assertThatThrownBy(() -> stock.encode(new Stock(Map.of("ore", 300))))
                .isInstanceOf(MisfitException.class)
                .hasMessage("Stock: counts[\"ore\"] is 300; allowed: a whole number from 0 to 255");
        assertThatThrownBy(() -> stock.encode(new Stock(Map.of("a\ud800", 1))))
                .hasMessage("Stock: counts[0].key is text with a lone surrogate; allowed: well-formed text");
        assertThatThrownBy(() -> MessageType.of(Shape.class).fromPlain(Map.of("kind", "circel")))
                .hasMessageStartingWith("Shape: kind is \"circel\"")
                .hasMessageEndingWith("allowed: \"circle\", \"bigBox\", \"UFO\"");
    }

    record Pair<A, B>(A first, List<B> rest) {}

    record Id<T>(int value) {
        Id<T> next() {
            return new Id<>(value + 1);
        }
    }

    sealed interface Result<T, E> permits Ok, Failed {}

    record Ok<V, X>(V value) implements Result<V, X> {}

    record Failed<X, V>(X why) implements Result<V, X> {}

    record Reply(
            Pair<Pair<String, Long>, Boolean> pairs,
            Pair<Float, Float> other,
            Id<Reply> id,
            Result<Long, String> result) {}

    @Test
    void aGenericRecordTakesItsTypeArguments() {
        assertGoesRound(
                Reply.class,
                "{pairs: {first: {first: string, rest: list(i64)}, rest: list(bool)}, other: {first: f32, rest: list(f32)},"
                        + " id: {value: i32}, result: union({ok: {value: i64}, failed: {why: string}})}",
                new Reply(
                        new Pair<>(new Pair<>("a", List.of(1L)), List.of(true)),
                        new Pair<>(1f, List.of()),
                        new Id<Reply>(3).next(),
                        new Failed<>("no")));
    }

    record Seconds(long value) {
        Seconds(Instant time) {
            this(time.getEpochSecond());
        }

        Instant toInstant() {
            return Instant.ofEpochSecond(value);
        }
    }

    record Log(
            @SentAs(Seconds.class) Instant start,
            @SentAs(Seconds.class) Map<String, List<Instant>> visits,
            @SentAs(Seconds.class) Optional<Instant> end) {}

    @Test
    void aClassIsSentAsItsRecord() {
        Instant time = Instant.ofEpochSecond(1000);
        assertGoesRound(
                Log.class,
                "{start: {value: i64}, visits: mapOf(string, list({value: i64})), end: optional({value: i64})}",
                new Log(time, Map.of("inn", List.of(time)), Optional.of(time)));

        var dynamic = MessageType.of("Log", MessageType.of(Log.class).type());
        byte[] tooLate = dynamic.encode(
                dynamic.newMessage().set("start.value", Long.MAX_VALUE).set("visits", Map.of()));
        assertThatThrownBy(() -> MessageType.of(Log.class).decode(tooLate))
                .isInstanceOf(DecodeException.class)
                .hasMessageStartingWith("Log: start was refused by Seconds: java.time.DateTimeException");
    }

    sealed interface Mixed permits Plain {}

    static final class Plain implements Mixed {}

    sealed interface Clashing permits HasKind {}

    record HasKind(String kind) implements Clashing {}

    sealed interface Expression permits Negated {}

    record Negated(Expression inner) implements Expression {}

    record Muddle<T>(
            Mixed mixed,
            Clashing clashing,
            Expression expression,
            T unknown,
            @SentAs(Seconds.class) String text,
            @SentAs(Circle.class) Instant time) {}

    @Test
    void whatCannotBeSentIsListed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MessageType.of(Muddle.class))
                .withMessageContainingAll(
                        "Muddle.mixed.Plain is not a record",
                        "Muddle.clashing: the variant \"hasKind\" has a field \"kind\"",
                        "Muddle.expression.Negated.inner.Negated is a Negated inside itself",
                        "Muddle.unknown is the type variable T",
                        "Muddle.text is a java.lang.String sent as Seconds; allowed: that on a java.time.Instant",
                        "Muddle.time: the record Circle has 0 ways to convert");
    }

    @Test
    void aVisitorMeetsAMapWhole() {
        Message stock = MessageType.of(Stock.class).newMessage();
        stock.accept(new ValueFiller().addAs(Map.class, Map.of("ore", 3)));

        assertThat(stock).hasToString("Stock {counts: {\"ore\" => 3}}");
        assertThat((Object) stock.accept(new ValueReader()).next(Map.class)).isEqualTo(Map.of("ore", 3));
    }

    @Test
    void aComponentsParamsHoldNoMap() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ComponentType.of(
                        "Shop", (CompositeType) MessageType.of(Stock.class).type()))
                .withMessageStartingWith("the param Shop.counts is mapOf(string, u8, 2000); allowed: ");
    }
}
