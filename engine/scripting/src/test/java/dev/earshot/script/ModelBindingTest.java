package dev.earshot.script;

import static dev.earshot.message.LeafType.U64;
import static dev.earshot.message.LeafType.U8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Earshot;
import dev.earshot.bus.Sender;
import dev.earshot.bus.Signal;
import dev.earshot.bus.SignalOptions;
import dev.earshot.game.Game;
import dev.earshot.message.Message;
import dev.earshot.message.MessageType;
import dev.earshot.message.MessageType.SentAs;
import dev.earshot.message.Width;
import dev.earshot.protocol.MessageSignals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Maps, sealed interfaces, generic records and adapted classes, between scripts and Java. */
class ModelBindingTest {
    private static final String PRELUDE = """
            import { declareSignal, defineComponent, defineMessage, growingOneOf, list, mapOf, union } from "earshot";
            const show = (value) => console.log(JSON.stringify(value,
              (_, v) => typeof v === "bigint" ? `${v}n` : v instanceof Map ? { Map: [...v] } : v).replaceAll('"', ""));
            const attempt = (work) => { try { work(); console.log("ok"); } catch (e) { console.log(`${e.name}: ${e.message}`); } };
            """;
    private static final String ECHO = """
            receive({}, 0, "there", (...args) => { show(args); multicast({}, "back", ...args); });
            """;
    private static final UUID ID = UUID.fromString("00112233-4455-6677-8899-aabbccddeeff");

    @TempDir
    Path folder;

    private final List<String> printed = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();
    private Game game;

    private void build(String script, MessageType<?>... args) throws IOException {
        game = Earshot.builder()
                .scripts(Files.writeString(folder.resolve("main.js"), PRELUDE + script + ECHO))
                .output(printed::add)
                .onFailure(failure -> failures.add(failure.toString()))
                .build();
        List.of(args).forEach(this::declare);
        game.start();
    }

    @AfterEach
    void nothingFailedUnseen() {
        game.close();
        assertThat(failures).isEmpty();
    }

    /** Sends it to the script, which prints its arguments and sends them back. */
    private <T> T echo(Class<T> type, T value) {
        List<T> heard = new ArrayList<>();
        game.bus().receive(heard, Sender.ANY, Signal.of("back", type), heard::add);
        game.bus().multicast(this, Signal.of("there", type), value);
        game.bus().disconnect(heard);
        assertThat(failures).isEmpty();
        assertThat(heard).hasSize(1);
        return heard.get(0);
    }

    private void declare(MessageType<?> type) {
        for (String name : List.of("there", "back")) {
            game.bus()
                    .declare(
                            Signal.of(name, type.valueClass()),
                            SignalOptions.DEFAULT.withArgs(MessageSignals.args(type)));
        }
    }

    sealed interface Shape permits Circle, Box {}

    record Circle(int size) implements Shape {}

    record Box(@Width(U8) int size) implements Shape {}

    @Test
    void aSealedPayloadKeepsItsVariantBothWays() throws IOException {
        build("");
        assertThat(echo(Shape.class, new Circle(2))).isEqualTo(new Circle(2));
        assertThat(echo(Shape.class, new Box(2))).isEqualTo(new Box(2));
        assertThat(printed).containsExactly("[{kind:circle,size:2}]", "[{kind:box,size:2}]");
    }

    @Test
    void anUnknownKindIsReported() throws IOException {
        build("receive({}, 0, 'go', () => multicast({}, 'back', { kind: 'circel', size: 2 }));");
        game.bus().receive(this, Sender.ANY, Signal.of("back", Shape.class), shape -> printed.add("heard"));
        game.bus().multicast(this, Signal.of("go", Integer.class), 1);

        assertThat(printed).isEmpty();
        assertThat(failures.remove(0)).contains("kind is \"circel\"; allowed: \"circle\", \"box\"");
    }

    sealed interface Animal permits Cat {}

    record Cat(String kind) implements Animal {}

    @Test
    void aComponentCalledKindStaysAsItIs() throws IOException {
        build("receive({}, 0, 'pet', show);");
        game.bus().multicast(this, Signal.of("pet", Animal.class), new Cat("tabby"));
        assertThat(printed).containsExactly("{kind:tabby}");
    }

    record Pair<A>(A first, List<A> rest) {}

    record Level(UUID id, Map<Integer, Shape> walls, Set<String> tags, Pair<Long> times) {}

    private static final Level LEVEL = new Level(
            ID, new TreeMap<>(Map.of(1, new Box(4), 7, new Circle(2))), Set.of("dark"), new Pair<>(1L, List.of(2L)));
    private static final String LEVEL_IN_SCRIPTS =
            "[" + ID + ",{Map:[[1,{kind:box,size:4}],[7,{kind:circle,size:2}]]},[dark],{first:1n,rest:[2n]}]";

    @Test
    void argsThatAScriptDeclares() throws IOException {
        build("""
                const walls = mapOf("i32", union({ circle: { size: "i32" }, box: { size: "u8" } }));
                const args = { id: "uuid", walls, tags: list("string"), times: { first: "i64", rest: list("i64") } };
                declareSignal("there", { args });
                declareSignal("back", { args });
                """);
        assertThat(echo(Level.class, LEVEL)).isEqualTo(LEVEL);
        assertThat(printed).containsExactly(LEVEL_IN_SCRIPTS);
    }

    @Test
    void argsOfADynamicMessage() throws IOException {
        var type = MessageType.of("Level", MessageType.of(Level.class).type());
        build("", type);
        assertThat(echo(Message.class, type.fromPlain(LEVEL))).isEqualTo(type.fromPlain(LEVEL));
        assertThat(printed).containsExactly(LEVEL_IN_SCRIPTS);
    }

    record Bank(@Width(U64) Map<String, Long> gold, UUID id) {}

    @Test
    void argsThatJavaDeclares() throws IOException {
        build("", MessageType.of(Bank.class));
        var bank = new Bank(Map.of("Ada", -1L), ID);
        assertThat(echo(Bank.class, bank)).isEqualTo(bank);
        assertThat(printed).containsExactly("[{Map:[[Ada,18446744073709551615n]]}," + ID + "]");
    }

    @Test
    void aUnionAsTheOneArgument() throws IOException {
        build("", MessageType.of(Shape.class));
        assertThat(echo(Shape.class, new Box(3))).isEqualTo(new Box(3));
        assertThat(printed).containsExactly("[{kind:box,size:3}]");
    }

    @Test
    void withoutArgsAMapIsAPlainObjectAndAUuidAHandle() throws IOException {
        build("");
        assertThat(echo(Bank.class, new Bank(Map.of("Ada", 5L), ID)).id()).isSameAs(ID);
        assertThat(printed).containsExactly("[{Ada:5n},{}]");
    }

    record Count(int n) {
        Count(AtomicInteger counter) {
            this(counter.get());
        }

        AtomicInteger toCounter() {
            return new AtomicInteger(n);
        }
    }

    record Tally(
            Thread notData,
            @SentAs(Count.class) AtomicInteger one,
            @SentAs(Count.class) List<AtomicInteger> many) {}

    @Test
    void anAdaptedClassCrossesAsItsRecord() throws IOException {
        build("");
        Tally tally = echo(
                Tally.class, new Tally(Thread.currentThread(), new AtomicInteger(1), List.of(new AtomicInteger(2))));

        assertThat(printed).containsExactly("[{},{n:1},[{n:2}]]");
        assertThat(tally.notData()).isSameAs(Thread.currentThread());
        assertThat(tally.one()).hasValue(1);
        assertThat(tally.many().get(0)).hasValue(2);
    }

    @Test
    void mistakesSayWhereAndWhatIsAllowed() throws IOException {
        build("""
                const M = defineMessage("M", { tags: mapOf("string", "u8", 1), shape: union({ dot: {} }) });
                const fine = { tags: new Map(), shape: { kind: "dot" } };
                attempt(() => mapOf("f32", "u8"));
                attempt(() => union({}));
                attempt(() => union({ a: "u8" }));
                attempt(() => defineComponent("C", class {}, { params: { ids: list("uuid") } }));
                attempt(() => M.encode({ ...fine, tags: { a: 1 } }));
                attempt(() => M.encode({ ...fine, tags: new Map([["a", 300]]) }));
                attempt(() => M.encode({ ...fine, tags: new Map([[1, 1]]) }));
                attempt(() => M.encode({ ...fine, tags: new Map([["\\ud800", 1]]) }));
                attempt(() => M.encode({ ...fine, tags: new Map([["a", 1], ["b", 2]]) }));
                attempt(() => M.encode({ ...fine, shape: { kind: "box" } }));
                attempt(() => defineMessage("Id", "uuid").encode("00112233-4455-6677-8899-AABBCCDDEEFF"));
                attempt(() => defineMessage("W", growingOneOf("a", "b", "c")).checkReads(growingOneOf("a", "b")));
                """);
        assertThat(printed)
                .containsExactly(
                        "TypeError: a map's key is f32; allowed: a string, an integer, a bool, a uuid or a oneOf",
                        "TypeError: a union has no variants; allowed: one or more",
                        "TypeError: the variant \"a\" is u8; allowed: an object of fields",
                        "TypeError: the param C.ids[] is uuid; allowed: maps, unions and uuids in messages, args and"
                                + " replicate, but not in params",
                        "TypeError: M: tags is an object; allowed: a Map of at most 1",
                        "TypeError: M: tags[\"a\"] is 300; allowed: a whole number from 0 to 255",
                        "TypeError: M: tags[0].key is 1; allowed: a string",
                        "TypeError: M: tags[0].key is text with a lone surrogate; allowed: well-formed text",
                        "TypeError: M: tags is a Map of 2; allowed: a Map of at most 1",
                        "TypeError: M: shape.kind is \"box\"; allowed: \"dot\"",
                        "TypeError: Id is \"00112233-4455-6677-8899-AABBCCDDEEFF\"; allowed: a UUID in lower case",
                        "ok");
    }
}
