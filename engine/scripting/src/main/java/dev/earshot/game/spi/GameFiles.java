package dev.earshot.game.spi;

import static dev.earshot.game.spi.ScriptNames.MAIN;

import dev.earshot.common.internal.FileErrors;
import dev.earshot.common.internal.Spelling;
import dev.earshot.common.internal.Text;
import dev.earshot.entity.spi.TemplateFiles;
import dev.earshot.game.LoadException;
import dev.earshot.game.mods.InstalledMod;
import dev.earshot.game.mods.ModChoice;
import dev.earshot.game.mods.ModFolder;
import dev.earshot.game.mods.ModSet;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files of a game's folder and of its mods, and no others. Each is read once and then served from memory, so a restart sees what the
 * first load saw. Names are relative to the folder, with {@code /} between their parts.
 */
public final class GameFiles implements Closeable {
    private static final String ALLOWED = "; allowed: a folder with a main.js or main.ts, or one .js or .ts file";

    private final Path folder;
    private final String main;
    private final @Nullable FileSystem jar;
    private final Map<String, byte[]> snapshot = new HashMap<>();
    private final Map<Path, String> firstNameByRealPath = new HashMap<>();
    private final Map<String, String> firstNameByName = new HashMap<>();
    private final Set<String> absent = new HashSet<>();
    private final Map<String, Optional<String>> realFolders = new HashMap<>();
    private final Map<String, List<String>> templates = new HashMap<>();
    private Map<String, ModFolder> modFolders = Map.of();
    private ModChoice modChoice = ModChoice.NONE;
    private @Nullable ModSet mods;
    private @Nullable List<String> misnamedTemplateFolders;
    private BiConsumer<String, byte @Nullable []> onRead = (name, bytes) -> {};

    private GameFiles(Path folder, String main, @Nullable FileSystem jar) {
        this.folder = folder;
        this.main = main;
        this.jar = jar;
    }

    /** Throws {@link LoadException} if {@code game} is not a game. */
    public static GameFiles at(Path game) {
        return open(game, null);
    }

    public static GameFiles onClassPath(String game, ClassLoader loader) {
        String name = game.replaceAll("^/+|/+$", "");
        String mainName = ScriptNames.isScript(name) ? name : name.isEmpty() ? MAIN : name + "/" + MAIN;
        URL url = ScriptNames.find(mainName, twin -> loader.getResource(twin) != null)
                .map(loader::getResource)
                .orElse(null);
        if (url == null) {
            throw new LoadException(Text.quote(mainName) + " is not on the class path" + ALLOWED);
        }
        try {
            if (url.openConnection() instanceof JarURLConnection entry) {
                FileSystem jar =
                        FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()));
                return open(jar.getPath("/", entry.getEntryName()), jar);
            }
            return at(Path.of(url.toURI()));
        } catch (ProviderNotFoundException e) {
            throw new LoadException("this Java runtime cannot read scripts from a jar; add the module jdk.zipfs to it");
        } catch (IOException | URISyntaxException | FileSystemNotFoundException e) {
            throw new LoadException("cannot read " + url + " (" + e + "); allowed: a game in a folder or a plain jar");
        }
    }

    private static GameFiles open(Path game, @Nullable FileSystem jar) {
        String shown = Text.oneLine(game.toString());
        try {
            Path real = game.toRealPath();
            if (Files.isDirectory(real)) {
                String main = ScriptNames.mainIn(real)
                        .orElseThrow(() ->
                                new LoadException(shown + ": this folder has no " + MAIN + scriptsIn(real) + ALLOWED));
                return new GameFiles(real, main, jar);
            }
            String name = real.getFileName().toString();
            if (!ScriptNames.isScript(name)) {
                throw new LoadException(shown + ": not a script" + ALLOWED);
            }
            return new GameFiles(real.resolveSibling(".").normalize(), name, jar);
        } catch (NoSuchFileException e) {
            throw new LoadException(shown + ": no such file or folder" + nearestTo(game) + ALLOWED);
        } catch (IOException e) {
            throw new LoadException(shown + ": cannot be read (" + FileErrors.reasonOf(e) + ")");
        }
    }

    private static String scriptsIn(Path folder) {
        List<String> scripts =
                namesIn(folder).stream().filter(ScriptNames::isScript).limit(5).toList();
        return scripts.isEmpty() ? "" : " (it has " + Text.quoteAll(scripts) + ")";
    }

    private static String nearestTo(Path missing) {
        Path parent = missing.toAbsolutePath().getParent();
        if (parent == null) {
            return "";
        }
        String name = missing.getFileName().toString();
        List<String> names = namesIn(parent);
        return Spelling.hint(ScriptNames.find(name + ".js", names::contains).orElse(name), names);
    }

    private static List<String> namesIn(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(path -> path.getFileName().toString()).sorted().toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of(); // they serve only as hints
        }
    }

    /** Before any file is read. Without this, it has no mods. Throws {@link LoadException}, and is then closed. */
    public GameFiles withMods(ModChoice choice) {
        try {
            modFolders = ModFolder.find(folder, choice);
        } catch (LoadException notFound) {
            close();
            throw notFound;
        }
        modChoice = choice;
        return this;
    }

    /** The first call reads their manifests, and may throw {@link LoadException}. */
    public ModSet mods() {
        if (mods == null) {
            mods = new ModSet(this, modFolders.values(), modChoice);
        }
        return mods;
    }

    private Path pathOf(String name) {
        ModFolder mod = modFolders.get(ModFolder.prefixOf(name));
        return mod == null ? folder.resolve(name).normalize() : mod.resolve(name);
    }

    /** The name of {@code path}, if it lies in the game's folder, or in that of the mod that {@code near} is a file of. */
    private Optional<String> nameOf(Path path, String near) {
        ModFolder mod = modFolders.get(ModFolder.prefixOf(near));
        if (mod != null && path.startsWith(mod.path())) {
            return Optional.of(mod.prefix() + TemplateFiles.nameOf(mod.path().relativize(path)));
        }
        return path.startsWith(folder) ? Optional.of(TemplateFiles.nameOf(folder.relativize(path))) : Optional.empty();
    }

    /** The name of the script that the game starts from. */
    public String main() {
        return main;
    }

    /** Empty for a mod with no scripts. */
    public Optional<String> mainOf(InstalledMod mod) {
        return ScriptNames.find(mod.place().prefix() + ScriptNames.MAIN, this::has);
    }

    /** With links resolved. */
    public Path folder() {
        return folder;
    }

    public String folderName() {
        return folder.getFileName() == null ? "game" : folder.getFileName().toString();
    }

    /** {@code listener} gets each name that is looked for on the disk, with its bytes if they could be read. */
    public void onRead(BiConsumer<String, byte @Nullable []> listener) {
        onRead = listener;
    }

    /** Whether there is such a file. One that lies outside the folder may be there, but cannot be read. */
    public boolean has(String name) {
        if (snapshot.containsKey(name)) {
            return true;
        }
        Path file = pathOf(name);
        boolean found = !absent.contains(name) && nameOf(file, name).isPresent() && Files.isRegularFile(file);
        // A folder is not reported, or whoever watches these names would see every change in it.
        if (!found && absent.add(name) && !Files.isDirectory(file)) {
            onRead.accept(name, null);
        }
        return found;
    }

    /**
     * A folder's name with links resolved and a final slash. If there is no such folder, {@code sign} is the file in it
     * that counts as looked for.
     */
    public Optional<String> realFolder(String name, String sign) throws IOException {
        Optional<String> known = realFolders.get(name);
        if (known == null) {
            Path path = pathOf(name);
            if (!Files.isDirectory(path)) {
                onRead.accept(name + "/" + sign, null);
                known = Optional.empty();
            } else {
                String real = nameOf(path.toRealPath(), name)
                        .orElseThrow(() -> new AccessDeniedException(
                                name, null, name + " is a link that leads outside the game's folder"));
                known = Optional.of(real.isEmpty() || real.endsWith("/") ? real : real + "/");
            }
            realFolders.put(name, known);
        }
        return known;
    }

    /** The caller must not change the bytes. A failure's {@linkplain FileErrors#reasonOf reason} is written for the author. */
    public byte[] read(String name) throws IOException {
        return read(name, Integer.MAX_VALUE);
    }

    /** Of a file with more than {@code maxBytes}, reads only enough to show that. */
    byte[] read(String name, int maxBytes) throws IOException {
        byte[] bytes = snapshot.get(name);
        if (bytes == null) {
            try {
                Path file = locate(name);
                bytes = TemplateFiles.readAtMost(file, maxBytes);
                firstNameByName.put(name, firstNameByRealPath.computeIfAbsent(file.toRealPath(), unused -> name));
            } finally {
                if (bytes != null || !absent.contains(name)) {
                    onRead.accept(name, bytes);
                }
            }
            snapshot.put(name, bytes);
        }
        return bytes;
    }

    /**
     * Reads the file, and returns the name under which it was first read. Links give a file several names, and so does a
     * disk that ignores case.
     */
    public String firstNameOf(String name) throws IOException {
        read(name);
        return firstNameByName.getOrDefault(name, name);
    }

    /** Folders that the author may have meant to be the one of templates, as they were when first asked for. */
    List<String> misnamedTemplateFolders() {
        if (misnamedTemplateFolders == null) {
            List<String> names = namesIn(folder);
            // A disk that ignores case finds the folder under any spelling.
            boolean foundAnyway =
                    !names.contains(GameTemplates.FOLDER) && Files.exists(folder.resolve(GameTemplates.FOLDER));
            misnamedTemplateFolders = names.stream()
                    .filter(name -> !foundAnyway && !name.equals(GameTemplates.FOLDER))
                    .filter(name -> Spelling.within(1, name.toLowerCase(Locale.ROOT), GameTemplates.FOLDER))
                    .filter(name -> Files.isDirectory(folder.resolve(name)))
                    .toList();
        }
        return misnamedTemplateFolders;
    }

    /** The template files of the game, or with its {@code prefix} of a mod, as they were when first asked for. */
    List<String> templates(String prefix) throws IOException {
        List<String> names = templates.get(prefix);
        if (names == null) {
            Path top = pathOf(prefix + GameTemplates.FOLDER);
            names = (Files.isDirectory(top) ? TemplateFiles.templatesUnder(top) : List.<Path>of())
                    .stream()
                            .map(path -> nameOf(path, prefix).orElseThrow())
                            .sorted()
                            .toList();
            templates.put(prefix, names);
        }
        return names;
    }

    private Path locate(String name) throws IOException {
        Path file = pathOf(name);
        boolean inside = nameOf(file, name).isPresent();
        if (inside && !Files.exists(file)) {
            throw new NoSuchFileException(name, null, "no such file" + nearestTo(file));
        }
        if (!inside || nameOf(file.toRealPath(), name).isEmpty()) {
            throw new AccessDeniedException(name, null, "it lies outside the game's folder");
        }
        if (!Files.isRegularFile(file)) {
            throw new AccessDeniedException(
                    name, null, Files.isDirectory(file) ? "it is a folder" : "it is not a file");
        }
        return file;
    }

    @Override
    public void close() {
        snapshot.clear();
        if (jar != null) {
            try {
                jar.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
