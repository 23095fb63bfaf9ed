package dev.earshot;

import dev.earshot.bus.Failure;
import dev.earshot.bus.Signal;
import dev.earshot.bus.internal.Router;
import dev.earshot.bus.internal.facade.FairInbox;
import dev.earshot.bus.internal.failure.FailureLog;
import dev.earshot.bus.internal.time.Schedule;
import dev.earshot.common.Limit;
import dev.earshot.common.Limits;
import dev.earshot.common.internal.Internal;
import dev.earshot.game.Game;
import dev.earshot.game.LoadException;
import dev.earshot.game.Profile;
import dev.earshot.game.ReplayResult;
import dev.earshot.game.internal.GameLoop;
import dev.earshot.game.mods.ModChoice;
import dev.earshot.game.spi.CodeFiles;
import dev.earshot.game.spi.GameFiles;
import dev.earshot.game.spi.LifecycleListener;
import dev.earshot.game.spi.ManagedGame;
import dev.earshot.game.spi.Profiler;
import dev.earshot.game.spi.Trace;
import dev.earshot.recording.Recordings;
import dev.earshot.recording.Replay;
import dev.earshot.recording.format.GameLocation;
import dev.earshot.recording.format.Header;
import dev.earshot.recording.format.RecordingException;
import dev.earshot.recording.format.RecordingReader;
import dev.earshot.script.HostEnvironment;
import dev.earshot.script.ReloadOnSave;
import dev.earshot.script.ScriptLogic;
import dev.earshot.script.host.ExposedClasses;
import dev.earshot.script.host.HostTypes;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Builds games. */
public final class Earshot {
    private Earshot() {}

    public static Builder builder() {
        return new Builder();
    }

    /** Whether this JVM compiles scripts; if not, it interprets them with the same results. Starts a script engine. */
    public static boolean compilesScripts() {
        try (var engine = ScriptEngine.create()) {
            return engine.whyInterpreted().isEmpty();
        }
    }

    /** The settings of a new game. One builder can build many. */
    public static final class Builder {
        private final Map<String, Object> exposed = new LinkedHashMap<>();
        private @Nullable Supplier<GameFiles> files;
        private ExposedClasses classes = ExposedClasses.NONE;
        private ModChoice mods = ModChoice.NONE;

        /** How often scripts have been named since the last game was built. */
        private final AtomicInteger scriptsNamed = new AtomicInteger();

        private @Nullable Consumer<ManagedGame> profiler;
        private boolean reloadOnSave;
        private @Nullable List<Signal<?>> typedSignals;
        private Limits limits = Limits.DEFAULT;
        private @Nullable ScriptEngine engine;
        private String kept = "{}";
        private long seed;
        private double frameRate = Schedule.DEFAULT_FRAME_RATE;
        private int messagesPerFrame = FairInbox.DEFAULT_MESSAGES_PER_FRAME;
        private Consumer<? super Failure> onFailure = FailureLog.DEFAULT_HANDLER;
        private ObjIntConsumer<? super Failure> onUnstoppable =
                (failure, status) -> FailureLog.DEFAULT_HANDLER.accept(failure);
        private Consumer<String> output = line -> System.out.println(line);
        private Consumer<String> errorOutput = line -> System.err.println(line);
        private @Nullable Consumer<String> trace;
        private Predicate<String> tracedSignals = signal -> true;
        private boolean throwsFailures;
        private @Nullable Supplier<ScriptEngine> debuggedEngine;
        private @Nullable Path recording;

        /** Where a recording, given its own path, says that the scripts are. */
        private Function<Path, GameLocation> location = file -> new GameLocation("(no scripts)", "");

        private Builder() {}

        /** A folder with a {@code main.js} or {@code main.ts}, or one such file. With no scripts, no script engine starts. */
        public Builder scripts(Path game) {
            Objects.requireNonNull(game, "game");
            scriptsNamed.incrementAndGet();
            files = () -> GameFiles.at(game);
            location = file -> GameLocation.of(game, file);
            return this;
        }

        /** As {@link #scripts}, for a name such as {@code games/pong} that this thread's context class loader finds. */
        public Builder scriptsOnClassPath(String game) {
            Objects.requireNonNull(game, "game");
            ClassLoader loader = Objects.requireNonNullElse(
                    Thread.currentThread().getContextClassLoader(), Earshot.class.getClassLoader());
            scriptsNamed.incrementAndGet();
            files = () -> GameFiles.onClassPath(game, loader);
            location = file -> new GameLocation(game + " (on the class path)", "");
            return this;
        }

        /**
         * Adds a mod, a folder with a {@code mod.json}, to those in the scripts' own {@code mods} folder. Mods are
         * contained against mistakes, not against malice.
         */
        public Builder mod(Path folder) {
            mods = mods.with(Objects.requireNonNull(folder, "folder"));
            return this;
        }

        /** Adds each {@link #mod} in {@code folder}, such as the one where players put theirs. It need not exist. */
        public Builder modsIn(Path folder) {
            mods = mods.withCollection(Objects.requireNonNull(folder, "folder"));
            return this;
        }

        /** Leaves out the mod with this id, which must be among those that are found. */
        public Builder withoutMod(String id) {
            mods = mods.without(Objects.requireNonNull(id, "id"));
            return this;
        }

        @Internal
        public Builder mods(ModChoice choice) {
            mods = choice;
            return this;
        }

        /**
         * Times each mod and receiver, which makes sends several times slower. {@code profiles} gets the times between
         * frames, once for each {@code period} of real time, and for the rest when the game is closed.
         */
        public Builder profile(Duration period, Consumer<? super Profile> profiles) {
            Objects.requireNonNull(period, "period");
            Objects.requireNonNull(profiles, "profiles");
            profiler = game -> Profiler.every(period, game, profiles);
            return this;
        }

        /** Has the game {@linkplain Game#reload reload} after the frame in which it finds that its files were saved. */
        public Builder reloadOnSave() {
            reloadOnSave = true;
            return this;
        }

        /**
         * At each load, writes TypeScript declarations into the scripts' folder: of Earshot, of the game, of what is
         * exposed, and of these signals of the host's.
         */
        public Builder writeTypes(Signal<?>... signals) {
            typedSignals = List.of(signals);
            return this;
        }

        /** The seed of the scripts' {@code Math.random}; 0 by default. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /**
         * How many messages a frame takes from the inbox and the network together; 64 by default. Scripts may configure
         * another number.
         */
        public Builder messagesPerFrame(int messages) {
            messagesPerFrame = FairInbox.checkMessagesPerFrame(messages);
            return this;
        }

        /** What {@code game.kept} starts as: the JSON of an object, such as an earlier {@link Game#kept()}. */
        public Builder kept(String json) {
            kept = Objects.requireNonNull(json, "json");
            return this;
        }

        /** Runs the scripts on an engine that other games share. By default each game has its own. */
        public Builder engine(ScriptEngine engine) {
            this.engine = Objects.requireNonNull(engine, "engine");
            return this;
        }

        /** Frames per second of game time, unless the scripts configure another rate; 60 by default. */
        public Builder frameRate(double frameRate) {
            this.frameRate = frameRate;
            return this;
        }

        /** Lets scripts call all public instance methods of {@code object}, except Object's, as {@code host.NAME}. */
        public Builder expose(String name, Object object) {
            exposed.put(Objects.requireNonNull(name, "name"), Objects.requireNonNull(object, "object"));
            return this;
        }

        /**
         * Makes the instances of these classes or interfaces live wherever scripts meet them: scripts read and write their
         * public fields, and call their public methods. Scripts know each class as {@code host.SimpleName}.
         */
        public Builder exposeClass(Class<?>... types) {
            for (Class<?> type : types) {
                classes = classes.with(type, false);
            }
            return this;
        }

        /** As {@link #exposeClass}, and scripts may call the public constructors, as in {@code new host.Vector2(1, 2)}. */
        public Builder exposeConstructors(Class<?>... types) {
            for (Class<?> type : types) {
                classes = classes.with(type, true);
            }
            return this;
        }

        public Builder limit(Limit limit, int value) {
            limits = limits.with(limit, value);
            return this;
        }

        /**
         * Failures go to {@code handler}, on the game's thread. By default they go to SLF4J, or with no provider to
         * standard error.
         */
        public Builder onFailure(Consumer<? super Failure> handler) {
            onFailure = Objects.requireNonNull(handler, "handler");
            return this;
        }

        /** For tests: as {@link dev.earshot.bus.StandaloneBus.Builder#throwFailures}, for Java's failures and the scripts'. */
        public Builder throwFailures() {
            throwsFailures = true;
            return this;
        }

        /**
         * {@code handler} is called, on another thread, if a frame has exceeded its script time limit and will not
         * stop. The game's thread may be lost, so it gets the exit status with which to end the process. By default
         * that is only logged.
         */
        public Builder onUnstoppable(ObjIntConsumer<? super Failure> handler) {
            onUnstoppable = Objects.requireNonNull(handler, "handler");
            return this;
        }

        /** Takes the text of each {@code console.log}, with no line end, in place of standard output. */
        public Builder output(Consumer<String> lines) {
            output = Objects.requireNonNull(lines, "lines");
            return this;
        }

        /** Takes the text of each {@code console.warn} and {@code console.error} in place of standard error. */
        public Builder errorOutput(Consumer<String> lines) {
            errorOutput = Objects.requireNonNull(lines, "lines");
            return this;
        }

        /** Takes a line for each send and post, and for each receiver that it calls. */
        public Builder trace(Consumer<String> lines) {
            trace = Objects.requireNonNull(lines, "lines");
            return this;
        }

        /** Leaves out of the {@link #trace} the signals whose names {@code signals} refuses. */
        public Builder traceOnly(Predicate<String> signals) {
            tracedSignals = Objects.requireNonNull(signals, "signals");
            return this;
        }

        /**
         * Lets Chrome DevTools attach on this port of 127.0.0.1, or on any free one for 0. The address goes to
         * {@link #errorOutput}. The game then has an {@link #engine} of its own, and no limit on script time. Needs the
         * dependency {@code org.graalvm.tools:chromeinspector-tool}.
         */
        public Builder inspect(int port) {
            return debugged(port, false);
        }

        /** As {@link #inspect}, but loading waits for the debugger, and then pauses before the first statement. */
        public Builder inspectAndWait(int port) {
            return debugged(port, true);
        }

        private Builder debugged(int port, boolean waits) {
            if (port < 0 || port > 65_535) {
                throw new IllegalArgumentException("the debugger's port is " + port + "; allowed: 0 to 65535");
            }
            debuggedEngine = () -> ScriptEngine.debugged(port, waits, notes(), "the port 0 stands for any free one");
            return this;
        }

        /**
         * Records the game and the host's input for {@link #replay}, until the game is closed. {@link #errorOutput} is
         * told of what cannot be recorded, and, on another thread, if the file cannot be written.
         */
        public Builder record(Path file) {
            recording = Objects.requireNonNull(file, "file");
            return this;
        }

        /**
         * Builds a game with a recording's seed and {@code kept}, and the limits that this builder has not changed. Gives it
         * the recorded input on this thread, up to the first frame that differs, and closes it. Nothing is recorded.
         *
         * @param setUp subscribes the host's receivers and registers its components, as when the game was recorded
         * @throws LoadException if the file is no recording or is damaged, or the game does not load
         */
        public ReplayResult replay(Path file, Consumer<? super Game> setUp) {
            Objects.requireNonNull(setUp, "setUp");
            try (var reader = RecordingReader.open(file)) {
                Header header = reader.header();
                try (ManagedGame game = newGame(header.seed(), header.kept(), header.limitsUnder(limits), false)) {
                    return new Replay(reader, game, errorOutput).run(allExposed(), setUp, (frame, fraction) -> {});
                }
            } catch (RecordingException refused) {
                throw new LoadException(String.valueOf(refused.getMessage()));
            }
        }

        /**
         * Builds a game whose scripts have not yet run, so that Java can subscribe first.
         *
         * @throws LoadException if there is no game where {@link #scripts} said, the file to {@link #record} has
         *     content or cannot be written, or the debugger cannot listen
         */
        public Game build() {
            return buildManaged();
        }

        @Internal
        public ManagedGame buildManaged() {
            ManagedGame game = newGame(seed, kept, limits, reloadOnSave);
            if (recording != null) {
                try {
                    Recordings.single(recording, location.apply(recording), notes())
                            .recordWithHost(game, allExposed());
                } catch (RecordingException refused) {
                    game.close();
                    throw new LoadException(String.valueOf(refused.getMessage()));
                }
            }
            return game;
        }

        private Map<String, Object> allExposed() {
            var all = new LinkedHashMap<>(exposed);
            classes.all().forEach(type -> all.put(type.getSimpleName(), type));
            return all;
        }

        private Consumer<String> notes() {
            Consumer<String> lines = errorOutput;
            return note -> lines.accept("earshot: " + note);
        }

        private ManagedGame newGame(long seed, String kept, Limits limits, boolean reloads) {
            var router = new Router(
                    debuggedEngine == null ? limits : limits.with(Limit.SCRIPT_MILLIS, Integer.MAX_VALUE), onFailure);
            if (throwsFailures) {
                router.host().throwFailures();
            }
            router.schedule().setFrameRate(frameRate);
            var game = new GameLoop(router, seed);
            game.settings().set("messagesPerFrame", messagesPerFrame);
            if (trace != null) {
                game.monitor().addTracer(Trace.asText(game, tracedSignals, trace));
            }
            if (profiler != null) {
                profiler.accept(game);
            }
            if (scriptsNamed.getAndSet(0) > 1) {
                notes().accept(
                                "warning: scripts were named more than once, and only the last are loaded; add others as mods");
            }
            try {
                if (files != null) {
                    addScripts(game, router, files, kept, reloads);
                }
            } catch (LoadException notBuilt) {
                game.close();
                throw notBuilt;
            }
            return game;
        }

        private void addScripts(
                GameLoop game, Router router, Supplier<GameFiles> source, String kept, boolean reloads) {
            ScriptEngine given = debuggedEngine == null ? engine : closingWith(game, debuggedEngine.get());
            var environment = new HostEnvironment(
                    new LinkedHashMap<>(exposed),
                    classes,
                    given == null ? classes.directFields() : List.of(),
                    output,
                    errorOutput,
                    onUnstoppable,
                    new HashSet<>());
            ModChoice chosen = mods;
            var scripts = new ScriptLogic(
                    game,
                    router,
                    () -> source.get().withMods(chosen),
                    environment,
                    given == null ? null : given.runtime,
                    kept);
            game.setLogic(scripts);
            if (typedSignals != null) {
                game.addListener(new HostTypes(scripts.folder(), environment, typedSignals));
            }
            if (reloads) {
                ReloadOnSave.watch(game, new CodeFiles(scripts.folder(), chosen));
            }
        }

        private static ScriptEngine closingWith(ManagedGame game, ScriptEngine engine) {
            game.addListener(new LifecycleListener() {
                @Override
                public void closed() {
                    engine.close();
                }
            });
            return engine;
        }
    }
}
