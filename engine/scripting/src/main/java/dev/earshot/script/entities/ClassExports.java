package dev.earshot.script.entities;

import dev.earshot.game.spi.Declarations.ExportedClass;
import dev.earshot.game.spi.ScriptNames;
import dev.earshot.script.errors.ScriptStack;
import dev.earshot.script.modules.LoadedScripts;
import dev.earshot.script.spi.Script;
import dev.earshot.script.spi.Tokenizer;
import dev.earshot.script.spi.Tokenizer.Token;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.graalvm.polyglot.Value;

/** Finds the name under which a class is exported by the game's script that has its text. */
final class ClassExports {
    private static final Set<String> DECLARATIONS = Set.of("class", "function", "const", "let", "var");
    private static final String DEFAULT = "default";

    private final LoadedScripts scripts;
    private final Map<String, Map<String, String>> exportsByFile = new HashMap<>();

    ClassExports(LoadedScripts scripts) {
        this.scripts = scripts;
    }

    Optional<ExportedClass> of(Value type) {
        return Optional.ofNullable(type.getSourceLocation())
                .map(section -> section.getSource().getPath())
                .filter(path -> type.isMetaObject())
                .flatMap(path -> scripts.find(ScriptStack.nameOf(path)))
                .filter(script -> !ScriptNames.isInstalled(script.name()))
                .flatMap(script -> find(script, type.getMetaSimpleName()));
    }

    private Optional<ExportedClass> find(Script script, String className) {
        Map<String, String> exports = exportsByFile.computeIfAbsent(script.name(), name -> exportsOf(script));
        return Optional.ofNullable(exports.get(className)).map(name -> new ExportedClass(script.name(), name));
    }

    /** The exported names, by the names that the script itself uses. */
    private static Map<String, String> exportsOf(Script script) {
        var exports = new HashMap<String, String>();
        List<Token> tokens = Tokenizer.of(script.code());
        for (int i = 0; i + 2 < tokens.size(); i++) {
            if (!tokens.get(i).is("export")) {
                continue;
            }
            Token next = tokens.get(i + 1);
            Token after = tokens.get(i + 2);
            if (next.is("{")) {
                addList(tokens.subList(i + 2, tokens.size()), exports);
            } else if (DECLARATIONS.contains(next.text())) {
                exports.put(after.text(), after.text());
            } else if (next.is(DEFAULT)) {
                boolean declares = DECLARATIONS.contains(after.text()) && i + 3 < tokens.size();
                exports.put((declares ? tokens.get(i + 3) : after).text(), DEFAULT);
                exports.put(DEFAULT, DEFAULT); // what a class with no name is then called
            }
        }
        return exports;
    }

    /** Reads <code>a, b as c }</code>, unless those are another module's. */
    private static void addList(List<Token> tokens, Map<String, String> exports) {
        var listed = new HashMap<String, String>();
        int start = 0;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.is(",") || token.is("}")) {
                if (i > start && tokens.get(i - 1).kind() != Tokenizer.Kind.OTHER) {
                    listed.put(tokens.get(start).text(), tokens.get(i - 1).text());
                }
                start = i + 1;
            }
            if (token.is("}")) {
                if (start == tokens.size() || !tokens.get(start).is("from")) {
                    exports.putAll(listed);
                }
                return;
            }
        }
    }
}
