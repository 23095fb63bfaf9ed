// A host records a game with its own input, and replays it. Run it from the project's root.
import dev.earshot.Earshot;
import dev.earshot.bus.Sender;
import dev.earshot.game.Game;
import dev.earshot.game.Player;
import dev.earshot.game.ReplayResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class RecordAndReplay {
    static void subscribe(Game game) {
        game.bus()
                .receive(game, Sender.ANY, Game.PLAYER_JOINED, player -> System.out.println(player.name() + " joins"));
    }

    public static void main(String[] args) throws IOException {
        Path file = Files.createTempFile("bug", ".rec");
        var builder = Earshot.builder().scripts(Path.of("samples/java/jumps.js"));
        try (Game game = builder.record(file).build()) {
            subscribe(game);
            Player ann = game.addPlayer("Ann");
            game.step(); // expect: Ann joins
            game.bus().multicast(ann, Player.KEY, new Player.Key("Space", true)); // expect: Ann jumps
            game.step();
        }

        ReplayResult result = builder.replay(file, RecordAndReplay::subscribe); // expect: Ann joins
        // expect: Ann jumps
        System.out.println(result); // expect: the replay is the same as the recording, up to its last frame, 2
        Files.delete(file);
    }
}
