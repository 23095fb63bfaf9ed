package dev.earshot.cli;

import dev.earshot.ScriptEngine;
import dev.earshot.cli.options.GameOptions;
import dev.earshot.cli.terminal.ExitStatus;
import dev.earshot.cli.terminal.Terminal;
import dev.earshot.common.internal.Text;
import dev.earshot.tools.GameFolder;
import dev.earshot.tools.check.GameCheck;
import dev.earshot.tools.check.GameCheck.Findings;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description =
                "Reports the faults in a game's scripts and templates, plays it briefly, and warns of signal names"
                        + " that look mistyped.")
final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;
    private long frames = 600;

    @Mixin
    private final GameOptions options = new GameOptions();

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Option(names = "--frames", paramLabel = "N", description = "How many frames to play. Default: 600.")
    void setFrames(String text) {
        frames = options.values().wholeNumber("--frames", text, 0, Long.MAX_VALUE);
    }

    @Override
    public Integer call() throws ExecutionException, InterruptedException {
        var builder = options.builder(terminal);
        options.noteIfBundledByMistake(terminal);
        return GameThread.call(options.limits(), () -> {
            try (ScriptEngine engine = ScriptEngine.forOneRun()) {
                return show(
                        GameCheck.of(new GameFolder(options.path(), options.mods()), builder.engine(engine), frames));
            }
        });
    }

    private int show(Findings found) {
        found.faults().forEach(terminal::report);
        found.warnings().forEach(terminal.err()::println);
        String scope = found.loaded()
                ? "in " + Text.count(found.scripts(), "script") + ", " + Text.count(found.templates(), "template")
                        + " and " + Text.count(found.frames(), "frame") + " of play"
                : "so far; the game does not load, so it was not played";
        terminal.out()
                .println(Text.count(found.faults().size(), "fault") + " and "
                        + Text.count(found.warnings().size(), "warning") + " " + scope);
        return found.loaded() ? terminal.status() : ExitStatus.NOT_RUN;
    }
}
