package dev.earshot.client;

import dev.earshot.protocol.internal.PartCodec;
import dev.earshot.protocol.internal.ProtocolPart;
import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpTimeoutException;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One WebSocket: whole messages in, and messages out in the order they were given, from any thread. */
final class RoomSocket implements WebSocket.Listener {
    private static final int SECONDS_BETWEEN_CHECKS = 1;
    private static final int MAX_SILENT_CHECKS = 10;
    private static final String CLOSED = "the connection was closed";

    private final boolean endsIfSilent;
    private final Consumer<byte[]> onMessage;
    private final Consumer<Ending> onEnd;
    private final ByteArrayOutputStream fragments = new ByteArrayOutputStream();
    private final CompletableFuture<WebSocket> opened = new CompletableFuture<>();

    /** A WebSocket takes one send at a time, so each waits for the one before. */
    private CompletableFuture<WebSocket> lastSend = opened;

    private volatile boolean receivedSinceCheck;
    private volatile boolean delivering;
    private volatile boolean aborted;
    private volatile boolean closedByServer;
    private int silentChecks;

    /** {@code onEnd} may be called more than once; the first says why. */
    RoomSocket(boolean endsIfSilent, Consumer<byte[]> onMessage, Consumer<Ending> onEnd) {
        this.endsIfSilent = endsIfSilent;
        this.onMessage = onMessage;
        this.onEnd = onEnd;
    }

    void open(HttpClient http, URI address, Duration timeout) {
        var unused = http.newWebSocketBuilder()
                .connectTimeout(timeout)
                .buildAsync(address, this)
                .whenComplete((socket, failure) -> {
                    if (failure != null) {
                        onEnd.accept(Ending.lost(describe(failure)));
                    }
                });
    }

    synchronized void send(ProtocolPart part) {
        ByteBuffer bytes = ByteBuffer.wrap(PartCodec.encode(part));
        lastSend = lastSend.thenCompose(socket -> socket.sendBinary(bytes, true));
    }

    /** Tells the server, after all that was sent, that the player is leaving. */
    synchronized void leave() {
        lastSend = lastSend.thenCompose(socket -> socket.sendClose(WebSocket.NORMAL_CLOSURE, ""));
    }

    /** Whether the server has said that it closes, which is also how it answers {@link #leave}. */
    boolean closedByServer() {
        return closedByServer;
    }

    void abort() {
        aborted = true;
        var unused = opened.thenAccept(WebSocket::abort);
    }

    @Override
    public void onOpen(WebSocket socket) {
        opened.complete(socket);
        socket.request(Long.MAX_VALUE);
        scheduleCheck();
    }

    private void scheduleCheck() {
        CompletableFuture.delayedExecutor(SECONDS_BETWEEN_CHECKS, TimeUnit.SECONDS)
                .execute(this::checkAlive);
    }

    /**
     * Pings a silent server. The JDK does not report an end of the stream that comes while this listener is busy, and a
     * dead network never ends the stream. A write detects both, but not a server that is frozen.
     */
    private void checkAlive() {
        if (aborted) {
            return;
        }
        silentChecks = receivedSinceCheck || delivering ? 0 : silentChecks + 1;
        if (endsIfSilent && silentChecks >= MAX_SILENT_CHECKS) {
            onEnd.accept(Ending.lost("the server has stopped answering"));
        } else if (silentChecks > 0) {
            var unused = ping().whenComplete((socket, failure) -> {
                if (failure != null) {
                    onEnd.accept(Ending.lost(CLOSED));
                }
            });
        }
        receivedSinceCheck = false;
        scheduleCheck();
    }

    private synchronized CompletableFuture<WebSocket> ping() {
        lastSend = lastSend.thenCompose(socket -> socket.sendPing(ByteBuffer.allocate(0)));
        return lastSend;
    }

    @Override
    public @Nullable CompletionStage<?> onBinary(WebSocket socket, ByteBuffer data, boolean last) {
        receivedSinceCheck = true;
        byte[] bytes = new byte[data.remaining()];
        data.get(bytes);
        if (!last || fragments.size() > 0) {
            fragments.writeBytes(bytes);
        }
        if (last) {
            byte[] whole = fragments.size() > 0 ? fragments.toByteArray() : bytes;
            fragments.reset();
            delivering = true;
            onMessage.accept(whole);
            receivedSinceCheck = true;
            delivering = false;
        }
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onPing(WebSocket socket, ByteBuffer message) {
        receivedSinceCheck = true;
        return null; // the JDK answers it
    }

    @Override
    public @Nullable CompletionStage<?> onPong(WebSocket socket, ByteBuffer message) {
        receivedSinceCheck = true;
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
        closedByServer = status == WebSocket.NORMAL_CLOSURE;
        onEnd.accept(Ending.lost(CLOSED + (reason.isEmpty() ? "" : ": " + reason)));
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable failure) {
        onEnd.accept(Ending.lost(describe(failure)));
    }

    private static String describe(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof WebSocketHandshakeException refused) {
                return "there is no room to join there (HTTP status "
                        + refused.getResponse().statusCode() + ")";
            } else if (cause instanceof HttpTimeoutException) {
                return "the server did not answer in time";
            } else if (cause instanceof ConnectException) {
                return "no server answers there";
            } else if (cause instanceof InternalError) {
                return CLOSED; // how the JDK may report an end of the stream that came while the listener was busy
            }
        }
        Throwable cause =
                failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
        return "the connection failed: " + cause;
    }
}
