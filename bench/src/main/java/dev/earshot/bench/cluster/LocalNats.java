package dev.earshot.bench.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A nats-server with JetStream, on loopback, with a store that goes when it does. */
final class LocalNats implements AutoCloseable {
    private static final Pattern READY = Pattern.compile("(?s)client connections on (\\S+:\\d+).*Server is ready");

    private final Path folder = Files.createTempDirectory("earshot-bench");
    private final Path log = folder.resolve("log");
    private final Process process;

    LocalNats(Path program) throws IOException {
        process = new ProcessBuilder(program.toString(), "-js", "-sd", folder.toString(), "-a", "127.0.0.1", "-p", "-1")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    static Optional<Path> program() {
        return Stream.of((System.getenv("PATH") + File.pathSeparator + "/usr/sbin").split(File.pathSeparator))
                .map(directory -> Path.of(directory, "nats-server"))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** Waits until it is ready. */
    String url() throws IOException, InterruptedException {
        while (process.isAlive()) {
            var ready = READY.matcher(Files.readString(log, UTF_8));
            if (ready.find()) {
                return "nats://" + ready.group(1);
            }
            Thread.sleep(20);
        }
        throw new IOException("nats-server did not start:\n" + Files.readString(log, UTF_8));
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        try (var files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
