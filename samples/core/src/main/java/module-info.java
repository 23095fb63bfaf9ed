module com.example.arena {
    requires earshot.core;

    // Earshot reads and makes the game's records, and calls its annotated methods, by reflection.
    opens com.example.arena;
}
