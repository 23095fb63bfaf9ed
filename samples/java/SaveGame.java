import dev.earshot.Earshot;
import dev.earshot.entity.ComponentType;
import dev.earshot.entity.Entity;
import dev.earshot.entity.Saveable;
import dev.earshot.entity.TemplateFile;
import dev.earshot.game.Game;
import dev.earshot.message.Type;
import java.nio.file.Path;
import java.util.List;

/** A host saves its own component, and restores it in another game. Run it from the project's root. */
public final class SaveGame {
    record Load(int coins) {}

    static final class Chest implements Saveable<Load> {
        int coins;

        @Override
        public Class<Load> stateType() {
            return Load.class;
        }

        @Override
        public Load saveState() {
            return new Load(coins);
        }

        @Override
        public void loadState(Load state) {
            coins = state.coins();
        }
    }

    static Game newGame() {
        Game game = Earshot.builder()
                .scripts(Path.of("samples/inheritance"))
                .output(line -> {})
                .build();
        game.start();
        String xml = "<templates><template name='chest'><component type='Chest'/></template></templates>";
        game.entities()
                .library()
                .register(ComponentType.of("Chest", Type.composite().build()));
        game.entities().library().load(List.of(TemplateFile.ofText("chest.xml", xml)));
        game.entities().translators().register("Chest", (entity, params) -> new Chest());
        return game;
    }

    public static void main(String[] args) {
        String saved;
        try (Game game = newGame()) {
            Entity chest = game.entities().spawn("chest");
            chest.get("Chest", Chest.class).coins = 12;
            saved = game.snapshot(List.of(chest));
        }
        try (Game game = newGame()) {
            Entity chest = game.restore(saved).get(0);
            System.out.println(chest.get("Chest", Chest.class).coins); // expect: 12
        }
    }
}
