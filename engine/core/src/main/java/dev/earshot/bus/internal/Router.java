package dev.earshot.bus.internal;

import dev.earshot.bus.Failure;
import dev.earshot.bus.Handle;
import dev.earshot.bus.internal.facade.HostBoundary;
import dev.earshot.bus.internal.facade.JavaBus;
import dev.earshot.bus.internal.failure.FailureLog;
import dev.earshot.bus.internal.failure.FailureReport;
import dev.earshot.bus.internal.failure.HaltError;
import dev.earshot.bus.internal.lifetime.Creator;
import dev.earshot.bus.internal.lifetime.DisconnectAction;
import dev.earshot.bus.internal.lifetime.Lifetimes;
import dev.earshot.bus.internal.lifetime.Liveness;
import dev.earshot.bus.internal.lifetime.Registration;
import dev.earshot.bus.internal.lifetime.Registrations;
import dev.earshot.bus.internal.lifetime.UndoLog;
import dev.earshot.bus.internal.time.Schedule;
import dev.earshot.bus.internal.time.Turns;
import dev.earshot.common.Limits;
import dev.earshot.common.internal.ThreadGuard;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One bus: its parts, and the operations that span them. {@link JavaBus} and the script binding are its two front ends;
 * they check their callers' arguments and thread, and this trusts them.
 */
public final class Router implements Turns, Lifetimes {

    private final Limits limits;
    private final ThreadGuard thread = new ThreadGuard();
    final Registrations registry = new Registrations(thread);
    private final Channels channels;
    private final RouteTable routes = new RouteTable(this);
    private final Tracers tracers = new Tracers(routes::watchersChanged);
    private final Runnable settle = this::settle;
    private final FailureLog failures;
    private final HostBoundary host;
    private final Subscriptions subscriptions;
    private final Dispatcher dispatcher;
    private final Schedule schedule;
    private final Waits waits;
    private @Nullable ScriptSide scripts;
    private boolean inTurn;

    public Router(Limits limits, Consumer<? super Failure> onFailure) {
        this.limits = limits;
        channels = new Channels(limits, name -> scriptSends().forgetSignal(name));
        failures = new FailureLog(onFailure);
        host = new HostBoundary(this::busy, failures);
        subscriptions = new Subscriptions(this);
        dispatcher = new Dispatcher(this);
        schedule = new Schedule(limits, registry);
        waits = new Waits(subscriptions, schedule, registry);
    }

    public Limits limits() {
        return limits;
    }

    @Override
    public ThreadGuard thread() {
        return thread;
    }

    public Channels channels() {
        return channels;
    }

    public RouteTable routes() {
        return routes;
    }

    public FailureLog failures() {
        return failures;
    }

    public HostBoundary host() {
        return host;
    }

    public Subscriptions subscriptions() {
        return subscriptions;
    }

    public Dispatcher dispatcher() {
        return dispatcher;
    }

    public ScriptSends scriptSends() {
        return scripts == null ? ScriptSends.NONE : scripts.sends();
    }

    public Tracers tracers() {
        return tracers;
    }

    public Schedule schedule() {
        return schedule;
    }

    public Waits waits() {
        return waits;
    }

    public void disconnect(Object object) {
        List<Registration> held = registry.heldBy(object);
        if (held.isEmpty()) {
            return;
        }
        dispatcher.stack().senderDisconnected(object);
        for (Registration registration : held) {
            if (registration instanceof DeferredSend send && send.outlivesSender()) {
                send.keepAudience(object);
            }
        }
        for (Registration registration : held) {
            registration.disconnected(object);
        }
        for (Registration registration : held) {
            if (registration instanceof DisconnectAction disconnectAction) {
                disconnectAction.run();
            }
        }
    }

    @Override
    public void retire(Object object) {
        registry.retire(object);
        disconnect(object);
    }

    @Override
    public boolean isRetired(Object object) {
        return registry.isRetired(object);
    }

    @Override
    public boolean holdsAnything(Object object) {
        return registry.heldAt(object, 0) != null;
    }

    @Override
    public Handle onDisconnect(Object owner, Runnable action) {
        var disconnectAction = new DisconnectAction(registry, action);
        registry.register(disconnectAction, null, owner);
        return disconnectAction;
    }

    @Override
    public Handle livenessOf(Object holder) {
        return Liveness.of(registry, holder);
    }

    @Override
    public UndoLog beginUndoLog() {
        return new UndoLog(registry, dispatcher::currentSend);
    }

    public void clear(Creator creator) {
        registry.createdBy(creator).forEach(Registration::end);
    }

    @Override
    public void turn(Runnable work) {
        if (busy()) {
            work.run();
        } else {
            outermostTurn(work);
        }
    }

    private void outermostTurn(Runnable work) {
        inTurn = true;
        try {
            if (scripts == null) {
                work.run();
                waits.settle();
            } else {
                scripts.turn(work, settle);
            }
        } catch (HaltError alreadyReported) {
            registry.abandonUndoLogs();
        } finally {
            inTurn = false;
            dispatcher.stack().close(1);
        }
        host.returning();
    }

    private void settle() {
        dispatcher.stack().close(1);
        waits.settle();
        dispatcher.stack().reclaim(); // code after an await may have borrowed it, and the turn is about to end
    }

    /** Whether a turn or a send is under way. */
    private boolean busy() {
        return inTurn || !dispatcher.stack().isEmpty();
    }

    /** Delivers a checked send of Java's, as a turn if it is the outermost; without scripts it allocates nothing. */
    public int sendFromJava(Channel channel, Object sender, @Nullable Object payload) {
        if (scripts != null && !busy()) {
            int[] called = {0};
            outermostTurn(() -> called[0] = dispatcher.send(channel, sender, payload));
            return called[0];
        }
        int calls = dispatcher.send(channel, sender, payload);
        if (waits.anyDecided()) {
            turn(() -> {});
        }
        return calls;
    }

    @Override
    public void requireIdle(String call) {
        thread.check();
        if (busy()) {
            throw new IllegalStateException(call + " was called inside a frame or a send; allowed: between frames");
        }
    }

    public void attach(ScriptSide scripts) {
        this.scripts = scripts;
    }

    /** Drops all that scripts made or declared, without notifying them, and all that names one of their objects. */
    public void detachScripts(Predicate<Object> isScriptObject) {
        scripts = null;
        clear(Creator.SCRIPT);
        registry.createdBy(Creator.JAVA).stream()
                .filter(registration -> registration.names(isScriptObject))
                .forEach(Registration::end);
        waits.forgetScripts();
        channels.forgetScripts();
    }

    /** The user's line that is running: a script's if there is one, else Java's. */
    @Nullable
    String location() {
        String inScript = scriptLocation();
        return inScript != null ? inScript : FailureReport.locationOf(new Throwable());
    }

    @Override
    public @Nullable String scriptLocation() {
        return scripts == null ? null : scripts.location();
    }

    public void releaseThread() {
        requireIdle("releaseThread()");
        thread.release();
    }

    /** Scripts must have been detached. */
    public void close() {
        turn(() -> clear(Creator.JAVA));
        clear(Creator.JAVA);
        failures.reportRepeats();
        thread.close();
    }
}
