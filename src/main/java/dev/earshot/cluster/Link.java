package dev.earshot.cluster;

import io.nats.client.Connection;
import io.nats.client.ErrorListener;
import io.nats.client.MessageHandler;
import io.nats.client.Nats;
import java.io.IOException;
import java.net.UnknownHostException;
import java.util.Locale;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A connection to NATS with one subscription, made afresh whenever it is lost. jnats's own reconnecting would send what
 * was queued before the loss, and gives up for good after two refused logins. Any thread.
 */
final class Link implements AutoCloseable {
    private static final int MOST_QUEUED_MESSAGES = 256;

    private final NatsAccess access;
    private final String purpose;
    private final String subject;
    private final MessageHandler handler;
    private final Notes notes;
    private final Thread keeper;
    private volatile @Nullable Connection connection;

    Link(NatsAccess access, String purpose, String subject, MessageHandler handler, Notes notes) {
        this.access = access;
        this.purpose = purpose;
        this.subject = subject;
        this.handler = handler;
        this.notes = notes;
        this.keeper = Threads.daemon(purpose, this::keepOpen);
    }

    /** Returns once NATS has the subscription. */
    void open() throws ClusterException, InterruptedException {
        connection = dial();
        keeper.start();
    }

    boolean isUp() {
        Connection now = connection;
        return now != null && now.getStatus() == Connection.Status.CONNECTED;
    }

    Connection connection() throws IOException {
        Connection now = connection;
        if (now == null || now.getStatus() != Connection.Status.CONNECTED) {
            throw new IOException("not connected");
        }
        return now;
    }

    private void keepOpen() {
        boolean wasUp = true;
        while (Threads.pause(Timing.RETRY)) {
            if (isUp()) {
                continue;
            }
            if (wasUp) {
                notes.say("lost the connection for " + purpose + " to NATS at " + access);
            }
            wasUp = false;
            try {
                hangUp(connection);
                connection = dial();
                wasUp = true;
                notes.say("connected to NATS again, for " + purpose);
            } catch (ClusterException stillAway) {
                notes.warn(String.valueOf(stillAway.getMessage()));
            } catch (InterruptedException closing) {
                return;
            }
        }
    }

    private Connection dial() throws ClusterException, InterruptedException {
        var errors = new Errors();
        var options = access.options()
                .connectionName("earshot " + purpose)
                .noReconnect()
                .noEcho()
                .connectionTimeout(Timing.ANSWER.multipliedBy(2))
                .pingInterval(Timing.ANSWER)
                .maxMessagesInOutgoingQueue(MOST_QUEUED_MESSAGES)
                .errorListener(errors);
        Connection made = null;
        try {
            made = Nats.connect(options.build());
            errors.connected = true;
            made.createDispatcher(handler).subscribe(subject);
            made.flush(Timing.ANSWER.multipliedBy(2));
            Connection ready = made;
            made = null;
            return ready;
        } catch (IOException | TimeoutException | IllegalStateException failed) {
            throw new ClusterException("cannot connect to NATS at " + access + ": " + errors.explain(failed));
        } finally {
            hangUp(made);
        }
    }

    private static void hangUp(@Nullable Connection connection) throws InterruptedException {
        if (connection != null) {
            connection.close();
        }
    }

    @Override
    public void close() {
        keeper.interrupt();
        try {
            keeper.join(Timing.ANSWER.toMillis());
            hangUp(connection);
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }

    /** jnats tells its listener why connecting failed, and throws only that it did. */
    private final class Errors implements ErrorListener {
        volatile boolean connected;
        private volatile @Nullable Exception first;

        @Override
        public void errorOccurred(Connection from, String error) {
            if (connected) {
                notes.warn("NATS says: " + error.replaceAll("_INBOX\\.[^\"']*", "_INBOX.>"));
            }
        }

        @Override
        public void exceptionOccurred(Connection from, Exception exception) {
            if (first == null) {
                first = exception;
            }
        }

        String explain(Exception thrown) {
            if (String.valueOf(thrown.getMessage()).toLowerCase(Locale.ROOT).contains("authoriz")) {
                return "it refused the credentials, or needs some";
            }
            Throwable cause = first != null ? first : thrown;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            String reason = String.valueOf(cause.getMessage());
            if (cause instanceof UnknownHostException) {
                return "there is no such host";
            } else if (cause instanceof TimeoutException || cause.getMessage() == null) {
                return "it did not answer";
            }
            return reason.contains("SSL required") ? "it requires TLS; use tls://" : reason;
        }
    }
}
