package dev.earshot.cli;

import dev.earshot.ScriptEngine;
import dev.earshot.cli.options.GameOptions;
import dev.earshot.cli.options.HostingOptions;
import dev.earshot.cli.options.InspectOption;
import dev.earshot.cli.options.ServerOptions;
import dev.earshot.cli.terminal.ExitStatus;
import dev.earshot.cli.terminal.QueuedTerminal;
import dev.earshot.cli.terminal.StopSignal;
import dev.earshot.cli.terminal.Terminal;
import dev.earshot.cluster.NatsCluster;
import dev.earshot.cluster.nats.ClusterException;
import dev.earshot.cluster.nats.NatsAccess;
import dev.earshot.common.internal.Text;
import dev.earshot.game.LoadException;
import dev.earshot.recording.Recordings;
import dev.earshot.recording.format.RecordingException;
import dev.earshot.script.spi.TypeFiles;
import dev.earshot.server.Server;
import dev.earshot.server.keeping.Cluster;
import dev.earshot.server.keeping.KeptException;
import dev.earshot.server.keeping.KeptFolder;
import dev.earshot.server.keeping.LocalCluster;
import dev.earshot.server.reload.Reloader;
import dev.earshot.server.rooms.Rooms;
import dev.earshot.server.rooms.ServerSettings;
import dev.earshot.tools.TypesUpdater;
import dev.earshot.tools.inspector.OpenPanels;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts a server together for {@code serve} or {@code play}, and runs it until it is told to stop. */
final class ServerRunner {
    static final String LOOPBACK = "127.0.0.1";

    record Mode(boolean play, boolean replaysOnReload, String host, Optional<URI> publicUrl) {}

    private final Terminal terminal;
    private final GameOptions options;
    private final ServerOptions serverOptions;
    private final Mode mode;
    private HostingOptions hosting;
    private Optional<NatsAccess> nats = Optional.empty();
    private Function<Terminal, ScriptEngine> engines = console -> ScriptEngine.forSteadyFrameRate();
    private boolean anyPort;

    /** Short unless it is hosted: a player is waiting, and one room leaves the compiler time enough. */
    private Duration warmUp = Duration.ofSeconds(2);

    ServerRunner(Terminal terminal, GameOptions options, ServerOptions serverOptions, Mode mode) {
        this.terminal = terminal;
        this.options = options;
        this.serverOptions = serverOptions;
        this.mode = mode;
        hosting = new HostingOptions(options);
    }

    ServerRunner withHosting(HostingOptions hosting) {
        this.hosting = hosting;
        warmUp = hosting.warmUp();
        return this;
    }

    ServerRunner withDebugger(InspectOption inspect) {
        engines = inspect::newEngineForRooms;
        return this;
    }

    ServerRunner withNats(Optional<NatsAccess> nats) {
        this.nats = nats;
        return this;
    }

    /** A user may have several games open, so without {@code --port} this falls back to any free port. */
    ServerRunner onAnyPort() {
        anyPort = true;
        return this;
    }

    /** {@code onReady} gets the address once the server accepts connections. Returns the exit status. */
    int run(Consumer<URI> onReady) throws ExecutionException, InterruptedException {
        try (var stop = new StopSignal()) {
            int status = ExitStatus.NOT_RUN;
            try (var queue = new QueuedTerminal(terminal, hosting.logTime())) {
                status = serve(queue.terminal(), stop, onReady);
            } catch (IOException | KeptException | RecordingException | ClusterException cannotServe) {
                terminal.note(String.valueOf(cannotServe.getMessage()));
            } catch (LoadException noGame) {
                terminal.reportNotLoaded(noGame);
            }
            return stop.finishWith(status);
        }
    }

    private int serve(Terminal console, StopSignal stop, Consumer<URI> onReady)
            throws IOException, RecordingException, ClusterException, ExecutionException, InterruptedException {
        try (Server server = bind(console);
                KeptFolder kept = serverOptions.keep().open(console);
                Recordings recordings = serverOptions.recording().forRooms(console);
                Reloader reloader = mode.play ? reloader(server, recordings) : null) {
            // Left open, since closing would wait for a room that is stuck; the process is about to end.
            ScriptEngine engine = engines.apply(console);
            var games = new RoomGameFactory(options, console, engine);
            games.attach(recordings, reloader, mode.play ? new TypesUpdater(gameFolder(), console::note) : null);
            boolean loads = games.validate();
            if (!loads && !mode.play) {
                return ExitStatus.NOT_RUN;
            }
            try (Cluster cluster = join(server, games, kept, console);
                    server) {
                console.noteIfInterpreting(engine);
                stop.listen(hosting.drain());
                // Last, so that no mistake in the set-up is reported only after the wait.
                if (loads) {
                    games.warmUp(warmUp, stop::isRequested);
                }
                if (stop.isRequested()) {
                    return console.status();
                }
                if (mode.play) {
                    var panels = new OpenPanels();
                    games.onCreate(panels::watch);
                    server.setInspector(panels);
                }
                Rooms rooms = server.start(games, cluster);
                if (reloader != null) {
                    reloader.start(rooms, games, console::report);
                }
                if (hosting.hasUnnamedProxy(mode.publicUrl.isPresent())) {
                    console.note("with --public-url and no --proxy, clients' addresses are unknown, so the default"
                            + " limits for each address are off");
                }
                console.out().println(Text.oneLine(games.title()) + " is at " + server.address());
                onReady.accept(server.address());
                stop.await();
                if (!hosting.drain().isZero()) {
                    rooms.drain(hosting.drain());
                }
            }
        }
        return console.status();
    }

    private Reloader reloader(Server server, @Nullable Recordings recordings) {
        return new Reloader(
                server.settings(),
                options.mods(),
                mode.replaysOnReload,
                file -> file.endsWith(TypeFiles.NAME)
                        || serverOptions.keep().includes(file)
                        || (recordings != null && recordings.includes(file)));
    }

    private Cluster join(Server server, RoomGameFactory games, @Nullable KeptFolder kept, Terminal console)
            throws ClusterException, InterruptedException {
        if (nats.isEmpty()) {
            return new LocalCluster(Optional.ofNullable(kept), console::note);
        }
        URI address = mode.publicUrl.orElseGet(server::address);
        var cluster = NatsCluster.join(nats.get(), games.id(), address, server::load, console::note);
        console.note("joined the servers of the game " + Text.quote(games.id()) + " through NATS at " + nats.get());
        return cluster;
    }

    private Server bind(Terminal console) throws IOException {
        try {
            return bind(console, serverOptions.port().orElse(ServerOptions.DEFAULT_PORT));
        } catch (IOException taken) {
            if (anyPort && serverOptions.port().isEmpty()) {
                return bind(console, 0);
            }
            throw taken;
        }
    }

    private Server bind(Terminal console, int port) throws IOException {
        var address = new InetSocketAddress(mode.host, port);
        if (mode.host.isBlank() || address.isUnresolved()) {
            throw options.values()
                    .invalid("--host", mode.host, "a name or address of this machine, or 0.0.0.0 for all of them");
        }
        var limits = options.limits();
        try {
            return new Server(new ServerSettings(
                    address,
                    mode.publicUrl,
                    serverOptions.allowedOrigins(),
                    hosting.access(mode.publicUrl.isPresent()),
                    hosting.roomNamesInMetrics(),
                    gameFolder(),
                    mode.play,
                    limits,
                    GameThread.stackBytes(limits),
                    console::note));
        } catch (IOException e) {
            String reason = String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT);
            throw new IOException(
                    reason.contains("in use")
                            ? "port " + port + " is in use; choose another with --port, or any free one with --port 0"
                            : "cannot listen on port " + port + " of " + Text.quote(mode.host) + " (" + reason + ")",
                    e);
        }
    }

    private Path gameFolder() {
        try {
            Path game = options.path().toRealPath();
            return Files.isDirectory(game) ? game : game.resolveSibling(".");
        } catch (IOException reportedWhenItLoads) {
            return options.path();
        }
    }
}
