// A host seats a player, feeds it input and saves what the game keeps, with no socket. Run it from the project's root.
import dev.earshot.Earshot;
import dev.earshot.bus.Signal;
import dev.earshot.game.Game;
import dev.earshot.game.Player;
import java.nio.file.Path;

public class LocalPlayers {
    public static void main(String[] args) {
        var builder = Earshot.builder().scripts(Path.of("samples/java/jumps.js"));
        try (Game game = builder.kept("{\"jumps\":41}").build()) {
            game.start();
            Player ann = game.addPlayer("Ann");
            ann.receive(Signal.of("cheered", String.class), words -> System.out.println(words));
            game.inbox().offer(ann, Player.KEY, new Player.Key("Space", true));
            game.step(); // expect: Ann jumps
            // expect: Well done!
            System.out.println(game.kept()); // expect: {"jumps":42}
        }
    }
}
