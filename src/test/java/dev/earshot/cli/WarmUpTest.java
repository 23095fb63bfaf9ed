package dev.earshot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Earshot;
import dev.earshot.ScriptEngine;
import dev.earshot.common.Limit;
import dev.earshot.common.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WarmUpTest {
    @TempDir
    Path folder;

    /** Tells the test which thread plays. */
    public static final class Witness {
        private final CompletableFuture<Thread> thread = new CompletableFuture<>();

        public void see() {
            thread.complete(Thread.currentThread());
        }
    }

    @Test
    void aFrameThatHangsDoesNotOutliveIt() throws Exception {
        var witness = new Witness();
        try (var engine = ScriptEngine.create()) {
            new WarmUp(hanging(engine, witness), engine, Limits.DEFAULT)
                    .run(Duration.ofMinutes(5), witness.thread::isDone, note -> {});
            Thread player = witness.thread.getNow(null);
            player.join(TimeUnit.MINUTES.toMillis(1));
            assertThat(player.isAlive()).isFalse();
        }
    }

    private Earshot.Builder hanging(ScriptEngine engine, Witness witness) throws IOException {
        Path game = Files.writeString(folder.resolve("main.js"), """
                import { host } from "earshot";
                receive({ update() { for (host.witness.see(); ; ); } }, 0, "update");
                """);
        return Earshot.builder()
                .scripts(game)
                .engine(engine)
                .expose("witness", witness)
                .limit(Limit.SCRIPT_MILLIS, 600_000);
    }
}
