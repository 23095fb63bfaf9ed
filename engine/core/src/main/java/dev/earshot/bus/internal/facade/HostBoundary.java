package dev.earshot.bus.internal.facade;

import dev.earshot.bus.Handle;
import dev.earshot.bus.internal.failure.FailureLog;
import dev.earshot.bus.spi.HostListener;
import dev.earshot.bus.spi.HostVerb;
import dev.earshot.bus.spi.InboxMessage;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tells a host's own calls from those that its receivers make. A recording listens as the former begin, and a test's
 * failures are thrown as they return.
 */
public final class HostBoundary {
    private final BooleanSupplier busy;
    private final FailureLog failures;
    private @Nullable HostListener listener;
    private boolean running;
    private boolean plain = true;

    /** {@code busy} tells whether a turn or a send is under way. */
    public HostBoundary(BooleanSupplier busy, FailureLog failures) {
        this.busy = busy;
        this.failures = failures;
    }

    public void setListener(@Nullable HostListener listener) {
        this.listener = listener;
        plain = false;
    }

    public void throwFailures() {
        failures.keepForThrowing();
        plain = false;
    }

    /** If so, a send need call nothing else here. */
    boolean isPlain() {
        return plain;
    }

    private boolean inHost() {
        return !running && !busy.getAsBoolean();
    }

    /** Whether {@link #called} would tell anyone. */
    public boolean isListening() {
        return listener != null && inHost();
    }

    /** Tells the listener, if the caller is the host itself. */
    public void called(HostVerb verb, @Nullable Object subject, @Nullable Object... values) {
        if (listener != null && inHost()) {
            listener.called(verb, subject, values);
        }
    }

    /** Tells the listener of a change to the game that no replay can repeat, whoever makes it. */
    public void unrepeatable(String what) {
        if (listener != null) {
            listener.called(HostVerb.UNREPEATABLE, null, what);
        }
    }

    void took(InboxMessage message) {
        if (listener != null) {
            listener.called(HostVerb.INBOX, message.sender(), message.signal(), message.payload());
        }
    }

    /** The handle to give out for a post, so that the listener is told if the host cancels it. */
    Handle watch(Handle post) {
        return listener == null ? post : new WatchedHandle(post);
    }

    /** For a call of the host's that runs users' code outside any turn too, or takes several turns. */
    public void run(Runnable work) {
        var unused = call(() -> {
            work.run();
            return work;
        });
    }

    /** As {@link #run}, with a result. */
    public <T> T call(Supplier<T> work) {
        boolean outer = running;
        running = true;
        T result;
        try {
            result = work.get();
        } finally {
            running = outer;
        }
        returning();
        return result;
    }

    /** Throws the failures that were kept for that, if the caller is the host itself. */
    public void returning() {
        if (!plain && inHost()) {
            failures.throwKept();
        }
    }

    private final class WatchedHandle implements Handle {
        private final Handle post;

        WatchedHandle(Handle post) {
            this.post = post;
        }

        @Override
        public void cancel() {
            if (post.active()) {
                called(HostVerb.CANCEL, this);
            }
            post.cancel();
        }

        @Override
        public boolean active() {
            return post.active();
        }

        @Override
        public double remaining() {
            return post.remaining();
        }
    }
}
