package dev.earshot.bench.message;

import static java.util.stream.Collectors.toCollection;

import dev.earshot.message.Range;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The messages that are measured, each with no widths declared and with ranges, and values for them. */
public final class Samples {
    /** Values of each message, taken in turn, so that no contender gains from one fixed size. A power of two. */
    static final int COUNT = 16;

    private static final List<String> GAMES =
            List.of("Starfall", "Capture the Flag", "Friday Night Arena", "Last Ship Flying");
    private static final List<String> WORLDS = List.of("Orion Nebula", "Europa", "Asteroid Belt", "Rings of Saturn");
    private static final List<String> ITEMS = List.of("ore", "arrow", "potion", "silver_key");

    public record ServerInfo(int playerCount, int maxPlayerCount, String gameName, String worldName) {}

    public record ClientOrientation(float azimuth, float altitude) {}

    public record Entity(int id, float x, float y, float angle, int health) {}

    public record State(int frame, List<Entity> entities) {}

    public record RangedServerInfo(
            @Range(min = 0, max = 64) int playerCount,
            @Range(min = 0, max = 64) int maxPlayerCount,
            String gameName,
            String worldName) {}

    public record RangedOrientation(
            @Range(min = 0, max = 360, step = 0.01) float azimuth,
            @Range(min = -90, max = 90, step = 0.01) float altitude) {}

    public record RangedEntity(
            @Range(min = 0, max = 4095) int id,
            @Range(min = 0, max = 2000, step = 0.01) float x,
            @Range(min = 0, max = 2000, step = 0.01) float y,
            @Range(min = 0, max = 360, step = 0.01) float angle,
            @Range(min = 0, max = 100) int health) {}

    public record RangedState(int frame, List<RangedEntity> entities) {}

    public sealed interface Shape permits Circle, Box, Label {}

    public record Circle(float radius) implements Shape {}

    public record Box(int width, int height) implements Shape {}

    public record Label(String text) implements Shape {}

    public record Scene(List<Shape> shapes) {}

    public record Inventory(Map<String, Integer> counts) {}

    public enum Kind {
        SERVER_INFO("info", "ServerInfo", ServerInfo.class, RangedServerInfo.class),
        ORIENTATION("orientation", "ClientOrientation", ClientOrientation.class, RangedOrientation.class),
        STATE("state", "100 entities", State.class, RangedState.class),
        UNION("union", "20 shapes of 3 kinds", Scene.class, Scene.class),
        MAP("map", "A map of 20 names to counts", Inventory.class, Inventory.class);

        /** Those that have a twin with ranges, hand-written code and a script. */
        static final List<Kind> RECORDS = List.of(SERVER_INFO, ORIENTATION, STATE);

        final String shortName;
        final String label;
        final Class<?> plain;
        final Class<?> ranged;

        Kind(String shortName, String label, Class<?> plain, Class<?> ranged) {
            this.shortName = shortName;
            this.label = label;
            this.plain = plain;
            this.ranged = ranged;
        }
    }

    private Samples() {}

    /** Each fits the ranges exactly, so that every contender must give back what it was given. */
    static List<Object> values(Kind kind) {
        var random = new Random(1);
        return IntStream.range(0, COUNT).mapToObj(i -> value(kind, i, random)).toList();
    }

    private static Object value(Kind kind, int index, Random random) {
        return switch (kind) {
            case SERVER_INFO -> new ServerInfo(1 + random.nextInt(32), 32, GAMES.get(index % 4), WORLDS.get(index / 4));
            case ORIENTATION -> new ClientOrientation(hundredths(random, 0, 360), hundredths(random, -90, 90));
            case STATE -> {
                var entities = new ArrayList<Entity>();
                for (int id = 1; entities.size() < 100; id += 1 + random.nextInt(8)) {
                    float x = hundredths(random, 0, 2000);
                    float y = hundredths(random, 0, 2000);
                    entities.add(new Entity(id, x, y, hundredths(random, 0, 360), 1 + random.nextInt(100)));
                }
                yield new State(1000 + index, entities);
            }
            case UNION ->
                new Scene(Stream.generate(() -> shape(random)).limit(20).collect(toCollection(ArrayList::new)));
            case MAP -> {
                var counts = new LinkedHashMap<String, Integer>();
                while (counts.size() < 20) {
                    counts.put(ITEMS.get(random.nextInt(ITEMS.size())) + random.nextInt(20), 1 + random.nextInt(200));
                }
                yield new Inventory(counts);
            }
        };
    }

    private static Shape shape(Random random) {
        return switch (random.nextInt(3)) {
            case 0 -> new Circle(hundredths(random, 0, 100));
            case 1 -> new Box(1 + random.nextInt(200), 1 + random.nextInt(200));
            default -> new Label(WORLDS.get(random.nextInt(WORLDS.size())));
        };
    }

    private static float hundredths(Random random, int min, int max) {
        return (float) (random.nextInt(100 * min, 100 * max) / 100.0);
    }
}
