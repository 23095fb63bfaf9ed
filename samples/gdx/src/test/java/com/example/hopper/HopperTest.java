package com.example.hopper;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.backends.headless.HeadlessApplication;
import dev.earshot.bus.Failure;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Plays the game on libGDX's headless back end. */
class HopperTest {
    private final List<Failure> failures = new CopyOnWriteArrayList<>();
    private HeadlessApplication application;

    @Test
    @Timeout(180)
    void theHeroGathersCoinsByRulesThatReloadOnSave(@TempDir Path rules) throws Exception {
        String original = Files.readString(Path.of("rules/main.js"));
        Path main = Files.writeString(rules.resolve("main.js"), original);
        var hopper = new Hopper(rules, failures::add);
        application = new HeadlessApplication(hopper);
        try {
            await(() -> hopper.score == 10);
            assertEquals(List.of(), failures);

            Files.writeString(main, "this is no script");
            await(() -> !failures.isEmpty() && !hopper.game.ended());
            assertTrue(failures.get(0).toString().contains("main.js:1"));

            Files.writeString(main, original.replace("COIN = 10", "COIN = 25"));
            await(() -> hopper.score == 25);
            assertEquals(1, failures.size());
        } finally {
            application.exit();
        }
    }

    /** Asks on the game's thread. */
    private void await(BooleanSupplier condition) throws Exception {
        for (boolean holds = false; !holds; ) {
            var answer = new CompletableFuture<Boolean>();
            application.postRunnable(() -> answer.complete(condition.getAsBoolean()));
            holds = answer.get();
        }
    }
}
