package dev.earshot.bus.internal.facade;

import dev.earshot.bus.BusInbox;
import dev.earshot.bus.StandaloneBus;
import dev.earshot.bus.internal.Router;

/** A bus whose user runs the frames, in place of a game's loop. */
public final class SteppedBus extends JavaBus implements StandaloneBus {
    private final FairInbox inbox;
    private final int messagesPerFrame;

    public SteppedBus(Router router, int messagesPerFrame) {
        super(router);
        inbox = new FairInbox(router.limits());
        this.messagesPerFrame = messagesPerFrame;
    }

    @Override
    public BusInbox inbox() {
        return inbox;
    }

    @Override
    public void step() {
        router().requireIdle("step()");
        router().schedule().clock().beginFrame(false);
        router().turn(() -> {
            inbox.deliver(this, messagesPerFrame, sender -> false);
            router().schedule().fireDue();
        });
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
            inbox.close();
            router().host().run(router()::close);
        }
    }
}
