package com.example.game;

import dev.earshot.Earshot;
import dev.earshot.game.Game;

/** Runs the scripts in its own jar, however that is packaged. */
public final class Main {
    private Main() {}

    public static final class Hero {
        public String name = "sir robin";
    }

    public static void main(String[] args) {
        var hero = new Hero();
        try (Game game = Earshot.builder()
                .scriptsOnClassPath("rules")
                .exposeClass(Hero.class)
                .expose("hero", hero)
                .build()) {
            game.start();
        }
        System.out.println(hero.name + (Earshot.compilesScripts() ? ", compiled" : ", interpreted"));
    }
}
