package dev.earshot.script.spi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.earshot.common.internal.DurableFiles;
import dev.earshot.common.internal.FileErrors;
import dev.earshot.common.internal.Text;
import dev.earshot.common.internal.TextFiles;
import dev.earshot.game.spi.Declarations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The files that tell TypeScript what a game declares. Client code has one of its own, because the scripts' file imports
 * the classes of components, which would bring the server's scripts into the check of the client's.
 */
public final class TypeFiles {
    public static final String NAME = "earshot-game.d.ts";

    private final Path forScripts;
    private final Path forClients;

    public TypeFiles(Path gameFolder) {
        forScripts = gameFolder.resolve(NAME);
        forClients = gameFolder.resolve("client").resolve(NAME);
    }

    /** Whether the game's folder has the file, and Earshot wrote it. */
    public boolean exist() {
        try {
            return isOurs(forScripts);
        } catch (IOException unreadable) {
            return false;
        }
    }

    /**
     * Brings the files up to date, and returns them. One that is up to date is not touched.
     *
     * @throws IOException with a message for the author. If a file that Earshot did not write is in the way, nothing has
     *     changed.
     */
    public List<Path> write(Declarations game) throws IOException {
        return write(game, Map.of());
    }

    /** Also writes {@code more}, the texts of further files in the game's folder by their names. */
    public List<Path> write(Declarations game, Map<String, String> more) throws IOException {
        var types = new GameTypes(game);
        Map<Path, String> texts = new LinkedHashMap<>();
        texts.put(forScripts, types.forScripts());
        if (Files.isDirectory(forClients.resolveSibling("."))) {
            texts.put(forClients, types.forClients());
        }
        more.forEach((name, text) -> texts.put(
                forScripts.resolveSibling(name),
                GameTypes.MARK + ", for a Java host. Changes to this file are lost.\n\n" + text));
        Path current = forScripts;
        try {
            for (Path file : texts.keySet()) {
                current = file;
                if (Files.exists(file, NOFOLLOW_LINKS) && !isOurs(file)) {
                    throw new IOException("Earshot did not write the one that is there; rename or delete it");
                }
            }
            for (Map.Entry<Path, String> text : texts.entrySet()) {
                current = text.getKey();
                replaceIfOther(current, text.getValue());
            }
        } catch (IOException e) {
            throw new IOException("cannot write " + Text.quote(current.toString()) + ": " + FileErrors.reasonOf(e), e);
        }
        return List.copyOf(texts.keySet());
    }

    private static boolean isOurs(Path file) throws IOException {
        return Files.isRegularFile(file, NOFOLLOW_LINKS) && read(file).startsWith(GameTypes.MARK);
    }

    private static void replaceIfOther(Path file, String text) throws IOException {
        if (!Files.exists(file) || !read(file).equals(text)) {
            DurableFiles.replace(file, file.resolveSibling("." + NAME + ".tmp"), text.getBytes(UTF_8));
        }
    }

    private static String read(Path file) throws IOException {
        return TextFiles.decode(Files.readAllBytes(file)).replace("\r\n", "\n");
    }
}
