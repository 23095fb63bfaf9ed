package dev.earshot.bench.server;

import dev.earshot.client.MirrorListener;
import dev.earshot.message.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Saves a script under {@code play}, and listens as a client for the new code. */
final class Author implements MirrorListener {
    private static final String ANNOUNCEMENT = """
            import * as bench from "earshot";
            bench.declareSignal("saved", { to: "clients", sticky: true, args: { number: "i32" } });
            multicast(bench.game, "saved", %d);
            """;

    private final Path script;
    private final String text;
    private final BlockingQueue<Integer> heard = new LinkedBlockingQueue<>();
    private int saves;

    Author(Path script) throws IOException {
        this.script = script;
        text = Files.readString(script);
    }

    /** Keeps a cache from knowing the text. */
    static String uniqueComment() {
        return "// " + UUID.randomUUID() + "\n";
    }

    /** Returns the nanoseconds that each took. */
    double[] save(int times) throws IOException, InterruptedException {
        double[] nanos = new double[times];
        for (int i = 0; i < times; i++) {
            String next = text + ANNOUNCEMENT.formatted(++saves) + uniqueComment();
            long start = System.nanoTime();
            Files.writeString(script, next);
            Integer running = heard.poll(30, TimeUnit.SECONDS);
            if (running == null || running != saves) {
                throw new IllegalStateException("after save " + saves + " the client heard " + running);
            }
            nanos[i] = (double) (System.nanoTime() - start);
        }
        return nanos;
    }

    @Override
    public void heard(Object sender, Message signal) {
        if (signal.name().equals("saved")) {
            heard.add(signal.getInt("number"));
        }
    }
}
