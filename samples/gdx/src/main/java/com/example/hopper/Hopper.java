package com.example.hopper;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.earshot.Earshot;
import dev.earshot.bus.Failure;
import dev.earshot.bus.Receives;
import dev.earshot.bus.Sender;
import dev.earshot.bus.Signal;
import dev.earshot.game.Game;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Hop from ledge to ledge and gather coins. Java has the physics and the drawing, and scripts have the rules. */
public class Hopper extends ApplicationAdapter {
    /** Sent by a falling body, with the one that it overlaps. */
    static final Signal<Body> TOUCHED = Signal.of("touched", Body.class);

    /** -1, 0 or 1, in each frame. */
    static final Signal<Integer> STEERED = Signal.of("steered", int.class);

    private static final float LONGEST_STEP = 0.1f;

    final World world = new World();
    int score;
    Game game;

    private final Path rules;
    private final Consumer<Failure> onFailure;
    private ShapeRenderer shapes;

    Hopper(Path rules, Consumer<Failure> onFailure) {
        this.rules = rules;
        this.onFailure = onFailure;
    }

    @Override
    public void create() {
        game = Earshot.builder()
                .scripts(rules)
                .exposeClass(World.class, Vector2.class, Rectangle.class, Color.class)
                .exposeConstructors(Body.class)
                .expose("world", world)
                .reloadOnSave()
                .onFailure(onFailure)
                .build();
        game.bus().receiveAll(this, Sender.ANY);
        game.start();
        shapes = Gdx.gl == null ? null : new ShapeRenderer(); // the headless back end has no OpenGL
    }

    @Receives
    void update(double dt) {
        int right = Gdx.input.isKeyPressed(Input.Keys.RIGHT) ? 1 : 0;
        int left = Gdx.input.isKeyPressed(Input.Keys.LEFT) ? 1 : 0;
        game.bus().multicast(this, STEERED, right - left);
        world.step((float) dt, (body, other) -> game.bus().multicast(body, TOUCHED, other));
    }

    @Receives
    void scored(int total) {
        score = total;
        Gdx.graphics.setTitle("Hopper: " + total);
    }

    @Override
    public void render() {
        game.advance(Math.min(Gdx.graphics.getDeltaTime(), LONGEST_STEP));
        if (shapes != null) {
            ScreenUtils.clear(Color.NAVY);
            shapes.begin(ShapeRenderer.ShapeType.Filled);
            for (Body body : world.bodies) {
                shapes.setColor(body.color);
                shapes.rect(body.box.x, body.box.y, body.box.width, body.box.height);
            }
            shapes.end();
        }
    }

    @Override
    public void dispose() {
        game.close();
        if (shapes != null) {
            shapes.dispose();
        }
    }
}
