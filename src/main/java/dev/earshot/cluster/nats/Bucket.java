package dev.earshot.cluster.nats;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.nats.client.Connection;
import io.nats.client.JetStreamApiException;
import io.nats.client.JetStreamManagement;
import io.nats.client.JetStreamOptions;
import io.nats.client.Message;
import io.nats.client.PublishOptions;
import io.nats.client.PurgeOptions;
import io.nats.client.api.KeyValueConfiguration;
import io.nats.client.api.MessageInfo;
import io.nats.client.api.StorageType;
import io.nats.client.api.StreamInfo;
import io.nats.client.api.StreamInfoOptions;
import io.nats.client.api.Subject;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.UUID;

/**
 * One game's keys in a key-value bucket. Every call waits for NATS, and one that fails may still have taken effect.
 *
 * <p>This speaks to the bucket's stream, since jnats's {@code KeyValue} reads from any replica, which may lag, and leaves
 * a marker for each key that it deletes.
 */
public final class Bucket {
    public static final String SERVERS = "earshot-servers";
    public static final String ROOMS = "earshot-rooms";

    /** A game's keys have a dot, so this is none of them. */
    private static final String ID_KEY = "store-id";

    private static final int NO_LEADER = 10008;
    private static final int NO_SUCH_MESSAGE = 10037;
    private static final int NO_SUCH_STREAM = 10059;
    private static final int WRONG_REVISION = 10071;

    /** A key with no value has an empty one. {@code revision} is what {@link #replace} needs either way. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Entry(byte[] value, long revision, long writtenAt) {
        public boolean exists() {
            return value.length > 0;
        }
    }

    /** NATS has answered, and will not do what was asked. */
    public static final class RefusedException extends IOException {
        private static final long serialVersionUID = 1;

        RefusedException(String reason) {
            super(reason);
        }
    }

    private interface Call<T> {
        T on(Connection connection) throws IOException, JetStreamApiException, InterruptedException;
    }

    private final NatsNodes nats;
    private final String name;
    private final String stream;
    private final String prefix;
    private final Duration expiry;

    /** An {@code expiry} of zero is none. */
    public Bucket(NatsNodes nats, String name, Duration expiry, String game) {
        this.nats = nats;
        this.name = name;
        this.stream = "KV_" + name;
        this.prefix = "$KV." + name + "." + SubjectTokens.of(game) + ".";
        this.expiry = expiry;
    }

    /** Makes the bucket if there is none. */
    public void ensure() throws IOException {
        StreamInfo info = call(connection -> {
            try {
                return streams(connection).getStreamInfo(stream);
            } catch (JetStreamApiException refused) {
                if (refused.getApiErrorCode() != NO_SUCH_STREAM) {
                    throw refused;
                }
                create(connection);
                return streams(connection).getStreamInfo(stream);
            }
        });
        Duration found = info.getConfiguration().getMaxAge();
        if (!found.equals(expiry)) {
            throw new RefusedException("the bucket " + name + " has a TTL of " + found.toSeconds() + " s; allowed: "
                    + (expiry.isZero() ? "none" : expiry.toSeconds() + " s"));
        }
    }

    /**
     * A random value that lasts as long as the bucket's contents do, if it has no expiry. Its stream's creation time
     * will not serve: NATS can change that at a restart.
     */
    public String id() throws IOException {
        String subject = "$KV." + name + "." + ID_KEY;
        Entry found = readSubject(subject);
        if (!found.exists()) {
            replaceSubject(
                    subject, found.revision(), UUID.randomUUID().toString().getBytes(US_ASCII));
            found = readSubject(subject); // another server may have been first
        }
        if (!found.exists()) {
            throw new IOException("the bucket " + name + " has not kept its id");
        }
        return new String(found.value(), US_ASCII);
    }

    private void create(Connection connection) throws IOException, JetStreamApiException {
        streams(connection)
                .keyValueManagement()
                .create(KeyValueConfiguration.builder()
                        .name(name)
                        .ttl(expiry)
                        .replicas(nats.replicas())
                        .storageType(StorageType.File)
                        .build());
    }

    /** Asks the stream's leader. */
    public Entry read(String key) throws IOException {
        return readSubject(prefix + key);
    }

    private Entry readSubject(String subject) throws IOException {
        byte[] request = ("{\"last_by_subj\":\"" + subject + "\"}").getBytes(US_ASCII);
        return call(connection -> {
            Message answer = connection.request(
                    "$JS.API.STREAM.MSG.GET." + stream, request, nats.timing().requestTimeout());
            if (answer == null) {
                throw new IOException("no answer from JetStream");
            }
            var info = new MessageInfo(answer, stream, false);
            if (info.hasError() && info.getApiErrorCode() == NO_SUCH_MESSAGE) {
                return new Entry(new byte[0], 0, 0);
            }
            info.throwOnHasError();
            return new Entry(
                    Objects.requireNonNullElse(info.getData(), new byte[0]),
                    info.getSeq(),
                    Objects.requireNonNull(info.getTime()).toInstant().toEpochMilli());
        });
    }

    /** Returns the new revision, or nothing if the key is no longer at {@code revision}. */
    public OptionalLong replace(String key, long revision, byte[] value) throws IOException {
        return replaceSubject(prefix + key, revision, value);
    }

    private OptionalLong replaceSubject(String subject, long revision, byte[] value) throws IOException {
        var expecting = PublishOptions.builder().expectedLastSubjectSequence(revision);
        return call(connection -> {
            try {
                return OptionalLong.of(publish(connection, subject, value, expecting));
            } catch (JetStreamApiException refused) {
                if (refused.getApiErrorCode() == WRONG_REVISION) {
                    return OptionalLong.empty();
                }
                throw refused;
            }
        });
    }

    /** Returns the new revision. */
    public long put(String key, byte[] value) throws IOException {
        return call(connection -> publish(connection, prefix + key, value, PublishOptions.builder()));
    }

    private long publish(Connection connection, String subject, byte[] value, PublishOptions.Builder options)
            throws IOException, JetStreamApiException {
        return streams(connection)
                .jetStream()
                .publish(subject, value, options.build())
                .getSeqno();
    }

    /** Removes what matches and was written no later than {@code revision}. Revisions rise across all keys. */
    public void removeUpTo(String pattern, long revision) throws IOException {
        // To NATS, a bound of 0 or 1 is no bound.
        if (revision > 0) {
            var older = PurgeOptions.builder().subject(prefix + pattern).sequence(revision + 1);
            call(connection -> streams(connection).purgeStream(stream, older.build()));
        }
    }

    public void remove(String key) throws IOException {
        var all = PurgeOptions.subject(prefix + key);
        call(connection -> streams(connection).purgeStream(stream, all));
    }

    public List<String> keys(String pattern) throws IOException {
        var matching = StreamInfoOptions.filterSubjects(prefix + pattern);
        List<Subject> subjects = call(connection -> streams(connection).getStreamInfo(stream, matching))
                .getStreamState()
                .getSubjects();
        return subjects.stream()
                .map(subject -> subject.getName().substring(prefix.length()))
                .toList();
    }

    /** The size of a value that NATS takes, and can also give back in Base64. */
    public int largestValue() throws IOException {
        return (int) (nats.connection().getMaxPayload() / 2);
    }

    private JetStreamManagement streams(Connection connection) throws IOException {
        return connection.jetStreamManagement(JetStreamOptions.builder()
                .requestTimeout(nats.timing().requestTimeout())
                .build());
    }

    private <T> T call(Call<T> call) throws IOException {
        try {
            return call.on(nats.connection());
        } catch (JetStreamApiException refused) {
            String reason = refused.getErrorDescription();
            throw refused.getApiErrorCode() == NO_LEADER ? new IOException(reason) : new RefusedException(reason);
        } catch (RuntimeException lost) {
            // jnats has several unchecked ways to say that the connection went in mid-call.
            throw new IOException(lost.getMessage(), lost);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", closing);
        }
    }
}
