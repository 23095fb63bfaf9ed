package dev.earshot.cluster.nats;

import io.nats.client.Connection;
import io.nats.client.MessageHandler;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A connection to each node that {@code --nats} lists, all with the same subscription. Requests go through one of them,
 * and can turn to another without waiting for the first to time out or for a new one to open. Any thread.
 */
public final class NatsNodes implements AutoCloseable {
    private static final int REPLICAS = 3;

    private final Timing timing;
    private final List<NatsConnection> nodes = new ArrayList<>();
    private NatsConnection current;
    private NatsConnection proven;

    public NatsNodes(
            NatsAccess access, Timing timing, String subject, MessageHandler handler, OperatorLog operatorLog) {
        this.timing = timing;
        for (NatsAccess node : access.nodes()) {
            nodes.add(new NatsConnection(() -> node, timing, "leases", subject, handler, operatorLog));
        }
        Collections.shuffle(nodes);
        current = nodes.get(0);
        proven = current;
    }

    public Timing timing() {
        return timing;
    }

    /** Returns once one node has the subscription. */
    public void open() throws ClusterException, InterruptedException {
        NatsConnection.openAny(nodes);
    }

    public boolean isUp() {
        return current().isUp();
    }

    public Connection connection() throws IOException {
        return current().connection();
    }

    private synchronized NatsConnection current() {
        if (!current.isUp()) {
            current = nodes.stream().filter(NatsConnection::isUp).findFirst().orElse(current);
        }
        return current;
    }

    /** The node through which a write last succeeded, unless it has since been found dead or silent. */
    public synchronized NatsAccess proven() {
        if (!proven.isUp()) {
            proven = current();
        }
        return proven.access();
    }

    public synchronized void noteSuccess() {
        proven = current;
    }

    /**
     * After a request has failed, turns to the next node that answers a ping: even one that answers may be cut off from
     * the rest. Returns whether there are several nodes, and most of them have answered.
     */
    public boolean turnToAnother() {
        if (nodes.size() == 1) {
            return false;
        }
        int after = nodes.indexOf(current()) + 1;
        List<NatsConnection> inTurn = IntStream.range(after, after + nodes.size())
                .mapToObj(i -> nodes.get(i % nodes.size()))
                .toList();
        Duration brief = timing.pingTimeout();
        var pongs = inTurn.stream().map(node -> node.ping(brief)).toList();
        var answering = new ArrayList<NatsConnection>();
        var ids = new HashSet<String>(); // two addresses may lead to one node
        for (int i = 0; i < inTurn.size(); i++) {
            NatsConnection node = inTurn.get(i);
            pongs.get(i).join().ifPresent(id -> {
                answering.add(node);
                ids.add(id);
            });
        }
        turnTo(answering);
        return ids.size() > nodes.size() / 2;
    }

    private synchronized void turnTo(List<NatsConnection> answering) {
        if (!answering.isEmpty()) {
            current = answering.get(0);
            proven = answering.contains(proven) ? proven : current;
        }
    }

    /** How many copies of a new bucket to ask for. */
    int replicas() throws IOException {
        return nodes.size() >= REPLICAS && connection().getServerInfo().getCluster() != null ? REPLICAS : 1;
    }

    @Override
    public void close() {
        nodes.forEach(NatsConnection::close);
    }
}
