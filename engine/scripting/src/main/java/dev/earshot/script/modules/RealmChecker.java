package dev.earshot.script.modules;

import dev.earshot.bus.internal.failure.FailureReport;
import dev.earshot.common.internal.Text;
import dev.earshot.entity.TemplateLibrary;
import dev.earshot.game.spi.ScriptChecker;
import dev.earshot.script.Realm;
import dev.earshot.script.errors.ErrorHints;
import dev.earshot.script.errors.ScriptErrors;
import dev.earshot.script.testing.TestPort;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.jspecify.annotations.Nullable;

/** Checks scripts by linking and parsing them in a realm that never runs them. */
public final class RealmChecker implements ScriptChecker {
    /** A module's imports are linked before it is, so a link that fails on this name has found nothing else wrong. */
    private static final String NO_EXPORT = "(the link ends here)";

    private static final Pattern SYNTAX = Pattern.compile(":(\\d+):(\\d+) ([^\\r\\n]*)");

    private final Supplier<Realm> realms;
    private @Nullable Realm realm;

    public RealmChecker(Supplier<Realm> realms) {
        this.realms = realms;
    }

    @Override
    public Optional<String> link(String script) {
        String text = "import { " + Text.quote(NO_EXPORT) + " as none } from " + Text.quote(ModuleFiles.GAME + script);
        Realm linker = realm();
        try {
            linker.context.eval(source(text, "link.mjs"));
            return Optional.empty();
        } catch (PolyglotException thrown) {
            String message = String.valueOf(thrown.getMessage());
            if (message.contains(NO_EXPORT)) {
                return Optional.empty();
            }
            FailureReport report = thrown.getGuestObject() == null
                    ? FailureReport.of(message, script)
                    : ScriptErrors.report(linker, thrown.getGuestObject(), script);
            close(); // a realm remembers the modules that failed
            return Optional.of(report.toString());
        }
    }

    @Override
    public Optional<String> parse(String script, String text) {
        return syntaxError(script, source(text, "client.mjs"))
                .filter(asModule ->
                        syntaxError(script, source(text, "client.js")).isPresent());
    }

    private Optional<String> syntaxError(String script, Source source) {
        try {
            realm().context.parse(source);
            return Optional.empty();
        } catch (PolyglotException thrown) {
            String message = String.valueOf(thrown.getMessage());
            Matcher found = SYNTAX.matcher(message);
            FailureReport report = found.find()
                    ? FailureReport.of(
                            "SyntaxError: " + ErrorHints.onSyntax(found.group(3), message), placeOf(script, found))
                    : FailureReport.of(message, script);
            return Optional.of(report.toString());
        }
    }

    private String placeOf(String script, Matcher fault) {
        int line = Integer.parseInt(fault.group(1));
        try {
            return realm().modules
                    .scripts
                    .read(script)
                    .placeOf(line, Integer.parseInt(fault.group(2)) + 1)
                    .toString();
        } catch (IOException goneSince) {
            return script + ":" + line;
        }
    }

    @Override
    public List<String> api() {
        return ErrorHints.api(realm());
    }

    @Override
    public TemplateLibrary builtInsOnly() {
        realm().call("defineBuiltIns");
        return realm().game.entities().library();
    }

    private static Source source(String text, String name) {
        return Source.newBuilder("js", text, name).cached(false).buildLiteral();
    }

    private Realm realm() {
        if (realm == null) {
            realm = realms.get();
            realm.boot("{}");
            TestPort.offerModule(realm);
        }
        return realm;
    }

    @Override
    public void close() {
        if (realm != null) {
            realm.close();
            realm = null;
        }
    }
}
