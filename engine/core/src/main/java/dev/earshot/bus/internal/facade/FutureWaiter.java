package dev.earshot.bus.internal.facade;

import dev.earshot.bus.Handle;
import dev.earshot.bus.Received;
import dev.earshot.bus.Signal;
import dev.earshot.bus.internal.Channel;
import dev.earshot.bus.internal.ScriptSide;
import dev.earshot.bus.internal.Waiter;
import dev.earshot.common.internal.Text;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Settles a Java wait's future. */
abstract class FutureWaiter<R> implements Waiter {
    final CompletableFuture<R> future = new CompletableFuture<>();

    static FutureWaiter<Void> forTime() {
        return new FutureWaiter<>() {
            @Override
            public void heard(Channel channel, Object sender, @Nullable Object payload) {
                throw new IllegalStateException("a delay listens to no signal");
            }

            @Override
            public void elapsed() {
                future.complete(null);
            }
        };
    }

    static <T> FutureWaiter<Received<T>> forSignal(Signal<T> signal, double timeout) {
        return new FutureWaiter<>() {
            @Override
            @SuppressWarnings("NullAway") // only a Void payload is null
            public void heard(Channel channel, Object sender, @Nullable Object payload) {
                try {
                    Object value =
                            payload instanceof ScriptSide.Arguments args ? args.toPayload(signal.whole()) : payload;
                    future.complete(new Received<>(sender, signal.type().cast(value)));
                } catch (IllegalArgumentException misfit) {
                    future.completeExceptionally(misfit);
                }
            }

            @Override
            public void elapsed() {
                future.completeExceptionally(
                        new TimeoutException("no " + Text.quote(signal.name()) + " within " + timeout + " s"));
            }
        };
    }

    @Override
    public final void cancelled() {
        future.cancel(false);
    }

    /**
     * Cancelling the future on the bus's thread ends the wait. From another thread, the wait goes on, and its outcome
     * is ignored.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // it fails only on another thread
    final CompletableFuture<R> endingWith(Handle wait) {
        future.whenComplete((result, thrown) -> wait.cancel());
        return future;
    }
}
