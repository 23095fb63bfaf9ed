package dev.earshot.script.errors;

import dev.earshot.bus.internal.failure.FailureLog;
import dev.earshot.bus.internal.failure.FailureReport;
import dev.earshot.common.internal.Spelling;
import dev.earshot.script.HostEnvironment;
import dev.earshot.script.Realm;
import dev.earshot.script.host.HostObjects;
import dev.earshot.script.mods.ModPort;
import dev.earshot.script.runtime.TurnRunner;
import dev.earshot.script.values.Identities;
import java.util.function.Consumer;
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
        write(environment.output(), text);
    }

    @Export
    public void printError(String text) {
        write(environment.errorOutput(), text);
    }

    private void write(Consumer<String> console, String text) {
        if (!realm.muted) {
            HostObjects.callForScript(realm, "the console", () -> console.accept(text));
        }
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

    /**
     * {@code suspect} is the function that was called, if known. The rest are null outside a delivery. Returns null if
     * there is nothing to report, as the fault is that of a mod that has been switched off.
     */
    @Export
    public FailureLog.@Nullable RepeatCounter report(
            Value thrown, Value suspect, @Nullable String signal, @Nullable Object sender, @Nullable Object receiver) {
        int blamed = ModPort.GAME;
        boolean timedOut = false;
        if (realm.mods.any()) {
            ScriptStack stack = ScriptStack.parse(
                    realm.call("describeThrown", thrown).getMember("stack").asString());
            blamed = realm.mods.blamedFor(stack);
            timedOut = realm.runner.callFailed(stack) && realm.mods.isOff(blamed);
        }
        realm.runner.haltIfStopping(thrown);
        if (timedOut || realm.mods.isOff(realm.mods.innermost()) || TurnRunner.isStop(thrown)) {
            return null;
        }
        String definedAt = suspect.canExecute()
                ? ScriptStack.of(realm.modules.scripts, suspect.getSourceLocation(), "")
                        .location()
                : null;
        FailureReport report = ScriptErrors.report(realm, thrown, definedAt);
        if (signal != null && sender != null && receiver != null) {
            report.during(signal, Identities.inJava(sender), Identities.inJava(receiver));
        }
        return realm.failures.report(report.inMod(realm.mods.idOf(blamed)));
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
