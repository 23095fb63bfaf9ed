package dev.earshot.cli;

import dev.earshot.game.Game;
import dev.earshot.game.LoadException;
import dev.earshot.script.ScriptRuntime;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        description = "Runs a game with no display, as fast as it can, until it quits or has nothing left to do.")
final class RunCommand implements Callable<Integer> {
    private final Terminal terminal;
    private long frames = Long.MAX_VALUE;

    @Mixin
    private final GameOptions options = new GameOptions();

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Option(names = "--frames", paramLabel = "N", description = "Stop after N frames.")
    void setFrames(String text) {
        frames = options.wholeNumber("--frames", text, 0, Long.MAX_VALUE);
    }

    @Override
    public Integer call() throws ExecutionException, InterruptedException {
        var builder = options.builder(terminal);
        return GameThread.call(options.limits(), () -> {
            try (Game game = builder.build()) {
                ScriptRuntime.whyInterpreted()
                        .ifPresent(why -> terminal.note("scripts are interpreted, which is slower, because " + why));
                game.start();
                while (game.frame() < frames && !game.ended() && !game.idle()) {
                    game.step();
                }
                return game.exitStatus();
            } catch (LoadException notLoaded) {
                terminal.report(String.valueOf(notLoaded.getMessage()));
                return ExitStatus.NOT_RUN;
            }
        });
    }
}
