package dev.earshot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.client.Client;
import dev.earshot.client.Mirror;
import dev.earshot.cluster.NatsServer;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NatsOptionsTest {
    private static final Path LEADERBOARD = Outcome.ROOT.resolve("samples/leaderboard");

    @TempDir
    Path folder;

    /** Each is refused before anything is connected to. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --nats nats://u:s3cr3t@127.0.0.1 --keep kept          | --keep and --nats cannot be used together
            --nats nats://u:s3cr3t@127.0.0.1 --host 0.0.0.0       | needs --public-url
            --nats nats://u:s3cr3t@127.0.0.1 --nats-env missing   | --nats-env "missing" does not exist
            --nats 127.0.0.1 --nats-env NATS_TOKEN=s3cr3t         | the file that --nats-env names does not exist
            --nats 127.0.0.1 --nats-env u:s3cr3t@127.0.0.1        | the file that --nats-env names does not exist
            --nats-env nats.env                                   | --nats-env needs --nats
            --nats http://u:s3cr3t@127.0.0.1                      | allowed: nats://HOST:PORT
            nats://u:s3cr3t@127.0.0.1                             | one argument too many
            --port --nats=nats://u:s3cr3t@127.0.0.1               | --port
            """)
    void aWrongCallIsExplainedWithoutItsCredentials(String options, String fault) {
        Outcome outcome = Outcome.earshot(Stream.concat(Stream.of("serve", LEADERBOARD), Stream.of(options.split(" ")))
                .toArray());
        assertThat(outcome.err()).contains(fault).doesNotContain("s3cr3t");
        assertThat(outcome.status()).isEqualTo(2);
    }

    @Test
    void aUrlInTheGamesPlaceIsRefusedWithoutItsCredentials() {
        Outcome outcome = Outcome.earshot("serve", "--port", 0, "nats://u:s3cr3t@127.0.0.1");
        assertThat(outcome.err()).contains("GAME is \"nats://...@127.0.0.1\"").doesNotContain("s3cr3t");
        assertThat(outcome.status()).isEqualTo(2);
    }

    @Test
    void aNatsThatIsNotThereIsOneLine() throws Exception {
        try (var nats = new NatsServer(folder, "")) {
            nats.stop();
            String url = nats.url().replace("//", "//u:s3cr3t@");
            Outcome outcome = Outcome.earshot("serve", LEADERBOARD, "--port", 0, "--nats", url);
            assertThat(outcome.err().lines())
                    .containsExactly("earshot: cannot connect to NATS at " + nats.url() + ": Connection refused");
            assertThat(outcome.out()).isEmpty();
            assertThat(outcome.status()).isEqualTo(2);
        }
    }

    @Test
    void theLeaderboardIsSharedBetweenServersAlsoWithARoomThatOpensLater() throws Exception {
        try (var nats = new NatsServer(folder, "");
                var a = Served.inProcess("serve", LEADERBOARD, "--nats", nats.url());
                var b = Served.inProcess("serve", LEADERBOARD, "--nats", nats.url());
                var ann = Client.to(a.page("red")).name("Ann").join()) {
            score(ann, 1);
            try (var bob = Client.to(b.page("blue")).name("Bob").join()) {
                b.await("Ann's score", () -> bob.view(NatsOptionsTest::screen).contains("1. Ann (red): 1"));
                score(bob, 2);
                a.await(
                        "Bob's score",
                        () -> ann.view(NatsOptionsTest::screen).contains("1. Bob (blue): 2\n2. Ann (red): 1"));
                a.awaitOutput("red hears: Bob in blue takes the lead");
            }
        }
    }

    private static void score(Client player, int points) {
        for (int i = 0; i < points; i++) {
            player.send("key", "Space", true);
            player.send("key", "Space", false);
        }
        player.echo().join();
    }

    private static String screen(Mirror mirror) {
        return mirror.entities().stream()
                .map(line -> (String) line.get("Label").get("text"))
                .collect(Collectors.joining("\n"));
    }
}
