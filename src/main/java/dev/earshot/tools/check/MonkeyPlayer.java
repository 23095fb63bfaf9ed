package dev.earshot.tools.check;

import dev.earshot.game.Player;
import dev.earshot.game.spi.ClientSimulator.Client;
import dev.earshot.game.spi.GameFiles;
import dev.earshot.game.spi.ManagedGame;
import dev.earshot.script.spi.ScriptReader;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Plays a game without knowing it: one player holds one key after another and clicks around, and a second player joins
 * and leaves.
 */
public final class MonkeyPlayer {
    private static final List<String> COMMON_KEYS =
            List.of("Space", "Enter", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp");

    private static final int MAX_FRAMES_PER_KEY = 20;

    /** Steps of these sizes spread the clicks evenly over the field. */
    private static final double STEP_X = 0.7548776662;

    private static final double STEP_Y = 0.5698402910;

    private final ManagedGame game;
    private final List<String> keys;

    /** {@code named} are the key codes that the game's scripts mention. */
    public MonkeyPlayer(ManagedGame game, Collection<String> named) {
        this.game = game;
        keys = Stream.concat(COMMON_KEYS.stream(), named.stream()).distinct().toList();
    }

    /** For the game whose scripts are at {@code path}. */
    public static MonkeyPlayer of(ManagedGame game, Path path) {
        try (GameFiles files = GameFiles.at(path)) {
            return new MonkeyPlayer(
                    game, new Sources(files, new ScriptReader(), List.of(files.main())).named(Mentions.Role.KEY));
        }
    }

    /** Runs {@code frames} frames of a game that has started, or until it ends. */
    public void play(long frames) {
        var clients = game.simulateClients();
        long perKey = Math.max(2, Math.min(MAX_FRAMES_PER_KEY, frames / keys.size()));
        Client player = clients.join("Ann");
        Client visitor = null;
        for (long frame = 0; frame < frames && !game.ended(); frame++) {
            if (frame % perKey == 0 || frame % perKey == perKey - 1) {
                sendInput(player, frame / perKey, frame % perKey == 0);
            }
            if (frame == frames / 2) {
                visitor = clients.join("Bob");
            } else if (frame == frames - frames / 4 && visitor != null && visitor.leaveReason() == null) {
                visitor.leave();
            }
            game.step();
        }
    }

    /** Plays as a busy room would, with several players who each keep pressing keys, until that is {@code enough}. */
    public void playInCrowd(long frames, BooleanSupplier enough) {
        var clients = game.simulateClients();
        List<Client> players =
                Stream.of("Ann", "Bob", "Cy", "Di").map(clients::join).toList();
        for (long frame = 0; frame < frames && !game.ended() && !enough.getAsBoolean(); frame++) {
            long turn = frame / players.size();
            sendInput(players.get((int) (frame % players.size())), turn / 2, turn % 2 == 0);
            game.step();
        }
    }

    private void sendInput(Client player, long press, boolean down) {
        if (player.leaveReason() == null) {
            double x = (0.5 + press * STEP_X) % 1 * game.settings().width();
            double y = (0.5 + press * STEP_Y) % 1 * game.settings().height();
            player.send(Player.KEY.name(), new Player.Key(keys.get((int) (press % keys.size())), down));
            player.send(Player.POINTER.name(), new Player.Pointer(x, y, down));
        }
    }
}
