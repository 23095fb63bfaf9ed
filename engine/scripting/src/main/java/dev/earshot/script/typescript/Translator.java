package dev.earshot.script.typescript;

import dev.earshot.common.internal.FileErrors;
import dev.earshot.script.spi.ScriptFault;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns TypeScript into JavaScript. It loads the transformer only for a text that no cache has. Any thread. */
public final class Translator {
    private static final String MISSING = "com.caoccao.javet:swc4j is missing; on the module path, it needs "
            + "--add-modules com.caoccao.javet.swc4j";

    private final TranslationCache cache;
    private final String system;
    private final String processor;

    /** The latest text of each file, so that further rooms and restarts read no disk. */
    private final Map<String, Map.Entry<String, Translation>> latest = new HashMap<>();

    private @Nullable Swc swc;

    public Translator() {
        this(TranslationCache.ofUser(System.getenv()), System.getProperty("os.name"), System.getProperty("os.arch"));
    }

    Translator(TranslationCache cache, String system, String processor) {
        this.cache = cache;
        this.system = system;
        this.processor = processor;
    }

    public synchronized Translation translate(String name, String text) throws ScriptFault {
        Map.Entry<String, Translation> known = latest.get(name);
        if (known != null && known.getKey().equals(text)) {
            return known.getValue();
        }
        Optional<Translation> cached = cache.find(text);
        Translation translation = cached.isPresent() ? cached.get() : swc(name).translate(name, text);
        if (cached.isEmpty()) {
            cache.store(text, translation);
        }
        latest.put(name, Map.entry(text, translation));
        return translation;
    }

    private Swc swc(String wantedFor) throws ScriptFault {
        try {
            if (swc == null) {
                swc = new Swc(cache, system, processor);
                cache.removeOldEntries();
            }
            return swc;
        } catch (IOException | NoClassDefFoundError e) {
            throw new ScriptFault(
                    wantedFor,
                    "TypeScript cannot be run here: "
                            + (e instanceof IOException failed ? FileErrors.reasonOf(failed) : MISSING),
                    "JavaScript runs anywhere: compile the game with `tsc --sourceMap`, and errors still name its .ts files");
        }
    }
}
