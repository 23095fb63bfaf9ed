package dev.earshot.cluster.nats;

import io.nats.client.Connection;
import io.nats.client.ErrorListener;
import io.nats.client.MessageHandler;
import io.nats.client.Nats;
import java.io.IOException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A connection to one NATS node with one subscription, made afresh whenever it is lost. jnats's own reconnecting would send what
 * was queued before the loss, and gives up for good after two refused logins. Any thread.
 */
public final class NatsConnection implements AutoCloseable {
    private static final int MAX_QUEUED_MESSAGES = 256;
    private static final int MAX_UNANSWERED_PINGS = 2;

    private final Supplier<NatsAccess> node;
    private final Timing timing;
    private final String purpose;
    private final String subject;
    private final MessageHandler handler;
    private final OperatorLog operatorLog;
    private final Thread reconnector;

    /** Why the first attempt to connect failed, if it did. */
    private final CompletableFuture<Optional<String>> firstFault = new CompletableFuture<>();

    private volatile @Nullable Connection connection;

    private int maxUnansweredPings = MAX_UNANSWERED_PINGS;

    /** The node that was dialled last. */
    private volatile NatsAccess access;

    /** An interrupt alone does not end the keeper, since jnats swallows one that comes while it connects. */
    private volatile boolean closed;

    /** The connection moves when {@code node} gives another. */
    public NatsConnection(
            Supplier<NatsAccess> node,
            Timing timing,
            String purpose,
            String subject,
            MessageHandler handler,
            OperatorLog operatorLog) {
        this.node = node;
        this.access = node.get();
        this.timing = timing;
        this.purpose = purpose;
        this.subject = subject;
        this.handler = handler;
        this.operatorLog = operatorLog;
        this.reconnector = DaemonThreads.daemon(purpose, this::run);
    }

    public Timing timing() {
        return timing;
    }

    /** Before it opens. jnats counts a {@link #ping} among its own, and would give up on a busy node that much sooner. */
    void expectPings() {
        maxUnansweredPings = MAX_UNANSWERED_PINGS + 1;
    }

    NatsAccess access() {
        return access;
    }

    /** Returns once NATS has the subscription. */
    public void open() throws ClusterException, InterruptedException {
        openAny(List.of(this));
    }

    /** Returns once one of them is open. The rest go on trying until they are closed. */
    static void openAny(List<NatsConnection> connections) throws ClusterException, InterruptedException {
        var oneIsOpen = new CompletableFuture<Void>();
        var attempts = connections.stream()
                .map(each -> each.firstFault.thenAccept(fault -> {
                    if (fault.isEmpty()) {
                        oneIsOpen.complete(null);
                    }
                }))
                .toArray(CompletableFuture<?>[]::new);
        connections.forEach(each -> each.reconnector.start());
        try {
            CompletableFuture.anyOf(oneIsOpen, CompletableFuture.allOf(attempts))
                    .get();
        } catch (ExecutionException unforeseen) {
            throw new IllegalStateException(unforeseen);
        }
        if (!oneIsOpen.isDone()) {
            List<String> faults = connections.stream()
                    .flatMap(each -> each.firstFault.join().stream())
                    .toList();
            throw new ClusterException(String.join("; ", faults));
        }
    }

    /**
     * The id of the node, once it has answered. Not by {@code flush}, which returns as if it had been answered when too
     * many pings are outstanding.
     */
    Optional<String> ping() {
        try {
            Connection now = connection();
            now.RTT();
            return Optional.of(now.getServerInfo().getServerId());
        } catch (IOException | CancellationException silent) {
            return Optional.empty();
        }
    }

    public boolean isUp() {
        Connection now = connection;
        return now != null && now.getStatus() == Connection.Status.CONNECTED;
    }

    public Connection connection() throws IOException {
        Connection now = connection;
        if (now == null || now.getStatus() != Connection.Status.CONNECTED) {
            throw new IOException("not connected");
        }
        return now;
    }

    private void run() {
        try {
            try {
                connection = connect(timing.joinTimeout());
                firstFault.complete(Optional.empty());
            } catch (ClusterException failed) {
                firstFault.complete(Optional.of(String.valueOf(failed.getMessage())));
            }
            keepOpen();
        } catch (InterruptedException closing) {
            firstFault.completeExceptionally(closing);
        } catch (RuntimeException | Error unforeseen) {
            if (!firstFault.completeExceptionally(unforeseen)) {
                throw unforeseen;
            }
        }
    }

    /** Says nothing of a node until it has been reached once, since a list may name spare ones. */
    private void keepOpen() throws InterruptedException {
        boolean wasUp = connection != null;
        Deadline hurry = Deadline.after(timing.expiry());
        while (!closed && DaemonThreads.pause(hurry.passed() ? Timing.RENEWAL : Timing.RETRY)) {
            if (wasUp) {
                hurry = Deadline.after(timing.expiry());
            }
            if (isUp() && access.equals(node.get())) {
                continue;
            }
            if (wasUp && !isUp()) {
                operatorLog.log("lost the connection for " + purpose + " to NATS at " + access);
            }
            wasUp = false;
            try {
                disconnect(connection);
                connection = connect(timing.requestTimeout().multipliedBy(2));
                wasUp = true;
                operatorLog.log("connected to NATS again, for " + purpose + ", at " + access);
            } catch (ClusterException stillAway) {
                if (connection != null) {
                    operatorLog.logRateLimited(String.valueOf(stillAway.getMessage()));
                }
            }
        }
    }

    private Connection connect(Duration timeout) throws ClusterException, InterruptedException {
        access = node.get();
        var errors = new Errors();
        var options = access.options()
                .connectionName("earshot " + purpose)
                .noReconnect()
                .noEcho()
                .connectionTimeout(timeout)
                .pingInterval(timing.requestTimeout())
                .maxPingsOut(maxUnansweredPings)
                .maxMessagesInOutgoingQueue(MAX_QUEUED_MESSAGES)
                .errorListener(errors);
        Connection made = null;
        try {
            made = Nats.connect(options.build());
            errors.connected = true;
            made.createDispatcher(handler).subscribe(subject);
            made.flush(timeout);
            Connection ready = made;
            made = null;
            return ready;
        } catch (IOException | TimeoutException | IllegalStateException failed) {
            throw new ClusterException(cannotConnect(errors.explain(failed)));
        } finally {
            disconnect(made);
        }
    }

    private String cannotConnect(String reason) {
        return "cannot connect to NATS at " + access + ": " + reason;
    }

    private static void disconnect(@Nullable Connection connection) throws InterruptedException {
        if (connection != null) {
            connection.close();
        }
    }

    @Override
    public void close() {
        closed = true;
        reconnector.interrupt();
        try {
            reconnector.join(timing.requestTimeout().toMillis());
            disconnect(connection);
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }

    /** jnats tells its listener why connecting failed, and throws only that it did. */
    private final class Errors implements ErrorListener {
        private static final String REFUSED = "it refused the credentials, or needs some";

        volatile boolean connected;
        private volatile @Nullable Exception first;

        @Override
        public void errorOccurred(Connection from, String error) {
            if (connected) {
                operatorLog.logRateLimited("NATS says: " + error.replaceAll("_INBOX\\.[^\"']*", "_INBOX.>"));
            } else if (isRefusal(error)) {
                // jnats goes on to wait out its time for connecting.
                firstFault.complete(Optional.of(cannotConnect(REFUSED)));
            }
        }

        @Override
        public void exceptionOccurred(Connection from, Exception exception) {
            if (first == null) {
                first = exception;
            }
        }

        private static boolean isRefusal(String error) {
            return error.toLowerCase(Locale.ROOT).contains("authoriz");
        }

        String explain(Exception thrown) {
            if (isRefusal(String.valueOf(thrown.getMessage()))) {
                return REFUSED;
            }
            Throwable cause = first != null ? first : thrown;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            String reason = String.valueOf(cause.getMessage());
            if (cause instanceof UnknownHostException) {
                return "there is no such host";
            } else if (cause instanceof TimeoutException || cause.getMessage() == null) {
                // Under TLS 1.3 that refusal comes after the handshake, where jnats passes over it and waits.
                return "it did not answer" + (access.usesTls() ? ", or wants another client certificate" : "");
            }
            return reason.contains("SSL required") ? "it requires TLS; use tls://" : reason;
        }
    }
}
