package dev.earshot.script.modules;

import dev.earshot.game.spi.GameFiles;
import dev.earshot.game.spi.ScriptNames;
import dev.earshot.script.spi.Place;
import dev.earshot.script.spi.Script;
import dev.earshot.script.spi.ScriptFault;
import dev.earshot.script.spi.ScriptReader;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The game's scripts that one realm has read. Reports look here for the author's places and lines. */
public final class LoadedScripts {
    /** What precedes the first line of a CommonJS file when it runs. */
    static final String COMMON_JS_HEADER = "(function (exports, require, module, __filename, __dirname) {";

    private final GameFiles game;
    private final ScriptReader reader;

    /** The watchdog's thread asks for places too. */
    private final Map<String, Script> scripts = Collections.synchronizedMap(new LinkedHashMap<>());

    private final Map<String, Boolean> commonJs = Collections.synchronizedMap(new HashMap<>());
    private final Map<String, ScriptFault> faults = new HashMap<>();
    private String lastParsed = "";

    LoadedScripts(GameFiles game, ScriptReader reader) {
        this.game = game;
        this.reader = reader;
    }

    Script read(String name) throws IOException {
        Script script = scripts.get(name);
        if (script == null) {
            try {
                script = reader.read(game, name);
            } catch (ScriptFault fault) {
                faults.put(name, fault);
                throw fault;
            }
            scripts.put(name, script);
        }
        return script;
    }

    /** What to add to a script's code so that a debugger shows the author's files. */
    String mapCommentOf(Script script) {
        return script.mapComment(source -> ScriptReader.readText(game, source));
    }

    void noteParsing(String name) {
        lastParsed = name;
    }

    /** Whether the file runs behind {@link #COMMON_JS_HEADER}. */
    void noteCommonJs(String name, boolean is) {
        commonJs.put(name, is);
    }

    /** A module is parsed as soon as GraalJS has read it, so this is the one that a syntax error is in. */
    public String lastParsed() {
        return lastParsed;
    }

    public Optional<Script> find(String name) {
        return Optional.ofNullable(scripts.get(name));
    }

    /** Why a script that was asked for did not become JavaScript. */
    public Optional<ScriptFault> faultOf(String name) {
        return Optional.ofNullable(faults.get(name));
    }

    /** In the order in which they were read. */
    public List<Script> all() {
        return List.copyOf(scripts.values());
    }

    /** Without those of installed packages. */
    public List<Script> own() {
        return all().stream()
                .filter(script -> !ScriptNames.isInstalled(script.name()))
                .toList();
    }

    /** The author's place for one that GraalJS names. */
    public Place placeOf(String name, int line, int column) {
        int inCode = line == 1 && commonJs.getOrDefault(name, false) ? column - COMMON_JS_HEADER.length() : column;
        return find(name).map(script -> script.placeOf(line, inCode)).orElse(new Place(name, line, column));
    }
}
