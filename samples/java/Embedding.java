// A Java game that keeps its own loop, with its rules in a script. Run it from the project's root.
import dev.earshot.Earshot;
import dev.earshot.bus.Sender;
import dev.earshot.bus.Signal;
import dev.earshot.game.Game;
import java.nio.file.Path;

public class Embedding {
    /** A record's components are a script's arguments: {@code moved(x, y)}. */
    public record Place(int x, int y) {}

    static final Signal<Place> MOVED = Signal.of("moved", Place.class);
    static final Signal<Integer> SCORE_UPDATED = Signal.of("scoreUpdated", Integer.class);

    /** Scripts call this as {@code host.map}. */
    public static class TileMap {
        public boolean hasCoin(int x, int y) {
            return x == y;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Object hud = new Object();
        try (Game game = Earshot.builder()
                .scripts(Path.of("samples/java/coins.js"))
                .expose("map", new TileMap())
                .onFailure(failure -> System.err.println(failure))
                .build()) {
            // The scripts have not run yet, so the HUD misses nothing.
            game.bus().receive(hud, Sender.ANY, SCORE_UPDATED, total -> System.out.println("score " + total));
            game.start(); // expect: score 0

            // Other threads hand their input to the inbox.
            Object player = new Object();
            Thread input = new Thread(() -> {
                for (Place place : new Place[] {new Place(1, 1), new Place(1, 2), new Place(2, 2)}) {
                    if (!game.inbox().offer(player, MOVED, place)) {
                        System.err.println("the game is too far behind to take " + place);
                    }
                }
            });
            input.start();
            input.join();

            while (!game.ended()) {
                game.advance(0.02); // the real time that the host's own frame took
            }
            // expect: score 100
            // expect: score 200
            System.out.println("quit with " + game.quitCode().orElseThrow()); // expect: quit with 0
        }
    }
}
