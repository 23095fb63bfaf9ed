import dev.earshot.Earshot;
import dev.earshot.entity.Entity;
import dev.earshot.game.Game;
import dev.earshot.game.ScriptObject;
import java.nio.file.Path;

/** A host with a renderer of its own reads what scripts spawned. Run it from the project's root. */
public final class DrawEntities {
    record Position(double x, double y, double angle) {}

    record Look(String shape, String color, double size, boolean visible) {}

    public static void main(String[] args) {
        var builder = Earshot.builder().scripts(Path.of("samples/inheritance")).output(line -> {});
        try (Game game = builder.build()) {
            game.step();
            for (Entity entity : game.entities().with("Look")) {
                Look look = entity.get("Look", ScriptObject.class).as(Look.class);
                Position at = entity.get("Position", ScriptObject.class).as(Position.class);
                System.out.println(look.color() + " " + look.shape() + " at " + at.x() + ", " + at.y());
            }
            // expect: red triangle at 0.0, 0.0
            // expect: gold triangle at 400.0, 0.0
        }
    }
}
