// A game's ordinary model as a message: a sealed interface, a map, a set, a UUID and a class from another library.
import dev.earshot.message.ChoiceType.Growing;
import dev.earshot.message.MessageType;
import dev.earshot.message.MessageType.SentAs;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

public class Models {
    /** Like libGDX's. */
    static class Vector2 {
        float x;
        float y;

        Vector2(float x, float y) {
            this.x = x;
            this.y = y;
        }
    }

    sealed interface Shape permits Circle, Box {}

    record Circle(float r) implements Shape {}

    record Box(float w, float h) implements Shape {}

    @Growing
    enum Weather {
        RAIN,
        FOG
    }

    record Level(UUID id, List<Shape> walls, Map<String, Integer> loot, Set<Weather> weather) {}

    record Point(float x, float y) {
        Point(Vector2 v) {
            this(v.x, v.y);
        }

        Vector2 toVector() {
            return new Vector2(x, y);
        }
    }

    record Move(@SentAs(Point.class) Vector2 to) {}

    public static void main(String[] args) {
        MessageType<Level> levels = MessageType.of(Level.class);
        var level = new Level(UUID.randomUUID(), List.of(new Circle(2)), Map.of("gold", 30), Set.of(Weather.FOG));
        System.out.println(levels.decode(levels.encode(level)).equals(level)); // expect: true

        MessageType<Move> moves = MessageType.of(Move.class);
        System.out.println(moves.toMessage(new Move(new Vector2(3, 4)))); // expect: Move {to: {x: 3, y: 4}}

        levels.checkReads("""
                {id: uuid, walls: list(union({circle: {r: f32}})), loot: mapOf(string, i32),
                 weather: list(growingOneOf("RAIN"))}""");
    }
}
