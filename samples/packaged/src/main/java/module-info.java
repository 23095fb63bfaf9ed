// Open, since Earshot reads the game's scripts, and reaches its exposed classes by reflection.
open module com.example.game {
    requires earshot.engine;
}
