package dev.earshot.script.errors;

import dev.earshot.bus.internal.failure.FailureReport;
import dev.earshot.common.internal.Text;
import dev.earshot.game.spi.ScriptNames;
import dev.earshot.script.modules.DataImport;
import dev.earshot.script.spi.Script;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Explains an import whose {@code type} does not fit its file. The engine names neither the file nor the cure. */
final class JsonImports {
    static final String WRONG_TYPE = "TypeError: Invalid module type was asserted";
    static final String ATTRIBUTE = "with { type: \"json\" }";

    /** What follows the name in a static or a dynamic import. */
    private static final Pattern TYPE =
            Pattern.compile("\\s*(?:,\\s*\\{\\s*[\"']?)?with\\W*\\{\\s*[\"']?type[\"']?\\s*:\\s*[\"'`](.*?)[\"'`]");

    private JsonImports() {}

    /** {@code otherwise} is the place to name if no import is found. */
    static FailureReport report(List<Script> scripts, @Nullable String otherwise) {
        FailureReport first = null;
        for (Script script : scripts) {
            String text = script.code();
            for (Matcher found = ImportErrors.SPECIFIER.matcher(text); found.find(); ) {
                String cure = cureOf(found, text);
                if (cure != null) {
                    String place = script.placeOf(found.start()).toString();
                    var report = FailureReport.of("cannot import " + Text.quote(found.group(2)) + ": " + cure, place);
                    if (place.equals(otherwise)) {
                        return report;
                    }
                    first = first == null ? report : first;
                }
            }
        }
        return first != null
                ? first
                : FailureReport.of(
                        "TypeError: an import's type does not fit its file; a .json file is imported " + ATTRIBUTE
                                + ", and a script with no type; any other type must be written out in the import",
                        otherwise);
    }

    /** Null if nothing is wrong with this import. */
    private static @Nullable String cureOf(Matcher found, String text) {
        String lineSoFar = text.substring(text.lastIndexOf('\n', found.start()) + 1, found.start());
        if (lineSoFar.contains("//") || lineSoFar.strip().startsWith("*")) {
            return null;
        }
        Matcher type = TYPE.matcher(text).region(found.end(), text.length());
        String given = type.lookingAt() ? type.group(1) : null;
        if (given != null && DataImport.TYPES.contains(given)) {
            return given.equals("json") && ScriptNames.isScript(found.group(2))
                    ? "a script is imported with no type"
                    : null;
        } else if (!found.group(2).endsWith(".json")) {
            return given == null
                    ? null
                    : "its type is " + Text.quote(given) + "; allowed: " + Text.quoteAll(DataImport.TYPES);
        }
        boolean dynamic = text.substring(found.start(), found.start(1)).contains("(");
        return "a JSON file needs its type; after the name, write "
                + (dynamic ? "the argument { with: { type: \"json\" } }" : ATTRIBUTE);
    }
}
