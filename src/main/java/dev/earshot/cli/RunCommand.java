package dev.earshot.cli;

import dev.earshot.Earshot;
import dev.earshot.cli.options.GameOptions;
import dev.earshot.cli.options.InspectOption;
import dev.earshot.cli.options.KeepOption;
import dev.earshot.cli.options.RecordOption;
import dev.earshot.cli.terminal.ExitStatus;
import dev.earshot.cli.terminal.Terminal;
import dev.earshot.game.LoadException;
import dev.earshot.game.spi.ManagedGame;
import dev.earshot.recording.Recordings;
import dev.earshot.recording.format.RecordingException;
import dev.earshot.server.keeping.KeptException;
import dev.earshot.server.keeping.KeptFolder;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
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

    @Mixin
    private final KeepOption keep = new KeepOption(options);

    @Mixin
    private final InspectOption inspect = new InspectOption(options);

    @Mixin
    private final RecordOption recording = new RecordOption(options);

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Option(names = "--frames", paramLabel = "N", description = "Stop after N frames.")
    void setFrames(String text) {
        frames = options.values().wholeNumber("--frames", text, 0, Long.MAX_VALUE);
    }

    @Override
    public Integer call() throws ExecutionException, InterruptedException {
        var builder = options.builder(terminal);
        try (Recordings recordings = recording.forOneGame(terminal);
                KeptFolder folder = keep.open(terminal)) {
            var storage = new RunStorage(folder, builder);
            int status = GameThread.call(options.limits(), () -> run(builder, storage, recordings));
            if (status != ExitStatus.OK) {
                return status;
            }
        } catch (KeptException | RecordingException cannotWrite) {
            terminal.note(String.valueOf(cannotWrite.getMessage()));
            return ExitStatus.NOT_RUN;
        }
        return terminal.status();
    }

    private int run(Earshot.Builder builder, RunStorage storage, @Nullable Recordings recordings) {
        try (var engine = inspect.newEngine(terminal);
                ManagedGame game = builder.engine(engine).buildManaged()) {
            terminal.noteIfInterpreting(engine);
            if (recordings != null) {
                recordings.record(game);
            }
            try {
                play(game, storage);
            } catch (LoadException notLoaded) {
                terminal.reportNotLoaded(notLoaded);
            }
            return game.exitStatus();
        }
    }

    private void play(ManagedGame game, RunStorage storage) {
        try {
            game.start();
            while (game.frame() < frames && !game.ended() && !game.idle()) {
                game.step();
                storage.saveIfDue(game);
            }
            game.announceClosing();
        } finally {
            storage.save(game);
        }
    }
}
