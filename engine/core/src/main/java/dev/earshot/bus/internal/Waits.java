package dev.earshot.bus.internal;

import dev.earshot.bus.Handle;
import dev.earshot.bus.ReceiveOptions;
import dev.earshot.bus.TimeBase;
import dev.earshot.bus.internal.lifetime.Creator;
import dev.earshot.bus.internal.lifetime.Registrations;
import dev.earshot.bus.internal.time.Schedule;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Makes waits, and settles them in the order they were decided. */
public final class Waits {
    final Schedule schedule;
    final Registrations registry;
    private final Subscriptions subscriptions;
    private final Queue<Wait> decided = new ArrayDeque<>();

    /** Whether {@link #decided} may have any. Every send of Java's asks, and this is quicker than the queue. */
    private boolean toSettle;

    Waits(Subscriptions subscriptions, Schedule schedule, Registrations registry) {
        this.subscriptions = subscriptions;
        this.schedule = schedule;
        this.registry = registry;
    }

    public Handle forTime(Object owner, double seconds, TimeBase base, Waiter waiter, Creator creator) {
        var wait = new Wait(this, waiter, creator);
        setAlarm(wait, seconds, base);
        register(wait, owner);
        return wait;
    }

    /** The sends that a wait is for. {@code from} is as for {@link Subscriptions#add}. */
    public record Target(Object receiver, @Nullable Object from, Channel channel, Listener.Extras extras) {}

    /** An infinite {@code timeout} is none. */
    public Handle forSignal(Target target, double timeout, TimeBase base, Waiter waiter, Creator creator) {
        var wait = new Wait(this, waiter, creator);
        subscriptions.requireRoom();
        if (timeout != Double.POSITIVE_INFINITY) {
            setAlarm(wait, timeout, base);
        }
        return listen(wait, target, ReceiveOptions.ONCE);
    }

    public Handle forEachSignal(Target target, Waiter waiter, Creator creator) {
        var wait = new Wait(this, waiter, creator);
        wait.repeats = true;
        subscriptions.requireRoom();
        return listen(wait, target, ReceiveOptions.DEFAULT);
    }

    private Handle listen(Wait wait, Target target, ReceiveOptions options) {
        register(wait, target.receiver);
        Listener listener = subscriptions.add(
                target.receiver, target.from, target.channel, wait, options, wait.creator, target.extras);
        wait.listener = listener;
        if (listener.ended()) {
            wait.listenerEnded();
        }
        return wait;
    }

    private void setAlarm(Wait wait, double seconds, TimeBase base) {
        Wait.Alarm alarm = wait.new Alarm();
        schedule.addTimer(alarm, seconds, base);
        wait.alarm = alarm;
    }

    private void register(Wait wait, Object holder) {
        registry.register(wait, wait.creator, holder);
        if (registry.isRetired(holder)) {
            wait.end();
        }
    }

    void enqueue(Wait wait) {
        decided.add(wait);
        toSettle = true;
    }

    public boolean anyDecided() {
        return toSettle && !decided.isEmpty();
    }

    /** One at a time, until none is ready: settling one may decide or cancel others. */
    void settle() {
        for (Wait wait = decided.poll(); wait != null; wait = decided.poll()) {
            wait.settle();
        }
        toSettle = false;
    }

    void forgetScripts() {
        decided.removeIf(wait -> wait.creator == Creator.SCRIPT);
    }
}
