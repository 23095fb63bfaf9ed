package dev.earshot.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Earshot;
import dev.earshot.ScriptEngine;
import dev.earshot.bus.Failure;
import dev.earshot.common.Limit;
import dev.earshot.entity.SpawnOptions;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Saves and restores the tower defence in the resources, which prints each signal that it sends. */
class SavingPropertiesTest {
    private static final int FRAMES = 120;
    private static final double[] SCALES = {1, 1, 0.7, 2.5};

    private final ScriptEngine engine = ScriptEngine.create();
    private final List<String> sent = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();

    @AfterEach
    void close() {
        engine.close();
        assertThat(failures).isEmpty();
    }

    private Game newGame(double scale) {
        Game game = Earshot.builder()
                .scriptsOnClassPath("dev/earshot/game/saving")
                .engine(engine)
                .limit(Limit.SCRIPT_MILLIS, 600_000)
                .output(sent::add)
                .onFailure(failures::add)
                .build();
        game.start();
        game.setTimeScale(scale);
        return game;
    }

    private Game begun(int seed, double scale, int frames) {
        Game game = newGame(scale);
        game.entities().spawn("waves", SpawnOptions.DEFAULT.with("Waves", Map.of("seed", seed)));
        play(game, frames);
        return game;
    }

    private List<String> play(Game game, int frames) {
        sent.clear();
        for (int i = 0; i < frames; i++) {
            game.step();
        }
        return List.copyOf(sent);
    }

    @Test
    void aGameThatIsRestoredAtARandomFrameGoesOnAsOneThatWasNot() {
        for (int seed = 0; seed < 8; seed++) {
            int frame = new Random(seed * 7919L).nextInt(FRAMES - 30);
            double scale = SCALES[seed % SCALES.length];
            List<String> expected;
            try (Game neverSaved = begun(seed, scale, frame)) {
                expected = play(neverSaved, FRAMES - frame);
            }
            try (Game saved = begun(seed, scale, frame);
                    Game restored = newGame(scale)) {
                restored.restore(saved.snapshot());
                assertThat(play(restored, FRAMES - frame))
                        .as("seed %d, saved after frame %d", seed, frame)
                        .anyMatch(line -> line.startsWith("hit"))
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void aSnapshotOfWhatWasRestoredIsTheSame() {
        try (Game first = begun(3, 1, 64);
                Game second = newGame(1)) {
            String saved = first.snapshot();
            second.restore(saved);
            assertThat(second.snapshot()).contains("destroyedEntity", "spawner").isEqualTo(saved);
        }
    }

    @Test
    void aSnapshotOfTheFirstFormatStillGoesOn() throws IOException {
        try (InputStream golden = getClass().getResourceAsStream("snapshot-1.json");
                Game neverSaved = begun(3, 1, 64);
                Game restored = newGame(1)) {
            restored.restore(new String(golden.readAllBytes(), UTF_8));
            assertThat(play(restored, 50)).isEqualTo(play(neverSaved, 50));
        }
    }

    @Test
    void aDamagedSnapshotRestoresWholeOrGivesAClearErrorAndLeavesNothing() {
        var random = new Random(20);
        List<String> junk = List.of(
                "null", "-1", "0", "1", "1e99", "0.5", "true", "\"\"", "\"__proto__\"", "[]", "{}", "[\"object\",0]");
        String saved;
        try (Game game = begun(3, 1, 64)) {
            saved = game.snapshot();
        }
        List<MatchResult> parts = Pattern.compile("\\[[^\\[\\]{}]*]|\"[^\"]*\"|-?\\d[\\d.e-]*")
                .matcher(saved)
                .results()
                .toList();
        int refused = 0;
        try (Game game = newGame(1)) {
            for (int i = 0; i < 400; i++) {
                MatchResult part = parts.get(random.nextInt(parts.size()));
                String other = i % 2 == 0
                        ? junk.get(random.nextInt(junk.size()))
                        : parts.get(random.nextInt(parts.size())).group();
                String damaged =
                        saved.substring(0, part.start()) + (i % 50 == 0 ? "" : other + saved.substring(part.end()));
                sent.clear();
                try {
                    assertThat(game.restore(damaged)).isEqualTo(game.entities().all());
                    game.entities().all().forEach(game.entities()::destroy);
                    game.step();
                    failures.clear(); // a field may now hold what its component cannot use
                } catch (IllegalArgumentException refusal) {
                    refused++;
                    assertThat(refusal)
                            .as("%s for %s", other, part.group())
                            .message()
                            .matches("(?s)restore: .*|.*; allowed: .*");
                    assertThat(game.entities().all()).isEmpty();
                    assertThat(sent).isEmpty();
                }
            }
        }
        assertThat(refused).isGreaterThan(200);
    }
}
