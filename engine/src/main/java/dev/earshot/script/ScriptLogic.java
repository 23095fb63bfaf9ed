package dev.earshot.script;

import dev.earshot.game.internal.GameFiles;
import dev.earshot.game.internal.GameLoop;
import dev.earshot.game.internal.Logic;
import org.graalvm.polyglot.Engine;
import org.jspecify.annotations.Nullable;

/** A game's scripts across restarts: one engine, and a new {@link Realm} for each load, as modules load only once in one. */
public final class ScriptLogic implements Logic {
    private final GameLoop game;
    private final GameFiles files;
    private final Surroundings surroundings;
    private @Nullable Engine engine;
    private @Nullable Realm realm;
    private String keptJson = "{}";

    public ScriptLogic(GameLoop game, GameFiles files, Surroundings surroundings) {
        this.game = game;
        this.files = files;
        this.surroundings = surroundings;
        game.settings().set("id", files.folderName());
    }

    @Override
    public void load() {
        if (engine == null) {
            engine = Sandbox.newEngine();
        }
        var fresh = new Realm(game, engine, files, surroundings);
        try {
            fresh.boot(keptJson);
            new Loader(fresh).load(files.main());
            fresh.components.finishLoading(files);
            realm = fresh;
        } finally {
            if (realm == null) {
                fresh.close();
            }
        }
    }

    @Override
    public void unload() {
        Realm old = realm;
        if (old != null) {
            game.router().turn(() -> {
                var json = old.call("keptJson");
                keptJson = json.isString() ? json.asString() : keptJson;
            });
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
            if (engine != null) {
                engine.close();
            }
        }
    }
}
