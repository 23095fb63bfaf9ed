package dev.earshot.script.spi;

import dev.earshot.script.runtime.ScriptRuntime;
import dev.earshot.script.runtime.Watchdog;
import java.util.Set;

/** What the games of one engine have in common, and through which one game's objects lead to another's. */
public final class SharedParts {
    /** By name, since GraalJS is not there to compile against. */
    private static final Set<String> CLASSES = Set.of(
            ScriptRuntime.class.getName(),
            Watchdog.class.getName(),
            "com.oracle.truffle.api.Assumption",
            "com.oracle.truffle.api.CallTarget",
            "com.oracle.truffle.api.TruffleLanguage",
            "com.oracle.truffle.api.frame.FrameDescriptor",
            "com.oracle.truffle.api.instrumentation.AllocationReporter",
            "com.oracle.truffle.api.nodes.Node",
            "com.oracle.truffle.api.object.Shape",
            "com.oracle.truffle.api.source.Source",
            "com.oracle.truffle.host.HostContext",
            "com.oracle.truffle.js.runtime.JSContext",
            "com.oracle.truffle.js.runtime.builtins.JSFunctionData",
            "com.oracle.truffle.js.runtime.objects.JSModuleData");

    private static final String EMBEDDING_PACKAGE = "com.oracle.truffle.polyglot";

    private SharedParts() {}

    /** Whether {@code type} is one of them. So are its subtypes, which the caller must look for. */
    public static boolean includes(Class<?> type) {
        return CLASSES.contains(type.getName()) || type.getPackageName().equals(EMBEDDING_PACKAGE);
    }
}
