package dev.earshot.bus.internal.facade;

import dev.earshot.bus.StandaloneBus;
import dev.earshot.bus.internal.Router;

/** A bus whose user runs the frames, in place of a game's loop. */
public final class SteppedBus extends JavaBus implements StandaloneBus {
    public SteppedBus(Router router) {
        super(router);
    }

    @Override
    public void step() {
        router().requireIdle("step()");
        router().schedule().clock().beginFrame(false);
        router().turn(router().schedule()::fireDue);
    }

    @Override
    public double timeScale() {
        router().thread().checkUnlessClosed();
        return router().schedule().clock().scale();
    }

    @Override
    public void setTimeScale(double scale) {
        router().thread().check();
        router().schedule().clock().setScale(scale);
    }

    @Override
    public void releaseThread() {
        router().releaseThread();
    }

    @Override
    public void close() {
        if (!router().thread().closed()) {
            router().requireIdle("close()");
            router().close();
        }
    }
}
