package dev.earshot.cluster.nats;

import io.nats.client.Connection;
import io.nats.client.MessageHandler;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A connection to each node that {@code --nats} lists, all with the same subscription. Requests go through one of them,
 * and can turn to another without waiting for the first to be closed or for a new one to open. Any thread.
 */
public final class NatsNodes implements AutoCloseable {
    private static final int REPLICAS = 3;
    private static final Duration BETWEEN_PINGS = Duration.ofMillis(500);

    /** Both times count from when the ping was sent. */
    private record Pong(String nodeId, Deadline fresh, Deadline overstay) {}

    private final Timing timing;
    private final List<NatsConnection> nodes = new ArrayList<>();
    private final List<Thread> pingers = new ArrayList<>();
    private final Map<NatsConnection, Pong> pongs = new HashMap<>();
    private NatsConnection current;
    private NatsConnection proven;

    public NatsNodes(
            NatsAccess access, Timing timing, String subject, MessageHandler handler, OperatorLog operatorLog) {
        this.timing = timing;
        for (NatsAccess node : access.nodes()) {
            nodes.add(new NatsConnection(() -> node, timing, "leases", subject, handler, operatorLog));
        }
        if (nodes.size() > 1) {
            nodes.forEach(NatsConnection::expectPings);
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

    /**
     * If there are several nodes, pings them from now on. While most of them answer, {@code mostAnswer} is called again
     * and again, with the end of {@link Timing#OVERSTAY} from the oldest of the pings that make up that majority.
     */
    public synchronized void watch(Consumer<Deadline> mostAnswer) {
        if (nodes.size() > 1) {
            nodes.forEach(node -> pingers.add(DaemonThreads.daemon("pinger", () -> keepPinging(node, mostAnswer))));
            pingers.forEach(Thread::start);
        }
    }

    private void keepPinging(NatsConnection node, Consumer<Deadline> mostAnswer) {
        do {
            Deadline fresh = Deadline.after(timing.requestTimeout());
            Deadline overstay = Deadline.after(Timing.OVERSTAY);
            node.ping().flatMap(id -> note(node, new Pong(id, fresh, overstay))).ifPresent(mostAnswer);
        } while (DaemonThreads.pause(BETWEEN_PINGS));
    }

    private synchronized Optional<Deadline> note(NatsConnection node, Pong pong) {
        pongs.put(node, pong);
        var byId = new HashMap<String, Deadline>(); // two addresses may lead to one node
        pongs.values().forEach(each -> byId.merge(each.nodeId(), each.overstay(), Deadline::orLater));
        return byId.values().stream()
                .sorted((one, other) -> Long.signum(other.nanos() - one.nanos()))
                .skip(nodes.size() / 2)
                .findFirst()
                .filter(overstay -> !overstay.passed());
    }

    public boolean isUp() {
        return current().isUp();
    }

    public Connection connection() throws IOException {
        return current().connection();
    }

    private synchronized NatsConnection current() {
        current = bestFrom(nodes.indexOf(current));
        return current;
    }

    /** After a request has failed: even a node that answers pings may be cut off from the rest. */
    public synchronized void turnToAnother() {
        current = bestFrom(nodes.indexOf(current) + 1);
    }

    public synchronized void noteSuccess() {
        proven = current;
    }

    /** The node through which a write last succeeded, unless it has fallen silent since. */
    public synchronized NatsAccess proven() {
        proven = bestFrom(nodes.indexOf(proven));
        return proven.access();
    }

    /** Going round from {@code index}, the first that answers, or else the first that is connected. */
    private NatsConnection bestFrom(int index) {
        var inTurn = new ArrayList<>(nodes);
        Collections.rotate(inTurn, -index);
        Predicate<NatsConnection> answers = node -> {
            Pong pong = pongs.get(node);
            return pong != null && !pong.fresh().passed();
        };
        List<NatsConnection> up = inTurn.stream().filter(NatsConnection::isUp).toList();
        return up.stream().filter(answers).findFirst().orElse((up.isEmpty() ? inTurn : up).get(0));
    }

    /** How many copies of a new bucket to ask for. */
    int replicas() throws IOException {
        return nodes.size() >= REPLICAS && connection().getServerInfo().getCluster() != null ? REPLICAS : 1;
    }

    @Override
    public void close() {
        synchronized (this) {
            pingers.forEach(Thread::interrupt);
        }
        nodes.forEach(NatsConnection::close);
    }
}
