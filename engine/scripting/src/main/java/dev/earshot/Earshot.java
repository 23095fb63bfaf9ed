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
import dev.earshot.game.internal.GameLoop;
import dev.earshot.game.spi.GameFiles;
import dev.earshot.game.spi.ManagedGame;
import dev.earshot.game.spi.Trace;
import dev.earshot.script.HostEnvironment;
import dev.earshot.script.ReloadOnSave;
import dev.earshot.script.ScriptLogic;
import dev.earshot.script.host.ExposedClasses;
import dev.earshot.script.host.HostTypes;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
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
        private boolean reloadOnSave;
        private @Nullable List<Signal<?>> typedSignals;
        private Limits limits = Limits.DEFAULT;
        private @Nullable ScriptEngine engine;
        private String kept = "{}";
        private long seed;
        private double frameRate = Schedule.DEFAULT_FRAME_RATE;
        private int messagesPerFrame = FairInbox.DEFAULT_MESSAGES_PER_FRAME;
        private Consumer<? super Failure> onFailure = FailureLog::logAsError;
        private ObjIntConsumer<? super Failure> onUnstoppable = (failure, status) -> FailureLog.logAsError(failure);
        private Consumer<String> output = line -> System.out.println(line);
        private Consumer<String> errorOutput = line -> System.err.println(line);
        private @Nullable Consumer<String> trace;
        private Predicate<String> tracedSignals = signal -> true;

        private Builder() {}

        /** A folder with a {@code main.js} or {@code main.ts}, or one such file. With no scripts, no script engine starts. */
        public Builder scripts(Path game) {
            Objects.requireNonNull(game, "game");
            files = () -> GameFiles.at(game);
            return this;
        }

        /** As {@link #scripts}, for a name such as {@code games/pong} that this thread's context class loader finds. */
        public Builder scriptsOnClassPath(String game) {
            Objects.requireNonNull(game, "game");
            ClassLoader loader = Objects.requireNonNullElse(
                    Thread.currentThread().getContextClassLoader(), Earshot.class.getClassLoader());
            files = () -> GameFiles.onClassPath(game, loader);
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

        /** Failures go to {@code handler}, on the game's thread, and not to SLF4J. */
        public Builder onFailure(Consumer<? super Failure> handler) {
            onFailure = Objects.requireNonNull(handler, "handler");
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
         * Builds a game whose scripts have not yet run, so that Java can subscribe first.
         *
         * @throws LoadException if there is no game where {@link #scripts} said
         */
        public Game build() {
            return buildManaged();
        }

        @Internal
        public ManagedGame buildManaged() {
            var router = new Router(limits, onFailure);
            router.schedule().setFrameRate(frameRate);
            var game = new GameLoop(router, seed);
            game.settings().set("messagesPerFrame", messagesPerFrame);
            if (trace != null) {
                game.monitor().addTracer(Trace.asText(game, tracedSignals, trace));
            }
            if (files != null) {
                var environment = new HostEnvironment(
                        new LinkedHashMap<>(exposed),
                        classes,
                        engine == null ? classes.directFields() : List.of(),
                        output,
                        errorOutput,
                        onUnstoppable,
                        new HashSet<>());
                var scripts =
                        new ScriptLogic(game, router, files, environment, engine == null ? null : engine.runtime, kept);
                game.setLogic(scripts);
                if (typedSignals != null) {
                    game.addListener(new HostTypes(scripts.folder(), environment, typedSignals));
                }
                if (reloadOnSave) {
                    ReloadOnSave.watch(game, scripts.folder());
                }
            }
            return game;
        }
    }
}
