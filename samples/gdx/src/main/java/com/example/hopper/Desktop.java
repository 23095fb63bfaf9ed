package com.example.hopper;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import java.nio.file.Path;

/** Opens the game in a window. The arrow keys steer. */
public final class Desktop {
    private Desktop() {}

    public static void main(String[] args) {
        var window = new Lwjgl3ApplicationConfiguration();
        window.setWindowedMode(World.WIDTH, World.HEIGHT);
        window.setResizable(false);
        new Lwjgl3Application(new Hopper(Path.of("rules"), System.err::println), window);
    }
}
