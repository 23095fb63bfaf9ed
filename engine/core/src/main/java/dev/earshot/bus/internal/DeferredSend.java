package dev.earshot.bus.internal;

import dev.earshot.bus.internal.failure.SendChain;
import dev.earshot.bus.internal.time.Schedule;
import dev.earshot.bus.internal.time.ScheduledTask;
import dev.earshot.bus.spi.SendKind;
import org.jspecify.annotations.Nullable;

/** A send that was made but is not yet delivered: a post, a timer, or an ordered send that waits. */
public final class DeferredSend extends ScheduledTask {
    private final Dispatcher dispatcher;
    private final Channel channel;

    /** The sends that led to a waiting one. */
    private final @Nullable SendChain cause;

    private @Nullable Object sender;
    private @Nullable Object payload;
    private @Nullable PendingAudience pendingAudience;

    DeferredSend(
            Dispatcher dispatcher,
            Schedule schedule,
            Channel channel,
            Object sender,
            @Nullable Object payload,
            @Nullable SendChain cause) {
        super(schedule);
        this.dispatcher = dispatcher;
        this.channel = channel;
        this.sender = sender;
        this.payload = payload;
        this.cause = cause;
    }

    /** A timer ends with its sender. A post or a waiting send counts as already sent, so it stays. */
    boolean outlivesSender() {
        return kind != Schedule.Kind.TIMER;
    }

    public Channel channel() {
        return channel;
    }

    public @Nullable Object payload() {
        return payload;
    }

    void keepAudience(Object sender) {
        pendingAudience = PendingAudience.add(pendingAudience, channel, sender);
    }

    @Override
    public void disconnected(Object object) {
        if (!outlivesSender()) {
            end();
        }
    }

    @Override
    protected void fire() {
        Object from = sender;
        Object sent = payload;
        PendingAudience pending = pendingAudience;
        pendingAudience = null;
        end();
        if (from != null) {
            dispatcher.sendDeferred(channel, from, sent, pending, cause, kind());
        }
    }

    public SendKind kind() {
        return switch (kind) {
            case POST -> SendKind.POST;
            case TIMER -> SendKind.TIMER;
            case UNSCHEDULED -> SendKind.WAITING;
        };
    }

    @Override
    protected void release() {
        super.release();
        channel.users--;
        sender = null;
        payload = null;
        if (pendingAudience != null) {
            pendingAudience.release();
            pendingAudience = null;
        }
    }
}
