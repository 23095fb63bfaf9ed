package dev.earshot.tools.check;

import dev.earshot.common.internal.Spelling;
import dev.earshot.common.internal.Text;
import dev.earshot.script.spi.Script;
import dev.earshot.script.spi.Tokenizer;
import dev.earshot.script.spi.Tokenizer.Kind;
import dev.earshot.script.spi.Tokenizer.Token;
import dev.earshot.tools.Resources;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Compares what a script imports from {@code "earshot"} with what it uses, and with what that module exports. */
final class Imports {
    private static final String PAGE_MODULE = "/dev/earshot/server/page/earshot.js";
    private static final Set<String> GLOBALS = Set.of("multicast", "receive");

    private final Script script;
    private final List<Token> tokens;

    Imports(Script script) {
        this.script = script;
        tokens = Tokenizer.of(script.code());
    }

    /** What {@code "earshot"} exports in a browser. */
    static List<String> ofThePage() {
        List<Token> exported =
                new Imports(Script.plain(PAGE_MODULE, Resources.text(PAGE_MODULE))).importedFrom(module -> true);
        return exported.stream().map(Token::text).sorted().toList();
    }

    /** A fault for each import that a browser would refuse. */
    List<String> missingInThePage(List<String> api) {
        return importedFrom("earshot"::equals).stream()
                .filter(name -> !api.contains(name.text()))
                .map(name -> report(
                        name,
                        "in client/, \"earshot\" has no export named " + Text.quote(name.text())
                                + Spelling.hint(name.text(), api) + "; allowed: " + Text.quoteAll(api)))
                .toList();
    }

    /** The names in the braces of each import or export from such a module, as that module knows them. */
    private List<Token> importedFrom(Predicate<String> module) {
        var names = new ArrayList<Token>();
        var braced = new ArrayList<Token>();
        for (int i = 1; i + 2 < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.is("{")) {
                braced.clear();
            } else if (token.kind() == Kind.WORD && (is(i - 1, "{") || is(i - 1, ","))) {
                braced.add(token);
            } else if (token.is("}")
                    && is(i + 1, "from")
                    && module.test(tokens.get(i + 2).text())) {
                names.addAll(braced);
            }
        }
        return names;
    }

    /**
     * A warning for each name of {@code api} that is only ever called or read from. An import, a declaration or a
     * parameter would show it in some other way, so scopes need not be known.
     */
    List<String> missingImports(Collection<String> api) {
        var firstUses = new LinkedHashMap<String, Token>();
        Set<String> bound = new HashSet<>(GLOBALS);
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            boolean property = is(i - 1, ".") && !is(i - 2, ".");
            if (token.kind() != Kind.WORD || property || !api.contains(token.text())) {
                continue;
            }
            if (is(i - 1, "function") || is(i - 1, "*") || !(is(i + 1, "(") || is(i + 1, "."))) {
                bound.add(token.text());
            } else if (!firstUses.containsKey(token.text()) && !startsAMethod(i)) {
                firstUses.put(token.text(), token);
            }
        }
        return firstUses.values().stream()
                .filter(use -> !bound.contains(use.text()))
                .map(use -> report(use, "warning: " + use.text() + " is used, but not imported from \"earshot\""))
                .toList();
    }

    private boolean startsAMethod(int name) {
        int depth = 0;
        int i = name;
        do {
            i++;
            depth += is(i, "(") ? 1 : is(i, ")") ? -1 : 0;
        } while (depth > 0 && i < tokens.size());
        return is(i + 1, "{");
    }

    private boolean is(int index, String text) {
        return index >= 0 && index < tokens.size() && tokens.get(index).is(text);
    }

    private String report(Token at, String text) {
        return Text.oneLine(script.placeOf(at.start()) + ": " + text);
    }
}
