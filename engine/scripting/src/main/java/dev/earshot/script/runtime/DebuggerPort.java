package dev.earshot.script.runtime;

import dev.earshot.script.spi.Debugger;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.java_websocket.WebSocket;
import org.java_websocket.drafts.Draft;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.handshake.ServerHandshakeBuilder;
import org.java_websocket.server.WebSocketServer;
import org.jspecify.annotations.Nullable;

/** A WebSocket on loopback for one debugger at a time. Its path is random, and no response reveals it. */
final class DebuggerPort extends WebSocketServer implements Debugger.Transport {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int CLOSE_MILLIS = 2000;

    private final String path = "/" + UUID.randomUUID();
    private final ServerSocketChannel listener;
    private final AtomicReference<@Nullable WebSocket> attached = new AtomicReference<>();
    private volatile @Nullable Debugger debugger;

    private DebuggerPort(ServerSocketChannel listener) throws IOException {
        super(listener);
        this.listener = listener;
        setDaemon(true);
        setTcpNoDelay(true);
        setReuseAddr(listener.socket().getReuseAddress());
        setConnectionLostTimeout(0); // a Java debugger may hold this whole process for any time
    }

    /** Throws if the port cannot be bound, with the system's reason. */
    @SuppressWarnings("AddressSelection") // a literal, and the one that is announced
    static DebuggerPort bind(int port) throws IOException {
        var address = new InetSocketAddress(LOOPBACK, port);
        var listener = ServerSocketChannel.open();
        try {
            return new DebuggerPort(listener.bind(address));
        } catch (IOException e) {
            listener.close();
            throw e;
        }
    }

    /** Begins to accept connections, and returns the host, port and path. */
    String startFor(Debugger debugger) {
        this.debugger = debugger;
        start();
        return LOOPBACK + ":" + getPort() + path;
    }

    @Override
    public void send(String message) {
        WebSocket socket = attached.get();
        if (socket == null) {
            return;
        }
        broadcast(message, List.of(socket));
        // The library overlooks a message that is queued just as it finishes writing, and a debugger would wait for
        // good.
        while (socket.hasBufferedData() && socket.isOpen()) {
            onWriteDemand(socket);
            LockSupport.parkNanos(TimeUnit.MICROSECONDS.toNanos(200));
        }
    }

    @Override
    public void close() {
        attached.set(null);
        try (listener) {
            stop(CLOSE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public ServerHandshakeBuilder onWebsocketHandshakeReceivedAsServer(
            WebSocket socket, Draft draft, ClientHandshake request) throws InvalidDataException {
        if (!request.getResourceDescriptor().equals(path)) {
            throw new InvalidDataException(CloseFrame.POLICY_VALIDATION);
        }
        return super.onWebsocketHandshakeReceivedAsServer(socket, draft, request);
    }

    @Override
    public void onOpen(WebSocket socket, ClientHandshake request) {
        if (!attached.compareAndSet(null, socket)) {
            socket.close();
        }
    }

    @Override
    public void onMessage(WebSocket socket, String message) {
        if (socket.equals(attached.get())) {
            Objects.requireNonNull(debugger).receive(message);
        }
    }

    @Override
    public void onClose(WebSocket socket, int code, String reason, boolean remote) {
        if (attached.compareAndSet(socket, null)) {
            Objects.requireNonNull(debugger).detach();
        }
    }

    @Override
    public void onError(@Nullable WebSocket socket, Exception error) {
        if (socket != null) {
            socket.close();
        }
    }

    @Override
    public void onStart() {}
}
