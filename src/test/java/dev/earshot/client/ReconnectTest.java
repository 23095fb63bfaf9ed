package dev.earshot.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.fixtures.Await;
import dev.earshot.fixtures.Relay;
import dev.earshot.fixtures.RunningServer;
import dev.earshot.message.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;

/** Ann's connection goes through a network that fails. Bob's does not, and he hears what reaches the game. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ReconnectTest {
    private static final Path PARLOUR = Path.of(System.getProperty("earshot.root"), "src/test/resources/games/parlour");

    private static final class Notes implements MirrorListener {
        final List<String> said = new CopyOnWriteArrayList<>();
        final List<String> undelivered = new CopyOnWriteArrayList<>();
        final BlockingQueue<Ending> losses = new LinkedBlockingQueue<>();

        @Override
        public void heard(Object sender, Message signal) {
            if (signal.getString("text").equals("poison")) {
                throw new IllegalStateException("poisoned");
            } else if (!signal.getString("text").equals("joined")) {
                said.add(signal.getString("text"));
            }
        }

        @Override
        public void reconnecting(Ending lost) {
            losses.add(lost);
        }

        @Override
        public void undelivered(Message signal) {
            undelivered.add(signal.name().equals("say") ? signal.getString("text") : signal.name());
        }
    }

    private final RunningServer server = RunningServer.inProcess("serve", PARLOUR);
    private Relay network;
    private Notes anns;
    private Notes bobs;
    private Client.Builder room;
    private Client bob;

    @BeforeEach
    void open(TestInfo test) throws IOException {
        String name = "room " + test.getDisplayName().hashCode();
        network = new Relay(server);
        anns = new Notes();
        bobs = new Notes();
        room = Client.to(network.page(name.replace(" ", "%20"))).name("Ann").listener(anns);
        bob = Client.to(server.page(name)).listener(bobs).join();
    }

    @AfterEach
    void close() throws IOException {
        bob.close();
        network.close();
    }

    @AfterAll
    void stop() {
        server.close();
    }

    @Test
    void everySendArrivesOnceAndInOrderWhereverTheCutsFall() throws Exception {
        var random = new Random(12);
        try (Client ann = room.reconnect(Await.PATIENCE).join()) {
            String seat = ann.token();
            int count = 0;
            for (int cut = 0; cut < 6; cut++) {
                int failAt = count + random.nextInt(20);
                for (int end = count + 20; count < end; count++) {
                    if (count == failAt && cut % 2 == 0) {
                        network.loseInput();
                    } else if (count == failAt) {
                        network.loseOutput();
                    }
                    ann.send("say", "" + count);
                }
                if (cut % 2 == 1) {
                    int sent = count;
                    Await.until("all is taken, though Ann cannot know", () -> bobs.said.size() >= sent);
                }
                network.cut();
                anns.losses.take();
                ann.send("say", "" + count++);
                ann.echo().join();
            }
            bob.echo().join();
            assertThat(bobs.said)
                    .isEqualTo(
                            IntStream.range(0, count).mapToObj(String::valueOf).toList());
            assertThat(anns.undelivered).isEmpty();
            assertThat(ann.token()).isEqualTo(seat);
        }
    }

    @Test
    void aNewSeatGetsWhatHadWaitedButNotWhatMayHaveArrived() throws Exception {
        try (var other = RunningServer.inProcess("serve", PARLOUR);
                Client ann = room.reconnect(Await.PATIENCE).join()) {
            ann.send("say", "taken");
            ann.echo().join();
            network.loseInput();
            ann.send("say", "in doubt");
            var unanswered = ann.echo();
            network.leadTo();
            network.cut();
            anns.losses.take();
            assertThat(unanswered).failsWithin(Await.PATIENCE);
            ann.send("say", "waited");
            network.leadTo(other);
            ann.echo().join();
            assertThat(anns.said).containsExactly("taken", "waited");
            assertThat(anns.undelivered).containsExactly("in doubt");
        }
    }

    @Test
    void aClientThatDoesNotReconnectIsToldWhatWasLost() throws Exception {
        Client ann = room.join();
        network.loseInput();
        ann.send("say", "lost");
        ann.send("key", "Space", true);
        network.cut();
        assertThat(ann.ended().join().mayRejoin()).isTrue();
        assertThat(anns.undelivered).containsExactly("lost");
        assertThat(anns.losses).isEmpty();
    }

    @Test
    void soIsOneWhoseLeavingTheServerNeverSaw() throws Exception {
        Client ann = room.join();
        network.loseInput();
        ann.send("say", "lost");
        synchronized (ann) { // as in a listener, where close() does not wait
            ann.close();
        }
        network.cut();
        ann.ended().join();
        assertThat(anns.undelivered).containsExactly("lost");
    }

    @Test
    void itEndsWhenItIsKickedOrItsListenerThrows() throws Exception {
        Client kicked = room.reconnect(Await.PATIENCE).join();
        kicked.send("do", "kick", 0);
        assertThat(kicked.ended().join().reason()).isEqualTo("as you wish");
        assertThat(anns.undelivered).isEmpty();

        Client poisoned = room.join();
        poisoned.send("say", "poison");
        assertThat(poisoned.ended().join().reason()).contains("poisoned");
        assertThat(anns.losses).isEmpty();
    }

    @Test
    void itEndsWhenItsPatienceDoesOrItIsClosed() throws Exception {
        assertThatThrownBy(() -> room.reconnect(Duration.ZERO)).hasMessageContaining("allowed: more than zero");
        Client hasty = room.reconnect(Duration.ofMillis(400)).join();
        Client patient = room.reconnect(Duration.ofSeconds(Long.MAX_VALUE)).join();
        network.close();
        assertThat(hasty.ended().join().mayRejoin()).isTrue();
        Await.until("both have noticed", () -> anns.losses.size() == 2);
        patient.send("say", "never");
        assertThat(patient.ended()).isNotDone();
        patient.close();
        assertThat(patient.ended().join().mayRejoin()).isFalse();
        assertThat(anns.undelivered).containsExactly("never");
    }
}
