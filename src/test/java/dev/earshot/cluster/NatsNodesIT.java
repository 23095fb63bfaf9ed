package dev.earshot.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.cluster.nats.Bucket;
import dev.earshot.cluster.nats.Deadline;
import dev.earshot.cluster.nats.Timing;
import dev.earshot.fixtures.Await;
import dev.earshot.fixtures.NatsServer;
import dev.earshot.server.keeping.Cluster.Elsewhere;
import io.nats.client.JetStreamApiException;
import io.nats.client.KeyValueOptions;
import io.nats.client.api.ClusterInfo;
import io.nats.client.api.KeyValueConfiguration;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Servers with a room each, on three NATS nodes of which some freeze. The cases mostly wait, so they run side by side.
 * {@code -Dearshot.members=N} sets how many servers there are.
 */
@Tag("no-scripts")
@Execution(ExecutionMode.CONCURRENT)
class NatsNodesIT {
    private static final int MEMBERS = Integer.getInteger("earshot.members", 6);
    private static final Timing TIMING = Timing.PROMISED;

    private final List<NatsServer> nodes = new ArrayList<>();
    private final List<Node> members = new ArrayList<>();
    private final List<Node.Room> rooms = new ArrayList<>();

    @BeforeEach
    void startNats(@TempDir Path folder) throws Exception {
        List<String> routes = List.of(freeAddress(), freeAddress(), freeAddress());
        String all = routes.stream().map(route -> "\"nats://" + route + "\"").collect(Collectors.joining(", "));
        for (String route : routes) {
            String config = "server_name: n%d\ncluster { name: test, listen: \"%s\", routes: [%s] }";
            nodes.add(new NatsServer(folder, config.formatted(nodes.size(), route, all)));
        }
        try (var bare = NatsServer.connect(nodes.get(0).url())) {
            // Only once every node has reported to a leader can a bucket have three replicas.
            var trial = KeyValueConfiguration.builder("trial").replicas(3).build();
            var hasty = KeyValueOptions.builder()
                    .jsRequestTimeout(Duration.ofSeconds(1))
                    .build();
            Await.until("the nodes have met", () -> {
                try {
                    return bare.keyValueManagement(hasty).create(trial) != null;
                } catch (IOException | JetStreamApiException notYet) {
                    return false;
                }
            });
        }
    }

    private static String freeAddress() throws IOException {
        try (var socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return "127.0.0.1:" + socket.getLocalPort();
        }
    }

    @AfterEach
    void stop() {
        nodes.forEach(NatsServer::close);
        members.forEach(Node::close);
    }

    @Test
    void aFrozenFollowerCostsNoRoomButTwoFrozenNodesStopThemAll() throws Exception {
        openRooms();
        List<NatsServer> leaders = List.of(leaderOf(Bucket.SERVERS), leaderOf(Bucket.ROOMS));
        Freezer.freeze(nodes.stream()
                .filter(node -> !leaders.contains(node))
                .findFirst()
                .orElseThrow()
                .pid());
        outlastTheLeases();
        assertAllGoOn();

        Deadline overstayed = Deadline.after(Timing.ELECTION);
        Freezer.freeze(leaders.get(0).pid());
        Await.until("all have stopped", () -> lost() == MEMBERS);
        assertThat(overstayed.passed()).isFalse();
    }

    @Test
    void anElectionCostsNoRoom() throws Exception {
        openRooms();
        assertThat(clusterOf(Bucket.SERVERS).getReplicas()).hasSize(2);
        assertThat(clusterOf(Bucket.ROOMS).getReplicas()).hasSize(2);
        Freezer.freeze(leaderOf(Bucket.SERVERS).pid());
        outlastTheLeases();
        assertAllGoOn();
    }

    /** A bucket with one replica has no leader for just as long as its node is frozen. */
    @Test
    void aWaitForALeaderThatOutlastsTheLeasesCostsNoRoom() throws Exception {
        try (var bare = NatsServer.connect(nodes.get(0).url())) {
            var once = KeyValueConfiguration.builder(Bucket.SERVERS).ttl(TIMING.expiry());
            bare.keyValueManagement().create(once.build());
        }
        openRooms();
        long leader = leaderOf(Bucket.SERVERS).pid();
        Freezer.freeze(leader);
        outlastTheLeases();
        var rival = members.get(0).cluster.claim("room1", true, (from, signal, args) -> true);
        Freezer.thaw(leader);
        assertThat(rival).succeedsWithin(Await.PATIENCE).isEqualTo(new Elsewhere("http://m1/r/room1"));
        assertAllGoOn();
    }

    private void openRooms() throws Exception {
        String url = nodes.stream().map(NatsServer::url).collect(Collectors.joining(","));
        for (int i = 0; i < MEMBERS; i++) {
            members.add(new Node(url, TIMING, "game", "m" + i));
            rooms.add(members.get(i).open("room" + i));
        }
    }

    private void outlastTheLeases() throws Exception {
        rooms.forEach(room -> room.lease().keep("{\"during\":\"the freeze\"}"));
        Await.until(
                "NATS would have dropped them", Deadline.after(TIMING.expiry().plus(Duration.ofSeconds(1)))::passed);
    }

    private void assertAllGoOn() throws Exception {
        Await.until("all have leases in NATS", () -> lost() > 0 || serversListed() == MEMBERS);
        assertThat(lost()).as("rooms lost").isZero();
        Node.Room first = rooms.get(0);
        Await.until("all hear the first", () -> {
            first.say("still here");
            return rooms.stream().skip(1).noneMatch(room -> room.heard().isEmpty());
        });
        first.close();
        rooms.set(0, members.get(1).open("room0"));
        assertThat(rooms.get(0).lease().kept()).contains("the freeze");
        assertThat(lost()).as("rooms lost").isZero();
        assertThat(members).allSatisfy(member -> assertThat(member.log).noneMatch(line -> line.contains("its store")));
    }

    private int serversListed() throws Exception {
        var count = members.get(0).status().get("servers");
        return count == null ? 0 : count.getAsInt();
    }

    private long lost() {
        return rooms.stream().filter(room -> !room.lease().held()).count();
    }

    private NatsServer leaderOf(String bucket) throws Exception {
        return nodes.get(Integer.parseInt(clusterOf(bucket).getLeader().substring(1)));
    }

    private ClusterInfo clusterOf(String bucket) throws Exception {
        try (var bare = NatsServer.connect(nodes.get(0).url())) {
            return bare.jetStreamManagement().getStreamInfo("KV_" + bucket).getClusterInfo();
        }
    }
}
