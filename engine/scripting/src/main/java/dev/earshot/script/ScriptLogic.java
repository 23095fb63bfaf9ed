package dev.earshot.script;

import dev.earshot.bus.internal.Router;
import dev.earshot.entity.Entity;
import dev.earshot.game.LoadException;
import dev.earshot.game.internal.GameLogic;
import dev.earshot.game.internal.GameLoop;
import dev.earshot.game.spi.GameFiles;
import dev.earshot.game.spi.GameTests;
import dev.earshot.game.spi.ScriptChecker;
import dev.earshot.script.modules.ModuleLoader;
import dev.earshot.script.modules.RealmChecker;
import dev.earshot.script.runtime.ScriptRuntime;
import dev.earshot.script.runtime.TurnRunner;
import dev.earshot.script.testing.GameUnderTest;
import java.util.List;
import org.graalvm.polyglot.PolyglotException;
import org.jspecify.annotations.Nullable;

/**
 * A game's scripts across restarts: one engine, and a new {@link Realm} for each load, as modules load only once in
 * one.
 */
public final class ScriptLogic implements GameLogic {
    private final GameLoop game;
    private final Router router;
    private final GameFiles files;
    private final HostEnvironment environment;
    private final boolean ownsRuntime;
    private @Nullable ScriptRuntime runtime;
    private @Nullable Realm realm;
    private @Nullable GameUnderTest tests;

    /** The runner of the newest realm, even one that is still loading. */
    private volatile @Nullable TurnRunner latestRunner;

    private String keptJson;

    /** With no {@code shared} runtime, it starts one of its own at the first load. */
    public ScriptLogic(
            GameLoop game,
            Router router,
            GameFiles files,
            HostEnvironment environment,
            @Nullable ScriptRuntime shared,
            String keptJson) {
        this.game = game;
        this.router = router;
        this.files = files;
        this.environment = environment;
        this.keptJson = keptJson;
        runtime = shared;
        ownsRuntime = shared == null;
        game.setId(files.folderName());
        files.onRead((name, bytes) -> game.lifecycleListeners().forEach(listener -> listener.fileRead(name, bytes)));
    }

    @Override
    public ScriptChecker checkScripts() {
        return new RealmChecker(this::newRealm);
    }

    @Override
    public GameTests loadTests(String file) {
        tests = new GameUnderTest(game, router, router.failures(), file);
        return tests;
    }

    private Realm newRealm() {
        if (runtime == null) {
            runtime = ScriptRuntime.create();
        }
        return new Realm(game, router, runtime, files, environment);
    }

    /** An interrupt is meant for the host, but GraalJS would take it as its own, fail, and clear it. */
    @Override
    public void load() {
        boolean interrupted = Thread.interrupted();
        try {
            loadRealm();
        } catch (RuntimeException e) {
            if ((e instanceof PolyglotException ? e : e.getCause()) instanceof PolyglotException cause
                    && cause.isInterrupted()) {
                interrupted = true;
                throw new LoadException("the thread was interrupted while the game was loading");
            }
            throw e;
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void loadRealm() {
        Realm fresh = newRealm();
        latestRunner = fresh.runner;
        try {
            fresh.boot(keptJson);
            if (tests == null) {
                new ModuleLoader(fresh).load(files.main());
            } else {
                tests.load(fresh, files.main());
            }
            fresh.components.finishLoading(files);
            realm = fresh;
        } finally {
            if (realm == null) {
                fresh.close();
            }
        }
    }

    @Override
    public String kept() {
        Realm running = realm;
        if (running != null && !running.closed()) {
            router.turn(() -> keptJson = running.call("keptJson").asString());
        }
        return keptJson;
    }

    @Override
    public String snapshot(@Nullable List<Entity> entities) {
        Realm running = running();
        return running.call("snapshotAsJson", running.toScript.value(entities)).asString();
    }

    @Override
    public List<Entity> restore(String snapshot) {
        Realm running = running();
        return running.toJava.list(running.call("restoreFromJson", snapshot), Entity.class, "entities", 0).stream()
                .map(Entity.class::cast)
                .toList();
    }

    private Realm running() {
        if (realm == null) {
            throw new IllegalStateException("the game's scripts have not loaded");
        }
        return realm;
    }

    @Override
    public void halt(String reason) {
        TurnRunner runner = latestRunner;
        if (runner != null) {
            runner.halt(reason);
        }
    }

    @Override
    public void unload() {
        Realm old = realm;
        if (old != null) {
            if (tests != null) {
                tests.beforeRestart();
            }
            keptJson = kept();
            realm = null;
            old.close();
        }
    }

    @Override
    public void close() {
        try (files) {
            if (realm != null) {
                realm.close();
            }
            if (ownsRuntime && runtime != null) {
                runtime.close();
            }
        }
    }
}
