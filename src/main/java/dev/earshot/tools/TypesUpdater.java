package dev.earshot.tools;

import dev.earshot.game.spi.Declarations;
import dev.earshot.game.spi.LifecycleListener;
import dev.earshot.game.spi.ManagedGame;
import dev.earshot.script.spi.TypeFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps a game's {@link TypeFiles} current while it is edited. A game that has none gets none. Any thread. */
public final class TypesUpdater {
    private final TypeFiles files;
    private final Consumer<String> notes;
    private final AtomicLong gamesSeen = new AtomicLong();
    private long newestWritten;

    public TypesUpdater(Path gameFolder, Consumer<String> notes) {
        files = new TypeFiles(gameFolder);
        this.notes = notes;
    }

    /** Call this before the game loads. Its thread will wait for the disk, so it must not be a room's. */
    public void updateFrom(ManagedGame game) {
        long number = gamesSeen.incrementAndGet();
        game.addListener(new LifecycleListener() {
            @Override
            public void loaded(Supplier<Declarations> declarations) {
                if (files.exist()) {
                    write(number, declarations.get());
                }
            }
        });
    }

    /** A slow load may end after that of a later save. */
    private synchronized void write(long number, Declarations declarations) {
        if (number > newestWritten) {
            newestWritten = number;
            try {
                files.write(declarations);
            } catch (IOException notWritten) {
                notes.accept(String.valueOf(notWritten.getMessage()));
            }
        }
    }
}
