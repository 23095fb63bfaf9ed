package com.example.hopper;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;

/** A box in the world. Java moves and draws it; what it means is up to the rules. */
public final class Body {
    public final String kind;
    public final Rectangle box;
    public final Vector2 velocity = new Vector2();
    public final Color color = new Color(Color.WHITE);

    /** Whether gravity pulls it, and so whether it lands on other bodies. */
    public boolean falls;

    public Body(String kind, float x, float y, float width, float height) {
        this.kind = kind;
        box = new Rectangle(x, y, width, height);
    }
}
