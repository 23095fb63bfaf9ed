package dev.earshot.cli;

import dev.earshot.Earshot;
import dev.earshot.ScriptEngine;
import dev.earshot.bus.Failure;
import dev.earshot.cli.options.GameOptions;
import dev.earshot.cli.terminal.FilteredTerminal;
import dev.earshot.cli.terminal.Terminal;
import dev.earshot.game.LoadException;
import dev.earshot.game.mods.InstalledMod;
import dev.earshot.game.spi.Declarations;
import dev.earshot.game.spi.LifecycleListener;
import dev.earshot.game.spi.ManagedGame;
import dev.earshot.recording.Recordings;
import dev.earshot.server.keeping.RoomNames;
import dev.earshot.server.reload.HeldOutput;
import dev.earshot.server.reload.ReloadFactory;
import dev.earshot.server.reload.Reloader;
import dev.earshot.server.rooms.GameFactory;
import dev.earshot.server.rooms.Room;
import dev.earshot.tools.TypesUpdater;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes each room's game from the command line's options, all on one script engine. */
final class RoomGameFactory implements GameFactory, ReloadFactory {
    private final GameOptions options;
    private final Terminal terminal;
    private final ScriptEngine engine;
    private final SecureRandom seeds = new SecureRandom();
    private @Nullable Recordings recordings;
    private @Nullable Reloader reloader;
    private @Nullable TypesUpdater types;
    private BiConsumer<Room, ManagedGame> onCreate = (room, game) -> {};
    private volatile List<InstalledMod> mods = List.of();
    private volatile String id = "game";
    private volatile String title = "Earshot";

    RoomGameFactory(GameOptions options, Terminal terminal, ScriptEngine engine) {
        this.options = options;
        this.terminal = terminal;
        this.engine = engine;
    }

    /** Call this before creating any game. */
    void attach(@Nullable Recordings recordings, @Nullable Reloader reloader, @Nullable TypesUpdater types) {
        this.recordings = recordings;
        this.reloader = reloader;
        this.types = types;
    }

    /** Call this before any room opens. {@code listener} gets each game of a room before it starts. */
    void onCreate(BiConsumer<Room, ManagedGame> listener) {
        onCreate = listener;
    }

    /**
     * Loads the game without starting it, to learn its id and title. Returns whether it loaded, and reports it if not.
     *
     * @throws LoadException if there is no game at all
     */
    boolean validate() throws ExecutionException, InterruptedException {
        // Silent, since each room will log the same lines when it loads.
        ManagedGame game = buildForTrial(silentBuilder().onUnstoppable(terminal::abort));
        game.releaseThread();
        return GameThread.call(options.limits(), () -> {
            try (game) {
                game.setRoom(ManagedGame.DEFAULT_ROOM);
                game.loadWithoutStarting();
                id = game.settings().id();
                title = game.settings().title();
                return true;
            } catch (LoadException notLoaded) {
                terminal.reportNotLoaded(notLoaded);
                return false;
            }
        });
    }

    /** Skipped when debugging, since the warm-up game would hit the breakpoints. */
    void warmUp(Duration allowed, BooleanSupplier cancelled) throws InterruptedException {
        if (!options.debugged() && !allowed.isZero()) {
            new WarmUp(silentBuilder(), engine, options.limits()).run(allowed, cancelled, terminal::note);
        }
    }

    @Override
    public ManagedGame createDryRun(String kept, Consumer<Failure> onFailure, Consumer<String> onStuck) {
        ManagedGame game = buildForTrial(silentBuilder()
                .kept(kept)
                .onFailure(onFailure)
                .onUnstoppable((failure, status) -> onStuck.accept(failure.toString())));
        game.addListener(new LifecycleListener() {
            @Override
            public void frameDone() {
                title = game.settings().title();
            }
        });
        return game;
    }

    @Override
    public ManagedGame create(Room room, String kept) {
        ManagedGame game = create(room, terminal, OptionalLong.empty(), kept, Runnable::run);
        if (reloader != null) {
            reloader.logInputOf(room, game);
        }
        return game;
    }

    @Override
    public ManagedGame createReplacement(Room room, OptionalLong seed, String kept, HeldOutput heldOutput) {
        return create(room, FilteredTerminal.of(terminal, () -> !heldOutput.mutes()), seed, kept, heldOutput::show);
    }

    private ManagedGame create(Room room, Terminal log, OptionalLong seed, String kept, Executor errors) {
        ManagedGame game = build(builder(log)
                .seed(seed.orElseGet(() -> options.seed().orElseGet(seeds::nextLong)))
                .kept(kept)
                .onFailure(failure -> {
                    String error = failure.toString();
                    if (failure.repeats() == 0) {
                        errors.execute(() -> report(room, error));
                    } else {
                        errors.execute(() -> terminal.report(RoomNames.label(room.name()) + error));
                    }
                })
                .onUnstoppable((failure, status) -> {
                    report(room, failure.toString());
                    room.abandon();
                }));
        game.setRoom(room.name());
        game.setTransport(room.transport());
        if (recordings != null) {
            recordings.record(game);
        }
        onCreate.accept(room, game);
        return game;
    }

    /** A game that only shows whether the code loads. */
    private ManagedGame buildForTrial(Earshot.Builder builder) {
        ManagedGame game = build(builder);
        if (types != null) {
            types.updateFrom(game);
        }
        return game;
    }

    private ManagedGame build(Earshot.Builder builder) {
        var game = builder.buildManaged();
        game.addListener(new LifecycleListener() {
            @Override
            public void loaded(Supplier<Declarations> declarations) {
                // A mod that one room has switched off still runs in the others.
                List<InstalledMod> all = game.modMonitor().all();
                if (all.stream().noneMatch(mod -> mod.state() == InstalledMod.State.SWITCHED_OFF)) {
                    mods = all.stream().filter(InstalledMod::runs).toList();
                }
            }
        });
        if (reloader != null) {
            reloader.watchFilesOf(game);
        }
        return game;
    }

    private Earshot.Builder silentBuilder() {
        return builder(FilteredTerminal.of(terminal, () -> false));
    }

    private Earshot.Builder builder(Terminal log) {
        return options.builder(log).engine(engine);
    }

    @Override
    public void report(Room room, String error) {
        terminal.report(RoomNames.label(room.name()) + error);
        room.problem(error);
    }

    /** Distinguishes this game from others in a cluster. */
    String id() {
        return id;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public List<InstalledMod> mods() {
        return mods;
    }
}
