package dev.earshot.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.nats.client.Connection;
import io.nats.client.Nats;
import io.nats.client.Options;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A real nats-server on loopback. Where there is none the test is skipped, unless {@code CI} is {@code true}. */
public final class NatsServer implements AutoCloseable {
    /** In a configuration, this leaves JetStream off. */
    public static final String NO_JETSTREAM = "# no JetStream";

    private static final Pattern LISTENING = Pattern.compile("client connections on \\S+:(\\d+)");

    private final Path folder;
    private final String config;
    private Path store;
    private Process process;
    private int port = -1;

    /** {@code config} is added to the server's configuration file. */
    public NatsServer(Path parent, String config) throws Exception {
        this.folder = Files.createTempDirectory(parent, "nats");
        this.config = config;
        loseStore();
        start();
    }

    public static Path program(String name) {
        Optional<Path> found = Stream.of(
                        (System.getenv("PATH") + File.pathSeparator + "/usr/sbin").split(File.pathSeparator))
                .map(directory -> Path.of(directory, name))
                .filter(Files::isExecutable)
                .findFirst();
        if ("true".equals(System.getenv("CI"))) {
            assertThat(found).as("%s on PATH", name).isPresent();
        }
        assumeTrue(found.isPresent(), "needs " + name + " on PATH");
        return found.get();
    }

    /** After the first time, on the same port. */
    public void start() throws Exception {
        Path file = Files.writeString(folder.resolve("nats.conf"), config);
        Path log = folder.resolve("log");
        var command = new ArrayList<>(
                List.of(program("nats-server").toString(), "-c", file.toString(), "-a", "127.0.0.1", "-p", "" + port));
        if (!config.contains(NO_JETSTREAM)) {
            command.addAll(List.of("-js", "-sd", store.toString()));
        }
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Await.until(
                "NATS is ready",
                () -> !process.isAlive() || Files.readString(log).contains("Server is ready"));
        var listening = LISTENING.matcher(Files.readString(log));
        assertThat(listening.find()).as(Files.readString(log)).isTrue();
        port = Integer.parseInt(listening.group(1));
    }

    public int port() {
        return port;
    }

    public String url() {
        return "nats://127.0.0.1:" + port;
    }

    /** The next start has an empty store. */
    public void loseStore() throws IOException {
        store = Files.createTempDirectory(folder, "store");
    }

    public void stop() throws InterruptedException {
        process.destroy();
        process.waitFor();
    }

    long pid() {
        return process.pid();
    }

    /** A bare connection, which waits for a busy machine. */
    static Connection connect(String url) throws IOException, InterruptedException {
        return Nats.connect(
                Options.builder().server(url).connectionTimeout(Await.PATIENCE).build());
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
