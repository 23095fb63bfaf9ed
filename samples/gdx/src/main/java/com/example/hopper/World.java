package com.example.hopper;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** The physics. It knows no rule of the game. */
public final class World {
    public static final int WIDTH = 320;
    public static final int HEIGHT = 480;

    public final List<Body> bodies = new ArrayList<>();
    public float gravity;

    /** Moves the bodies, and tells {@code touches} of each one that a falling body overlaps. */
    void step(float dt, BiConsumer<Body, Body> touches) {
        for (Body body : bodies) {
            body.velocity.y -= body.falls ? gravity * dt : 0;
            body.box.x = (body.box.x + body.velocity.x * dt + WIDTH) % WIDTH;
            body.box.y += body.velocity.y * dt;
        }
        List<Body> present = List.copyOf(bodies);
        for (Body body : present) {
            present.stream()
                    .filter(other -> body.falls && !other.falls && body.box.overlaps(other.box))
                    .forEach(other -> touches.accept(body, other));
        }
    }
}
