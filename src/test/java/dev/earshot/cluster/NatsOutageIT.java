package dev.earshot.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.cluster.nats.Bucket;
import dev.earshot.cluster.nats.Deadline;
import dev.earshot.cluster.nats.Timing;
import dev.earshot.fixtures.Await;
import dev.earshot.fixtures.NatsServer;
import dev.earshot.server.keeping.Cluster.Elsewhere;
import dev.earshot.server.keeping.Cluster.Refused;
import io.nats.client.api.StreamConfiguration;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Two servers with a room each, while NATS fails. {@link ClusterProcessIT} has its plain restart. Each case has
 * a NATS of its own and mostly waits for leases to expire, so they run side by side.
 */
@Tag("no-scripts")
@Execution(ExecutionMode.CONCURRENT)
class NatsOutageIT {
    /** A request that a restart swallows has to run out too, so that it is made again. */
    private static final Timing RUNNING_OUT =
            new Timing(Timing.PROMISED.leaseDuration(), Node.PATIENT.maxSignalAge(), Timing.PROMISED.requestTimeout());

    private NatsServer nats;
    private Node a;
    private Node b;
    private Node.Room here;
    private Node.Room there;

    @BeforeEach
    void startNats(@TempDir Path folder) throws Exception {
        nats = new NatsServer(folder, "");
    }

    private void openRooms(Timing timing) throws Exception {
        a = new Node(nats.url(), timing, "game", "a");
        b = new Node(nats.url(), timing, "game", "b");
        here = a.open("here");
        there = b.open("there");
    }

    @AfterEach
    void stop() {
        if (nats != null) {
            nats.close();
        }
        Stream.of(a, b).filter(Objects::nonNull).forEach(Node::close);
    }

    @Test
    void whenTheStoreIsLostRunningRoomsKeepTheirOwnerAndKept() throws Exception {
        openRooms(RUNNING_OUT);
        here.lease().keep("{\"score\":1}");
        nats.stop();
        nats.loseStore();
        nats.start();
        assertThat(b.claim("here")).isEqualTo(new Elsewhere("http://a/r/here"));

        var fresh = b.open("fresh"); // waits until any lease from before the loss has run out
        assertThat(here.lease().held()).isTrue();
        assertThat(there.lease().held()).isTrue();
        here.say("healed");
        Await.until("it has arrived", () -> fresh.heard().contains("here: healed"));
        here.close();
        assertThat(b.open("here").lease().kept()).isEqualTo("{\"score\":1}");
        assertThat(a.log).anyMatch(line -> line.contains("NATS has lost its store"));
    }

    /** This gives the stream another creation time. */
    @Test
    void anEditBetweenTwoRestartsIsNoLossOfTheStore() throws Exception {
        openRooms(new Timing(
                Node.PATIENT.leaseDuration(), Node.PATIENT.maxSignalAge(), Timing.PROMISED.requestTimeout()));
        restartUntilRenewed();
        try (var bare = NatsServer.connect(nats.url())) {
            var streams = bare.jetStreamManagement();
            var before = streams.getStreamInfo("KV_" + Bucket.ROOMS).getConfiguration();
            streams.updateStream(
                    StreamConfiguration.builder(before).description("edited").build());
        }
        restartUntilRenewed();
        assertThat(a.log).noneMatch(line -> line.contains("lost its store"));
    }

    /** NATS stays away for a renewal, since only one that fails makes a server look at the store. */
    private void restartUntilRenewed() throws Exception {
        nats.stop();
        Await.until("a renewal has failed", Deadline.after(Timing.RENEWAL.multipliedBy(2))::passed);
        nats.start();
        a.hasSpace = !a.hasSpace;
        String advert = "\"http://a/\",\"rooms\":2,\"players\":5,\"hasSpace\":" + a.hasSpace;
        Await.until("a has renewed", () -> b.status().toString().contains(advert));
    }

    @Test
    void whatSatInAFrozenNatsIsNotDeliveredLate() throws Exception {
        openRooms(new Timing(
                Node.PATIENT.leaseDuration(), Timing.PROMISED.maxSignalAge(), Node.PATIENT.requestTimeout()));
        Freezer.freeze(nats.pid());
        here.say("stale");
        Deadline stale = Deadline.after(Timing.PROMISED.maxSignalAge().plusMillis(500));
        Await.until("it is stale", stale::passed);
        Freezer.thaw(nats.pid());
        Await.until("it is counted", () -> b.count("stale") + a.count("unsent") == 1);
        assertThat(there.heard()).isEmpty();

        here.say("fresh");
        Await.until("it has arrived", () -> !there.heard().isEmpty());
        assertThat(there.heard()).containsExactly("here: fresh");
    }

    @Test
    void roomsStopWhenNatsStaysAwayAndOpenAgainWhenItIsBack() throws Exception {
        openRooms(RUNNING_OUT);
        var near = a.open("near");
        here.lease().keep("{\"score\":1}");
        here.close();
        here = a.open("here");
        Deadline promised = Deadline.after(
                Timing.PROMISED.leaseDuration().minus(Timing.RENEWAL).minus(Duration.ofSeconds(2)));
        nats.stop();
        Await.until("the loss is noticed", () -> a.log.stream().anyMatch(line -> line.contains("for signals")));
        here.say("local");
        here.lease().keep("{\"score\":2}");
        assertThat(near.heard()).containsExactly("here: local");

        Await.until("the room stops", () -> !here.lease().held());
        assertThat(promised.passed()).isTrue();
        here.say("too late");
        here.close();
        assertThat(a.count("unsent")).isEqualTo(2);
        assertThat(near.heard()).hasSize(1);
        assertThat(a.claim("here"))
                .isInstanceOfSatisfying(
                        Refused.class, it -> assertThat(it.temporary()).isTrue());
        assertThat(a.cluster.isReady()).isFalse();
        assertThat(a.log).anyMatch(line -> line.contains("room \"here\" may be lost"));

        nats.start();
        Await.until("b is connected", b::isConnected);
        assertThat(b.open("here").lease().kept()).isEqualTo("{\"score\":1}");
        assertThat(near.lease().held()).isFalse();
        assertThat(there.heard()).isEmpty();
        assertThat(b.log).noneMatch(line -> line.contains("lost its store"));
    }
}
