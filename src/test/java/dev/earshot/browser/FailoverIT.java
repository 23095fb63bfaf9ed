package dev.earshot.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.client.Client;
import dev.earshot.client.Ending;
import dev.earshot.client.MirrorListener;
import dev.earshot.fixtures.Await;
import dev.earshot.fixtures.NatsServer;
import dev.earshot.fixtures.Relay;
import dev.earshot.fixtures.RunningServer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A page and a Java client chat on, while their servers and then NATS go away. */
@Tag("browser")
class FailoverIT {
    private static final Path CHAT = Path.of(System.getProperty("earshot.root"), "samples/chat");
    private static final Duration PROMISED = Duration.ofSeconds(15);

    @RegisterExtension
    static final Chromium chromium = new Chromium();

    private final Semaphore bobsLosses = new Semaphore(0);
    private Client bob;
    private Tab ann;

    @Test
    void playersCarryOnAfterAKillAStopAndAnOutage(@TempDir Path folder) throws Exception {
        try (var nats = new NatsServer(folder, "");
                var second = RunningServer.inProcess("serve", CHAT, "--nats", nats.url());
                var first = RunningServer.process("serve", CHAT, "--nats", nats.url());
                var front = new Relay(second)) {
            bob = Client.to(first.page("hall"))
                    .name("Bob")
                    .reconnect(Await.PATIENCE)
                    .listener(counting())
                    .join();
            ann = chromium.open(front.page("hall").toString());
            ann.find("#earshot-name").sendKeys("Ann", Keys.ENTER);
            chat("at the first");
            assertThat(ann.driver().getCurrentUrl())
                    .isEqualTo(first.page("hall").toString());
            awaitStored(nats, "at the first too");

            Instant killed = Instant.now();
            first.kill();
            chatAgain(second, "at the second");
            assertThat(Duration.between(killed, Instant.now())).isLessThan(PROMISED);
            assertThat(ann.text()).contains("Ann at the first", "Bob at the first too");

            // Neither player was told of this one when they joined.
            try (var third = RunningServer.inProcess("serve", CHAT, "--nats", nats.url())) {
                awaitListed(second, third);
                second.stop();
                chatAgain(third, "at the third");
                assertThat(ann.text()).contains("Ann at the first", "Bob at the second too");

                nats.stop();
                ann.untilShown("The connection was lost");
                nats.start();
                chatAgain(third, "after the outage");
                assertThat(ann.text()).contains("Ann at the first", "Bob at the second too");
                bob.close();
            }
        }
    }

    private MirrorListener counting() {
        return new MirrorListener() {
            @Override
            public void reconnecting(Ending lost) {
                bobsLosses.release();
            }
        };
    }

    private void chatAgain(RunningServer server, String line) throws InterruptedException {
        assertThat(bobsLosses.tryAcquire(Await.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .isTrue();
        ann.until("location.href === args[0]", server.page("hall").toString());
        chat(line);
    }

    private void chat(String line) {
        ann.until("earshot.game.me && !document.querySelector('#earshot-notice')");
        ann.find("#text").sendKeys(line, Keys.ENTER);
        ann.untilShown("Ann " + line);
        bob.send("say", line + " too");
        ann.untilShown("Bob " + line + " too");
    }

    private static void awaitStored(NatsServer nats, String line) throws Exception {
        try (var bare = NatsServer.connect(nats.url())) {
            var rooms = bare.keyValue("earshot-rooms");
            Await.until(
                    "it is stored",
                    () -> new String(rooms.get("chat.hall").getValue(), StandardCharsets.UTF_8).contains(line));
        }
    }

    /** A server tells its players within a quarter of a second of what it writes into new pages. */
    private void awaitListed(RunningServer server, RunningServer other) {
        ann.until(
                "(await (await fetch(args[0])).text()).includes(args[1])",
                server.page("hall").toString(),
                other.address().toString());
        long frames = server.status().get("frames").getAsLong();
        server.awaitStatus(status -> status.get("frames").getAsLong() > frames + 20);
    }
}
