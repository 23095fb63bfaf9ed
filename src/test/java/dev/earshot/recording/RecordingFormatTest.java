package dev.earshot.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.bus.spi.HostVerb;
import dev.earshot.game.spi.Credentials;
import dev.earshot.game.spi.NetworkEvent;
import dev.earshot.recording.format.Frame;
import dev.earshot.recording.format.FrameBytes;
import dev.earshot.recording.format.GameLocation;
import dev.earshot.recording.format.Header;
import dev.earshot.recording.format.HostCall;
import dev.earshot.recording.format.HostValue;
import dev.earshot.recording.format.RecordingException;
import dev.earshot.recording.format.RecordingReader;
import dev.earshot.recording.format.RecordingWriter;
import dev.earshot.recording.format.Spool;
import dev.earshot.recording.format.Value;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingFormatTest {
    private static final Header HEADER = new Header(
            -1,
            "lobby",
            "pong",
            "{\"best\":3}",
            new GameLocation("/games/pong", "./pong"),
            new TreeMap<>(Map.of("nested-sends", 200)),
            new TreeMap<>(Map.of("main.js", -5L)),
            List.of());

    private final Random random = new Random(1);

    @TempDir
    Path folder;

    private record Read(Header header, List<Frame> frames, boolean cutShort) {}

    @Test
    void readingUndoesWriting() throws Exception {
        for (int round = 0; round < 20; round++) {
            List<Frame> frames = frames(30);
            assertThat(read(write(frames)))
                    .usingRecursiveComparison()
                    .withEqualsForType(Value::equals, Value.class)
                    .isEqualTo(new Read(HEADER, frames, false));
        }
    }

    @Test
    void aHostsCallsComeBackAlsoFromAPipe() throws Exception {
        List<Frame> frames = frames(60).stream()
                .map(plain -> new Frame(
                        plain.number(),
                        plain.number() < 5 ? List.of() : some(this::hostCall),
                        plain.events(),
                        plain.sends(),
                        plain.rest(),
                        plain.changes(),
                        plain.failed(),
                        plain.ending(),
                        plain.mods()))
                .toList();
        byte[] whole = write(frames);
        assertThat(read(whole).frames)
                .map(Frame::hostCalls)
                .isEqualTo(frames.stream().map(Frame::hostCalls).toList());
        int[] ends = blockEnds(whole);
        for (int block = 1; block < ends.length - 1; block++) {
            assertThat(read(Arrays.copyOf(whole, ends[block])).cutShort).isTrue();
        }
    }

    @Test
    void onlyWhatTheFirstVersionLacksRaisesTheVersion() throws IOException {
        var plain = new NetworkEvent.Connected(1, "Ann");
        var withToken = new NetworkEvent.Connected(1, "Ann", new Credentials("token", "ann", "{}"));
        assertThat(versionWith(List.of(), plain)).isEqualTo(1);
        assertThat(versionWith(List.of(hostCall()), plain)).isEqualTo(2);
        assertThat(versionWith(List.of(), withToken)).isEqualTo(2);
    }

    private int versionWith(List<HostCall> calls, NetworkEvent event) throws IOException {
        Path file = folder.resolve("version.rec");
        var frame = new Frame(
                0,
                calls,
                List.of(event),
                List.of(),
                Frame.Rest.NONE,
                List.of(),
                false,
                Frame.RUNNING,
                Frame.ModNotes.NONE);
        write(List.of(frame), () -> new Spool.Target(file, Files.newOutputStream(file)));
        return Files.readAllBytes(file)[9];
    }

    private HostCall hostCall() {
        return new HostCall(oneOf(HostVerb.values()), hostValue(), some(this::hostValue));
    }

    private HostValue hostValue() {
        return random.nextBoolean()
                ? HostValue.data(text(), bytes())
                : HostValue.of(oneOf(HostValue.Kind.values()), text(), text(), random.nextLong());
    }

    @Test
    void namesBeyondTheTableAreSpeltOut() throws Exception {
        List<Frame.Send> sends = IntStream.range(0, 140_000)
                .mapToObj(i -> new Frame.Send("s" + i % 70_000, 0, List.of()))
                .toList();
        var frame = new Frame(
                0, List.of(), List.of(), sends, Frame.Rest.NONE, List.of(), false, Frame.RUNNING, Frame.ModNotes.NONE);
        assertThat(read(write(List.of(frame))).frames.get(0).sends().equals(sends))
                .isTrue();
    }

    @Test
    void aFileCutAnywhereGivesItsWholeFramesAndSaysSo() throws Exception {
        List<Frame> frames = frames(4);
        byte[] whole = write(frames);
        int[] ends = blockEnds(whole);
        for (int length = 1; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            long wholeFrames =
                    Arrays.stream(ends).skip(1).filter(end -> end <= cut.length).count();
            if (wholeFrames == 0) {
                assertThatThrownBy(() -> read(cut)).hasMessageContaining("cut short before its first frame");
            } else {
                Read read = read(cut);
                assertThat(read.cutShort).isTrue();
                assertThat(read.frames).hasSize((int) wholeFrames);
            }
        }
    }

    @Test
    void zerosThatALossOfPowerLeftCountAsACut() throws Exception {
        byte[] whole = write(frames(4));
        int secondFrameEnds = blockEnds(whole)[2];
        for (int from : new int[] {secondFrameEnds, secondFrameEnds + 10}) {
            byte[] zeroed = Arrays.copyOf(Arrays.copyOf(whole, from), whole.length);
            assertThat(read(zeroed).cutShort).isTrue();
            assertThat(read(zeroed).frames).hasSize(2);
        }
    }

    @Test
    void anyChangedByteIsToldFromACut() throws Exception {
        byte[] whole = write(frames(3));
        for (int at = 0; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= (byte) (1 << random.nextInt(8));
            assertThatThrownBy(() -> read(changed))
                    .isInstanceOf(RecordingException.class)
                    .hasMessageContaining(at < 8 ? "not a recording" : at < 10 ? "version" : "damaged");
        }
    }

    @Test
    void aLostBlockOrAnAddedByteIsDamage() throws Exception {
        byte[] whole = write(frames(3));
        int[] ends = blockEnds(whole);
        for (int lost = 1; lost <= 3; lost++) {
            var rest = new ByteArrayOutputStream();
            rest.write(whole, 0, ends[lost - 1]);
            rest.write(whole, ends[lost], whole.length - ends[lost]);
            assertThatThrownBy(() -> read(rest.toByteArray())).hasMessageContaining("damaged");
        }
        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length + 1)))
                .hasMessageContaining("damaged after frame 2: something follows the end");
    }

    @Test
    void nonsenseUnderAGoodChecksumIsOnlyEverMalformed() {
        int refused = 0;
        for (Frame frame : frames(3000)) {
            byte[] bytes = FrameBytes.of(frame);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            Optional<Frame> decoded = FrameBytes.decode(bytes);
            if (decoded.isPresent()) {
                decoded.get().sends().forEach(ValuePrinter::of);
            } else {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    private static int[] blockEnds(byte[] file) {
        var ends = IntStream.builder();
        for (int at = 10; at < file.length; ) {
            at += 12 + ByteBuffer.wrap(file).getInt(at);
            ends.add(at);
        }
        return ends.build().toArray();
    }

    private static byte[] write(List<Frame> frames) {
        var bytes = new ByteArrayOutputStream();
        write(frames, () -> new Spool.Target(Path.of("a"), bytes));
        return bytes.toByteArray();
    }

    private static void write(List<Frame> frames, Spool.Opener opener) {
        try (var spool = new Spool(Spool.MAX_WAITING_BYTES, note -> {})) {
            var writer = new RecordingWriter(spool.file(Path.of("a"), opener));
            writer.begin(HEADER);
            frames.forEach(writer::write);
            writer.end();
        }
    }

    private Read read(byte[] bytes) throws IOException, RecordingException {
        Path file = folder.resolve("a.rec");
        Files.deleteIfExists(file);
        try (var reader = RecordingReader.open(Files.write(file, bytes))) {
            var frames = new ArrayList<Frame>();
            for (var next = reader.next(); next.isPresent(); next = reader.next()) {
                frames.add(next.get());
            }
            return new Read(reader.header(), frames, reader.cutShort());
        }
    }

    private List<Frame> frames(int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> new Frame(
                        number,
                        List.of(),
                        some(this::arrival),
                        some(() -> new Frame.Send(text(), random.nextInt(3), some(() -> value(0)))),
                        random.nextBoolean() ? Frame.Rest.NONE : new Frame.Rest(1L << 40, random.nextLong()),
                        some(() -> new Frame.Change(
                                random.nextLong() >>> 11, oneOf(Frame.Event.values()), text(), named(2))),
                        random.nextBoolean(),
                        random.nextInt(258) - 2,
                        new Frame.ModNotes(some(this::text), some(this::text))))
                .toList();
    }

    private NetworkEvent arrival() {
        return switch (random.nextInt(7)) {
            case 0 -> new NetworkEvent.Connected(random.nextInt(), text());
            case 5 -> new NetworkEvent.Connected(random.nextInt(), text(), new Credentials(text(), text(), text()));
            case 1 -> new NetworkEvent.Dropped(random.nextInt());
            case 2 -> new NetworkEvent.Left(random.nextInt());
            case 3 -> new NetworkEvent.Latency(random.nextInt(), random.nextInt());
            case 4 -> new NetworkEvent.Input(random.nextInt(), text(), bytes());
            default -> new NetworkEvent.FromRoom(text(), text(), bytes());
        };
    }

    private Value value(int depth) {
        double[] edges = {Double.NaN, -0.0, 0, 0x1p31, -0x1p31, 0x1p53, Double.NEGATIVE_INFINITY, Double.MIN_VALUE};
        return switch (random.nextInt(depth > 0 ? 10 : 8)) {
            case 0 -> oneOf(Value.Constant.values());
            case 1 -> Value.of(edges[random.nextInt(edges.length)]);
            case 2 -> Value.of((double) random.nextInt());
            case 3 -> Value.of(random.nextFloat());
            case 4 -> Value.of(random.nextGaussian());
            case 5 -> Value.of(text());
            case 6 -> Value.of(bytes());
            case 7 -> Value.of(new BigInteger(random.nextInt(1200), random).subtract(BigInteger.ONE.shiftLeft(600)));
            case 8 -> new Value.Items(some(() -> value(depth - 1)));
            default -> new Value.Members(named(depth - 1));
        };
    }

    private SortedMap<String, Value> named(int depth) {
        var values = new TreeMap<String, Value>();
        some(this::text).forEach(name -> values.put(name, value(depth)));
        return values;
    }

    private String text() {
        return List.of("", "x", "update", "\ud800é\0", "a".repeat(256), "b".repeat(257))
                .get(random.nextInt(random.nextInt(10) == 0 ? 6 : 4));
    }

    private byte[] bytes() {
        byte[] bytes = new byte[random.nextInt(10) == 0 ? 200 : random.nextInt(4)];
        random.nextBytes(bytes);
        return bytes;
    }

    private <T> T oneOf(T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private <T> List<T> some(Supplier<T> item) {
        return Stream.generate(item).limit(random.nextInt(4)).toList();
    }
}
