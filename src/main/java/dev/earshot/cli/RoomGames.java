package dev.earshot.cli;

import dev.earshot.Earshot;
import dev.earshot.ScriptEngine;
import dev.earshot.game.LoadException;
import dev.earshot.game.internal.GameLoop;
import dev.earshot.server.GameFactory;
import dev.earshot.server.Names;
import dev.earshot.server.Room;
import java.security.SecureRandom;
import java.util.concurrent.ExecutionException;

/** Makes each room's game from the command line's options, all on one script engine. */
final class RoomGames implements GameFactory {
    private final GameOptions options;
    private final Terminal terminal;
    private final ScriptEngine engine;
    private final SecureRandom seeds = new SecureRandom();
    private volatile String id = "game";
    private volatile String title = "Earshot";

    RoomGames(GameOptions options, Terminal terminal, ScriptEngine engine) {
        this.options = options;
        this.terminal = terminal;
        this.engine = engine;
    }

    /**
     * Loads the game without starting it, to learn its id and title. Returns whether it loaded, and reports it if not.
     *
     * @throws LoadException if there is no game at all
     */
    boolean tryOut() throws ExecutionException, InterruptedException {
        // Each room will say all this again.
        var trial = (GameLoop) builder()
                .output(line -> {})
                .errorOutput(line -> {})
                .onFailure(failure -> {})
                .traceOnly(signal -> false)
                .build();
        trial.releaseThread();
        return GameThread.call(options.limits(), () -> {
            try (trial) {
                trial.setRoom(Names.DEFAULT_ROOM);
                trial.loadWithoutStarting();
                id = trial.settings().id();
                title = trial.settings().title();
                return true;
            } catch (LoadException notLoaded) {
                terminal.report(String.valueOf(notLoaded.getMessage()));
                return false;
            }
        });
    }

    @Override
    public GameLoop create(Room room, String kept) {
        var game = (GameLoop) builder()
                .seed(options.seed().orElseGet(seeds::nextLong))
                .kept(kept)
                .onFailure(failure -> {
                    terminal.report(Room.label(room.name()) + failure);
                    if (failure.repeats() == 0) {
                        room.problem(failure.toString());
                    }
                })
                .onUnstoppable((failure, status) -> {
                    report(room, failure.toString());
                    room.abandon();
                })
                .build();
        game.setRoom(room.name());
        game.setOutside(room.outside());
        return game;
    }

    private Earshot.Builder builder() {
        return options.builder(terminal).engine(engine);
    }

    @Override
    public void report(Room room, String error) {
        terminal.report(Room.label(room.name()) + error);
        room.problem(error);
    }

    /** What tells this game from others in a cluster. */
    String id() {
        return id;
    }

    @Override
    public String title() {
        return title;
    }
}
