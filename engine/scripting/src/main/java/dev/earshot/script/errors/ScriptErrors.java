package dev.earshot.script.errors;

import dev.earshot.bus.internal.failure.FailureReport;
import dev.earshot.script.Realm;
import dev.earshot.script.modules.LoadedScripts;
import dev.earshot.script.spi.Place;
import dev.earshot.script.spi.Script;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Turns what a script threw into a report. */
public final class ScriptErrors {
    public static final String OVERFLOW = "RangeError: Maximum call stack size exceeded";

    private static final int MAX_EXCERPT = 1000;
    private static final Pattern JSON_POSITION = Pattern.compile("at position (\\d{1,9})$");
    private static final Pattern SYNTAX =
            Pattern.compile("SyntaxError: [^\\r\\n]*?:(\\d+):(\\d+) ([^\\r\\n]*)\\R?((?s:.*))");

    private ScriptErrors() {}

    /** {@code otherwise} is the place to name if {@code thrown} has no stack. */
    public static FailureReport report(Realm realm, Value thrown, @Nullable String otherwise) {
        if (thrown.isHostObject() && thrown.asHostObject() instanceof StackOverflowError) {
            // The stack ran out inside a port; to the author that is the same mistake.
            return FailureReport.of(OVERFLOW, otherwise);
        }
        Value parts = realm.call("describeThrown", thrown);
        String raw = parts.getMember("headline").asString();
        String headline = ScriptStack.withoutFolder(raw);
        ScriptStack stack = ScriptStack.parse(parts.getMember("stack").asString());
        Matcher syntax = SYNTAX.matcher(raw);
        LoadedScripts scripts = realm.modules.scripts;
        if (syntax.matches() && isFromParsingAModule(raw, stack)) {
            String file = scripts.lastParsed();
            Place place =
                    scripts.placeOf(file, Integer.parseInt(syntax.group(1)), Integer.parseInt(syntax.group(2)) + 1);
            String fault = ErrorHints.onSyntax(syntax.group(3), syntax.group(4)) + ImportErrors.hintIfData(file);
            return FailureReport.of("SyntaxError: " + fault, place.toString()).withDetails(shortened(syntax.group(4)));
        }
        Optional<FailureReport> ofImport = ImportErrors.report(realm, raw);
        if (ofImport.isPresent()) {
            return ofImport.get();
        }
        if (raw.equals(JsonImports.WRONG_TYPE)) {
            return JsonImports.report(scripts.all(), stack.location() != null ? stack.location() : otherwise);
        }
        if (stack.location() == null
                && raw.startsWith("SyntaxError")
                && raw.contains("JSON")
                && scripts.lastParsed().endsWith(".json")) {
            return FailureReport.of(headline, placeInJson(scripts, headline));
        }
        String place = stack.location() != null ? stack.location() : otherwise;
        FailureReport report = stack.reportAt(ErrorHints.improve(realm, headline, stack.location()), place);
        Value cause = parts.getMember("cause");
        if (!cause.isNull() && realm.identities.toJava(cause) instanceof Throwable fromHost) {
            report.withCause(fromHost);
        }
        return report;
    }

    /** The message begins with the module's specifier. {@code eval} words its errors alike, but has a stack. */
    private static boolean isFromParsingAModule(String headline, ScriptStack stack) {
        return headline.matches("(?s)SyntaxError: [./].*")
                || (stack.location() == null && !headline.contains("<json>"));
    }

    private static String placeInJson(LoadedScripts scripts, String headline) {
        Script file = scripts.find(scripts.lastParsed()).orElseThrow();
        Matcher position = JSON_POSITION.matcher(headline);
        return file.placeOf(
                        position.find()
                                ? Integer.parseInt(position.group(1))
                                : file.code().length())
                .toString();
    }

    /** The line of a minified file would fill the screen. */
    private static String shortened(String excerpt) {
        return excerpt.length() > MAX_EXCERPT ? "" : excerpt;
    }
}
