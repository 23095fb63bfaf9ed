package dev.earshot.tools;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.earshot.script.spi.TypeFiles;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The game that {@code earshot new} makes. Its files are copied as they are: it takes its title from its folder. */
public final class StarterGame {
    private static final String TEMPLATES = "templates/things.xml";
    private static final List<String> JAVASCRIPT =
            List.of("main.js", "hero.js", "coin.js", "jsconfig.json", "client/jsconfig.json");
    private static final List<String> TYPESCRIPT = List.of(
            "main.ts",
            "signals.ts",
            "hero.ts",
            "coin.ts",
            "tsconfig.json",
            TypeFiles.NAME,
            "client/tsconfig.json",
            "client/" + TypeFiles.NAME);

    private final Path folder;
    private final Map<String, String> resourcesByName = new LinkedHashMap<>();

    /** What {@link #write} has made, last first. */
    private final Deque<Path> created = new ArrayDeque<>();

    public StarterGame(Path folder, boolean typeScript) {
        this.folder = folder;
        for (String name : typeScript ? TYPESCRIPT : JAVASCRIPT) {
            resourcesByName.put(name, (typeScript ? "starter-typescript/" : "starter/") + name);
        }
        resourcesByName.put(typeScript ? "main.test.ts" : "main.test.js", "starter/main.test.js");
        resourcesByName.put(TEMPLATES, "starter/" + TEMPLATES);
        ApiTypes.RESOURCES.forEach(resource -> resourcesByName.put(ApiTypes.nameOf(resource), resource));
    }

    public List<String> fileNames() {
        return List.copyOf(resourcesByName.keySet());
    }

    /** The existing paths that are in the way of one of the files, or of a folder above one. */
    public List<Path> clashes() {
        Set<Path> clashes = new LinkedHashSet<>();
        for (String name : fileNames()) {
            Path file = folder.resolve(name);
            for (Path path = file; path != null; path = path.getParent()) {
                if (Files.exists(path, NOFOLLOW_LINKS) && (path.equals(file) || !Files.isDirectory(path))) {
                    clashes.add(path);
                }
            }
        }
        return List.copyOf(clashes);
    }

    /** Replaces nothing, and deletes what it has made if it fails. */
    public void write() throws IOException {
        try {
            for (Map.Entry<String, String> file : resourcesByName.entrySet()) {
                copy(file.getValue(), file.getKey());
            }
        } catch (IOException failed) {
            for (Path path : created) {
                try {
                    Files.delete(path);
                } catch (IOException stays) {
                    failed.addSuppressed(stays);
                }
            }
            throw failed;
        }
    }

    private void copy(String resource, String name) throws IOException {
        Path file = folder.resolve(name).toAbsolutePath();
        makeFolderOf(file);
        try (Writer out = Files.newBufferedWriter(file, CREATE_NEW)) {
            created.push(file);
            out.write(Resources.text(resource));
        }
    }

    private void makeFolderOf(Path path) throws IOException {
        Path parent = path.getParent();
        if (parent != null && !Files.isDirectory(parent)) {
            makeFolderOf(parent);
            if (!Files.isDirectory(parent)) { // as "a/.." is, once there is an "a"
                created.push(Files.createDirectory(parent));
            }
        }
    }
}
