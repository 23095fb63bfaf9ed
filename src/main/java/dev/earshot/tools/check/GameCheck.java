package dev.earshot.tools.check;

import dev.earshot.Earshot;
import dev.earshot.common.internal.FileErrors;
import dev.earshot.common.internal.Text;
import dev.earshot.entity.TemplateException;
import dev.earshot.entity.TemplateFault;
import dev.earshot.entity.TemplateLibrary;
import dev.earshot.game.LoadException;
import dev.earshot.game.mods.ModFolder;
import dev.earshot.game.spi.GameFiles;
import dev.earshot.game.spi.GameTemplates;
import dev.earshot.game.spi.LifecycleListener;
import dev.earshot.game.spi.ManagedGame;
import dev.earshot.game.spi.ScriptChecker;
import dev.earshot.script.spi.ScriptFault;
import dev.earshot.script.spi.ScriptReader;
import dev.earshot.tools.GameFolder;
import dev.earshot.tools.SignalUsage;
import dev.earshot.tools.check.Mentions.Mention;
import dev.earshot.tools.check.Mentions.Role;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what it can of a game's faults: by loading it, playing it for a while, and reading what did not run. */
public final class GameCheck {
    /**
     * What a check found.
     *
     * @param faults whole reports
     * @param frames how many ran
     */
    public record Findings(
            boolean loaded, List<String> faults, List<String> warnings, int scripts, int templates, long frames) {}

    private final GameFolder folder;
    private final Earshot.Builder games;
    private final Set<String> faults = new LinkedHashSet<>();
    private final List<Mention> signals = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final ScriptReader reader = new ScriptReader();

    /** Includes what the game reaches by a package's name, or by a name that it computes. */
    private final Set<String> filesRead = new HashSet<>();

    /** The prefixes of the mods that did not load. What their scripts name is missing for that reason alone. */
    private final Set<String> modsLeftOut = new HashSet<>();

    private boolean loaded;
    private int templates;
    private long framesRun;

    private GameCheck(GameFolder folder, Earshot.Builder games) {
        this.folder = folder;
        this.games = games.output(line -> {}).errorOutput(line -> {}).onFailure(failure -> {
            if (failure.repeats() == 0) {
                faults.add(failure.toString());
            }
        });
    }

    /** Changes where the output and failures of {@code games} go. */
    public static Findings of(GameFolder folder, Earshot.Builder games, long frames) {
        try (GameFiles files = folder.openFiles()) {
            return new GameCheck(folder, games).run(files, frames);
        }
    }

    private Findings run(GameFiles files, long frames) {
        List<String> mains = new ArrayList<>(List.of(files.main()));
        files.mods().running().forEach(mod -> files.mainOf(mod).ifPresent(mains::add));
        var own = new Sources(files, reader, mains);
        var tests = new Sources(files, reader, folder.tests());
        var client = new Sources(files, reader, folder.clientScripts(), "client/");
        signals.addAll(own.mentions());
        signals.addAll(client.mentions());
        boolean scriptsLoaded = play(own, client, frames);

        Set<String> scripts = new LinkedHashSet<>(own.names());
        scripts.addAll(tests.names());
        try (var game = games.buildManaged();
                var checker = game.checkScripts()) {
            scripts.stream()
                    .filter(script -> !scriptsLoaded || !own.names().contains(script))
                    .forEach(script -> checker.link(script).ifPresent(faults::add));
            client.names().stream().filter(scripts::add).forEach(script -> parse(checker, files, script));
            List<String> api = checker.api();
            own.imports().forEach(script -> warnings.addAll(script.missingImports(api)));
            if (!scriptsLoaded) {
                loadTemplatesAlone(game, checker.builtInsOnly(), files, own);
            }
        }
        faults.addAll(own.brokenImports());
        faults.addAll(tests.brokenImports());
        faults.addAll(client.brokenImports());
        List<String> pageApi = Imports.ofThePage();
        for (Imports script : client.imports()) {
            faults.addAll(script.missingInThePage(pageApi));
            warnings.addAll(script.missingImports(pageApi));
        }
        warnings.addAll(packagesInThePage(files, client));
        folder.gameScripts().stream()
                .filter(script -> !scripts.contains(script) && !filesRead.contains(script))
                .filter(script -> isGameCode(new Sources(files, reader, List.of(script))))
                .forEach(script -> warnings.add(Text.oneLine(script + ": warning: no script imports this one")));
        warnings.addAll(new SignalSpelling(signals).warnings());
        warnings.removeIf(warning -> modsLeftOut.contains(ModFolder.prefixOf(warning)));
        return new Findings(loaded, List.copyOf(faults), List.copyOf(warnings), scripts.size(), templates, framesRun);
    }

    /** A browser knows a package by its name only from an import map, which only a game's own page can have. */
    private static List<String> packagesInThePage(GameFiles files, Sources client) {
        return client.mentions().stream()
                .filter(mention -> mention.role() == Role.IMPORTED && !files.has("client/index.html"))
                .filter(mention -> !mention.name().matches("earshot|[./].*|.*:.*"))
                .map(mention -> Text.oneLine(mention.place() + ": warning: browsers get only what is in client/, so "
                        + Text.quote(mention.name()) + " will not be found; copy its ES module there"))
                .toList();
    }

    /** Whether it uses signals or components, unlike a build script that happens to be in the game's folder. */
    private static boolean isGameCode(Sources script) {
        return Stream.of(Role.RECEIVED, Role.DECLARED, Role.COMPONENT)
                .anyMatch(role -> !script.named(role).isEmpty());
    }

    /** Returns whether the scripts loaded, whatever became of the templates. */
    private boolean play(Sources own, Sources client, long frames) {
        try (var game = games.buildManaged()) {
            var usage = SignalUsage.of(game);
            game.addListener(new LifecycleListener() {
                @Override
                public void fileRead(String file, byte @Nullable [] bytes) {
                    filesRead.add(file);
                }
            });
            try {
                game.start();
                loaded = true;
                game.modMonitor().all().stream()
                        .filter(mod -> !mod.runs())
                        .forEach(mod -> modsLeftOut.add(mod.place().prefix()));
                templates = game.entities().library().templates().size();
                warnings.addAll(UnknownNames.in(game, own, client));
                new MonkeyPlayer(game, own.named(Role.KEY)).play(frames);
            } finally {
                framesRun = game.frame();
                usage.sends().forEach(use -> signals.add(new Mention(Role.SENT, use.signal(), use.place())));
                usage.subscriptions()
                        .forEach(use -> signals.add(new Mention(Role.RECEIVED, use.signal(), use.place())));
            }
            return true;
        } catch (LoadException notLoaded) {
            if (notLoaded.getCause() instanceof TemplateException refused) {
                refused.faults().forEach(fault -> faults.add(fault.toString()));
                return true;
            }
            faults.add(String.valueOf(notLoaded.getMessage()));
            return loaded;
        }
    }

    private void parse(ScriptChecker checker, GameFiles files, String script) {
        try {
            checker.parse(script, reader.read(files, script).code()).ifPresent(faults::add);
        } catch (ScriptFault fault) {
            faults.add(fault.getMessage());
        } catch (IOException e) {
            faults.add(script + ": cannot be read: " + FileErrors.reasonOf(e));
        }
    }

    /** With no scripts, nothing is known of the game's own components, so unknown components are not reported. */
    private void loadTemplatesAlone(ManagedGame game, TemplateLibrary library, GameFiles files, Sources own) {
        own.named(Role.COMPONENT).forEach(library::unregister);
        try {
            library.load(GameTemplates.read(files, "", game.limits()));
        } catch (LoadException unreadable) {
            faults.add(String.valueOf(unreadable.getMessage()));
        } catch (TemplateException refused) {
            refused.faults().stream()
                    .filter(fault -> !fault.message().startsWith("unknown component "))
                    .map(TemplateFault::toString)
                    .forEach(faults::add);
        }
    }
}
