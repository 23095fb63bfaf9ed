package dev.earshot.bench.entity;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import dev.earshot.bus.Bus;
import dev.earshot.entity.ComponentType;
import dev.earshot.entity.Entities;
import dev.earshot.entity.TemplateFile;
import dev.earshot.entity.TemplateLibrary;
import dev.earshot.entity.Translators;
import dev.earshot.entity.Updatable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * One frame of 10,000 entities that each have a position and a motion. Ashley has a system for each kind of motion,
 * with component mappers, as its manual advises. With three kinds, Earshot's walk meets them in turn.
 */
@State(Scope.Thread)
public class JavaUpdate {
    private static final int ENTITIES = 10_000;
    private static final float DT = 0.5f;

    static final class Position implements Component {
        double x;
        double y;
    }

    /** To Earshot it is a component that updates; to Ashley, data for a system. */
    abstract static class Motion implements Component, Updatable {
        final Position position;
        double vx = 2;
        double vy = 4;

        Motion(Position position) {
            this.position = position;
        }
    }

    static final class Fly extends Motion {
        Fly(Position position) {
            super(position);
        }

        @Override
        public void update(double dt) {
            move(position, this, dt);
        }
    }

    static final class Swim extends Motion {
        Swim(Position position) {
            super(position);
        }

        @Override
        public void update(double dt) {
            move(position, this, dt);
        }
    }

    static final class Walk extends Motion {
        Walk(Position position) {
            super(position);
        }

        @Override
        public void update(double dt) {
            move(position, this, dt);
        }
    }

    @Param("false")
    public boolean ashley;

    /** 1 to 3. */
    @Param("1")
    public int kinds;

    private final List<Position> positions = new ArrayList<>();
    private Runnable frame;
    private long frames;

    @Setup
    public void spawn() {
        frame = ashley ? inAshley() : inEarshot();
        // In a game that has run for a while, objects lie where a collection put them.
        System.gc();
    }

    @Benchmark
    public void update() {
        frame.run();
        frames++;
    }

    @TearDown
    public void check() {
        if (positions.size() != ENTITIES || positions.stream().anyMatch(at -> at.x != frames || at.y != 2 * frames)) {
            throw new IllegalStateException("not every entity moved in every frame");
        }
    }

    private static void move(Position position, Motion motion, double dt) {
        position.x += motion.vx * dt;
        position.y += motion.vy * dt;
    }

    private Position newPosition() {
        var position = new Position();
        positions.add(position);
        return position;
    }

    private Motion newMotion(Position position) {
        return switch (positions.size() % kinds) {
            case 0 -> new Fly(position);
            case 1 -> new Swim(position);
            default -> new Walk(position);
        };
    }

    /** Has the template "mover". */
    static Entities movers(Supplier<Position> newPosition, Function<Position, Motion> newMotion) {
        TemplateLibrary library =
                TemplateLibrary.create().register(ComponentType.of("Position")).register(ComponentType.of("Motion"));
        library.load(List.of(TemplateFile.ofText("mover.xml", """
                <templates>
                  <template name="mover"><component type="Position"/><component type="Motion"/></template>
                </templates>""")));
        var translators = new Translators()
                .register("Position", (entity, params) -> newPosition.get())
                .register(
                        "Motion",
                        (entity, params) ->
                                newMotion.apply(Objects.requireNonNull(entity.get("Position", Position.class))));
        return Entities.create(Bus.create(), library, translators);
    }

    private Runnable inEarshot() {
        Entities entities = movers(this::newPosition, this::newMotion);
        for (int i = 0; i < ENTITIES; i++) {
            entities.spawn("mover");
        }
        return () -> entities.update(DT);
    }

    private Runnable inAshley() {
        var engine = new Engine();
        // An engine takes one system of each class.
        List.of(new Mover(Fly.class) {}, new Mover(Swim.class) {}, new Mover(Walk.class) {})
                .subList(0, kinds)
                .forEach(engine::addSystem);
        for (int i = 0; i < ENTITIES; i++) {
            Position position = newPosition();
            engine.addEntity(new Entity().add(position).add(newMotion(position)));
        }
        return () -> engine.update(DT);
    }

    private abstract static class Mover extends IteratingSystem {
        private final ComponentMapper<Position> positionOf = ComponentMapper.getFor(Position.class);
        private final ComponentMapper<? extends Motion> motionOf;

        @SuppressWarnings("unchecked") // Family.all takes generic varargs
        Mover(Class<? extends Motion> kind) {
            super(Family.all(Position.class, kind).get());
            motionOf = ComponentMapper.getFor(kind);
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            move(positionOf.get(entity), motionOf.get(entity), dt);
        }
    }
}
