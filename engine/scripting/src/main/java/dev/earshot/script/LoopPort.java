package dev.earshot.script;

import dev.earshot.game.internal.GameLoop;
import org.graalvm.polyglot.HostAccess.Export;

/** The port behind the scripts' {@code game}, their clock and their randomness. */
public final class LoopPort {
    private final Realm realm;
    private final GameLoop game;

    LoopPort(Realm realm) {
        this.realm = realm;
        game = realm.game;
    }

    @Export
    public double frame() {
        return (double) game.frame();
    }

    @Export
    public double time() {
        return game.time();
    }

    @Export
    public double random() {
        return game.random();
    }

    @Export
    public boolean loading() {
        return game.loading();
    }

    @Export
    public boolean paused() {
        return game.paused();
    }

    @Export
    public void setPaused(boolean paused) {
        game.setPaused(paused);
    }

    @Export
    public double scale() {
        return game.timeScale();
    }

    @Export
    public void setScale(double scale) {
        game.setTimeScale(scale);
    }

    @Export
    public void quit(int code) {
        realm.forScript(() -> game.quit(code));
    }

    @Export
    public void restart() {
        game.restart();
    }

    @Export
    public String room() {
        return game.room();
    }

    @Export
    public void configure(String option, Object value) {
        game.settings().set(option, value);
    }

    @Export
    public String id() {
        return game.settings().id();
    }

    @Export
    public String title() {
        return game.settings().title();
    }

    @Export
    public double width() {
        return game.settings().width();
    }

    @Export
    public double height() {
        return game.settings().height();
    }

    @Export
    public double frameRate() {
        return game.settings().frameRate();
    }
}
