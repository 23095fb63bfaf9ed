package dev.earshot.cli;

import dev.earshot.cli.options.GameOptions;
import dev.earshot.cli.terminal.ExitStatus;
import dev.earshot.cli.terminal.Terminal;
import dev.earshot.common.internal.FileErrors;
import dev.earshot.common.internal.Text;
import dev.earshot.game.spi.Declarations;
import dev.earshot.game.spi.GameFiles;
import dev.earshot.script.spi.TypeFiles;
import dev.earshot.tools.ApiTypes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "types",
        description = "Writes " + TypeFiles.NAME
                + ", with which editors and tsc check a game's signals, components and templates.")
final class TypesCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private final GameOptions options = new GameOptions();

    @Option(
            names = "--api",
            description = "Also write Earshot's own types to types/, in place of those that are there.")
    private boolean api;

    TypesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws ExecutionException, InterruptedException {
        var builder = options.builder(terminal).output(terminal.err()::println);
        options.noteIfBundledByMistake(terminal);
        return GameThread.call(options.limits(), () -> {
            try (var game = builder.buildManaged()) {
                return write(Declarations.ofLoading(game), folderOf(options.path()));
            }
        });
    }

    private static Path folderOf(Path game) {
        try (GameFiles files = GameFiles.at(game)) {
            return files.folder();
        }
    }

    private int write(Declarations declarations, Path folder) {
        try {
            list(new TypeFiles(folder).write(declarations));
        } catch (IOException notWritten) {
            terminal.note(String.valueOf(notWritten.getMessage()));
            return ExitStatus.NOT_RUN;
        }
        try {
            var copies = new ApiTypes(folder);
            if (api) {
                list(copies.write());
            } else if (copies.anyDiffers()) {
                terminal.note("the files in types/ are not those of this Earshot; --api replaces them");
            }
            return terminal.status();
        } catch (IOException e) {
            terminal.note(
                    "cannot use " + Text.quote(folder.resolve("types").toString()) + ": " + FileErrors.reasonOf(e));
            return ExitStatus.NOT_RUN;
        }
    }

    private void list(List<Path> files) {
        files.forEach(file -> terminal.out().println("Wrote " + Text.oneLine(file.toString())));
    }
}
