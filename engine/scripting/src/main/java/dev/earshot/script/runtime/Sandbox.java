package dev.earshot.script.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.earshot.game.LoadException;
import dev.earshot.script.errors.ScriptStack;
import dev.earshot.script.spi.Debugger;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.net.URL;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.io.FileSystem;
import org.graalvm.polyglot.io.IOAccess;

/**
 * How GraalJS is set up: scripts reach the exported methods of our ports, the game's files, the fields that the host
 * has exposed, and nothing else. That is
 * as little as {@code SandboxPolicy.CONSTRAINED} grants, but that policy refuses the listener that
 * {@link ScriptCanceller} needs.
 */
public final class Sandbox {
    private static final HostAccess PORTS_ONLY = HostAccess.newBuilder()
            .allowAccessAnnotatedBy(HostAccess.Export.class)
            .allowMutableTargetMappings()
            .allowBufferAccess(true) // for the one that ModPort shares
            .build();

    private static final String BROKEN_PACKAGE = "GraalJS is missing or incomplete. If this program was merged into one"
            + " jar, merge the files in META-INF/services too, and set Multi-Release: true. For jlink, add the module"
            + " org.graalvm.js. Found: ";

    private static final String LANGUAGES = "META-INF/services/com.oracle.truffle.api.provider.TruffleLanguageProvider";

    /** The lookup reads every jar, so it is done once. */
    private static final boolean LISTS_REGULAR_EXPRESSIONS = isListed("RegexLanguageProvider");

    /**
     * Left to itself, GraalJS compiles a function after as few as 40 calls. Its compiler works on the Java heap, so
     * that brings a pause of the collector every few frames, for code that costs next to nothing to interpret.
     */
    static final Map<String, String> QUICK_COMPILATION = Map.of(
            "engine.Mode", "latency",
            "engine.FirstTierCompilationThreshold", "10000",
            "engine.DynamicCompilationThresholds", "false");

    /**
     * As {@link #QUICK_COMPILATION}, but the hottest code is compiled again, thoroughly. That takes many seconds of a core,
     * so left to itself it makes a run of ten seconds half as long again.
     */
    static final Map<String, String> TIERED_COMPILATION = Map.of(
            "engine.FirstTierCompilationThreshold", "10000",
            "engine.LastTierCompilationThreshold", "1000000",
            "engine.DynamicCompilationThresholds", "false");

    private static final String MODE_PROPERTY = "polyglot.engine.Mode";

    private static final Pattern CAUSE_IN_WARNING = Pattern.compile("(?s)cause was found: (.*?)For more information");

    private Sandbox() {}

    private static Engine.Builder engineBuilder() {
        return Engine.newBuilder("js")
                .in(InputStream.nullInputStream())
                .out(OutputStream.nullOutputStream())
                .err(OutputStream.nullOutputStream())
                .option("engine.WarnInterpreterOnly", "false");
    }

    static Engine newEngine() {
        return newEngine(Engine.Builder::build);
    }

    static Engine newDebuggedEngine(Debugger debugger) {
        return newEngine(builder -> {
            debugger.attachTo(builder);
            return builder.build();
        });
    }

    /** Only an engine that has a compiler knows the options, and only an engine can say whether it has one. */
    static Engine newTunedEngine(Map<String, String> compilation) {
        Engine plain = newEngine();
        if (!compiles(plain) || System.getProperty(MODE_PROPERTY) != null) {
            return plain;
        }
        plain.close();
        return newEngine(builder ->
                builder.allowExperimentalOptions(true).options(compilation).build());
    }

    static boolean compiles(Engine engine) {
        return !engine.getImplementationName().equals("Interpreted");
    }

    /** Truffle gives its reason only in a warning, which an engine writes as it is built. */
    static Optional<String> whyTruffleInterprets() {
        var log = new ByteArrayOutputStream();
        newEngine(builder -> builder.option("engine.WarnInterpreterOnly", "true")
                        .logHandler(log)
                        .build())
                .close();
        return CAUSE_IN_WARNING
                .matcher(log.toString(UTF_8))
                .results()
                .map(cause -> cause.group(1).strip().replaceAll("\\s+", " "))
                .findFirst();
    }

    private static Engine newEngine(Function<Engine.Builder, Engine> finish) {
        Engine engine;
        try {
            engine = finish.apply(engineBuilder());
        } catch (IllegalStateException | IllegalArgumentException | InternalError | LinkageError e) {
            if (e instanceof IllegalArgumentException && hasUserOptions()) {
                throw new LoadException("GraalJS does not start with these -Dpolyglot options: " + e.getMessage());
            }
            throw brokenPackage(e);
        }
        if (!engine.getLanguages().containsKey("js")) {
            engine.close();
            throw brokenPackage("no JavaScript language");
        }
        return engine;
    }

    private static boolean hasUserOptions() {
        return System.getProperties().stringPropertyNames().stream().anyMatch(name -> name.startsWith("polyglot."));
    }

    /** Regular expressions are a language of their own, and the one that merging jars most often loses. */
    public static void requireRegularExpressions(Context context) {
        if (LISTS_REGULAR_EXPRESSIONS) {
            return;
        }
        try {
            context.eval("js", "/a+b/.test('ab')");
        } catch (PolyglotException | IllegalStateException e) {
            throw e instanceof PolyglotException thrown && thrown.isInterrupted() ? e : brokenPackage(e);
        }
    }

    /**
     * Whether a language is named in the service list, which merging jars can truncate. That is far quicker than
     * starting the language.
     */
    private static boolean isListed(String provider) {
        try {
            for (URL list : Collections.list(Engine.class.getClassLoader().getResources(LANGUAGES))) {
                try (InputStream in = list.openStream()) {
                    if (new String(in.readAllBytes(), UTF_8).contains(provider)) {
                        return true;
                    }
                }
            }
        } catch (IOException unreadable) {
            // Then the caller tries the language itself.
        }
        return false;
    }

    private static LoadException brokenPackage(Object found) {
        return new LoadException(BROKEN_PACKAGE + found);
    }

    /** {@code fields} are those of exposed classes. All the contexts of one engine must have the same. */
    public static Context newContext(Engine engine, FileSystem files, List<Field> fields) {
        HostAccess.Builder access = HostAccess.newBuilder(PORTS_ONLY);
        fields.forEach(access::allowAccess);
        return Context.newBuilder("js")
                .engine(engine)
                .allowAllAccess(false)
                .allowExperimentalOptions(true)
                .allowHostAccess(fields.isEmpty() ? PORTS_ONLY : access.build())
                .allowIO(IOAccess.newBuilder().fileSystem(files).build())
                .timeZone(ZoneOffset.UTC)
                .option("js.locale", "en-US")
                .option("js.console", "false")
                .option("js.print", "false")
                .option("js.load", "false")
                .option("js.global-arguments", "false")
                .option("js.java-package-globals", "false")
                .option("js.polyglot-builtin", "false")
                .option("js.stack-trace-limit", String.valueOf(ScriptStack.MAX_FRAMES))
                .option("js.stack-trace-api", "true") // through which source maps apply to an error's stack
                .option("js.bind-member-functions", "false") // or each call from Java would pass through a wrapper
                .option("js.text-encoding", "true")
                .option("js.unhandled-rejections", "handler")
                .option("js.esm-eval-returns-exports", "true")
                .build();
    }
}
