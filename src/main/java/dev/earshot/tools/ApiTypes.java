package dev.earshot.tools;

import dev.earshot.common.internal.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The copies of Earshot's own {@code .d.ts} files in a game's {@code types/} folder. */
public final class ApiTypes {
    static final List<String> RESOURCES = List.of(
            "/dev/earshot/script/earshot.d.ts",
            "/dev/earshot/script/earshot-test.d.ts",
            "/dev/earshot/server/page/client.d.ts");

    private final Path gameFolder;

    public ApiTypes(Path gameFolder) {
        this.gameFolder = gameFolder;
    }

    /** A copy's name within the game's folder. */
    static String nameOf(String resource) {
        return "types" + resource.substring(resource.lastIndexOf('/'));
    }

    /** Whether a copy is there, and is not what this version of Earshot has. */
    public boolean anyDiffers() throws IOException {
        for (String resource : RESOURCES) {
            Path copy = gameFolder.resolve(nameOf(resource));
            if (Files.isRegularFile(copy)) {
                List<String> lines =
                        TextFiles.decode(Files.readAllBytes(copy)).lines().toList();
                if (!lines.equals(Resources.text(resource).lines().toList())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Replaces those that are there, and returns them all. */
    public List<Path> write() throws IOException {
        var copies = new ArrayList<Path>();
        for (String resource : RESOURCES) {
            Path copy = gameFolder.resolve(nameOf(resource));
            Files.createDirectories(copy.getParent());
            copies.add(Files.writeString(copy, Resources.text(resource)));
        }
        return copies;
    }
}
