package dev.earshot.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Earshot;
import dev.earshot.common.Limit;
import dev.earshot.game.spi.GameTransport;
import dev.earshot.game.spi.ManagedGame;
import dev.earshot.game.spi.NetworkEvent;
import dev.earshot.recording.format.GameLocation;
import dev.earshot.recording.format.RecordingException;
import dev.earshot.recording.format.RecordingReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code version-1.rec} has every kind of arrival, value and change. It is never to be written again. */
class GoldenTest {
    private static final Path FOLDER = Path.of(System.getProperty("earshot.root"), "src/test/resources/recording");
    private static final Path GOLDEN = FOLDER.resolve("version-1.rec");

    private static final List<List<NetworkEvent>> INPUT = List.of(
            List.of(new NetworkEvent.Connected(3, "Zoë"), new NetworkEvent.Latency(3, 250)),
            List.of(input("key", "c8b29c0f06"), input("pointer", "02000000000000f83f0000000000000040")),
            List.of(),
            List.of(input("say", "043a0dc8"), new NetworkEvent.FromRoom("attic", "news", bytes("883c9c7603"))),
            List.of(new NetworkEvent.Dropped(3)),
            List.of(new NetworkEvent.Left(3)));

    private final List<String> output = new ArrayList<>();

    @Test
    void theFirstVersionReplays() throws RecordingException {
        try (var recording = RecordingReader.open(GOLDEN);
                var game = build(recording.header().seed(), recording.header().kept())) {
            assertThat(recording.header().location().find(GOLDEN)).contains(FOLDER.resolve("game"));
            assertThat(recording.header().limits()).containsEntry("nested-sends", 300);
            Replay.Verdict verdict = new Replay(recording, game, output::add).run((frame, share) -> {});
            assertThat(verdict.difference()).isEmpty();
            assertThat(verdict.changedFiles()).isEmpty();
            assertThat(verdict.lastFrame()).isEqualTo(6);
        }
        assertThat(output)
                .containsExactly(
                        "game cellar {\"best\":3} 0.8567068565484912",
                        "1 Zoë joins",
                        "2 KeyA true",
                        "4 hi 200",
                        "Error: rain",
                        "5 KeyA false",
                        "6 Zoë leaves after 250 ms");
    }

    /** When this must change, raise {@code RecordingFormat.VERSION} and add a file for the new one. */
    @Test
    void todaysWriterMakesTheSameBytes(@TempDir Path folder) throws RecordingException {
        Path file = folder.resolve("again.rec");
        try (var recordings = Recordings.single(file, new GameLocation("/games/game", "./game"), output::add);
                var game = build(-12345, "{\"best\":3}")) {
            game.setRoom("cellar");
            game.setTransport(new GameTransport() {
                @Override
                public List<NetworkEvent> take(int mostMessages) {
                    return INPUT.get((int) game.frame() - 1);
                }
            });
            recordings.record(game);
            INPUT.forEach(unused -> game.step());
        }
        assertThat(folder.resolve("again-cellar.rec")).hasSameBinaryContentAs(GOLDEN);
    }

    private ManagedGame build(long seed, String kept) {
        return Earshot.builder()
                .scripts(FOLDER.resolve("game"))
                .seed(seed)
                .kept(kept)
                .limit(Limit.NESTED_SENDS, 300)
                .output(output::add)
                .onFailure(failure -> output.add(failure.message()))
                .buildManaged();
    }

    private static NetworkEvent input(String signal, String hex) {
        return new NetworkEvent.Input(3, signal, bytes(hex));
    }

    private static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex);
    }
}
