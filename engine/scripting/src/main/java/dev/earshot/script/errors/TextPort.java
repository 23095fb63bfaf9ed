package dev.earshot.script.errors;

import dev.earshot.bus.internal.failure.FailureLog;
import dev.earshot.bus.internal.failure.FailureReport;
import dev.earshot.common.internal.Spelling;
import dev.earshot.script.HostEnvironment;
import dev.earshot.script.Realm;
import dev.earshot.script.host.HostObjects;
import dev.earshot.script.values.Identities;
import java.util.stream.LongStream;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** The port of the scripts' output: the console, their failures, and hints for error messages. */
public final class TextPort {
    private final Realm realm;
    private final HostEnvironment environment;

    public TextPort(Realm realm) {
        this.realm = realm;
        environment = realm.environment;
    }

    @Export
    public void print(String text) {
        HostObjects.callForScript(
                realm, "the console", () -> environment.output().accept(text));
    }

    @Export
    public void printError(String text) {
        HostObjects.callForScript(
                realm, "the console", () -> environment.errorOutput().accept(text));
    }

    /** Prints a warning with the line that is running. It does not count as a failure. */
    @Export
    public void warn(String message) {
        printError(FailureReport.of("warning: " + message, realm.turns.scriptLocation())
                .toString());
    }

    /** Warns unless the game has been warned of {@code topic}, also before a restart. */
    @Export
    public void warnOnce(String topic, String message) {
        if (environment.warnedOf().add(topic)) {
            warn(message);
        }
    }

    /** {@code suspect} is the function that was called, if known. The rest are null outside a delivery. */
    @Export
    public FailureLog.RepeatCounter report(
            Value thrown, Value suspect, @Nullable String signal, @Nullable Object sender, @Nullable Object receiver) {
        realm.runner.haltIfStopping(thrown);
        String definedAt = suspect.canExecute()
                ? ScriptStack.of(realm.modules.scripts, suspect.getSourceLocation(), "")
                        .location()
                : null;
        FailureReport report = ScriptErrors.report(realm, thrown, definedAt);
        if (signal != null && sender != null && receiver != null) {
            report.during(signal, Identities.inJava(sender), Identities.inJava(receiver));
        }
        return realm.failures.report(report);
    }

    @Export
    public void repeat(FailureLog.RepeatCounter counter) {
        counter.repeat();
    }

    @Export
    public void rejected() {
        realm.runner.noteRejections();
    }

    /**
     * JavaScript cannot tell, and would run the proxy's traps in trying. A class named Proxy can be called; this
     * cannot.
     */
    @Export
    public boolean isProxy(Value object) {
        Value type = object.getMetaObject();
        return type != null && !type.canExecute() && type.getMetaSimpleName().equals("Proxy");
    }

    /** Always throws. */
    @Export
    public void fail() {
        throw new UnsupportedOperationException();
    }

    @Export
    public String hint(String found, Value names) {
        return Spelling.hint(
                found,
                LongStream.range(0, names.getArraySize())
                        .mapToObj(i -> names.getArrayElement(i).asString())
                        .toList());
    }

    @Export
    public boolean oneTypoApart(String a, String b) {
        return Spelling.within(1, a, b);
    }
}
