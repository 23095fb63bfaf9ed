package dev.earshot.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Earshot;
import dev.earshot.ScriptEngine;
import dev.earshot.common.Limit;
import dev.earshot.game.Game;
import dev.earshot.server.rooms.GameSizer.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameSizerTest {
    private static final long MIB = 1 << 20;
    private static final ScriptEngine ENGINE = ScriptEngine.create();

    private final GameSizer sizer = new GameSizer();

    @TempDir
    Path folder;

    @AfterAll
    static void closeEngine() {
        ENGINE.close();
    }

    /** Each of these keeps 8 MiB. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "hoard = big()",
                "globalThis.hoard = [{ inner: big() }]",
                "hoard = new Map([[1, new Set([big()])]])",
                "hoard = [{}, new WeakMap()]; hoard[1].set(hoard[0], big())",
                "hoard = new TextDecoder().decode(new Uint8Array(8 << 20).fill(65))",
                "hoard = 1n << BigInt(64 << 20)",
                "hoard = new Array(1000).fill(big())",
                "hoard = { big: big() }; for (let i = 0; i < 2000; i++) hoard = { next: hoard }",
                "hoard = {}; for (let i = 0; i < 2048; i++) hoard[JSON.stringify('k'.repeat(4096) + i)] = 1",
                "const held = big(); receive({}, 0, 'never', () => held)",
                "postAfter(1000, game, 'later', big())",
                "declareSignal('state', { sticky: true }); multicast(game, 'state', big())",
                "(async (held) => { await wait(game, 1000); return held; })(big())"
            })
    void aGameIsAsLargeAsWhatItKeepsAndItsNeighbourIsNoLarger(String keeping) throws IOException {
        Files.writeString(folder.resolve("main.js"), """
                import { declareSignal, game, postAfter, wait } from "earshot";
                const big = () => new Uint8Array(8 << 20);
                let hoard;
                receive({}, game, "update", () => { if (game.kept.keeps) { %s; } else big(); });
                """.formatted(keeping));
        try (Game keeper = stepped("{\"keeps\":true}");
                Game neighbour = stepped("{}")) {
            assertThat(wholeSizeOf(keeper)).isBetween(8 * MIB, 10 * MIB);
            assertThat(wholeSizeOf(neighbour)).isBetween(1L, MIB);
        }
    }

    private Game stepped(String kept) {
        Game game = Earshot.builder()
                .engine(ENGINE)
                .scripts(folder)
                .kept(kept)
                .limit(Limit.SCRIPT_MILLIS, 600_000)
                .build();
        game.step();
        return game;
    }

    private long wholeSizeOf(Game game) {
        Size size = sizer.sizeOf(game, 100_000);
        assertThat(size.whole()).isTrue();
        return size.bytes();
    }

    @Test
    void countingGivesUpAtItsLimit() {
        Object[] hundred = IntStream.range(0, 100).mapToObj(i -> new long[10]).toArray();
        assertThat(sizer.sizeOf(hundred, 1000)).isEqualTo(new Size(416 + 100 * 96, true));
        assertThat(sizer.sizeOf(hundred, 11)).isEqualTo(new Size(416 + 10 * 96, false));
    }
}
