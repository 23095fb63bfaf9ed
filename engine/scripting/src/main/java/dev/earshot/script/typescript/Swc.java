package dev.earshot.script.typescript;

import com.caoccao.javet.swc4j.enums.Swc4jMediaType;
import com.caoccao.javet.swc4j.enums.Swc4jParseMode;
import com.caoccao.javet.swc4j.enums.Swc4jSourceMapOption;
import com.caoccao.javet.swc4j.options.Swc4jTranspileOptions;
import com.caoccao.javet.swc4j.outputs.Swc4jTranspileOutput;
import dev.earshot.script.spi.ScriptFault;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The transformer, which is native code in swc4j's jar. Any thread.
 *
 * <p>The class {@code Swc4j} is bypassed. It would unpack the library at every start, into a folder that all users
 * share and only the first can write to, and would log a failure with its stack trace.
 */
final class Swc {
    /** As in the pom. */
    static final String VERSION = "1.3.0";

    private static final Pattern FAULT = Pattern.compile("(.*) at file:///main\\.js:(\\d+):\\d+\\s*?(?:\n\n(.*\n.*))?");

    /** The parser recurses, and an overflow in native code would end the process. The thread ends when it is idle. */
    private final Executor withADeepStack =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Swc::newThread);

    private final Method transpile;

    /** Loads the library. An {@link IOException} says why that cannot be done. */
    Swc(TranslationCache cache, String system, String processor) throws IOException {
        try {
            Class<?> natives = Class.forName(
                    "com.caoccao.javet.swc4j.Swc4jNative", false, Swc4jTranspileOptions.class.getClassLoader());
            String library = libraryFor(system.toLowerCase(Locale.ROOT), processor);
            if (natives.getResource("/" + library) == null) {
                throw new IOException("it needs Linux, macOS or Windows on x86-64 or ARM64, and this is " + system
                        + " on " + processor);
            }
            Path file = cache.placeForLibrary(library);
            if (!Files.exists(file)) {
                try (InputStream in = natives.getResourceAsStream("/" + library)) {
                    TranslationCache.write(file, in.readAllBytes());
                }
            }
            System.load(file.toString());
            transpile = natives.getDeclaredMethod("coreTranspile", String.class, Object.class);
            transpile.setAccessible(true);
        } catch (ReflectiveOperationException | UnsatisfiedLinkError e) {
            throw new IOException("its transformer does not load (" + e.getMessage() + ")", e);
        }
    }

    private static Thread newThread(Runnable work) {
        var thread = new Thread(null, work, "earshot-typescript", 256L << 20);
        thread.setDaemon(true);
        return thread;
    }

    private static String libraryFor(String system, String processor) {
        String cpu = switch (processor) {
            case "amd64" -> "x86_64";
            case "aarch64" -> "arm64";
            default -> processor;
        };
        String os = system.startsWith("mac") ? "macos" : system.startsWith("windows") ? "windows" : system;
        String ending = os.equals("macos") ? ".dylib" : os.equals("windows") ? ".dll" : ".so";
        return "libswc4j-" + os + "-" + cpu + ".v." + VERSION + ending;
    }

    Translation translate(String name, String text) throws ScriptFault {
        try {
            return CompletableFuture.supplyAsync(() -> callNative(text), withADeepStack)
                    .join();
        } catch (CompletionException e) {
            String message = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
            Matcher fault = FAULT.matcher(message);
            if (!fault.lookingAt()) {
                throw new ScriptFault(name, "cannot be turned into JavaScript: " + message, "");
            }
            String excerpt = fault.group(3) == null ? "" : fault.group(3).stripIndent();
            throw new ScriptFault(name + ":" + fault.group(2), "SyntaxError: " + fault.group(1), excerpt);
        }
    }

    private Translation callNative(String text) {
        var options = new Swc4jTranspileOptions()
                .setMediaType(Swc4jMediaType.TypeScript)
                .setParseMode(Swc4jParseMode.Module)
                .setUseDecoratorsProposal(true)
                .setSourceMap(Swc4jSourceMapOption.Separate)
                .setInlineSources(false);
        try {
            var output = (Swc4jTranspileOutput) transpile.invoke(null, text, options);
            return new Translation(output.getCode(), output.getSourceMap());
        } catch (ReflectiveOperationException e) {
            throw new CompletionException(e instanceof InvocationTargetException ? e.getCause() : e);
        }
    }
}
