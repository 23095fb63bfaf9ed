package dev.earshot.script.errors;

import dev.earshot.bus.internal.failure.FailureReport;
import dev.earshot.common.internal.Spelling;
import dev.earshot.common.internal.Text;
import dev.earshot.game.spi.ScriptNames;
import dev.earshot.script.Realm;
import dev.earshot.script.modules.DataImport;
import dev.earshot.script.modules.LoadedScripts;
import dev.earshot.script.modules.ModSpecifier;
import dev.earshot.script.modules.ModuleFiles;
import dev.earshot.script.spi.Script;
import dev.earshot.script.spi.ScriptFault;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Explains a module that is not found, or lacks an export. These errors have no stack, so the import is looked for. */
final class ImportErrors {
    private static final Pattern UNREADABLE =
            Pattern.compile("Error: Error reading module '(.*)' imported from (.*?): ((?s:.*))");
    private static final Pattern NO_EXPORT = Pattern.compile("module '(.*)' does not provide an export named '(.*)'");
    static final Pattern SPECIFIER = Pattern.compile("\\b(?:from|import)\\s*\\(?\\s*([\"'`])(.*?)\\1");
    private static final String NO_REEXPORT = "SyntaxError: Could not resolve indirect export entry";
    private static final Pattern REEXPORT = Pattern.compile("\\bexport\\s*\\{([^}]*)}\\s*from\\s*([\"'])(.*?)\\2");

    private ImportErrors() {}

    /** Empty if {@code headline} is about something else. */
    static Optional<FailureReport> report(Realm realm, String headline) {
        Matcher unreadable = UNREADABLE.matcher(headline);
        if (unreadable.matches()) {
            return Optional.of(
                    failedImport(realm.modules.scripts, unreadable.group(1), unreadable.group(2), unreadable.group(3)));
        }
        Matcher noExport = NO_EXPORT.matcher(ScriptStack.withoutFolder(headline));
        if (noExport.find()) {
            return Optional.of(missingExport(realm, noExport.group(1), noExport.group(2)));
        }
        return headline.equals(NO_REEXPORT) ? missingReexport(realm) : Optional.empty();
    }

    /** The engine names nothing here. Most often it is a type, whose name is gone from the code of its file. */
    private static Optional<FailureReport> missingReexport(Realm realm) {
        for (Script script : realm.modules.scripts.all()) {
            for (Matcher found = REEXPORT.matcher(script.code()); found.find(); ) {
                String code = exporter(realm.modules.scripts, script, found.group(3))
                        .map(Script::code)
                        .orElse("export *");
                for (String item : found.group(1).split(",", -1)) {
                    String name = item.strip().split("\\s", -1)[0];
                    if (!name.isEmpty()
                            && !code.contains("export *")
                            && !word(name).matcher(code).find()) {
                        return Optional.of(missingExport(realm, found.group(3), name));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static Pattern word(String name) {
        return Pattern.compile("(?<![\\w$])" + Pattern.quote(name) + "(?![\\w$])");
    }

    private static Optional<Script> exporter(LoadedScripts scripts, Script importer, String specifier) {
        return specifier.startsWith(".")
                ? ScriptNames.findWithoutEnding(
                                ScriptNames.beside(importer.name(), specifier),
                                file -> scripts.find(file).isPresent())
                        .flatMap(scripts::find)
                : Optional.empty();
    }

    static String hintIfData(String file) {
        boolean code = ScriptNames.isScript(file) || !file.matches(".*\\.(?!cjs$|json$)\\w+");
        return code ? "" : "; if it is a data file, import it with { type: \"text\" }";
    }

    private static FailureReport failedImport(LoadedScripts scripts, String module, String importer, String reason) {
        Optional<ScriptFault> fault = scripts.faultOf(ScriptStack.withoutFolder(module));
        if (fault.isPresent()) {
            return fault.get().report();
        }
        Script script = scripts.find(ScriptStack.nameOf(importer)).orElse(null);
        if (script == null) {
            return FailureReport.of("cannot be read: " + reason, ScriptStack.withoutFolder(module));
        }
        String wanted = withoutMark(module);
        Matcher found = findImport(script.code(), specifier -> resolves(specifier, importer, wanted));
        String shown = found == null ? ScriptStack.withoutFolder(wanted) : found.group(2);
        String place =
                found == null ? script.name() : script.placeOf(found.start(1)).toString();
        return FailureReport.of("cannot import " + Text.quote(shown) + ": " + reason, place);
    }

    private static String withoutMark(String specifier) {
        DataImport data = DataImport.of(specifier);
        return data == null ? ModSpecifier.unmark(specifier) : data.specifier();
    }

    private static boolean resolves(String specifier, String importer, String module) {
        try {
            return specifier.equals(module)
                    || ModuleFiles.nameOf(Path.of(importer).resolveSibling(specifier))
                            .equals(ModuleFiles.nameOf(Path.of(module)));
        } catch (InvalidPathException notAPath) {
            return false;
        }
    }

    private static FailureReport missingExport(Realm realm, String marked, String name) {
        String module = withoutMark(marked);
        String hint = "";
        if (module.equals("earshot")) {
            hint = ErrorHints.onApi(realm, name);
        } else if (module.equals("earshot/test")) {
            hint = Spelling.hint(name, realm.testApi()) + "; allowed: " + Text.quoteAll(realm.testApi());
        } else if (module.endsWith(".json")) {
            hint = "; a JSON file has only a default export";
        } else if (DataImport.of(marked) != null) {
            hint = "; a data file has only a default export";
        } else if (module.startsWith(".") && name.equals("default")) {
            hint = hintIfData(module);
        }
        String message = "SyntaxError: " + Text.quote(module) + " has no export named " + Text.quote(name) + hint;
        Pattern named = name.equals("default") ? Pattern.compile("\\bimport\\s+[\\w$]|\\bdefault\\b") : word(name);
        for (Script script : realm.modules.scripts.all()) {
            String text = script.code();
            for (Matcher from = SPECIFIER.matcher(text); from.find(); ) {
                int start =
                        Math.max(text.lastIndexOf("import", from.start()), text.lastIndexOf("export", from.start()));
                Matcher use = named.matcher(text).region(Math.max(start, 0), from.start());
                if (from.group(2).equals(module) && use.find()) {
                    return FailureReport.of(
                            message + hintOnExporter(realm.modules.scripts, script, module, name),
                            script.placeOf(use.start()).toString());
                }
            }
        }
        return FailureReport.of(message, null);
    }

    private static String hintOnExporter(LoadedScripts scripts, Script importer, String specifier, String name) {
        Pattern type = Pattern.compile("\\bexport\\s+(?:type|interface)\\s+" + Pattern.quote(name) + "\\b");
        return exporter(scripts, importer, specifier)
                .map(script -> type.matcher(script.text()).find()
                        ? "; it is a type, so write `type " + name + "` in the braces"
                        : ErrorHints.onScript(script.code(), name))
                .orElse("");
    }

    private static @Nullable Matcher findImport(String text, Predicate<String> wanted) {
        for (Matcher matcher = SPECIFIER.matcher(text); matcher.find(); ) {
            if (wanted.test(matcher.group(2))) {
                return matcher;
            }
        }
        return null;
    }
}
